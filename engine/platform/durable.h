// Changes to the player's own files that survive a crash or a power cut. Paths are the system's,
// and failures leave the cause in errno.
#ifndef DIO_PLATFORM_DURABLE_H
#define DIO_PLATFORM_DURABLE_H

#include <stdbool.h>
#include <stddef.h>

// Where Diorama keeps this user's data, ending in a separator. The caller frees it. NULL if the
// system has no such place.
char *dio_user_data_folder(void);

// Succeeds if it is already there. Its parent must be.
bool dio_durable_make_folder(const char *path);

// Replaces any file of that name, and returns once the bytes are on the disk.
bool dio_durable_write(const char *path, const void *data, size_t size);

// In one step, replacing any file at `to`.
bool dio_durable_rename(const char *from, const char *to);

// A hidden name beside `path` that no other process uses, to write under first. The caller frees
// it.
char *dio_durable_draft_for(const char *path);

// Renames a draft, once its bytes are on the disk.
bool dio_durable_replace(const char *draft, const char *path);

// Succeeds if there is no such file.
bool dio_durable_remove(const char *path);

// A folder that no other copy of the program is using. It is let go if the process dies.
typedef struct dio_held_folder {
    int descriptor;
} dio_held_folder;

// Waits for any other holder.
bool dio_folder_hold(const char *path, dio_held_folder *out);

// Returns once its renames and removals are on the disk.
bool dio_folder_sync(dio_held_folder folder);

void dio_folder_release(dio_held_folder folder);

#endif
