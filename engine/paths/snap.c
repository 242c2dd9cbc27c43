#include "paths/snap.h"

#include "paths/spots.h"
#include "paths/stride.h"

#define CLEARANCE (1.0 / 64)

enum {
    FARTHEST_SNAP = 4, // In plots.
    HEIGHT_WEIGHT = 4, // A place in a crate is beside it, rather than on it.
    MOST_PUSHERS = 8,  // Of the obstacles that one point is in.
};

typedef struct snapping {
    dio_chart *chart;
    dio_vec3 place, best;
    double best_distance;
} snapping;

static void offer(snapping *s, dio_vec3 at)
{
    double distance = dio_ground_distance(s->place, at) + HEIGHT_WEIGHT * fabs(at.z - s->place.z);
    if (distance < s->best_distance) {
        s->best = at;
        s->best_distance = distance;
    }
}

// The nearest points just past each side of what is in the way. Returns how many.
static uint32_t ways_out(const snapping *s, dio_point from,
                         dio_point out[MOST_PUSHERS * DIO_MOST_RIM_CORNERS])
{
    dio_chart *chart = s->chart;
    dio_nearby nearby = dio_chart_nearby_point(chart, from);
    uint32_t count = 0, pushers = 0;
    for (uint32_t i = 0; i < nearby.count && pushers < MOST_PUSHERS; i++) {
        if (!dio_obstacle_overlaps(nearby.items[i], chart->half, from) ||
            !dio_obstacle_bars(chart, nearby.items[i], (dio_vec3){from.x, from.y, s->place.z})) {
            continue;
        }
        pushers++;
        dio_rim rim;
        dio_obstacle_rim(nearby.items[i], chart->half, &rim);
        for (uint32_t side = 0; side < rim.count; side++) {
            double depth = dio_dot(rim.normals[side], dio_point_between(from, rim.corners[side]));
            if (depth <= FARTHEST_SNAP * chart->side) {
                dio_point past = dio_along(from, rim.normals[side], depth + CLEARANCE);
                out[count++] = dio_chart_confine(chart, past);
            }
        }
    }
    return count;
}

// False if the point is worth a try, and the walker does not fit there.
static bool try_point(snapping *s, dio_point point)
{
    dio_vec3 at = {point.x, point.y, s->place.z};
    if (dio_distance(dio_flat(s->place), point) >= s->best_distance) {
        return true;
    }
    if (!dio_stand(s->chart, &at)) {
        return false;
    }
    offer(s, at);
    return true;
}

// It takes two pushes to get out of a corner.
static void try_pushing_out(snapping *s)
{
    dio_point firsts[MOST_PUSHERS * DIO_MOST_RIM_CORNERS], seconds[DIO_COUNT(firsts)];
    uint32_t first_count = ways_out(s, dio_flat(s->place), firsts), failures = 0;
    for (uint32_t i = 0; i < first_count; i++) {
        if (!try_point(s, firsts[i])) {
            firsts[failures++] = firsts[i];
        }
    }
    for (uint32_t i = 0; i < failures; i++) {
        if (dio_distance(dio_flat(s->place), firsts[i]) < s->best_distance) {
            uint32_t second_count = ways_out(s, firsts[i], seconds);
            for (uint32_t j = 0; j < second_count; j++) {
                try_point(s, seconds[j]);
            }
        }
    }
}

static void try_spots(snapping *s)
{
    dio_chart *chart = s->chart;
    int reach = (int)fmin(ceil(s->best_distance / chart->side), FARTHEST_SNAP);
    int own_column = dio_chart_lane(chart, s->place.x), own_row = dio_chart_lane(chart, s->place.y);
    for (int row = own_row - reach; row <= own_row + reach; row++) {
        for (int column = own_column - reach; column <= own_column + reach; column++) {
            dio_spots spots = dio_spots_in(chart, column, row);
            for (uint32_t i = 0; i < spots.count; i++) {
                offer(s, spots.items[i].at);
            }
        }
    }
}

static double lowest_firm_floor(dio_chart *chart, dio_point at)
{
    dio_floors floors = dio_floors_at(chart, at);
    for (uint32_t i = 0; i < floors.count; i++) {
        if (dio_stands_firm(chart, (dio_vec3){at.x, at.y, floors.heights[i]})) {
            return floors.heights[i];
        }
    }
    return 0;
}

bool dio_snap(dio_chart *chart, dio_vec3 place, dio_vec3 *out)
{
    if (!dio_chart_suits(chart)) {
        return false;
    }
    dio_point point = dio_chart_confine(chart, dio_flat(place));
    double z = place.z == DIO_ANY_HEIGHT ? lowest_firm_floor(chart, point) : fmax(place.z, 0);
    *out = (dio_vec3){point.x, point.y, chart->land->side_view ? 0 : z};
    if (dio_stand(chart, out)) {
        return true;
    }
    snapping s = {chart, *out, *out, INFINITY};
    // A larger walker stands higher on a ramp than the place is.
    dio_floors floors = dio_floors_at(chart, point);
    for (uint32_t i = 0; i < floors.count; i++) {
        offer(&s, (dio_vec3){point.x, point.y, floors.heights[i]});
    }
    try_pushing_out(&s);
    try_spots(&s);
    *out = s.best;
    return s.best_distance < INFINITY;
}
