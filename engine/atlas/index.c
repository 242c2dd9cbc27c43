// jansson's objects are hash tables already, and seeded against keys that are made to collide.
#include "atlas/index.h"

#include <jansson.h>

bool dio_index_find(dio_index index, const void *key, size_t size, uint32_t *out)
{
    const json_t *number = json_object_getn(index.table, key, size);
    if (number) {
        *out = (uint32_t)json_integer_value(number);
    }
    return number != NULL;
}

void dio_index_add(dio_index *index, const void *key, size_t size, uint32_t number)
{
    if (!index->table) {
        index->table = json_object();
    }
    if (!json_object_getn(index->table, key, size)) {
        json_object_setn_new_nocheck(index->table, key, size, json_integer(number));
    }
}

void dio_index_remove(dio_index *index, const void *key, size_t size)
{
    json_object_deln(index->table, key, size);
}

void dio_index_free(dio_index *index)
{
    json_decref(index->table);
    index->table = NULL;
}
