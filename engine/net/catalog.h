// The files that make up a game and its mods. Their fingerprints must match at both ends of a
// connection. Messages use their numbers in place of paths.
#ifndef DIO_NET_CATALOG_H
#define DIO_NET_CATALOG_H

#include "net/terms.h"

typedef struct dio_catalog {
    dio_terms terms;
    dio_listing files; // In order of their numbers.
} dio_catalog;

// Reads every script and level. NULL on failure.
dio_catalog *dio_catalog_make(const dio_files *files, const char *game_name, dio_error *err);
void dio_catalog_destroy(dio_catalog *catalog); // Accepts NULL.

// The digests of a game alone, or of one mod.
bool dio_catalog_fingerprint(const dio_files *source, dio_fingerprint *out, dio_error *err);

bool dio_catalog_lists_alike(const dio_catalog *a, const dio_catalog *b);

// 0 if the path means none of them.
uint64_t dio_catalog_number(const dio_catalog *catalog, const dio_files *files, const char *path);

// Borrowed. NULL if no file has that number.
const char *dio_catalog_path(const dio_catalog *catalog, uint64_t number);

#endif
