// A match's messages, edited by the input, as a server or a client hears them. See game/peers.lua.
#include "driver.h"
#include "target.h"

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    return driver_call("messages", data, size, NULL, err) != NULL;
}
