// Cuts the blocks of one rectangle of the world out of its maps.
#ifndef DIO_TERRAIN_QUARRY_H
#define DIO_TERRAIN_QUARRY_H

#include "terrain/polygon.h"
#include "terrain/terrain.h"

// A block whose footprint may still be cut. Its own `bounds` are kept true, and `corners` unused.
typedef struct dio_rough {
    dio_block block;
    dio_polygon footprint;
    bool is_stairs;
} dio_rough;

typedef DIO_ARRAY(dio_rough) dio_roughs;

// Appends all of a map's that lie within `bounds`, cut off at its edges.
void dio_quarry(dio_placed_map placed, dio_bounds bounds, dio_roughs *out);

// True only if the map has none there. It looks at whole chunks, so it is quick over a large area.
bool dio_quarry_is_barren(const dio_map *map, dio_bounds bounds);

// Lowers each solid that has no height of its own to the floors over it, cutting it where they end.
void dio_cover(dio_roughs *roughs);

#endif
