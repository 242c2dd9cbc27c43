// Arithmetic on the ground plane, beyond what motion needs.
#ifndef DIO_PATHS_PLANE_H
#define DIO_PATHS_PLANE_H

#include "motion/sweep.h"

static inline dio_point dio_point_between(dio_point from, dio_point to)
{
    return (dio_point){to.x - from.x, to.y - from.y};
}

static inline double dio_distance(dio_point a, dio_point b)
{
    return dio_length(dio_point_between(a, b));
}

// Between two places, whatever their heights.
static inline double dio_ground_distance(dio_vec3 a, dio_vec3 b)
{
    return dio_distance(dio_flat(a), dio_flat(b));
}

// Of length 1, or 0, 0 if they are the same point.
static inline dio_point dio_direction(dio_point from, dio_point to)
{
    double distance = dio_distance(from, to);
    return distance > 0 ? (dio_point){(to.x - from.x) / distance, (to.y - from.y) / distance}
                        : (dio_point){0, 0};
}

static inline dio_bounds dio_bounds_widen(dio_bounds bounds, double x, double y)
{
    return (dio_bounds){bounds.left - x, bounds.top - y, bounds.right + x, bounds.bottom + y};
}

#endif
