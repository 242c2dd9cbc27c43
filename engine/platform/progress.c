#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*): the C library names it.

#include "platform/progress.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ERASE_LINE "\r\x1b[K"

// Around text that may be wider than the terminal, since only one row is erased.
#define NO_WRAP "\x1b[?7l"
#define WRAP "\x1b[?7h"

static bool is_watched(void)
{
    const char *terminal = getenv("TERM");
    return isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void dio_progress_show(const char *doing, long done, long total, const char *subject)
{
    if (is_watched()) {
        int plain = 0;
        while ((unsigned char)subject[plain] >= ' ') {
            plain++;
        }
        fprintf(stderr, ERASE_LINE NO_WRAP "%s %ld/%ld %.*s" WRAP, doing, done, total, plain,
                subject);
    }
}

void dio_progress_clear(void)
{
    if (is_watched()) {
        fputs(ERASE_LINE, stderr);
    }
}
