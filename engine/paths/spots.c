#include "paths/spots.h"

#include "paths/stride.h"

// A spot is this far from a wall, where there is no room for an eighth of a plot.
#define TIGHT (1.0 / 64)

// The spots of one plot, as they are chosen.
typedef struct draft {
    dio_chart *chart;
    dio_bounds plot;
    dio_vec3 spots[DIO_MOST_PLOT_SPOTS];
    uint32_t count;
} draft;

static bool is_within(const draft *d, dio_point at)
{
    return at.x >= d->plot.left && at.x < d->plot.right && at.y >= d->plot.top &&
           at.y < d->plot.bottom;
}

static void add(draft *d, dio_vec3 at)
{
    if (d->count < DIO_MOST_PLOT_SPOTS) {
        d->spots[d->count++] = at;
    }
}

static bool has_spot_near(const draft *d, dio_vec3 at, double distance)
{
    for (uint32_t i = 0; i < d->count; i++) {
        if (dio_ground_distance(d->spots[i], at) <= distance &&
            dio_walk_is_reversible(d->chart, at, d->spots[i])) {
            return true;
        }
    }
    return false;
}

static void add_centre(draft *d)
{
    dio_point at = dio_chart_confine(d->chart, dio_bounds_centre(d->plot));
    dio_floors floors = dio_floors_at(d->chart, at);
    for (uint32_t i = 0; i < floors.count && is_within(d, at); i++) {
        add(d, (dio_vec3){at.x, at.y, floors.heights[i]});
    }
}

static bool has_firm_spot_for(const draft *d, dio_vec3 at)
{
    for (uint32_t i = 0; i < d->count; i++) {
        if (dio_walk_is_plain(d->chart, d->spots[i], at) &&
            dio_stands_firm(d->chart, d->spots[i])) {
            return true;
        }
    }
    return false;
}

static void add_on_top(draft *d, const dio_obstacle *floor)
{
    dio_bounds common = {
        fmax(floor->bounds.left, d->plot.left), fmax(floor->bounds.top, d->plot.top),
        fmin(floor->bounds.right, d->plot.right), fmin(floor->bounds.bottom, d->plot.bottom)};
    if (common.left >= common.right || common.top >= common.bottom) {
        return;
    }
    dio_point point = dio_chart_confine(d->chart, dio_bounds_centre(common));
    dio_vec3 at = {point.x, point.y, dio_obstacle_surface(floor, d->chart->half, point)};
    if (is_within(d, point) && dio_stand(d->chart, &at) && !has_firm_spot_for(d, at) &&
        dio_stands_firm(d->chart, at) && !has_spot_near(d, at, TIGHT)) {
        add(d, at);
    }
}

// In line with the end of a plank, which is too narrow for a centre to be.
static void add_approach(draft *d, const dio_obstacle *floor, dio_point outwards)
{
    dio_chart *chart = d->chart;
    dio_bounds bounds = floor->bounds;
    dio_point half = {(bounds.right - bounds.left) / 2, (bounds.bottom - bounds.top) / 2};
    dio_point along = {fabs(outwards.x), fabs(outwards.y)};
    dio_point end = dio_along(dio_bounds_centre(bounds), outwards, dio_dot(along, half));
    dio_point point = dio_along(end, outwards, dio_dot(along, chart->half) + TIGHT);
    if (2 * (along.x * half.y + along.y * half.x) >= chart->side || !is_within(d, point)) {
        return;
    }
    dio_floors floors = dio_floors_at(chart, point);
    for (uint32_t i = 0; i < floors.count; i++) {
        dio_vec3 at = {point.x, point.y, floors.heights[i]}, on;
        if (dio_walk_and_return(chart, at, end, &on) &&
            fabs(on.z - dio_obstacle_surface(floor, chart->half, end)) <= DIO_FLUSH &&
            !has_spot_near(d, at, TIGHT)) {
            add(d, at);
        }
    }
}

// The floors over a point on which an obstacle is in the way.
static dio_floors floors_beside(dio_chart *chart, const dio_obstacle *obstacle, dio_point at)
{
    dio_floors floors = dio_floors_at(chart, at);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < floors.count; i++) {
        if (dio_obstacle_bars(chart, obstacle, (dio_vec3){at.x, at.y, floors.heights[i]})) {
            floors.heights[kept++] = floors.heights[i];
        }
    }
    floors.count = kept;
    return floors;
}

// Halfway along the part of a rim's side that is in the plot.
static void add_by_side(draft *d, const dio_obstacle *obstacle, const dio_rim *rim, uint32_t side)
{
    dio_point corner = rim->corners[side], next = rim->corners[(side + 1) % rim->count];
    dio_point from = dio_along(corner, rim->normals[side], TIGHT);
    dio_point direction = dio_direction(corner, next);
    dio_span span = dio_obstacle_clip(&(dio_obstacle){.bounds = d->plot},
                                      (dio_point){2 * DIO_TOUCH, 2 * DIO_TOUCH}, from, direction,
                                      (dio_span){0, dio_distance(corner, next)});
    dio_point point = dio_along(from, direction, (span.from + span.to) / 2);
    if (span.from >= span.to || !is_within(d, point)) {
        return;
    }
    dio_floors floors = floors_beside(d->chart, obstacle, point);
    for (uint32_t i = 0; i < floors.count; i++) {
        dio_vec3 at = {point.x, point.y, floors.heights[i]};
        if (!has_spot_near(d, at, INFINITY)) {
            add(d, at);
        }
    }
}

// Whether three of the four centres around a corner lead round it, the last being in the obstacle.
static bool centres_round(dio_chart *chart, const dio_obstacle *obstacle, dio_vec3 corner)
{
    double side = chart->side;
    double left = (dio_chart_lane(chart, corner.x - side / 2) + 0.5) * side;
    double top = (dio_chart_lane(chart, corner.y - side / 2) + 0.5) * side;
    const dio_point centres[] = {
        {left, top}, {left + side, top}, {left + side, top + side}, {left, top + side}};
    uint32_t buried = 0;
    while (buried < 4 && !dio_obstacle_overlaps(obstacle, chart->half, centres[buried])) {
        buried++;
    }
    dio_vec3 last = corner, end;
    for (uint32_t i = 1; i < 4 && buried < 4; i++) {
        dio_point centre = centres[(buried + i) % 4];
        if (dio_distance(centre, dio_chart_confine(chart, centre)) > 0 ||
            !dio_walk_and_return(chart, corner, centre, &end) ||
            (i > 1 && !dio_walk_and_return(chart, last, centre, &end))) {
            return false;
        }
        last = end;
    }
    return buried < 4;
}

// Where two sides of a rim meet.
typedef struct bend {
    dio_point corner, normal_before, normal_after;
} bend;

// `margin` from both sides.
static dio_point outside(bend b, double margin)
{
    dio_point sum = {b.normal_before.x + b.normal_after.x, b.normal_before.y + b.normal_after.y};
    return dio_along(b.corner, sum, margin / (1 + dio_dot(b.normal_before, b.normal_after)));
}

// Whether there is room to come round it, as there is not where a wall goes on in the next block.
static bool is_exposed(dio_chart *chart, bend b, dio_vec3 at, double margin)
{
    dio_point back = {b.normal_before.y, -b.normal_before.x};
    dio_point onward = {-b.normal_after.y, b.normal_after.x};
    dio_vec3 end;
    return dio_walk_and_return(chart, at, dio_along(dio_flat(at), back, 2 * margin), &end) &&
           dio_walk_and_return(chart, at, dio_along(dio_flat(at), onward, 2 * margin), &end);
}

static void add_at_bend(draft *d, const dio_obstacle *obstacle, bend b)
{
    dio_chart *chart = d->chart;
    double margin = chart->side / 8;
    dio_point tight = outside(b, TIGHT), roomy = outside(b, margin);
    if (!is_within(d, tight) && !is_within(d, roomy)) {
        return;
    }
    dio_floors floors = floors_beside(chart, obstacle, tight);
    for (uint32_t i = 0; i < floors.count; i++) {
        dio_vec3 at = {tight.x, tight.y, floors.heights[i]}, further;
        if (!is_exposed(chart, b, at, TIGHT) || centres_round(chart, obstacle, at)) {
            continue;
        }
        if (dio_distance(roomy, dio_chart_confine(chart, roomy)) == 0 &&
            dio_walk_and_return(chart, at, roomy, &further) &&
            is_exposed(chart, b, further, margin)) {
            at = further;
        }
        if (is_within(d, dio_flat(at)) && !has_spot_near(d, at, TIGHT / 2)) {
            add(d, at);
        }
    }
}

static void add_around(draft *d, const dio_obstacle *obstacle)
{
    dio_rim rim;
    dio_obstacle_rim(obstacle, d->chart->half, &rim);
    for (uint32_t i = 0; i < rim.count; i++) {
        add_by_side(d, obstacle, &rim, i);
        dio_point normal_before = rim.normals[(i + rim.count - 1) % rim.count];
        add_at_bend(d, obstacle, (bend){rim.corners[i], normal_before, rim.normals[i]});
    }
}

static void choose_spots(draft *d, dio_nearby nearby)
{
    static const dio_point SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    add_centre(d);
    for (uint32_t i = 0; i < nearby.count; i++) {
        if (!nearby.items[i]->shallow && nearby.items[i]->top < DIO_SKY) {
            add_on_top(d, nearby.items[i]);
            for (size_t side = 0; side < DIO_COUNT(SIDES); side++) {
                add_approach(d, nearby.items[i], SIDES[side]);
            }
        }
    }
    for (uint32_t i = 0; i < nearby.count && d->count < DIO_MOST_PLOT_SPOTS; i++) {
        add_around(d, nearby.items[i]);
    }
}

static void derive_spots(dio_chart *chart, dio_tract *tract, int column, int row)
{
    double side = chart->side;
    draft d;
    d.chart = chart;
    d.plot = (dio_bounds){column * side, row * side, (column + 1) * side, (row + 1) * side};
    d.count = 0;
    choose_spots(&d, dio_chart_nearby(chart, column, row));

    dio_plot *plot = dio_tract_plot(tract, column, row);
    plot->first_spot = tract->spots.count;
    plot->spot_count = d.count;
    DIO_RESERVE(tract->spots, tract->spots.count + 1);
    for (uint32_t i = 0; i < d.count; i++) {
        DIO_PUSH(tract->spots, (dio_spot){.at = d.spots[i], .first_link = DIO_NONE});
    }
}

dio_spots dio_spots_in(dio_chart *chart, int column, int row)
{
    dio_tract *tract = dio_chart_tract(chart, column, row);
    const dio_plot *plot = dio_tract_plot(tract, column, row);
    if (plot->first_spot == DIO_NONE) {
        derive_spots(chart, tract, column, row);
    }
    return (dio_spots){tract->spots.items + plot->first_spot, plot->spot_count};
}

dio_spot *dio_spot_named(dio_chart *chart, dio_spot_key key)
{
    dio_spots spots = dio_spots_in(chart, dio_spot_column(key), dio_spot_row(key));
    return dio_spot_place(key) < spots.count ? &spots.items[dio_spot_place(key)] : NULL;
}
