// jansson's objects are hash tables already, and seeded against keys that are made to collide.
#include "atlas/lookup.h"

#include <jansson.h>

bool dio_lookup_find(dio_lookup lookup, const void *key, size_t size, uint32_t *out)
{
    const json_t *number = json_object_getn(lookup.table, key, size);
    if (number) {
        *out = (uint32_t)json_integer_value(number);
    }
    return number != NULL;
}

void dio_lookup_add(dio_lookup *lookup, const void *key, size_t size, uint32_t number)
{
    if (!lookup->table) {
        lookup->table = json_object();
    }
    if (!json_object_getn(lookup->table, key, size)) {
        json_object_setn_new_nocheck(lookup->table, key, size, json_integer(number));
    }
}

void dio_lookup_remove(dio_lookup *lookup, const void *key, size_t size)
{
    json_object_deln(lookup->table, key, size);
}

void dio_lookup_free(dio_lookup *lookup)
{
    json_decref(lookup->table);
    lookup->table = NULL;
}
