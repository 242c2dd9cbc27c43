// A footprint that moves in a straight line, against one convex shape, seen from above.
#ifndef DIO_MOTION_SWEEP_H
#define DIO_MOTION_SWEEP_H

#include <math.h>

#include "terrain/block.h"

// An overlap no deeper than this is none. So a mover rests exactly against a wall, and yet slides
// past the seams in it.
#define DIO_SLOP 0x1p-20

// No footprint is smaller, so none fits into the seam that the slop opens between two blocks.
#define DIO_LEAST_HALF 0x1p-15

// Whoever meets a corner exactly meets it a little late, so that the flat side of the next block
// comes first. Otherwise a diagonal would catch on a seam.
#define DIO_CORNER_DELAY 1e-12

typedef struct dio_sweep {
    dio_point from, by; // Of its centre.
    dio_point half;     // Of its size.
} dio_sweep;

// Times are shares of the sweep.
typedef struct dio_transit {
    double enter, exit;  // It overlaps between these. `enter` is negative if it does at the start.
    double touch, clear; // The same with no slop. `touch` is at least 0.
    dio_point normal;    // Of the side that it enters by, or else of the nearest.
    double depth;        // Behind that side, if it starts inside.
    dio_point exit_normal;
} dio_transit;

// Whether they overlap at any time. The shape is all of `bounds`, unless `block` has corners.
// `block` may be NULL.
bool dio_sweep_cross(const dio_sweep *sweep, dio_bounds bounds, const dio_block *block,
                     dio_transit *out);

// Unlike fmin and fmax, each of these is one instruction.
static inline double dio_least(double a, double b)
{
    return a < b ? a : b;
}

static inline double dio_most(double a, double b)
{
    return a > b ? a : b;
}

static inline double dio_clamp(double value, double least, double most)
{
    return dio_most(least, dio_least(value, most));
}

static inline double dio_dot(dio_point a, dio_point b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double dio_length(dio_point a)
{
    return sqrt(dio_dot(a, a));
}

static inline dio_point dio_scaled(dio_point a, double times)
{
    return (dio_point){a.x * times, a.y * times};
}

static inline dio_point dio_along(dio_point from, dio_point by, double times)
{
    return (dio_point){from.x + by.x * times, from.y + by.y * times};
}

static inline dio_point dio_flat(dio_vec3 a)
{
    return (dio_point){a.x, a.y};
}

static inline dio_bounds dio_bounds_around(dio_point centre, dio_point half)
{
    return (dio_bounds){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

static inline dio_point dio_bounds_centre(dio_bounds bounds)
{
    return (dio_point){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
}

// By more than the slop.
static inline bool dio_bounds_overlap(dio_bounds a, dio_bounds b)
{
    return dio_least(dio_least(a.right - b.left, b.right - a.left),
                     dio_least(a.bottom - b.top, b.bottom - a.top)) > DIO_SLOP;
}

// Around all of its way.
static inline dio_bounds dio_sweep_bounds(const dio_sweep *sweep)
{
    dio_bounds start = dio_bounds_around(sweep->from, sweep->half);
    return dio_bounds_union(start, dio_bounds_shift(start, sweep->by.x, sweep->by.y));
}

#endif
