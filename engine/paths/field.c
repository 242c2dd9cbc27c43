#include "paths/field.h"

#include "paths/snap.h"
#include "paths/stride.h"

enum {
    // In plots.
    STRAIGHT_RANGE = 6,
    NEAR_RANGE = 12,
    LOOK_AHEAD = 3,

    NEAR_SPOTS = 512,
    LINKS_AHEAD = 5,
};

static bool is_out_of_date(const dio_wave *wave, const dio_field *field, const dio_chart *chart)
{
    dio_vec3 origin = wave->search.desc.origin;
    return !wave->search.desc.inwards ||
           (wave->age >= DIO_TICKS_BETWEEN_AIMS &&
            (wave->digest != chart->land->digest || origin.x != field->goal.x ||
             origin.y != field->goal.y || origin.z != field->goal.z));
}

static void begin_wave(dio_wave *wave, const dio_field *field, dio_chart *chart)
{
    dio_search_begin(&wave->search, chart,
                     (dio_search_desc){.origin = field->goal, .inwards = true});
    wave->digest = chart->land->digest;
    wave->age = 0;
}

// Far chasers gain nothing from a new wave for every pixel that the target moves.
static bool is_worth_renewing(const dio_field *field, const dio_chart *chart)
{
    const dio_wave *wave = &field->fresh;
    dio_vec3 origin = wave->search.desc.origin;
    return !wave->search.desc.inwards || wave->age >= 4 * DIO_TICKS_BETWEEN_AIMS ||
           wave->digest != chart->land->digest ||
           dio_distance(dio_flatten(origin), dio_flatten(field->goal)) > 2 * chart->side;
}

void dio_field_tick(dio_field *field, dio_chart *chart, dio_vec3 target, uint32_t allowance)
{
    field->has_goal = dio_snap(chart, target, &field->goal);
    field->near.age++;
    field->fresh.age++;
    if (field->has_goal && is_out_of_date(&field->near, field, chart)) {
        begin_wave(&field->near, field, chart);
    }
    if (field->has_goal && !field->behind && is_out_of_date(&field->fresh, field, chart) &&
        is_worth_renewing(field, chart)) {
        dio_wave spare = field->stale;
        field->stale = field->fresh;
        field->fresh = spare;
        begin_wave(&field->fresh, field, chart);
    }
    field->allowance = allowance;
    field->behind = false;
}

// Steps until it settles a spot, has been everywhere, or has settled `most` in all.
static const dio_visit *search_for(dio_search *search, dio_chart *chart, dio_spot_key spot,
                                   uint32_t most)
{
    const dio_visit *found = dio_search_settled(search, spot);
    while (!found && search->settled_count < most && search->heap.count > 0) {
        uint32_t index = dio_search_step(search, chart);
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
    uint32_t before = search->settled_count, most = before + field->allowance;
    const dio_visit *found =
        search_for(search, chart, spot, most < DIO_LONGEST_SEARCH ? most : DIO_LONGEST_SEARCH);
    field->allowance -= search->settled_count - before;
    field->behind |= !found && !is_spent(search);
    return found;
}

bool dio_field_spread(dio_field *field, dio_chart *chart, dio_spot_key spot)
{
    return !field->behind && (search_fresh(field, chart, spot) || is_spent(&field->fresh.search));
}

// The first spot of its own plot that it can walk to, or else the best of those around.
static bool find_own_spot(dio_chart *chart, dio_vec3 from, dio_spot_key *out)
{
    int column = dio_chart_lane(chart, from.x), row = dio_chart_lane(chart, from.y);
    dio_spots spots = dio_spots_in(chart, column, row);
    for (uint32_t i = 0; i < spots.count; i++) {
        if (dio_walk_is_plain(chart, from, spots.items[i].at)) {
            *out = dio_spot_key_of(column, row, i);
            return true;
        }
    }
    dio_neighbours around;
    dio_spots_around(chart, dio_flatten(from), &around);
    double least = INFINITY;
    for (uint32_t i = 0; i < around.count; i++) {
        double cost = dio_walk_cost(chart, from, around.items[i].at);
        if (cost < least) {
            least = cost;
            *out = around.items[i].key;
        }
    }
    return least < INFINITY;
}

// Straight for the wave's origin, if that is clear for a while and gains about all that it walks.
static bool aim_straight(const dio_search *search, dio_chart *chart, dio_vec3 from,
                         const dio_visit *own, dio_point *aim)
{
    dio_point here = dio_flatten(from), origin = dio_flatten(search->desc.origin);
    if (dio_distance(here, origin) < LOOK_AHEAD * chart->side) {
        return false;
    }
    *aim = dio_point_along(here, dio_direction(here, origin), LOOK_AHEAD * chart->side);
    dio_spot_key key =
        dio_spot_key_of(dio_chart_lane(chart, aim->x), dio_chart_lane(chart, aim->y), 0);
    const dio_visit *there = dio_search_settled(search, key);
    return there &&
           own->cost - there->cost >
               0.9 * dio_distance(dio_flatten(own->at), dio_flatten(there->at)) &&
           dio_walk_is_plain(chart, from, (dio_vec3){aim->x, aim->y, there->at.z}) &&
           dio_walk_is_plain(chart, (dio_vec3){aim->x, aim->y, there->at.z}, there->at);
}

// For one of the next few spots on the way, the further the better.
static bool aim_ahead(const dio_search *search, dio_chart *chart, dio_vec3 from,
                      const dio_visit *own, dio_point *aim)
{
    dio_vec3 ahead[LINKS_AHEAD];
    for (uint32_t i = 0, at = own->parent; i < LINKS_AHEAD; i++) {
        ahead[i] = at == DIO_NONE ? search->desc.origin : search->visits.items[at].at;
        at = at == DIO_NONE ? at : search->visits.items[at].parent;
    }
    for (uint32_t links = LINKS_AHEAD; links > 0; links /= 2) {
        if (dio_walk_is_plain(chart, from, ahead[links - 1])) {
            *aim = dio_flatten(ahead[links - 1]);
            return true;
        }
    }
    return false;
}

// For the spot around it from which the whole way costs least, which always makes progress.
static bool aim_around(const dio_search *search, dio_chart *chart, dio_vec3 from, dio_point *aim)
{
    double least = INFINITY;
    dio_point here = dio_flatten(from);
    if (dio_distance(here, dio_flatten(search->desc.origin)) < 3 * chart->side) {
        *aim = dio_flatten(search->desc.origin);
        least = dio_walk_cost(chart, from, search->desc.origin);
    }
    dio_neighbours around;
    dio_spots_around(chart, here, &around);
    for (uint32_t i = 0; i < around.count; i++) {
        const dio_visit *visit = dio_search_settled(search, around.items[i].key);
        double distance = visit ? dio_distance(here, dio_flatten(visit->at)) : 0;
        if (distance > DIO_TOUCH && visit->cost + distance < least) {
            double cost = visit->cost + dio_walk_cost(chart, from, visit->at);
            if (cost < least) {
                least = cost;
                *aim = dio_flatten(visit->at);
            }
        }
    }
    return least < INFINITY;
}

dio_bearing dio_field_ask(dio_field *field, dio_chart *chart, dio_vec3 from)
{
    dio_bearing bearing = {.heading = DIO_STAY};
    if (!field->has_goal || !dio_snap(chart, from, &from)) {
        return bearing;
    }
    double range = dio_distance(dio_flatten(from), dio_flatten(field->goal)) / chart->side;
    if (range <= STRAIGHT_RANGE && dio_walk_is_plain(chart, from, field->goal)) {
        bearing.heading = DIO_TO_GOAL;
        return bearing;
    }
    if (!find_own_spot(chart, from, &bearing.spot)) {
        return bearing;
    }
    dio_search *search = &field->near.search;
    const dio_visit *own =
        range <= NEAR_RANGE ? search_for(search, chart, bearing.spot, NEAR_SPOTS) : NULL;
    if (!own) {
        search = &field->fresh.search;
        own = search_fresh(field, chart, bearing.spot);
        bearing.is_waiting = !own && !is_spent(search);
    }
    if (bearing.is_waiting) {
        search = &field->stale.search;
        own = dio_search_settled(search, bearing.spot);
    }
    if (own && (aim_straight(search, chart, from, own, &bearing.aim) ||
                aim_ahead(search, chart, from, own, &bearing.aim) ||
                aim_around(search, chart, from, &bearing.aim))) {
        bearing.heading = DIO_TO_AIM;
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
