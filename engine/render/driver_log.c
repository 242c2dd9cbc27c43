// Mesa:                     0:12(5): error: cause
// NVIDIA:                   0(12) : error C0000: cause
// AMD, Apple, Intel, ANGLE: ERROR: 0:12: cause
// Mali:                     0:12: S0001: cause
#include "render/driver_log.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

typedef struct remark {
    long line; // 0 if it names none.
    const char *cause;
    bool is_warning;
} remark;

static bool skip(const char **text, const char *start)
{
    bool matches = strncmp(*text, start, strlen(start)) == 0;
    *text += matches ? strlen(start) : 0;
    return matches;
}

static long take_line_number(const char **text)
{
    const char *mark = *text + strspn(*text, DIGITS);
    if (mark == *text || (*mark != ':' && *mark != '(') || strspn(mark + 1, DIGITS) == 0) {
        return 0;
    }
    *text = mark + 1 + strspn(mark + 1, DIGITS "()");
    *text += strspn(*text, " :");
    return strtol(mark + 1, NULL, 10);
}

static remark read_remark(const char *text)
{
    remark read = {.is_warning = skip(&text, "WARNING: ")};
    skip(&text, "ERROR: ");
    // NVIDIA gives no place for the end of the source.
    read.line = skip(&text, "(0) : ") ? LONG_MAX : take_line_number(&text);
    skip(&text, "preprocessor ");
    read.is_warning |= skip(&text, "warning");
    skip(&text, "error: ");
    skip(&text, "error ");
    read.cause = text;
    return read;
}

void dio_driver_log_explain(const char *log, const char *path, int lines_before, int line_count,
                            dio_error *err)
{
    for (const char *text = log; *text; text += strcspn(text, "\n"), text += *text != '\0') {
        remark read = read_remark(text);
        if (!read.is_warning && read.line > lines_before && line_count > 0) {
            // What is missing at the end is reported on the line after the last.
            long line = read.line - lines_before;
            dio_error_set(err, "%s:%ld: %.*s", path, line < line_count ? line : line_count,
                          (int)strcspn(read.cause, "\r\n"), read.cause);
            return;
        }
    }
    const char *cause = *log ? read_remark(log).cause : "the graphics driver refused it";
    size_t length = strlen(cause);
    while (length > 0 && strchr(" \r\n", cause[length - 1])) {
        length--;
    }
    dio_error_set(err, "%s: %.*s", path, (int)length, cause);
}
