#include "motion/flat.h"

// A sweep, mirrored so that it goes right and down.
typedef struct heading {
    dio_point sign, pace; // The pace is the share of the sweep that a pixel takes.
    dio_point front, size;
} heading;

typedef struct meeting {
    double enter, touch; // As in a transit. `enter` is INFINITY if there is none.
    dio_point normal;
} meeting;

static heading heading_of(const dio_sweep *sweep)
{
    dio_point sign = {copysign(1, sweep->by.x), copysign(1, sweep->by.y)};
    return (heading){
        sign,
        {1 / dio_most(fabs(sweep->by.x), 1e-100), 1 / dio_most(fabs(sweep->by.y), 1e-100)},
        {sweep->from.x * sign.x + sweep->half.x, sweep->from.y * sign.y + sweep->half.y},
        dio_scaled(sweep->half, 2)};
}

// What dio_sweep_cross gives for a box that the sweep's bounds overlap, with fewer branches. Crowds
// spend most of their time here.
static meeting meet_box(const heading *way, dio_bounds box)
{
    dio_point one = {box.left * way->sign.x, box.top * way->sign.y};
    dio_point other = {box.right * way->sign.x, box.bottom * way->sign.y};
    dio_point gap = {dio_least(one.x, other.x) - way->front.x,
                     dio_least(one.y, other.y) - way->front.y};
    dio_point past = {dio_most(one.x, other.x) - way->front.x + way->size.x,
                      dio_most(one.y, other.y) - way->front.y + way->size.y};
    dio_point enter = {(gap.x + DIO_SLOP) * way->pace.x, (gap.y + DIO_SLOP) * way->pace.y};
    double exit = dio_least((past.x - DIO_SLOP) * way->pace.x, (past.y - DIO_SLOP) * way->pace.y);
    double by_x = enter.x > enter.y;
    double delay = fabs(enter.x - enter.y) < DIO_CORNER_DELAY ? 2 * DIO_CORNER_DELAY : 0;
    double later = dio_most(enter.x, enter.y);
    return (meeting){later < exit ? later + delay : INFINITY,
                     by_x * dio_most(gap.x, 0) * way->pace.x +
                         (1 - by_x) * dio_most(gap.y, 0) * way->pace.y,
                     {0 - by_x * way->sign.x, 0 - (1 - by_x) * way->sign.y}};
}

static meeting meet(const dio_move *move, const dio_sweep *sweep, const heading *way,
                    const dio_barrier *barrier)
{
    bool is_one_way = barrier->one_way && move->side_view;
    if (!is_one_way && !(barrier->block && barrier->block->corners)) {
        meeting met = meet_box(way, barrier->box.bounds);
        if (met.enter >= 0) {
            return met;
        }
    }
    dio_transit transit;
    if (!dio_sweep_cross(sweep, barrier->box.bounds, barrier->block, &transit)) {
        return (meeting){.enter = INFINITY};
    }
    // From inside, it may go any way but deeper.
    bool stops = is_one_way
                     ? transit.enter >= 0 && dio_is_ground(transit.normal) && !move->body.drops
                     : transit.enter >= 0 || dio_dot(transit.normal, sweep->by) < 0;
    return (meeting){stops ? transit.enter : INFINITY, transit.touch, transit.normal};
}

bool dio_flat_trace(dio_move *move, dio_point by, dio_stop *stop)
{
    dio_body *body = &move->body;
    const dio_sweep sweep = {dio_flat(body->at), by, body->half};
    const heading way = heading_of(&sweep);
    double soonest = INFINITY;
    dio_stop first = {.share = 1};
    uint32_t count = dio_move_narrow(move, dio_sweep_bounds(&sweep));
    for (uint32_t i = 0; i < count; i++) {
        const dio_barrier *barrier = &move->barriers.items[move->found.items[i]];
        meeting met = meet(move, &sweep, &way, barrier);
        if (met.enter < soonest && dio_move_heeds(move, barrier)) {
            soonest = met.enter;
            first = (dio_stop){met.touch, met.normal, barrier};
        }
    }
    body->at.x += by.x * first.share;
    body->at.y += by.y * first.share;
    *stop = first;
    return first.barrier != NULL;
}
