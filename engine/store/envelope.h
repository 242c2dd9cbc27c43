// What goes around a save's contents: its format's version, its length and a checksum. It must be
// the same in every version, or an older program would take a newer file for a damaged one.
#ifndef DIO_STORE_ENVELOPE_H
#define DIO_STORE_ENVELOPE_H

#include <stdint.h>

#include "files/files.h"

enum { DIO_SAVE_VERSION = 1, DIO_ENVELOPE_SIZE = 20, DIO_LARGEST_SAVE = 64 << 20 };

// The caller frees the result. `size` is at most DIO_LARGEST_SAVE.
dio_bytes dio_envelope_seal(const void *contents, size_t size);

// Whether a file is whole, in whatever version. Its contents follow DIO_ENVELOPE_SIZE bytes.
bool dio_envelope_check(dio_bytes file, uint32_t *version, dio_error *err);

// Whether this program can read the contents of that version.
bool dio_envelope_is_known(const char *path, uint32_t version, dio_error *err);

#endif
