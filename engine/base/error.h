// Failures that a script, file or device can cause. Engine bugs are assertions instead.
#ifndef DIO_BASE_ERROR_H
#define DIO_BASE_ERROR_H

#include <stdbool.h>

#if defined(__GNUC__)
#define DIO_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define DIO_PRINTF(format_at)
#endif

// A message that names the file, the cause and what was expected.
typedef struct dio_error {
    char message[1024];
} dio_error;

// Replaces the message. The arguments may include the old one.
DIO_PRINTF(2) void dio_error_set(dio_error *err, const char *format, ...);

// Sets the message and yields false, so that a function can end with `return dio_fail(err, ...)`.
#define dio_fail(...) (dio_error_set(__VA_ARGS__), false)

// Writes one line to standard error, where everything that the engine says goes.
DIO_PRINTF(1) void dio_log(const char *format, ...);

#endif
