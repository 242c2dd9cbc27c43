// Arithmetic on the ground plane.
#ifndef DIO_PATHS_PLANE_H
#define DIO_PATHS_PLANE_H

#include <math.h>

#include "base/geometry.h"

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

static inline dio_bounds dio_bounds_widen(dio_bounds bounds, double x, double y)
{
    return (dio_bounds){bounds.left - x, bounds.top - y, bounds.right + x, bounds.bottom + y};
}

#endif
