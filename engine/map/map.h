// A level's tiles and layers: the data from which pictures, collision and paths are derived.
// Make one with map/build.h. Positions are those of pictures, as (x, y - z), unless noted.
#ifndef DIO_MAP_MAP_H
#define DIO_MAP_MAP_H

#include "atlas/atlas.h"
#include "base/color.h"
#include "map/cells.h"
#include "map/form.h"
#include "map/lattice.h"
#include "map/outlines.h"
#include "map/shelf.h"

enum { DIO_REMEMBERED_EDITS = 4096 };

// Part of one of the map's arrays.
typedef struct dio_slice {
    uint32_t first, count;
} dio_slice;

typedef struct dio_tile_step {
    uint32_t id; // The tile whose picture is shown.
    double seconds;
} dio_tile_step;

typedef struct dio_tile {
    const dio_sheet *sheet; // NULL is a plain rectangle.
    uint32_t frame;
    dio_color color;  // Multiplies the picture. Not premultiplied. An alpha of 0 draws nothing.
    dio_point size;   // In the world. Above zero.
    dio_point offset; // From the bottom left of its cell's box.
    dio_slice steps;  // Its animation, if it has one.
    double lap_seconds;
    dio_slice outlines; // Its collision shapes, in shares of its picture.
    dio_form form;
} dio_tile;

// A picture or a shape that is off the grid: a tile object, an image layer's image, a drawn wall.
typedef struct dio_prop {
    uint32_t id;       // A tile's, with no flips, or 0 for a shape that draws nothing.
    dio_spread spread; // Before its layer's offset. Flips and turns are already in it.
    float opacity;
    dio_slice outlines; // In shares of the spread. With none, its tile's apply.
    dio_form form;      // Within its tile's, which is within its layer's.
} dio_prop;

typedef struct dio_layer {
    char name[64]; // For messages.
    dio_point offset;
    dio_point parallax; // A layer that does not move with the world, at 1 and 1, is only a picture.
    dio_color tint;     // Not premultiplied.
    float opacity;
    bool visible;            // A hidden layer still blocks.
    bool repeat_x, repeat_y; // Its props repeat without end, each by its own size.
    bool additive, unlit;
    dio_form form;
    dio_cells cells;           // Drawn first,
    DIO_ARRAY(dio_prop) props; // and then these, in order.

    // Derived. They may overstate, once tiles have been changed.
    unsigned postures;   // Bit 1 << posture is set if a cell or a prop has that posture.
    bool has_relief;     // Something in it is solid, raised or stairs.
    double highest;      // Of its floors, stairs and feet.
    dio_bounds overhang; // How far any cell's picture reaches beyond its box, each side at least 0.
    dio_bounds reach;    // The same, for where it stands and blocks in the world.
    dio_shelf shelf;     // Finds props by their pictures and their relief, with the offset added.
    dio_cells flights;   // See map/flights.h.
} dio_layer;

typedef struct dio_edit {
    uint32_t layer;
    int column, row;
} dio_edit;

typedef struct dio_map {
    dio_atlas *atlas;
    dio_lattice lattice;
    dio_point parallax_origin;
    bool smooth;
    DIO_ARRAY(dio_layer) layers; // From the back to the front.
    DIO_ARRAY(dio_tile) tiles;
    DIO_ARRAY(uint32_t) tile_of_id; // Its place in `tiles` plus one, or 0.
    DIO_ARRAY(dio_tile_step) steps;
    dio_outlines outlines;
    DIO_ARRAY(const dio_sheet *) sheets;

    // Edit n is at n % DIO_REMEMBERED_EDITS. A reader that has fallen further behind starts anew.
    uint64_t edit_count;
    dio_edit edits[DIO_REMEMBERED_EDITS];
} dio_map;

// NULL for an empty cell, or an id that the map has no tile for.
static inline const dio_tile *dio_map_tile(const dio_map *map, dio_cell cell)
{
    uint32_t id = cell & DIO_TILE_ID;
    uint32_t place = id < map->tile_of_id.count ? map->tile_of_id.items[id] : 0;
    return place ? &map->tiles.items[place - 1] : NULL;
}

// The tile whose picture an animated one shows, so long after the level began. Otherwise itself.
const dio_tile *dio_map_shown_tile(const dio_map *map, const dio_tile *tile, double seconds);

// Where a tile's picture goes, from the bottom left of its cell's box, under that cell's flips.
dio_spread dio_map_tile_spread(const dio_map *map, const dio_tile *tile, dio_cell cell);

// The same in the world, for a cell of a layer.
dio_spread dio_map_cell_spread(const dio_map *map, const dio_layer *layer, const dio_tile *tile,
                               int column, int row);

// A tile's form, or a prop's, with all that it takes from its layer.
dio_form dio_layer_tile_form(const dio_layer *layer, const dio_tile *tile);
dio_form dio_layer_prop_form(const dio_map *map, const dio_layer *layer, const dio_prop *prop);

// A prop's collision shapes, and its spread in the world.
dio_slice dio_map_prop_outlines(const dio_map *map, const dio_prop *prop);
dio_spread dio_layer_prop_spread(const dio_layer *layer, const dio_prop *prop);

// Around some outlines, laid on a spread. DIO_NO_BOUNDS if there are none.
dio_bounds dio_map_outline_bounds(const dio_map *map, dio_slice outlines, dio_spread spread);

// The cells of a layer whose pictures may touch `bounds`.
dio_area dio_layer_cells_seen(const dio_map *map, const dio_layer *layer, dio_bounds bounds);

// Those whose floors and solids may, in the world.
dio_area dio_layer_cells_felt(const dio_map *map, const dio_layer *layer, dio_bounds bounds);

#endif
