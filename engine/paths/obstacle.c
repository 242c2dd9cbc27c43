#include "paths/obstacle.h"

dio_obstacle dio_obstacle_of_block(const dio_block *block, dio_edge *slants)
{
    dio_obstacle obstacle = {
        .bounds = block->bounds,
        .bottom = block->bottom,
        .top = block->top,
        .base = block->base,
        .slope = block->slope,
        .slants = slants,
        .shallow = block->shallow,
    };
    for (uint32_t i = 0; block->corners && i < block->corner_count; i++) {
        dio_point corner = block->corners[i];
        dio_point along = dio_direction(corner, block->corners[(i + 1) % block->corner_count]);
        if (along.x != 0 && along.y != 0) {
            dio_point normal = {along.y, -along.x};
            slants[obstacle.slant_count++] = (dio_edge){normal, dio_dot(normal, corner)};
        }
    }
    return obstacle;
}

// How far a centre is within an edge that has been moved out.
static double depth_within(dio_edge edge, dio_point half, dio_point at)
{
    return edge.offset + fabs(edge.normal.x) * half.x + fabs(edge.normal.y) * half.y -
           dio_dot(edge.normal, at);
}

// Keeps the part in which `depth - rate * distance` is more than a touch.
static dio_span keep_within(dio_span span, double depth, double rate)
{
    depth -= DIO_TOUCH;
    if (rate * span.from >= depth && rate * span.to >= depth) {
        span.to = span.from;
    } else if (rate * span.to > depth) {
        span.to = depth / rate;
    } else if (rate * span.from > depth) {
        span.from = depth / rate;
    }
    return span;
}

dio_span dio_obstacle_clip(const dio_obstacle *obstacle, dio_point half, dio_point origin,
                           dio_point direction, dio_span span)
{
    span = keep_within(span, obstacle->bounds.right + half.x - origin.x, direction.x);
    span = keep_within(span, origin.x + half.x - obstacle->bounds.left, -direction.x);
    span = keep_within(span, obstacle->bounds.bottom + half.y - origin.y, direction.y);
    span = keep_within(span, origin.y + half.y - obstacle->bounds.top, -direction.y);
    for (uint32_t i = 0; i < obstacle->slant_count && span.from < span.to; i++) {
        dio_edge edge = obstacle->slants[i];
        span = keep_within(span, depth_within(edge, half, origin), dio_dot(edge.normal, direction));
    }
    return span;
}

bool dio_obstacle_overlaps(const dio_obstacle *obstacle, dio_point half, dio_point at)
{
    dio_span span = dio_obstacle_clip(obstacle, half, at, (dio_point){0, 0}, (dio_span){0, 1});
    return span.from < span.to;
}

static void add_corner(dio_rim *rim, dio_point corner, dio_point normal)
{
    if (rim->count < DIO_MOST_RIM_CORNERS) {
        rim->corners[rim->count] = corner;
        rim->normals[rim->count++] = normal;
    }
}

static void cut_rim(dio_rim *rim, dio_edge edge, dio_point half)
{
    const dio_rim whole = *rim;
    rim->count = 0;
    for (uint32_t i = 0; i < whole.count; i++) {
        dio_point from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
        double from_depth = depth_within(edge, half, from), to_depth = depth_within(edge, half, to);
        if (from_depth > 0) {
            add_corner(rim, from, whole.normals[i]);
        }
        if ((from_depth > 0) != (to_depth > 0)) {
            double share = from_depth / (from_depth - to_depth);
            add_corner(rim, dio_along(from, dio_point_between(from, to), share),
                       from_depth > 0 ? edge.normal : whole.normals[i]);
        }
    }
}

void dio_obstacle_rim(const dio_obstacle *obstacle, dio_point half, dio_rim *out)
{
    dio_bounds box = dio_bounds_widen(obstacle->bounds, half.x, half.y);
    out->count = 0;
    add_corner(out, (dio_point){box.left, box.top}, (dio_point){0, -1});
    add_corner(out, (dio_point){box.right, box.top}, (dio_point){1, 0});
    add_corner(out, (dio_point){box.right, box.bottom}, (dio_point){0, 1});
    add_corner(out, (dio_point){box.left, box.bottom}, (dio_point){-1, 0});
    for (uint32_t i = 0; i < obstacle->slant_count; i++) {
        cut_rim(out, obstacle->slants[i], half);
    }
}

double dio_ramp_surface(const dio_obstacle *ramp, dio_point half, dio_point at)
{
    const dio_bounds *bounds = &ramp->bounds;
    dio_point uphill = {
        dio_clamp(at.x + copysign(half.x, ramp->slope.x), bounds->left, bounds->right),
        dio_clamp(at.y + copysign(half.y, ramp->slope.y), bounds->top, bounds->bottom),
    };
    return dio_clamp(ramp->base + dio_dot(ramp->slope, uphill), ramp->bottom, ramp->top);
}
