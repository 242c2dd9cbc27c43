// Keeps the fixture's game running from one input to the next, and takes it to other levels.
#ifndef DIO_FUZZ_DRIVER_H
#define DIO_FUZZ_DRIVER_H

#include "app/game.h"

// Calls a function of driver.lua with a text, while scripts see `files`. Gives the game, which is
// borrowed; or NULL, with the refusal in `err`.
dio_game *driver_call(const char *function, const char *text, size_t length, dio_files *files,
                      dio_error *err);

// Aborts if a refusal is Lua's own, from a fault in the framework, and not quoted from the input.
void driver_check_refusal(const char *message, const char *data, size_t size);

#endif
