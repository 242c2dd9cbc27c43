// The floors and solids of a world's maps. They are derived from the tiles a patch at a time, when
// first asked for, so every answer depends on the maps alone and never on what was asked before.
// Below them all lies the ground: a floor at height 0 everywhere, which is not a block.
#ifndef DIO_TERRAIN_TERRAIN_H
#define DIO_TERRAIN_TERRAIN_H

#include "map/map.h"
#include "terrain/block.h"

enum { DIO_MOST_MAPS = 256 };

typedef struct dio_terrain dio_terrain;

typedef struct dio_placed_map {
    dio_map *map;
    uint32_t serial; // From 1, and never used again.
} dio_placed_map;

// The caller frees `items`. The blocks last until the terrain is next changed or trimmed.
typedef DIO_ARRAY(const dio_block *) dio_blocks;

dio_terrain *dio_terrain_create(void);
void dio_terrain_destroy(dio_terrain *terrain); // Accepts NULL.

// Borrows a finished map until it is removed. Removing one that is not there does nothing.
bool dio_terrain_add_map(dio_terrain *terrain, dio_map *map, dio_error *err);
void dio_terrain_remove_map(dio_terrain *terrain, const dio_map *map);

// In the order they were added. Borrowed until one is added or removed.
const dio_placed_map *dio_terrain_maps(const dio_terrain *terrain, uint32_t *count);

// Changes a cell of a map, which need not be in the terrain. On failure nothing has changed.
bool dio_terrain_set_cell(dio_terrain *terrain, dio_map *map, dio_edit where, dio_cell cell,
                          dio_error *err);

// Around every block. DIO_NO_BOUNDS if there can be none.
dio_bounds dio_terrain_bounds(const dio_terrain *terrain);

// The side of a cell that suits the maps, for grids laid over them: 8 to 128, and 32 with no map.
double dio_terrain_grain(const dio_terrain *terrain);

// Replaces `out` with the blocks whose bounds touch these, each once. Takes time in proportion to
// the part of the area that has tiles or shapes, so cut a long ray into short parts.
void dio_terrain_find(dio_terrain *terrain, dio_bounds bounds, dio_blocks *out);

// True only if no block touches these. It derives nothing.
bool dio_terrain_is_barren(const dio_terrain *terrain, dio_bounds bounds);

// The height of the highest floor at or below a point. Below the ground it is the point's own.
double dio_terrain_floor_below(dio_terrain *terrain, dio_vec3 point);

// Forgets the derived blocks if there are very many. Call it where none is held.
void dio_terrain_trim(dio_terrain *terrain);

// Grows by one whenever blocks change.
uint64_t dio_terrain_version(const dio_terrain *terrain);

// Where they changed in going to a version. If that is long past, this is everywhere.
dio_bounds dio_terrain_change(const dio_terrain *terrain, uint64_t version);

#endif
