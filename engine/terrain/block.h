// What the terrain is made of: convex, upright prisms, in world coordinates.
#ifndef DIO_TERRAIN_BLOCK_H
#define DIO_TERRAIN_BLOCK_H

#include <stdint.h>

#include "base/geometry.h"

// The top of a wall that no floor covers.
#define DIO_SKY 1e18

// More than an outline has, since each cut may add one.
enum { DIO_MOST_BLOCK_CORNERS = 32 };

// One tile or shape may be several blocks that share edges. In a side view only the footprint and
// `one_way` matter.
typedef struct dio_block {
    dio_bounds bounds; // Around its footprint.
    double bottom;     // The same as `top` for a floor that one can walk under.
    double top;        // Its highest point. Whatever reaches the top can stand on it.
    // A ramp's surface is at base + slope.x * x + slope.y * y. Otherwise `base` is `top`.
    double base;
    dio_point slope;
    // Clockwise on the screen; two make a line. NULL when the footprint is all of `bounds`.
    const dio_point *corners;
    uint32_t corner_count;
    bool is_floor; // Or stairs. Otherwise it is a solid.
    bool shallow;  // As water: a wall to all that walk, and nothing to what flies above `bottom`.
    bool one_way;  // In a side view, it stops only what comes down on it.
    bool upright;  // It has a top, and its picture stands on `line`.
    double line;

    // What it was derived from.
    uint32_t map; // That map's serial in the terrain.
    uint32_t layer;
    uint32_t prop; // DIO_NONE for a cell.
    int column, row;
} dio_block;

// The height of its surface over a point, which need not be within it.
static inline double dio_block_surface(const dio_block *block, dio_point point)
{
    double height = block->base + block->slope.x * point.x + block->slope.y * point.y;
    return height > block->top ? block->top : height < block->bottom ? block->bottom : height;
}

// Its left and far edges belong to a block, and so, unless it is a plain box, do the others.
bool dio_block_holds(const dio_block *block, dio_point point);

#endif
