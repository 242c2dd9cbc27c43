// Movers that go to a place. They take turns at one planner, walk its route, and every so often
// check that they still can.
#include "paths/steering.h"
#include "paths/stride.h"

#define THERE 0.01   // It has reached a place when it is this near.
#define HELD_UP 0.25 // It is held up when it goes less than this share of what it should.

enum {
    // In one tick. The work doubles for as long as there is more, so that the odd route is spread
    // over a few ticks, and yet a long queue is soon served.
    LEAST_WORK_FOR_PLANS = 256,
    MOST_DOUBLINGS = 3,
    MOST_DETOURS = 2,

    TICKS_BETWEEN_CHECKS = 15,
    MOST_SETBACKS = 16, // With no gain between them.
    LOOK_AHEAD = 8,     // In plots.
};

void dio_trip_begin(dio_paths *paths, uint32_t mover, dio_vec3 place)
{
    dio_errand *errand = &paths->errands.items[mover];
    dio_trip *trip = errand->trip ? errand->trip : dio_alloc(1, sizeof *trip);
    *trip = (dio_trip){.place = place, .route = trip->route, .least_gap = INFINITY};
    trip->route.count = 0;
    errand->trip = trip;
    paths->is_planning &= paths->planned != mover;
    paths->has_waiting = true;
}

void dio_trip_end(dio_paths *paths, uint32_t mover)
{
    dio_errand *errand = &paths->errands.items[mover];
    free(errand->trip->route.items);
    free(errand->trip);
    errand->trip = NULL;
    paths->is_planning &= paths->planned != mover;
}

static dio_walker walker_of(const dio_paths *paths, uint32_t mover)
{
    return dio_paths_walker(paths, mover, paths->errands.items[mover].gait.max_drop);
}

// Passes the turn to the next mover that waits for a route. False if none does.
static bool find_next_turn(dio_paths *paths)
{
    for (uint32_t left = paths->has_waiting ? paths->errands.count : 0; left > 0; left--) {
        paths->planned = paths->planned + 1 < paths->errands.count ? paths->planned + 1 : 0;
        const dio_trip *trip = paths->errands.items[paths->planned].trip;
        if (trip && trip->route.count == 0 && paths->movers->items.items[paths->planned].active) {
            return true;
        }
    }
    paths->has_waiting = false;
    return false;
}

static void hand_over_route(dio_paths *paths)
{
    const dio_route *found = &paths->for_trips.route;
    dio_trip *trip = paths->errands.items[paths->planned].trip;
    for (uint32_t i = 0; i < found->count; i++) {
        DIO_PUSH(trip->route, found->items[i]);
    }
    trip->next = 1;
    trip->digest = paths->planned_digest;
    trip->mark = dio_flat(dio_paths_position(paths, paths->planned));
    trip->gone = trip->expected = 0;
}

void dio_trips_plan(dio_paths *paths)
{
    dio_planner *planner = &paths->for_trips;
    uint32_t work = 0, most = LEAST_WORK_FOR_PLANS << paths->ticks_behind;
    paths->spare_detours = MOST_DETOURS;
    while (work < most && (paths->is_planning || find_next_turn(paths))) {
        uint32_t mover = paths->planned;
        if (!paths->is_planning) {
            paths->planned_walker = walker_of(paths, mover);
            paths->planned_digest = paths->land.digest;
            work += dio_planner_begin(planner, dio_paths_chart(paths, &paths->planned_walker),
                                      dio_paths_position(paths, mover),
                                      paths->errands.items[mover].trip->place);
        }
        work += dio_planner_advance(planner, dio_paths_chart(paths, &paths->planned_walker),
                                    work < most ? most - work : 0);
        paths->is_planning = planner->verdict == DIO_UNDECIDED;
        if (planner->verdict == DIO_FOUND) {
            hand_over_route(paths);
        } else if (!paths->is_planning) {
            dio_paths_conclude(paths, mover, planner->verdict);
        }
    }
    paths->ticks_behind =
        work < most ? 0 : paths->ticks_behind + (paths->ticks_behind < MOST_DOUBLINGS);
}

static double gap_left(const dio_trip *trip, dio_point from)
{
    double gap = 0;
    for (uint32_t i = trip->next; i < trip->route.count; i++) {
        gap += dio_distance(from, dio_flat(trip->route.items[i]));
        from = dio_flat(trip->route.items[i]);
    }
    return gap;
}

// Whether it can go on from where it has been pushed to, at least for a while.
static bool is_leg_clear(dio_chart *chart, const dio_trip *trip, dio_vec3 from)
{
    dio_point here = dio_flat(from), next = dio_flat(trip->route.items[trip->next]);
    double reach = LOOK_AHEAD * chart->side;
    if (dio_distance(here, next) <= reach) {
        return dio_walk_cost(chart, from, trip->route.items[trip->next]) < INFINITY;
    }
    dio_point ahead = dio_along(here, dio_direction(here, next), reach);
    return dio_stride_is_plain(dio_stride_towards(chart, from, ahead));
}

static bool is_rest_clear(dio_chart *chart, const dio_trip *trip)
{
    for (uint32_t i = trip->next; i < trip->route.count; i++) {
        dio_vec3 to = trip->route.items[i];
        if (dio_distance(dio_flat(to), dio_chart_confine(chart, dio_flat(to))) > 0 ||
            dio_walk_cost(chart, trip->route.items[i - 1], to) == INFINITY) {
            return false;
        }
    }
    return true;
}

// What becomes of a trip that is held up, or pushed off its way: DIO_UNDECIDED if it goes on.
static dio_verdict meet_setback(dio_paths *paths, uint32_t mover, dio_chart *chart, dio_vec3 from,
                                bool is_clear)
{
    dio_trip *trip = paths->errands.items[mover].trip;
    double gap = gap_left(trip, dio_flat(from));
    double size = 2 * fmax(chart->half.x, chart->half.y);
    if (is_clear && gap <= 1.5 * size) {
        return DIO_FOUND; // Someone else is standing there.
    }
    if (gap < trip->least_gap - size) {
        trip->least_gap = gap;
        trip->setbacks = 0;
    }
    bool may_detour = paths->spare_detours > 0;
    paths->spare_detours -= may_detour;
    if (!may_detour || !dio_trip_detour(paths, mover, chart, from)) {
        if (!is_clear) {
            trip->route.count = 0;
        } else if (trip->setbacks % 2 == 1) {
            dio_trip_step_aside(trip, chart, from);
        }
    }
    return ++trip->setbacks > MOST_SETBACKS ? DIO_OBSTRUCTED : DIO_UNDECIDED;
}

static dio_verdict check_trip(dio_paths *paths, uint32_t mover)
{
    dio_trip *trip = paths->errands.items[mover].trip;
    dio_walker walker = walker_of(paths, mover);
    dio_chart *chart = dio_paths_chart(paths, &walker);
    bool is_held_up = trip->expected > THERE && trip->gone < HELD_UP * trip->expected;
    bool has_changed = trip->digest != paths->land.digest;
    trip->gone = trip->expected = 0;
    trip->digest = paths->land.digest;
    dio_vec3 from;
    if (!dio_snap(chart, dio_paths_position(paths, mover), &from)) {
        return DIO_START_BURIED;
    }
    if (has_changed && !is_rest_clear(chart, trip)) {
        dio_trip_begin(paths, mover, trip->place);
        return DIO_UNDECIDED;
    }
    bool is_clear = is_leg_clear(chart, trip, from);
    return is_held_up || !is_clear ? meet_setback(paths, mover, chart, from, is_clear)
                                   : DIO_UNDECIDED;
}

// A mover that has gone off an edge lands before it goes on.
static bool has_reached(const dio_paths *paths, uint32_t mover, dio_vec3 place)
{
    dio_vec3 at = dio_paths_position(paths, mover);
    bool is_falling = paths->movers->items.items[mover].velocity.z < 0 && at.z > place.z + THERE &&
                      !paths->movers->side_view;
    return !is_falling && dio_ground_distance(at, place) <= THERE;
}

// Adds up what it has gained on the place that it was heading for.
static void note_progress(dio_trip *trip, dio_point here)
{
    dio_point next = dio_flat(trip->route.items[trip->next]);
    trip->gone += dio_distance(trip->mark, next) - dio_distance(here, next);
    trip->mark = here;
}

// Being jostled, it may never be quite at a bend. Near enough will do, if the way on is clear.
static bool can_cut_corner(dio_paths *paths, uint32_t mover, double seconds)
{
    const dio_errand *errand = &paths->errands.items[mover];
    const dio_trip *trip = errand->trip;
    dio_vec3 at = dio_paths_position(paths, mover);
    double distance = dio_ground_distance(at, trip->route.items[trip->next]);
    if (trip->next + 1 == trip->route.count || distance > errand->gait.speed * seconds) {
        return false;
    }
    dio_walker walker = walker_of(paths, mover);
    dio_chart *chart = dio_paths_chart(paths, &walker);
    return dio_snap(chart, at, &at) &&
           dio_walk_is_plain(chart, at, trip->route.items[trip->next + 1]);
}

static dio_verdict advance(dio_paths *paths, uint32_t mover, double seconds)
{
    dio_trip *trip = paths->errands.items[mover].trip;
    note_progress(trip, dio_flat(dio_paths_position(paths, mover)));
    while (has_reached(paths, mover, trip->route.items[trip->next]) ||
           can_cut_corner(paths, mover, seconds)) {
        if (++trip->next == trip->route.count) {
            return DIO_FOUND;
        }
    }
    return (paths->tick + mover) % TICKS_BETWEEN_CHECKS == 0 ? check_trip(paths, mover)
                                                             : DIO_UNDECIDED;
}

void dio_trip_steer(dio_paths *paths, uint32_t mover, double seconds)
{
    const dio_errand *errand = &paths->errands.items[mover];
    dio_trip *trip = errand->trip;
    dio_verdict verdict = trip->route.count > 0 ? advance(paths, mover, seconds) : DIO_UNDECIDED;
    if (verdict != DIO_UNDECIDED) {
        dio_paths_conclude(paths, mover, verdict);
    } else if (trip->route.count == 0) {
        dio_paths_halt(paths, mover);
        paths->has_waiting = true;
    } else {
        dio_point aim = dio_flat(trip->route.items[trip->next]);
        double distance = dio_paths_head_for(paths, mover, aim, seconds);
        trip->expected += fmin(distance, errand->gait.speed * seconds);
    }
}
