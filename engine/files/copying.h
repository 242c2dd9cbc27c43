// Writes files out of the program into a folder, all of them or none.
#ifndef DIO_FILES_COPYING_H
#define DIO_FILES_COPYING_H

#include "files/files.h"

// Start with `{.root = folder}`, which is borrowed.
typedef struct dio_copying {
    const char *root;
    dio_listing made; // Files and folders, oldest first.
} dio_copying;

// With any folders above it that are missing.
bool dio_copying_make_root(dio_copying *copying, dio_error *err);

// Whether anything at all is at a path below the root.
bool dio_copying_has(const dio_copying *copying, const char *path);

// Fails if anything is there already. Neither of these goes through a link below the root.
bool dio_copying_add(dio_copying *copying, const struct dio_bundle_file *file, dio_error *err);

// In one step. The end does not undo it.
bool dio_copying_replace(dio_copying *copying, const struct dio_bundle_file *file, dio_error *err);

// Removes all that was made, unless it `keeps` it.
void dio_copying_end(dio_copying *copying, bool keeps);

#endif
