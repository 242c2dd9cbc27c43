// One place that files come from: a folder on disk, or a folder within a zip or a bundle. Every
// path here is tidy and exactly spelled, and its folder is known to be in the source.
#ifndef DIO_FILES_SOURCE_H
#define DIO_FILES_SOURCE_H

#include <time.h>

#include "files/archive.h"

// Exactly one of `root` and `archive` is set.
typedef struct dio_source {
    char *root; // A real path.
    dio_archive *archive;
    dio_path folder;                 // Within the archive.
    dio_path address;                // "mods/NAME/" for a mod, and otherwise empty.
    struct dio_spellings *spellings; // A cache, which changes even in a const source.
} dio_source;

// Opens the folder or the zip at one of the system's paths. `name` is for messages.
dio_source *dio_source_open(const char *place, const char *name, dio_error *err);

dio_source *dio_source_open_bundle(const dio_bundle *bundle);

// Opens a folder or a zip that is in a source, and may outlive it.
dio_source *dio_source_open_within(const dio_source *source, const char *path, const char *name,
                                   dio_error *err);

void dio_source_close(dio_source *source); // Accepts NULL.

// What a path holds once links are followed.
typedef enum dio_entry_kind {
    DIO_ENTRY_NOTHING,
    DIO_ENTRY_FILE,
    DIO_ENTRY_FOLDER,
    DIO_ENTRY_SPECIAL,
    DIO_ENTRY_BROKEN_LINK,
    DIO_ENTRY_OUTWARD_LINK,
} dio_entry_kind;

dio_entry_kind dio_source_kind(const dio_source *source, const char *path);

// Whether two paths on a disk lead to one folder, as they can through links.
bool dio_source_same_folder(const dio_source *source, const char *a, const char *b);

// When the set of names in a folder last changed.
time_t dio_source_changed_at(const dio_source *source, const char *folder);

// Fills an empty listing with the names in a folder, in no particular order.
bool dio_source_names(const dio_source *source, const char *folder, dio_listing *out,
                      dio_error *err);

bool dio_source_read(const dio_source *source, const char *path, dio_bytes *out, dio_error *err);

#endif
