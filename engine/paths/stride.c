#include "paths/stride.h"

#define INSTANT 1e-6 // Along a line, what happens within this distance happens together.

enum {
    LONGEST_STRIDE = 1 << 14, // In plots, of those that may hold something.
    PRECARIOUS_COST = 2,      // For each pixel along,
    FALL_COST = 4,            // and for each pixel down.
};

// A stride on its way.
typedef struct walk {
    dio_chart *chart;
    dio_point origin, direction;
    dio_stride stride;
} walk;

static bool can_step(const dio_chart *chart, double z, double surface)
{
    return surface <= z + chart->walker.step_height + DIO_FLUSH;
}

static bool is_below_head(const dio_chart *chart, const dio_obstacle *obstacle, double z)
{
    return obstacle->bottom < z + chart->walker.height - DIO_TOUCH || obstacle->bottom <= z;
}

static bool wets(const dio_chart *chart, const dio_obstacle *water, double z)
{
    return z <= water->bottom + DIO_TOUCH && is_below_head(chart, water, z);
}

bool dio_obstacle_bars(const dio_chart *chart, const dio_obstacle *obstacle, dio_vec3 at)
{
    if (obstacle->shallow) {
        return wets(chart, obstacle, at.z);
    }
    double surface = dio_obstacle_surface(obstacle, chart->half, dio_flat(at));
    return !can_step(chart, at.z, surface) && is_below_head(chart, obstacle, at.z);
}

// The highest of the surfaces underfoot that a walker at `z` reaches, or else the ground.
static double find_floor(const dio_chart *chart, dio_point at, double z)
{
    double floor = 0;
    for (uint32_t i = 0; i < chart->underfoot.count; i++) {
        const dio_obstacle *obstacle = chart->underfoot.items[i];
        double surface = dio_obstacle_surface(obstacle, chart->half, at);
        if (!obstacle->shallow && surface > floor && can_step(chart, z, surface)) {
            floor = surface;
        }
    }
    return floor;
}

// Whether it fits on `floor`, and on the way down to it from `z`.
static bool fits(const dio_chart *chart, dio_point at, double z, double floor)
{
    for (uint32_t i = 0; i < chart->underfoot.count; i++) {
        const dio_obstacle *obstacle = chart->underfoot.items[i];
        bool is_cleared = obstacle->shallow ? obstacle->bottom < floor - DIO_TOUCH
                                            : dio_obstacle_surface(obstacle, chart->half, at) <=
                                                  floor + DIO_FLUSH;
        if (!is_cleared && is_below_head(chart, obstacle, z > floor ? z : floor)) {
            return false;
        }
    }
    return true;
}

// The part of a span in which an obstacle is a floor under the walker's centre.
static dio_span firm_part(const walk *w, const dio_obstacle *obstacle, dio_span span)
{
    const dio_chart *chart = w->chart;
    dio_point from = dio_along(w->origin, w->direction, span.from);
    double surface = dio_obstacle_surface(obstacle, chart->half, from);
    if (obstacle->shallow || surface > w->stride.z + DIO_FLUSH ||
        !(can_step(chart, surface, w->stride.z) || dio_obstacle_is_ramp(obstacle))) {
        return (dio_span){0, 0};
    }
    // On a ramp its centre trails the edge that it stands by, and may still be short of it.
    dio_point trail = {obstacle->slope.x != 0 ? chart->half.x : 2 * DIO_TOUCH,
                       obstacle->slope.y != 0 ? chart->half.y : 2 * DIO_TOUCH};
    return dio_obstacle_clip(obstacle, trail, w->origin, w->direction, span);
}

// How much of a span has no floor under the walker's centre.
static double precarious_length(const walk *w, dio_span span)
{
    double length = 0;
    for (double at = span.from; at < span.to;) {
        dio_span next = {span.to, span.to};
        for (uint32_t i = 0; i < w->chart->underfoot.count && next.from > at; i++) {
            dio_span part = firm_part(w, w->chart->underfoot.items[i], span);
            next = part.from < part.to && part.to > at && part.from < next.from ? part : next;
        }
        length += fmax(next.from - at, 0);
        at = next.to;
    }
    return length;
}

static void find_underfoot(dio_chart *chart, dio_point at)
{
    dio_nearby nearby = dio_chart_nearby_point(chart, at);
    chart->underfoot.count = 0;
    for (uint32_t i = 0; i < nearby.count; i++) {
        if (!nearby.items[i]->one_way && dio_obstacle_overlaps(nearby.items[i], chart->half, at)) {
            DIO_PUSH(chart->underfoot, nearby.items[i]);
        }
    }
}

bool dio_stand(dio_chart *chart, dio_vec3 *at)
{
    dio_point point = dio_flat(*at);
    find_underfoot(chart, point);
    double floor = find_floor(chart, point, at->z);
    if (!fits(chart, point, floor, floor)) {
        return false;
    }
    at->z = floor;
    return true;
}

bool dio_stands_firm(dio_chart *chart, dio_vec3 at)
{
    find_underfoot(chart, dio_flat(at));
    walk still = {chart, dio_flat(at), .stride.z = at.z};
    return can_step(chart, 0, at.z) || precarious_length(&still, (dio_span){0, 1}) == 0;
}

// The lowest surface underfoot that is above `z`, or else the sky.
static double next_surface(const dio_chart *chart, dio_point at, double z)
{
    double next = DIO_SKY;
    for (uint32_t i = 0; i < chart->underfoot.count; i++) {
        double surface = dio_obstacle_surface(chart->underfoot.items[i], chart->half, at);
        next = surface > z + DIO_FLUSH && surface < next ? surface : next;
    }
    return next;
}

dio_floors dio_floors_at(dio_chart *chart, dio_point at)
{
    dio_floors floors;
    floors.count = 0;
    if (!dio_bounds_touch(chart->room, (dio_bounds){at.x, at.y, at.x, at.y})) {
        return floors;
    }
    find_underfoot(chart, at);
    double z = 0;
    while (z < DIO_SKY && floors.count < DIO_MOST_FLOORS) {
        if (fabs(find_floor(chart, at, z) - z) <= DIO_FLUSH && fits(chart, at, z, z)) {
            floors.heights[floors.count++] = z;
        }
        z = next_surface(chart, at, z);
    }
    return floors;
}

static void come_to(walk *w, double floor)
{
    double drop = w->stride.z - floor;
    if (drop > w->chart->walker.step_height + DIO_FLUSH) {
        w->stride.fall += drop;
        w->stride.clear &= w->stride.fall <= w->chart->walker.max_drop;
    }
    w->stride.uneven |= drop != 0;
    w->stride.z = floor;
}

// Ramps carry it up or down, however steep they are.
static void follow_ramps(walk *w, dio_point from, dio_point to)
{
    const dio_chart *chart = w->chart;
    double floor = 0;
    for (uint32_t i = 0; i < chart->underfoot.count; i++) {
        const dio_obstacle *obstacle = chart->underfoot.items[i];
        if (!obstacle->shallow &&
            dio_obstacle_surface(obstacle, chart->half, from) <= w->stride.z + DIO_FLUSH) {
            floor = fmax(floor, dio_obstacle_surface(obstacle, chart->half, to));
        }
    }
    w->stride.clear &= fits(chart, to, floor, floor);
    w->stride.uneven = true;
    w->stride.z = floor;
}

// Walks a span all through which the same obstacles are underfoot.
static void walk_over(walk *w, dio_span span, bool has_ramp)
{
    dio_point from = dio_along(w->origin, w->direction, span.from);
    double floor = find_floor(w->chart, from, w->stride.z);
    w->stride.clear &= fits(w->chart, from, w->stride.z, floor);
    come_to(w, floor);
    if (!can_step(w->chart, 0, floor)) {
        w->stride.precarious += precarious_length(w, span);
    }
    if (has_ramp) {
        follow_ramps(w, from, dio_along(w->origin, w->direction, span.to));
    }
}

// A platform in a side view stops only what comes down on its top.
static void pass_platform(walk *w, const dio_obstacle *platform, dio_span span)
{
    double feet = w->origin.y + w->direction.y * span.from + w->chart->half.y;
    bool lands = platform->slant_count > 0 || feet <= platform->bounds.top + DIO_FLUSH;
    w->stride.clear &= !(w->direction.y > 0 && lands);
    w->stride.uneven = true;
}

static void find_crossings(walk *w, dio_nearby nearby, dio_span within)
{
    dio_chart *chart = w->chart;
    dio_point from = dio_along(w->origin, w->direction, within.from);
    dio_point to = dio_along(w->origin, w->direction, within.to);
    dio_bounds swept = dio_bounds_including((dio_bounds){from.x, from.y, from.x, from.y}, to);
    swept = dio_bounds_widen(swept, chart->half.x, chart->half.y);
    chart->crossings.count = 0;
    for (uint32_t i = 0; i < nearby.count; i++) {
        const dio_obstacle *obstacle = nearby.items[i];
        if (!dio_bounds_touch(swept, obstacle->bounds)) {
            continue;
        }
        dio_span span = dio_obstacle_clip(obstacle, chart->half, w->origin, w->direction, within);
        if (span.from < span.to && obstacle->one_way) {
            pass_platform(w, obstacle, span);
        } else if (span.from < span.to) {
            DIO_PUSH(chart->crossings, (dio_crossing){obstacle, span});
        }
    }
}

static void walk_among(walk *w, dio_nearby nearby, dio_span within)
{
    dio_chart *chart = w->chart;
    find_crossings(w, nearby, within);
    if (chart->crossings.count == 0 && w->stride.z == 0) {
        return;
    }
    for (double at = within.from; at + INSTANT < within.to && w->stride.clear;) {
        double until = within.to;
        bool has_ramp = false;
        chart->underfoot.count = 0;
        for (uint32_t i = 0; i < chart->crossings.count; i++) {
            dio_crossing crossing = chart->crossings.items[i];
            if (crossing.span.from > at + INSTANT) {
                until = crossing.span.from < until ? crossing.span.from : until;
            } else if (crossing.span.to > at + INSTANT) {
                until = crossing.span.to < until ? crossing.span.to : until;
                has_ramp |= dio_obstacle_is_ramp(crossing.obstacle);
                DIO_PUSH(chart->underfoot, crossing.obstacle);
            }
        }
        walk_over(w, (dio_span){at, until}, has_ramp);
        at = until;
    }
}

// How far along it is that the line leaves a column or a row.
static double leaves_lane(const dio_chart *chart, int lane, double origin, double direction)
{
    return direction == 0 ? INFINITY
                          : ((lane + (direction > 0)) * chart->side - origin) / direction;
}

static void walk_plots(walk *w, dio_span span)
{
    dio_chart *chart = w->chart;
    dio_point start = dio_along(w->origin, w->direction, span.from);
    int column = dio_chart_lane(chart, start.x), row = dio_chart_lane(chart, start.y);
    double next_column = leaves_lane(chart, column, w->origin.x, w->direction.x);
    double next_row = leaves_lane(chart, row, w->origin.y, w->direction.y);
    const dio_point pitch = {chart->side / fabs(w->direction.x),
                             chart->side / fabs(w->direction.y)};
    for (double at = span.from; at < span.to && w->stride.clear;) {
        double until = dio_clamp(next_column < next_row ? next_column : next_row, at, span.to);
        dio_nearby nearby = dio_chart_nearby(chart, column, row);
        if (nearby.count > 0 || w->stride.z > 0) {
            walk_among(w, nearby, (dio_span){at, until});
        }
        if (next_column < next_row) {
            column += w->direction.x > 0 ? 1 : -1;
            next_column += pitch.x;
        } else {
            row += w->direction.y > 0 ? 1 : -1;
            next_row += pitch.y;
        }
        at = until;
    }
}

dio_stride dio_stride_towards(dio_chart *chart, dio_vec3 from, dio_point to)
{
    walk w = {chart, dio_flat(from), dio_direction(dio_flat(from), to),
              (dio_stride){.clear = true, .z = from.z}};
    dio_span span = {0, dio_distance(w.origin, to)};
    if (span.to > DIO_TRACT_SIDE * chart->side) {
        dio_obstacle all = {.bounds = dio_bounds_widen(chart->land->extent, 1, 1)};
        span = dio_obstacle_clip(&all, chart->half, w.origin, w.direction, span);
    }
    w.stride.clear = span.to - span.from <= LONGEST_STRIDE * chart->side;
    walk_plots(&w, span);
    return w.stride;
}

double dio_stride_cost(const dio_chart *chart, dio_stride stride, dio_vec3 from, dio_vec3 to)
{
    if (!stride.clear || fabs(stride.z - to.z) > DIO_FLUSH) {
        return INFINITY;
    }
    double length = dio_ground_distance(from, to);
    return length + stride.precarious * PRECARIOUS_COST +
           (stride.fall > 0 ? chart->side + stride.fall * FALL_COST : 0);
}

double dio_walk_cost(dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    return dio_stride_cost(chart, dio_stride_towards(chart, from, dio_flat(to)), from, to);
}

bool dio_walk_is_plain(dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    dio_stride stride = dio_stride_towards(chart, from, dio_flat(to));
    return dio_stride_is_plain(stride) && fabs(stride.z - to.z) <= DIO_FLUSH;
}

bool dio_walk_and_return(dio_chart *chart, dio_vec3 from, dio_point to, dio_vec3 *end)
{
    dio_stride there = dio_stride_towards(chart, from, to);
    *end = (dio_vec3){to.x, to.y, there.z};
    return there.clear && there.fall == 0 &&
           (!there.uneven || dio_walk_cost(chart, *end, from) < INFINITY);
}

bool dio_walk_is_reversible(dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    dio_vec3 end;
    return dio_walk_and_return(chart, from, dio_flat(to), &end) && fabs(end.z - to.z) <= DIO_FLUSH;
}
