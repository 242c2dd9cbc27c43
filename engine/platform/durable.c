#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*): the C library names it.

#include "platform/durable.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/scratch.h"

char *dio_user_data_folder(void)
{
    const char *scratch = dio_scratch_folder();
    if (scratch) {
        return dio_copy_text(scratch, SDL_strlen(scratch));
    }
    char *found = SDL_GetPrefPath("", "diorama");
    char *copy = found ? dio_copy_text(found, SDL_strlen(found)) : NULL;
    SDL_free(found);
    return copy;
}

bool dio_durable_make_folder(const char *path)
{
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

static bool write_all(int descriptor, const char *data, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        data += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool dio_durable_write(const char *path, const void *data, size_t size)
{
    // A limit on file sizes should fail the write as a full disk does, and not end the process.
    signal(SIGXFSZ, SIG_IGN);
    int descriptor =
        dio_durable_remove(path) ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600) : -1;
    if (descriptor < 0) {
        return false;
    }
    bool written = write_all(descriptor, data, size) && fsync(descriptor) == 0;
    int cause = errno;
    if (close(descriptor) != 0 && written) {
        return false;
    }
    errno = cause;
    return written;
}

bool dio_durable_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

char *dio_durable_draft_for(const char *path)
{
    signal(SIGXFSZ, SIG_IGN); // As for a write of our own.
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    size_t size = (size_t)folder_length + 64;
    char *draft = dio_alloc(size, 1);
    snprintf(draft, size, "%.*s.diorama-%ld.part", folder_length, path, (long)getpid());
    return draft;
}

bool dio_durable_replace(const char *draft, const char *path)
{
    int descriptor = open(draft, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    bool synced = fsync(descriptor) == 0;
    return close(descriptor) == 0 && synced && dio_durable_rename(draft, path);
}

bool dio_durable_remove(const char *path)
{
    return unlink(path) == 0 || errno == ENOENT;
}

bool dio_folder_hold(const char *path, dio_held_folder *out)
{
    out->descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // A file system with no locks is still worth saving to.
    while (out->descriptor >= 0 && flock(out->descriptor, LOCK_EX) != 0 && errno == EINTR) {
    }
    return out->descriptor >= 0;
}

bool dio_folder_sync(dio_held_folder folder)
{
    // Some file systems cannot sync a folder.
    return fsync(folder.descriptor) == 0 || errno == EINVAL;
}

void dio_folder_release(dio_held_folder folder)
{
    close(folder.descriptor);
}
