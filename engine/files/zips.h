// Zips, which come from strangers. Nothing is ever unpacked to a disk. One that holds a link, a
// path that leaves it, one name twice or far more than its size suggests is refused as it opens.
#ifndef DIO_FILES_ZIPS_H
#define DIO_FILES_ZIPS_H

#include "files/archive.h"

typedef struct dio_zip dio_zip;

// Each gives an archive with one user, or NULL with `err` filled. `name` is for messages.
dio_archive *dio_zip_open_file(const char *system_path, const char *name, dio_error *err);
dio_archive *dio_zip_open_bytes(dio_bytes taken, const char *name, dio_error *err);

// Fails unless the entry has the size and the checksum that the zip says.
bool dio_zip_read(dio_zip *zip, const dio_archive_entry *entry, dio_bytes *out, dio_error *err);

void dio_zip_close(dio_zip *zip); // Accepts NULL.

#endif
