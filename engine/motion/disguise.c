#include "motion/disguise.h"

#include "motion/boxes.h"

// An error falls to about a third in this time. It never closes slower than this speed, so it ends.
static const double FADE_SECONDS = 0.1, LEAST_SPEED = 4;

static dio_vec3 faded(dio_vec3 error, double seconds)
{
    double length = dio_vec3_length(error);
    double left = fmin(length * exp(-seconds / FADE_SECONDS), length - LEAST_SPEED * seconds);
    double share = left > 0 ? left / length : 0;
    return (dio_vec3){error.x * share, error.y * share, error.z * share};
}

// The straight way between two places may lead through a stair or a deck, which would be drawn over
// whoever took it.
static void keep_above_floor(const dio_venue *venue, uint32_t node, double true_z)
{
    uint32_t mover = dio_movers_chief(venue->movers, venue->nodes, node);
    if (mover == DIO_NONE || venue->movers->side_view ||
        !dio_mover_walks(&venue->movers->items.items[mover], &venue->nodes->items[node])) {
        return;
    }
    double *z = &venue->nodes->positions[node].z;
    dio_step_freeze(venue);
    *z = fmax(*z, dio_step_perch(venue, mover, fmax(*z, true_z)));
}

void dio_disguise_put_on(dio_disguise *disguise, const dio_venue *venue, uint32_t node,
                         double seconds)
{
    const dio_node *item = &venue->nodes->items[node];
    bool cuts = item->just_placed || item->parent != DIO_NONE;
    disguise->error = cuts ? (dio_vec3){0} : faded(disguise->error, seconds);
    if (disguise->is_worn || dio_vec3_length(disguise->error) == 0) {
        return;
    }
    dio_vec3 *at = &venue->nodes->positions[node];
    disguise->true_at = *at;
    *at = dio_vec3_plus(*at, disguise->error);
    keep_above_floor(venue, node, disguise->true_at.z);
    disguise->shown_at = *at;
    disguise->is_worn = true;
    dio_movers_follow(venue->movers, venue->nodes, node, false);
}

void dio_disguise_take_off(dio_disguise *disguise, const dio_venue *venue, uint32_t node)
{
    if (disguise->is_worn && venue->nodes->items[node].parent == DIO_NONE) {
        dio_vec3 *at = &venue->nodes->positions[node];
        *at = dio_vec3_plus(disguise->true_at, dio_vec3_minus(*at, disguise->shown_at));
        dio_movers_follow(venue->movers, venue->nodes, node, false);
    }
    disguise->is_worn = false;
}
