#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void dio_error_set(dio_error *err, const char *format, ...)
{
    dio_error next;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(next.message, sizeof next.message, format, arguments);
    va_end(arguments);
    *err = next;
}

void dio_log(const char *format, ...)
{
    // Keeps the game's own output in order with ours when both go to one place.
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}
