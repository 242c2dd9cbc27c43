#include "paths/planner.h"

#include <string.h>

#include "paths/snap.h"
#include "paths/stride.h"

// A little over 1 breaks the ties of open ground. Over a long way, a route that may be a little
// longer is found with a small share of the work.
#define NEAR_GREED 1.001
#define FAR_GREED 1.5

enum { FAR = 128, OUTWARD_STEPS_PER_INWARD = 4, WORK_TO_BEGIN = 16 };

static uint32_t plots_between(const dio_chart *chart, dio_vec3 a, dio_vec3 b)
{
    return (uint32_t)fmin(dio_ground_distance(a, b) / chart->side, 1 << 14);
}

uint32_t dio_planner_begin(dio_planner *planner, dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    dio_vec3 start;
    planner->route.count = 0;
    planner->verdict = !dio_chart_suits(chart)                ? DIO_TOO_LARGE
                       : !dio_snap(chart, from, &start)       ? DIO_START_BURIED
                       : !dio_snap(chart, to, &planner->goal) ? DIO_GOAL_BURIED
                                                              : DIO_UNDECIDED;
    if (planner->verdict != DIO_UNDECIDED) {
        return WORK_TO_BEGIN;
    }
    dio_vec3 goal = planner->goal;
    uint32_t plots = plots_between(chart, start, goal);
    if (dio_walk_is_plain(chart, start, goal)) {
        DIO_PUSH(planner->route, start);
        DIO_PUSH(planner->route, goal);
        planner->cost = dio_ground_distance(start, goal);
        planner->verdict = DIO_FOUND;
        return 1 + plots / 4;
    }
    double greed = plots > FAR ? FAR_GREED : NEAR_GREED;
    dio_search_begin(&planner->outwards, chart,
                     (dio_search_desc){start, false, dio_flat(goal), greed, planner->tolls});
    dio_search_begin(&planner->inwards, chart,
                     (dio_search_desc){goal, true, dio_flat(start), greed, planner->tolls});
    planner->cost = plots <= 1 ? dio_walk_cost(chart, start, goal) : INFINITY;
    planner->connected = planner->cost < INFINITY;
    planner->last_visit = DIO_NONE;
    return WORK_TO_BEGIN;
}

static void trace_route(dio_planner *planner)
{
    dio_route *route = &planner->route;
    const dio_visit *visits = planner->outwards.visits.items;
    DIO_PUSH(*route, planner->goal);
    for (uint32_t at = planner->last_visit; at != DIO_NONE; at = visits[at].parent) {
        DIO_PUSH(*route, visits[at].at);
    }
    DIO_PUSH(*route, planner->outwards.desc.origin);
    for (uint32_t i = 0, j = route->count - 1; i < j; i++, j--) {
        dio_vec3 first = route->items[i];
        route->items[i] = route->items[j];
        route->items[j] = first;
    }
}

// A place well along the route that there is a plain walk to, or else the next. Doubling and then
// halving the leap keeps a long straight from taking quadratic time.
static uint32_t leap_from(dio_chart *chart, const dio_route *route, uint32_t from)
{
    uint32_t good = from + 1, bad = route->count;
    for (uint32_t leap = 1; good + 1 < bad; leap *= 2) {
        uint32_t trial = bad < route->count  ? (good + bad) / 2
                         : good + leap < bad ? good + leap
                                             : bad - 1;
        if (dio_walk_is_plain(chart, route->items[from], route->items[trial])) {
            good = trial;
        } else {
            bad = trial;
        }
    }
    return good;
}

static void straighten(dio_chart *chart, dio_route *route)
{
    uint32_t kept = 1;
    for (uint32_t at = 0; at + 1 < route->count;) {
        at = leap_from(chart, route, at);
        route->items[kept++] = route->items[at];
    }
    route->count = kept;
}

// A bend that is all but underfoot would only be overshot, by one who steers by the first leg.
static void drop_first_bend(dio_chart *chart, dio_route *route)
{
    dio_vec3 *places = route->items;
    if (route->count < 3 || dio_ground_distance(places[0], places[1]) > chart->side / 4) {
        return;
    }
    double direct = dio_walk_cost(chart, places[0], places[2]);
    double by_bend =
        dio_walk_cost(chart, places[0], places[1]) + dio_walk_cost(chart, places[1], places[2]);
    if (direct < by_bend + 1) {
        route->count--;
        memmove(&places[1], &places[2], (route->count - 1) * sizeof *places);
    }
}

static void try_last_leg(dio_planner *planner, dio_chart *chart, uint32_t index)
{
    const dio_visit *visit = &planner->outwards.visits.items[index];
    if (abs(dio_spot_column(visit->key) - dio_chart_lane(chart, planner->goal.x)) <= 1 &&
        abs(dio_spot_row(visit->key) - dio_chart_lane(chart, planner->goal.y)) <= 1) {
        double cost = visit->cost + dio_walk_cost(chart, visit->at, planner->goal);
        if (cost < planner->cost) {
            planner->cost = cost;
            planner->last_visit = index;
            planner->connected = true;
        }
    }
}

static bool is_goal_shut_in(dio_planner *planner, dio_chart *chart)
{
    uint32_t index = dio_search_step(&planner->inwards, chart);
    if (index == DIO_NONE) {
        return true;
    }
    dio_spot_key key = planner->inwards.visits.items[index].key;
    planner->connected = dio_table_get(&planner->outwards.visit_of, key) != DIO_NONE;
    return false;
}

static dio_verdict take_step(dio_planner *planner, dio_chart *chart)
{
    dio_search *search = &planner->outwards;
    if (dio_search_outlook(search) >= planner->cost) {
        return planner->cost < INFINITY ? DIO_FOUND : DIO_CUT_OFF;
    }
    if (search->settled_count == DIO_LONGEST_SEARCH) {
        return planner->cost < INFINITY ? DIO_FOUND : DIO_TOO_FAR;
    }
    uint32_t index = dio_search_step(search, chart);
    if (index != DIO_NONE) {
        try_last_leg(planner, chart, index);
    }
    bool looks_back = !planner->connected && search->settled_count % OUTWARD_STEPS_PER_INWARD == 0;
    return looks_back && is_goal_shut_in(planner, chart) ? DIO_CUT_OFF : DIO_UNDECIDED;
}

uint32_t dio_planner_advance(dio_planner *planner, dio_chart *chart, uint32_t most)
{
    uint32_t work = 0;
    while (planner->verdict == DIO_UNDECIDED && work < most) {
        uint32_t before = planner->outwards.work + planner->inwards.work;
        planner->verdict = take_step(planner, chart);
        work += planner->outwards.work + planner->inwards.work - before;
        if (planner->verdict == DIO_FOUND) {
            trace_route(planner);
            work += planner->route.count;
            straighten(chart, &planner->route);
            straighten(chart, &planner->route); // Now the leaps land on the bends.
            drop_first_bend(chart, &planner->route);
        }
    }
    return work;
}

void dio_planner_free(dio_planner *planner)
{
    free(planner->route.items);
    dio_search_free(&planner->outwards);
    dio_search_free(&planner->inwards);
    *planner = (dio_planner){0};
}

const char *dio_verdict_text(dio_verdict verdict)
{
    switch (verdict) {
    case DIO_START_BURIED:
        return "there is no room to stand at or near the start";
    case DIO_GOAL_BURIED:
        return "there is no room to stand at or near the goal";
    case DIO_TOO_FAR:
        return "no way to the goal was found in a search of 262144 places";
    case DIO_TOO_LARGE:
        return "paths are for footprints of up to 64 tiles a side";
    case DIO_OBSTRUCTED:
        return "something is in the way";
    case DIO_QUARRY_GONE:
        return "what it chased is gone";
    default:
        return "there is no way to the goal";
    }
}
