// What each target defines. libfuzzer.c searches with it, and replay.c runs its seeds as a test.
#ifndef DIO_FUZZ_TARGET_H
#define DIO_FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

#include "base/error.h"

// False, with `err` filled, if the engine refused the input, as it may. A finding aborts.
bool fuzz_one(const char *data, size_t size, dio_error *err);

#define REQUIRE(condition) \
    ((condition) ? (void)0 : (dio_log("%s:%d: expected " #condition, __FILE__, __LINE__), abort()))

#endif
