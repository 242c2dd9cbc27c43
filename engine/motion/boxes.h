// The box that a mover collides as, which always has some size.
#ifndef DIO_MOTION_BOXES_H
#define DIO_MOTION_BOXES_H

#include "motion/movers.h"
#include "motion/sweep.h"

static inline dio_point dio_mover_half(const dio_mover *mover)
{
    return (dio_point){dio_most(mover->width / 2, DIO_LEAST_HALF),
                       dio_most(mover->depth / 2, DIO_LEAST_HALF)};
}

static inline double dio_mover_stature(const dio_mover_detail *detail)
{
    return dio_most(dio_mover_height(detail), DIO_LEAST_HALF);
}

// In a side view all boxes are at one height.
static inline dio_box dio_movers_box(const dio_movers *movers, uint32_t mover, dio_vec3 at)
{
    double z = movers->side_view ? 0 : at.z;
    return (dio_box){dio_bounds_around(dio_flat(at), dio_mover_half(&movers->items.items[mover])),
                     z, z + dio_mover_stature(movers->details.items[mover])};
}

static inline dio_bin_kind dio_movers_kind(const dio_movers *movers, uint32_t mover)
{
    const dio_mover_detail *detail = movers->details.items[mover];
    return (dio_bin_kind){detail->group, detail->ignores, movers->items.items[mover].fixed};
}

static inline dio_vec3 dio_vec3_plus(dio_vec3 a, dio_vec3 b)
{
    return (dio_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline dio_vec3 dio_vec3_minus(dio_vec3 a, dio_vec3 b)
{
    return (dio_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline double dio_vec3_length(dio_vec3 a)
{
    return sqrt(a.x * a.x + a.y * a.y + a.z * a.z);
}

#endif
