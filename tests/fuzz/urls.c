// A URL, which is parsed and then travelled to.
#include "driver.h"
#include "target.h"

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    bool arrived = driver_call("url", data, size, NULL, err) != NULL;
    if (!arrived) {
        driver_check_refusal(err->message, data, size);
    }
    return arrived;
}
