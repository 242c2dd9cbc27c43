// The system's own files and folders, by the system's own paths. Failures leave the cause in errno.
#ifndef DIO_PLATFORM_DISK_H
#define DIO_PLATFORM_DISK_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

typedef enum dio_disk_kind {
    DIO_DISK_NOTHING, // Also what cannot be looked at.
    DIO_DISK_FILE,
    DIO_DISK_FOLDER,
    DIO_DISK_LINK,
    DIO_DISK_SPECIAL, // A pipe, socket or device.
} dio_disk_kind;

// Does not follow a link at the end of the path.
dio_disk_kind dio_disk_kind_of(const char *path);

// When a file, or the set of names in a folder, last changed. -1 on failure.
time_t dio_disk_changed_at(const char *path);

// The absolute path with every link followed, which the caller frees. NULL on failure.
char *dio_disk_real_path(const char *path);

// Calls `visit` with each name in a folder but "." and "..", in no particular order.
bool dio_disk_each_name(const char *folder, void (*visit)(void *context, const char *name),
                        void *context);

// As the user would make it. Succeeds if anything is there already. Its parent must be.
bool dio_disk_make_folder(const char *path);

// Opens a plain file for reading, and never waits for anything else. NULL on failure.
FILE *dio_disk_open(const char *path, size_t *size);

#endif
