#include "paths/field.h"

#include "paths/snap.h"
#include "paths/stride.h"

enum {
    // In plots.
    STRAIGHT_RANGE = 6,
    NEAR_RANGE = 12,
    LOOK_AHEAD = 3,

    NEAR_SPOTS = 512,
    RENEWED_SPOTS = 256, // A tick, on average.
    LONGEST_LIFE = 120,  // Of a wave that is out of date, in ticks.
    LINKS_AHEAD = 5,
};

// The larger a wave, the longer it is kept, so that renewing it costs about the same each tick.
static bool is_due(const dio_wave *wave, const dio_field *field, const dio_chart *chart)
{
    dio_vec3 origin = wave->search.desc.origin;
    double life = dio_clamp((double)wave->search.settled_count / RENEWED_SPOTS,
                            DIO_TICKS_BETWEEN_AIMS, LONGEST_LIFE);
    return !wave->search.desc.inwards ||
           (wave->age >= life &&
            (wave->digest != chart->land->digest || origin.x != field->goal.x ||
             origin.y != field->goal.y || origin.z != field->goal.z));
}

static void begin_wave(dio_wave *wave, const dio_field *field, dio_chart *chart)
{
    dio_search_begin(
        &wave->search, chart,
        (dio_search_desc){.origin = field->goal, .inwards = true, .tolls = field->tolls});
    wave->digest = chart->land->digest;
    wave->age = 0;
}

void dio_field_tick(dio_field *field, dio_chart *chart, dio_vec3 target, uint32_t allowance)
{
    field->has_goal = dio_snap(chart, target, &field->goal);
    field->near.age++;
    field->fresh.age++;
    if (field->has_goal && is_due(&field->near, field, chart)) {
        begin_wave(&field->near, field, chart);
    }
    if (field->has_goal && !field->behind && is_due(&field->fresh, field, chart)) {
        dio_wave spare = field->stale;
        field->stale = field->fresh;
        field->fresh = spare;
        begin_wave(&field->fresh, field, chart);
    }
    field->allowance = allowance;
    field->near_allowance = NEAR_SPOTS;
    field->behind = false;
}

// Steps until it settles a spot, has been everywhere, has settled `most` in all, or has used up the
// allowance.
static const dio_visit *search_for(dio_search *search, dio_chart *chart, dio_spot_key spot,
                                   uint32_t most, uint32_t *allowance)
{
    const dio_visit *found = dio_search_settled(search, spot);
    while (!found && search->settled_count < most && search->heap.count > 0 && *allowance > 0) {
        uint32_t before = search->work;
        uint32_t index = dio_search_step(search, chart);
        uint32_t work = search->work - before;
        *allowance -= work < *allowance ? work : *allowance;
        if (index != DIO_NONE && search->visits.items[index].key == spot) {
            found = &search->visits.items[index];
        }
    }
    return found;
}

static bool is_spent(const dio_search *search)
{
    return search->heap.count == 0 || search->settled_count >= DIO_LONGEST_SEARCH;
}

static const dio_visit *search_fresh(dio_field *field, dio_chart *chart, dio_spot_key spot)
{
    dio_search *search = &field->fresh.search;
    const dio_visit *found = search_for(search, chart, spot, DIO_LONGEST_SEARCH, &field->allowance);
    field->behind |= !found && !is_spent(search);
    return found;
}

bool dio_field_spread(dio_field *field, dio_chart *chart, dio_spot_key spot)
{
    return !field->behind && (search_fresh(field, chart, spot) || is_spent(&field->fresh.search));
}

// A spot that it can walk to and come back from: one of its own plot's, for choice.
static bool find_own_spot(dio_chart *chart, dio_vec3 from, dio_spot_key *out)
{
    int column = dio_chart_lane(chart, from.x), row = dio_chart_lane(chart, from.y);
    dio_spots spots = dio_spots_in(chart, column, row);
    for (uint32_t i = 0; i < spots.count; i++) {
        if (dio_walk_is_reversible(chart, from, spots.items[i].at)) {
            *out = dio_spot_key_of(column, row, i);
            return true;
        }
    }
    dio_neighbours around;
    dio_spots_around(chart, dio_flat(from), &around);
    double least = INFINITY;
    for (uint32_t i = 0; i < around.count; i++) {
        dio_vec3 at = around.items[i].at;
        double cost = dio_walk_cost(chart, from, at);
        // Failing that, any that it can get to.
        cost += cost < least && !dio_walk_is_reversible(chart, from, at) ? 1e9 : 0;
        if (cost < least) {
            least = cost;
            *out = around.items[i].key;
        }
    }
    return least < INFINITY;
}

// A chaser's choice of where to make for, by one wave.
typedef struct choice {
    const dio_search *search;
    dio_chart *chart;
    dio_vec3 from;
    dio_visit origin; // Stands for the end of the way.
    const dio_visit *chosen;
    dio_point aim; // At or by the chosen one.
} choice;

static bool choose(choice *c, const dio_visit *visit)
{
    c->chosen = visit;
    c->aim = dio_flat(visit->at);
    return true;
}

static const dio_visit *next_after(const choice *c, const dio_visit *visit)
{
    return visit->parent == DIO_NONE ? &c->origin : &c->search->visits.items[visit->parent];
}

static bool is_at(const choice *c, const dio_visit *visit)
{
    return dio_ground_distance(c->from, visit->at) <= DIO_TOUCH;
}

// Straight for the origin, if that is clear for a while and gains about all that it walks.
static bool aim_straight(choice *c, const dio_visit *own)
{
    dio_chart *chart = c->chart;
    dio_point here = dio_flat(c->from), origin = dio_flat(c->origin.at);
    if (dio_distance(here, origin) < LOOK_AHEAD * chart->side) {
        return false;
    }
    c->aim = dio_along(here, dio_direction(here, origin), LOOK_AHEAD * chart->side);
    c->chosen = dio_search_settled(c->search, dio_spot_key_of(dio_chart_lane(chart, c->aim.x),
                                                              dio_chart_lane(chart, c->aim.y), 0));
    if (!c->chosen ||
        own->cost - c->chosen->cost < 0.9 * dio_ground_distance(own->at, c->chosen->at)) {
        return false;
    }
    dio_vec3 aim = {c->aim.x, c->aim.y, c->chosen->at.z};
    return dio_walk_is_plain(chart, c->from, aim) && dio_walk_is_plain(chart, aim, c->chosen->at);
}

// For one of the next few spots on the way, the further the better.
static bool aim_ahead(choice *c, const dio_visit *own)
{
    const dio_visit *ahead[LINKS_AHEAD + 1] = {own};
    for (uint32_t links = 1; links <= LINKS_AHEAD; links++) {
        ahead[links] = next_after(c, ahead[links - 1]);
    }
    for (uint32_t links = LINKS_AHEAD; links > 0; links /= 2) {
        if (!is_at(c, ahead[links]) && dio_walk_is_plain(c->chart, c->from, ahead[links]->at)) {
            return choose(c, ahead[links]);
        }
    }
    return false;
}

// Chooses a visit, if the whole way through it costs less than `least`. Returns the lesser.
static double weigh(choice *c, const dio_visit *visit, double least)
{
    double distance = dio_ground_distance(c->from, visit->at);
    if (is_at(c, visit) || distance > 3 * c->chart->side || visit->cost + distance >= least) {
        return least;
    }
    double cost = visit->cost + dio_walk_cost(c->chart, c->from, visit->at);
    return cost < least && choose(c, visit) ? cost : least;
}

// For the spot around it through which the way costs least, at whatever risk.
static bool aim_around(choice *c)
{
    double least = weigh(c, &c->origin, INFINITY);
    dio_neighbours around;
    dio_spots_around(c->chart, dio_flat(c->from), &around);
    for (uint32_t i = 0; i < around.count; i++) {
        const dio_visit *visit = dio_search_settled(c->search, around.items[i].key);
        least = visit ? weigh(c, visit, least) : least;
    }
    return least < INFINITY;
}

// It gives up an aim that it can still reach only for one that is nearer the end, and so it cannot
// go round in circles.
static void hold_course(choice *c, dio_spot_key aim_spot)
{
    const dio_visit *last = aim_spot ? dio_search_settled(c->search, aim_spot) : &c->origin;
    last = last && is_at(c, last) ? next_after(c, last) : last;
    if (!last || (c->chosen && c->chosen->cost < last->cost)) {
        return;
    }
    double distance = dio_ground_distance(c->from, last->at);
    if (distance <= 2 * STRAIGHT_RANGE * c->chart->side &&
        dio_walk_cost(c->chart, c->from, last->at) < INFINITY) {
        choose(c, last);
    }
}

// The newest wave that has reached a chaser's spot, if any has.
static const dio_search *find_wave(dio_field *field, dio_chart *chart, double range,
                                   dio_bearing *bearing)
{
    dio_search *near = &field->near.search;
    if (range <= NEAR_RANGE &&
        search_for(near, chart, bearing->spot, NEAR_SPOTS, &field->near_allowance)) {
        return near;
    }
    bearing->is_waiting =
        !search_fresh(field, chart, bearing->spot) && !is_spent(&field->fresh.search);
    return bearing->is_waiting ? &field->stale.search : &field->fresh.search;
}

dio_bearing dio_field_ask(dio_field *field, dio_chart *chart, dio_vec3 from, dio_bearing last)
{
    dio_bearing bearing = {.heading = DIO_STAY};
    if (!field->has_goal || !dio_snap(chart, from, &from)) {
        return bearing;
    }
    double range = dio_ground_distance(from, field->goal) / chart->side;
    if (range <= STRAIGHT_RANGE && dio_walk_is_plain(chart, from, field->goal)) {
        bearing.heading = DIO_TO_GOAL;
        return bearing;
    }
    // In a nook that no spot is in sight of, it goes on as it came in.
    bearing.spot = last.spot;
    if (!find_own_spot(chart, from, &bearing.spot) && last.heading != DIO_TO_AIM) {
        return bearing;
    }
    const dio_search *search = find_wave(field, chart, range, &bearing);
    const dio_visit *own = dio_search_settled(search, bearing.spot);
    if (!own && bearing.is_waiting) {
        last.spot = bearing.spot;
        last.is_waiting = true;
        return last.heading == DIO_TO_AIM && !last.is_due ? last : bearing;
    }
    choice c = {search, chart, from, .origin = {.at = search->desc.origin, .parent = DIO_NONE}};
    if (!(own && (aim_straight(&c, own) || aim_ahead(&c, own))) && !aim_around(&c)) {
        c.chosen = NULL;
    }
    if (last.heading != DIO_STAY) {
        hold_course(&c, last.aim_spot);
    }
    if (c.chosen) {
        bearing.heading = DIO_TO_AIM;
        bearing.aim = c.aim;
        bearing.aim_spot = c.chosen->key;
    }
    return bearing;
}

void dio_field_free(dio_field *field)
{
    dio_search_free(&field->near.search);
    dio_search_free(&field->fresh.search);
    dio_search_free(&field->stale.search);
    *field = (dio_field){0};
}
