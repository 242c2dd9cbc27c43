// Finds, among rectangles that never move, those that touch another.
#ifndef DIO_MAP_SHELF_H
#define DIO_MAP_SHELF_H

#include "base/geometry.h"
#include "base/memory.h"

// {0} is empty.
typedef struct dio_shelf {
    uint32_t count;
    struct dio_shelved *items;
} dio_shelf;

typedef DIO_ARRAY(uint32_t) dio_indices;

dio_shelf dio_shelf_make(const dio_bounds *rectangles, uint32_t count);
void dio_shelf_free(dio_shelf *shelf);

// Around them all.
dio_bounds dio_shelf_bounds(const dio_shelf *shelf);

bool dio_shelf_touches(const dio_shelf *shelf, dio_bounds bounds);

// Replaces `out` with their places in the list that the shelf was made from, ascending.
void dio_shelf_find(const dio_shelf *shelf, dio_bounds bounds, dio_indices *out);

#endif
