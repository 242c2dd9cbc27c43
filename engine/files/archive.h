// Files that are looked up in a sorted list rather than on a disk: a bundle's or a zip's. A folder
// is only what its files' paths imply.
#ifndef DIO_FILES_ARCHIVE_H
#define DIO_FILES_ARCHIVE_H

#include "files/files.h"

typedef struct dio_archive_entry {
    char *path; // Tidy.
    size_t size;
    const unsigned char *data; // In a bundle.
    uint64_t number;           // In a zip.
} dio_archive_entry;

// Shared by the sources that are folders within it.
typedef struct dio_archive {
    DIO_ARRAY(dio_archive_entry) entries; // Sorted by path.
    struct dio_zip *zip;                  // NULL for a bundle.
    uint32_t users;
} dio_archive;

// Borrows the bundle for good. It has one user.
dio_archive *dio_archive_of_bundle(const dio_bundle *bundle);

void dio_archive_release(dio_archive *archive); // Accepts NULL.

// NULL if there is no file of exactly that path.
const dio_archive_entry *dio_archive_find(const dio_archive *archive, const char *path);

bool dio_archive_has_folder(const dio_archive *archive, const char *path);

// Appends the names that are directly in a folder.
void dio_archive_names(const dio_archive *archive, const char *folder, dio_listing *out);

#endif
