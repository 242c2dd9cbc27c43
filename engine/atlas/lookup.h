// A hash table from strings of bytes to numbers.
#ifndef DIO_ATLAS_LOOKUP_H
#define DIO_ATLAS_LOOKUP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// {0} is empty. Keys are copied.
typedef struct dio_lookup {
    struct json_t *table;
} dio_lookup;

// Allocates nothing. Leaves `*out` untouched if the key is absent.
bool dio_lookup_find(dio_lookup lookup, const void *key, size_t size, uint32_t *out);

// A key that is already there keeps its first number.
void dio_lookup_add(dio_lookup *lookup, const void *key, size_t size, uint32_t number);

void dio_lookup_remove(dio_lookup *lookup, const void *key, size_t size);
void dio_lookup_free(dio_lookup *lookup);

#endif
