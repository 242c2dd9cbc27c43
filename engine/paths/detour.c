// Ways round other movers. Charts leave those out, so a walker that is held up makes a small one
// of its own in which the movers near it are fixtures, and mends the next stretch of its route.
#include <string.h>

#include "paths/steering.h"
#include "paths/stride.h"

enum {
    STRETCH = 6, // In plots.
    MOST_WORK = 512,
    MOST_BYSTANDERS = 64,
};

// Appends the solid movers that are near, each too high to be stepped on.
static void add_bystanders(const dio_paths *paths, uint32_t self, dio_bounds near,
                           dio_fixtures *out)
{
    const dio_movers *movers = paths->movers;
    uint32_t most = out->count + MOST_BYSTANDERS;
    for (uint32_t i = 0; i < movers->items.count && out->count < most; i++) {
        const dio_mover *other = &movers->items.items[i];
        if (i == self || !other->solid || !dio_mover_is_a_barrier(other) ||
            !dio_mover_collides(other, paths->nodes)) {
            continue;
        }
        dio_fixture fixture = dio_fixture_of(movers, paths->nodes, i);
        if (dio_bounds_touch(fixture.bounds, near)) {
            fixture.top += other->fixed ? 0 : movers->details.items[self]->step_height;
            DIO_PUSH(*out, fixture);
        }
    }
}

// Where the stretch ends, from the point of its leg that the walker is nearest. `next` starts as
// the place that it is heading for, and ends as the first that is beyond the stretch.
static dio_vec3 end_of_stretch(dio_chart *chart, const dio_route *route, dio_vec3 walker,
                               uint32_t *next)
{
    dio_vec3 from = route->items[*next - 1];
    double done = dio_dot(dio_direction(dio_flat(from), dio_flat(route->items[*next])),
                          dio_point_between(dio_flat(from), dio_flat(walker)));
    done = dio_clamp(done, 0, dio_ground_distance(from, route->items[*next]));
    for (double left = done + STRETCH * chart->side; *next < route->count; ++*next) {
        dio_vec3 to = route->items[*next];
        if (dio_ground_distance(from, to) > left) {
            dio_point end =
                dio_along(dio_flat(from), dio_direction(dio_flat(from), dio_flat(to)), left);
            return (dio_vec3){end.x, end.y, dio_stride_towards(chart, from, end).z};
        }
        left -= dio_ground_distance(from, to);
        from = to;
    }
    return from;
}

static void splice(dio_trip *trip, dio_route *detour, uint32_t rest)
{
    for (uint32_t i = rest; i < trip->route.count; i++) {
        DIO_PUSH(*detour, trip->route.items[i]);
    }
    trip->route.count = 0;
    for (uint32_t i = 0; i < detour->count; i++) {
        DIO_PUSH(trip->route, detour->items[i]);
    }
    trip->next = 1;
}

bool dio_trip_detour(dio_paths *paths, uint32_t mover, dio_chart *chart, dio_vec3 from)
{
    dio_trip *trip = paths->errands.items[mover].trip;
    uint32_t rest = trip->next;
    dio_vec3 end = end_of_stretch(chart, &trip->route, from, &rest);

    dio_land crowded = paths->land;
    crowded.fixtures = (dio_fixtures){0};
    for (uint32_t i = 0; i < paths->land.fixtures.count; i++) {
        DIO_PUSH(crowded.fixtures, paths->land.fixtures.items[i]);
    }
    double reach = STRETCH * chart->side;
    add_bystanders(paths, mover, dio_bounds_around(dio_flat(from), (dio_point){reach, reach}),
                   &crowded.fixtures);
    dio_chart *own = dio_chart_create(&crowded, chart->walker);
    dio_tolls tolls = {0};
    dio_planner *planner = &(dio_planner){.tolls = &tolls};
    dio_planner_begin(planner, own, from, end);
    dio_planner_advance(planner, own, MOST_WORK);
    dio_chart_destroy(own);
    free(crowded.fixtures.items);

    bool is_found = planner->verdict == DIO_FOUND;
    if (is_found) {
        splice(trip, &planner->route, rest);
    }
    dio_planner_free(planner);
    free(tolls.paid.entries);
    return is_found;
}

void dio_trip_step_aside(dio_trip *trip, dio_chart *chart, dio_vec3 from)
{
    dio_point here = dio_flat(from);
    dio_point ahead = dio_direction(here, dio_flat(trip->route.items[trip->next]));
    dio_point right = {-ahead.y, ahead.x};
    const dio_point ways[] = {right, dio_scaled(ahead, -1), dio_scaled(right, -1)};
    for (size_t i = 0; i < DIO_COUNT(ways); i++) {
        dio_point aside = dio_along(here, ways[(i + trip->setbacks / 2) % DIO_COUNT(ways)],
                                    2 * fmax(chart->half.x, chart->half.y) + 1);
        dio_vec3 end;
        if (dio_distance(aside, dio_chart_confine(chart, aside)) == 0 &&
            dio_walk_and_return(chart, from, aside, &end)) {
            DIO_RESERVE(trip->route, trip->route.count + 2);
            dio_vec3 *next = &trip->route.items[trip->next];
            memmove(next + 2, next, (trip->route.count - trip->next) * sizeof *next);
            trip->route.count += 2;
            next[0] = end;
            next[1] = from;
            return;
        }
    }
}
