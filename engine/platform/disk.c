#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.

#include "platform/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

dio_disk_kind dio_disk_kind_of(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0) {
        return DIO_DISK_NOTHING;
    }
    if (S_ISREG(status.st_mode)) {
        return DIO_DISK_FILE;
    }
    if (S_ISDIR(status.st_mode)) {
        return DIO_DISK_FOLDER;
    }
    return S_ISLNK(status.st_mode) ? DIO_DISK_LINK : DIO_DISK_SPECIAL;
}

time_t dio_disk_changed_at(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_ctime : -1;
}

char *dio_disk_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool dio_disk_each_name(const char *folder, void (*visit)(void *context, const char *name),
                        void *context)
{
    DIR *stream = opendir(folder);
    if (!stream) {
        return false;
    }
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(context, entry->d_name);
        }
    }
    closedir(stream);
    return true;
}

bool dio_disk_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

FILE *dio_disk_open(const char *path, size_t *size)
{
    // Without O_NONBLOCK, opening a pipe waits until something writes to it.
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return NULL;
    }
    struct stat status;
    bool plain = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    FILE *file = plain ? fdopen(descriptor, "rb") : NULL;
    if (!file) {
        close(descriptor);
        errno = plain ? ENOMEM : EINVAL;
        return NULL;
    }
    *size = (size_t)status.st_size;
    return file;
}
