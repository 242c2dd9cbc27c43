// A block as paths keep it, and where a footprint meets it. To treat a walker as a point, each
// edge is moved out by as far as `half` of its footprint reaches that way.
#ifndef DIO_PATHS_OBSTACLE_H
#define DIO_PATHS_OBSTACLE_H

#include "paths/plane.h"
#include "terrain/block.h"

// An overlap that is no deeper than this is only a touch. It is less than a mover's slop, or a path
// could graze a corner that the mover then catches on.
#define DIO_TOUCH (DIO_SLOP / 2)

enum { DIO_MOST_RIM_CORNERS = DIO_MOST_BLOCK_CORNERS + 4 };

// The points that are within it are less than `offset` along its unit `normal`.
typedef struct dio_edge {
    dio_point normal;
    double offset;
} dio_edge;

typedef struct dio_obstacle {
    dio_bounds bounds;
    double bottom, top, base; // As a block's.
    dio_point slope;
    const dio_edge *slants; // The edges that are not those of `bounds`.
    uint8_t slant_count;
    bool shallow, one_way;
} dio_obstacle;

// Distances along a line. It is empty unless `from` is less than `to`.
typedef struct dio_span {
    double from, to;
} dio_span;

// Where a walker's centre is when its footprint touches an obstacle: a convex polygon, clockwise
// on the screen. Each normal is of the side that starts at that corner.
typedef struct dio_rim {
    dio_point corners[DIO_MOST_RIM_CORNERS], normals[DIO_MOST_RIM_CORNERS];
    uint32_t count;
} dio_rim;

// Borrows `slants`, which it fills, and which needs room for each of the block's corners.
dio_obstacle dio_obstacle_of_block(const dio_block *block, dio_edge *slants);

// The part of `span` in which a footprint that moves along a line overlaps it.
dio_span dio_obstacle_clip(const dio_obstacle *obstacle, dio_point half, dio_point origin,
                           dio_point direction, dio_span span);

bool dio_obstacle_overlaps(const dio_obstacle *obstacle, dio_point half, dio_point at);

void dio_obstacle_rim(const dio_obstacle *obstacle, dio_point half, dio_rim *out);

double dio_ramp_surface(const dio_obstacle *ramp, dio_point half, dio_point at);

static inline bool dio_obstacle_is_ramp(const dio_obstacle *obstacle)
{
    return obstacle->slope.x != 0 || obstacle->slope.y != 0;
}

// Its highest point under a footprint.
static inline double dio_obstacle_surface(const dio_obstacle *obstacle, dio_point half,
                                          dio_point at)
{
    return dio_obstacle_is_ramp(obstacle) ? dio_ramp_surface(obstacle, half, at) : obstacle->top;
}

#endif
