#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.

#include "platform/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OPEN_FOLDERS = 8 };

// Like the user's data folder, it is the process's.
static char folder[4096];

bool dio_scratch_begin(dio_error *err)
{
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    snprintf(folder, sizeof folder - 1, "%s/diorama-XXXXXX", parent);
    if (!mkdtemp(folder)) {
        folder[0] = '\0';
        return dio_fail(err, "%s: cannot hold a scratch folder: %s", parent, strerror(errno));
    }
    memcpy(folder + strlen(folder), "/", 2);
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void dio_scratch_end(void)
{
    nftw(folder, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    folder[0] = '\0';
}

const char *dio_scratch_folder(void)
{
    return *folder ? folder : NULL;
}
