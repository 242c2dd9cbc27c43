// Makes a map: its tiles first, then its layers, then dio_map_finish. After a failure, destroy it.
// Messages give the cause, and leave the file and the layer's name to the caller.
#ifndef DIO_MAP_BUILD_H
#define DIO_MAP_BUILD_H

#include "map/map.h"

enum {
    DIO_MOST_TILE_IDS = 1 << 22,
    DIO_MOST_TILES = 1 << 20,
    DIO_MOST_TILE_STEPS = 1 << 20,
    DIO_MOST_LAYERS = 1024,
    DIO_MOST_PROPS = 1 << 20,      // Of a layer.
    DIO_MOST_MAP_CHUNKS = 1 << 18, // Of all layers, which is 1 GiB.
    DIO_LONGEST_CELL = 1 << 14,    // A side, in pixels.
};

// Borrows the atlas until it is destroyed. NULL if the lattice is not valid.
dio_map *dio_map_create(dio_atlas *atlas, dio_lattice lattice, dio_error *err);
void dio_map_destroy(dio_map *map); // Accepts NULL.

// Loads a sheet for the map's tiles, and holds it for as long as the map lasts. NULL on failure.
const dio_sheet *dio_map_load_sheet(dio_map *map, const char *path, dio_grid grid, dio_error *err);

// Each appends to a slice, which is empty or else the last that was appended to.
bool dio_map_add_step(dio_map *map, dio_slice *steps, dio_tile_step step, dio_error *err);
bool dio_map_add_shape(dio_map *map, dio_slice *outlines, const dio_point *points, uint32_t count,
                       bool closed, dio_error *err);

// `id` is from 1, and replaces any tile that had it. `lap_seconds` is worked out.
bool dio_map_add_tile(dio_map *map, uint32_t id, dio_tile tile, dio_error *err);

// Takes the layer's cells and props, even on failure, and works out its derived fields. Fails if a
// cell or a prop has an id that no tile has, or is stairs with no rise.
bool dio_map_add_layer(dio_map *map, dio_layer layer, dio_error *err);

// Fails if an animation shows a tile that the map does not have.
bool dio_map_finish(dio_map *map, dio_error *err);

// Changes one of the lattice's cells, or fails and changes nothing. `stirred` is where in the
// world floors or solids may have changed, and is DIO_NO_BOUNDS if only the picture did. For a map
// that is in a terrain, use dio_terrain_set_cell.
bool dio_map_set_cell(dio_map *map, dio_edit where, dio_cell cell, dio_bounds *stirred,
                      dio_error *err);

#endif
