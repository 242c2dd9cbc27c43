// The shape is grown by the footprint, so that the footprint becomes a point. What results is the
// shape's own sides and the four of its bounds, each moved outwards; the way is clipped to each.
#include "motion/sweep.h"

// `gap` is how far outside the side the sweep starts, and `rate` how much that grows along it.
static inline bool clip(dio_transit *transit, dio_point normal, double gap, double rate)
{
    double outside = gap + DIO_SLOP;
    if (outside < 0) {
        if (transit->enter < 0 && -gap < transit->depth) {
            transit->depth = -gap;
            transit->normal = normal;
        }
        if (outside + rate > 0 && -outside < transit->exit * rate) {
            transit->exit = -outside / rate;
            transit->clear = -gap / rate;
            transit->exit_normal = normal;
        }
        return true;
    }
    if (outside + rate >= 0) {
        return false;
    }
    double enter = outside / -rate;
    if (fabs(enter - transit->enter) < DIO_CORNER_DELAY) {
        transit->enter += 2 * DIO_CORNER_DELAY;
    } else if (enter > transit->enter) {
        transit->enter = enter;
        transit->touch = dio_most(gap, 0) / -rate;
        transit->normal = normal;
    }
    return true;
}

static bool clip_to_corners(const dio_sweep *sweep, const dio_block *block, dio_transit *transit)
{
    dio_point last = block->corners[block->corner_count - 1];
    for (uint32_t i = 0; i < block->corner_count; i++) {
        dio_point corner = block->corners[i];
        dio_point normal = {corner.y - last.y, last.x - corner.x};
        last = corner;
        if (normal.x == 0 || normal.y == 0) {
            continue; // The bounds have this side.
        }
        normal = dio_scaled(normal, 1 / dio_length(normal));
        double gap = dio_dot(normal, dio_along(sweep->from, corner, -1)) -
                     fabs(normal.x) * sweep->half.x - fabs(normal.y) * sweep->half.y;
        if (!clip(transit, normal, gap, dio_dot(normal, sweep->by))) {
            return false;
        }
    }
    return true;
}

bool dio_sweep_cross(const dio_sweep *sweep, dio_bounds bounds, const dio_block *block,
                     dio_transit *out)
{
    dio_bounds start = dio_bounds_around(sweep->from, sweep->half);
    *out = (dio_transit){.enter = -1, .exit = 2, .clear = 2, .depth = INFINITY};
    return clip(out, (dio_point){0, -1}, bounds.top - start.bottom, -sweep->by.y) &&
           clip(out, (dio_point){0, 1}, start.top - bounds.bottom, sweep->by.y) &&
           clip(out, (dio_point){-1, 0}, bounds.left - start.right, -sweep->by.x) &&
           clip(out, (dio_point){1, 0}, start.left - bounds.right, sweep->by.x) &&
           (!block || !block->corners || clip_to_corners(sweep, block, out)) &&
           out->enter < out->exit;
}
