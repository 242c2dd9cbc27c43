// A block as paths keep it, and where a footprint meets it. To treat a walker as a point, each
// edge is moved out by as far as `half` of its footprint reaches that way.
#ifndef DIO_PATHS_OBSTACLE_H
#define DIO_PATHS_OBSTACLE_H

#include <math.h>

#include "map/outlines.h"
#include "terrain/block.h"

// An overlap that is no deeper than this is only a touch.
#define DIO_TOUCH 1e-4

enum { DIO_MOST_SLANTS = DIO_MOST_OUTLINE_CORNERS, DIO_MOST_RIM_CORNERS = DIO_MOST_SLANTS + 4 };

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

// Its highest point under a footprint.
double dio_obstacle_surface(const dio_obstacle *obstacle, dio_point half, dio_point at);

static inline bool dio_obstacle_is_ramp(const dio_obstacle *obstacle)
{
    return obstacle->slope.x != 0 || obstacle->slope.y != 0;
}

static inline double dio_clamp(double value, double least, double most)
{
    return value < least ? least : value > most ? most : value;
}

static inline dio_point dio_point_along(dio_point from, dio_point direction, double distance)
{
    return (dio_point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline dio_point dio_point_between(dio_point from, dio_point to)
{
    return (dio_point){to.x - from.x, to.y - from.y};
}

static inline double dio_dot(dio_point a, dio_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double dio_distance(dio_point a, dio_point b)
{
    dio_point between = dio_point_between(a, b);
    return sqrt(dio_dot(between, between));
}

// Of length 1, or 0, 0 if they are the same point.
static inline dio_point dio_direction(dio_point from, dio_point to)
{
    double distance = dio_distance(from, to);
    return distance > 0 ? (dio_point){(to.x - from.x) / distance, (to.y - from.y) / distance}
                        : (dio_point){0, 0};
}

static inline dio_point dio_flatten(dio_vec3 place)
{
    return (dio_point){place.x, place.y};
}

#endif
