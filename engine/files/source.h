// Where a game's files are kept: the few questions that a folder and a bundle each answer in their
// own way. Every path here is tidy and exactly spelled, and its folder is known to be in the game.
#ifndef DIO_FILES_SOURCE_H
#define DIO_FILES_SOURCE_H

#include <time.h>

#include "files/files.h"

// Exactly one of `root` and `bundle` is set.
struct dio_files {
    char *root; // A real path.
    const dio_bundle *bundle;
    struct dio_spellings *spellings; // A cache, which changes even in const files.
};

// What a path holds once links are followed.
typedef enum dio_entry_kind {
    DIO_ENTRY_NOTHING,
    DIO_ENTRY_FILE,
    DIO_ENTRY_FOLDER,
    DIO_ENTRY_SPECIAL,
    DIO_ENTRY_BROKEN_LINK,
    DIO_ENTRY_OUTWARD_LINK,
} dio_entry_kind;

dio_entry_kind dio_source_kind(const dio_files *files, const char *path);

// Whether two paths lead to one folder, as they can through links.
bool dio_source_same_folder(const dio_files *files, const char *a, const char *b);

// When the set of names in a folder last changed.
time_t dio_source_changed_at(const dio_files *files, const char *folder);

// Fills an empty listing with the names in a folder, in no particular order.
bool dio_source_names(const dio_files *files, const char *folder, dio_listing *out, dio_error *err);

bool dio_source_read(const dio_files *files, const char *path, dio_bytes *out, dio_error *err);

#endif
