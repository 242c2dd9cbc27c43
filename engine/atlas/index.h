// A hash table from strings of bytes to numbers.
#ifndef DIO_ATLAS_INDEX_H
#define DIO_ATLAS_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// {0} is empty. Keys are copied.
typedef struct dio_index {
    struct json_t *table;
} dio_index;

// Allocates nothing. Leaves `*out` untouched if the key is absent.
bool dio_index_find(dio_index index, const void *key, size_t size, uint32_t *out);

// A key that is already there keeps its first number.
void dio_index_add(dio_index *index, const void *key, size_t size, uint32_t number);

void dio_index_remove(dio_index *index, const void *key, size_t size);
void dio_index_free(dio_index *index);

#endif
