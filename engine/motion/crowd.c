#include "motion/crowd.h"

#include "motion/flat.h"
#include "motion/relief.h"
#include "motion/views.h"

// Two that overlap by more than this each go half of the way, and a little aside.
static const double DEEP_OVERLAP = 0.5;

// A movement that is not the body's own: it slides, and neither strikes nor bounces.
static void shove(dio_move *move, dio_point by)
{
    dio_tracer *trace = move->side_view ? dio_flat_trace : dio_relief_trace;
    dio_stop stop;
    for (int turns = 0;
         turns < 3 && dio_dot(by, by) > 0 && dio_move_advance(move, by, trace, &stop); turns++) {
        by = dio_deflect(dio_scaled(by, 1 - stop.share), stop.normal, 0);
    }
}

static void ride(dio_move *move, uint32_t support)
{
    dio_vec3 shift = move->movers->details.items[support]->shift;
    move->spared = support;
    shove(move, dio_flat(shift));
    move->spared = DIO_NONE;
    if (!move->side_view && shift.z != 0) {
        dio_body *body = &move->body;
        double floor = dio_relief_footing(move).floor;
        body->at.z = dio_most(body->at.z + dio_least(shift.z, 0), floor);
    }
}

static bool is_beside(const dio_move *move, const dio_barrier *barrier)
{
    return move->side_view || dio_body_is_beside(&move->body, barrier->box);
}

// How far a fixed mover has pushed the body, by coming this way in this step.
static dio_point push_of(const dio_move *move, const dio_barrier *barrier)
{
    const dio_body *body = &move->body;
    dio_point shift = dio_flat(move->movers->details.items[barrier->mover]->shift);
    dio_sweep relative = {dio_along(dio_flat(body->at), shift, 1), dio_scaled(shift, -1),
                          body->half};
    bool is_a_step = !move->side_view && barrier->box.top <= body->at.z + body->step_height;
    dio_transit transit;
    if (is_a_step || !is_beside(move, barrier) ||
        !dio_sweep_cross(&relative, barrier->box.bounds, NULL, &transit) || transit.enter < 0 ||
        (move->side_view && barrier->one_way && (transit.normal.y >= 0 || body->drops))) {
        return (dio_point){0, 0};
    }
    return dio_scaled(transit.normal, dio_dot(shift, transit.normal) * (1 - transit.touch));
}

static void yield_to_fixed(dio_move *move, uint32_t support)
{
    dio_point hardest = {0, 0};
    dio_move_look(move, dio_body_bounds(&move->body));
    for (uint32_t i = 0; i < move->barriers.count; i++) {
        const dio_barrier *barrier = &move->barriers.items[i];
        if (barrier->kind == DIO_FIXED && barrier->mover != support) {
            dio_point push = push_of(move, barrier);
            if (dio_dot(push, push) > dio_dot(hardest, hardest)) {
                hardest = push;
                move->spared = barrier->mover;
            }
        }
    }
    shove(move, hardest);
    move->spared = DIO_NONE;
}

// The shortest way out of another's box. Those on one point each take a direction of their own.
static dio_point way_out_of(const dio_move *move, const dio_barrier *barrier)
{
    const dio_body *body = &move->body;
    dio_bounds own = dio_body_bounds(body);
    dio_bounds other = barrier->box.bounds;
    dio_point apart = dio_along(dio_flat(body->at), dio_bounds_centre(other), -1);
    dio_point depth = {dio_least(own.right - other.left, other.right - own.left),
                       dio_least(own.bottom - other.top, other.bottom - own.top)};
    if (fabs(apart.x) + fabs(apart.y) < DIO_SLOP && barrier->kind == DIO_FREE) {
        uint32_t turn = move->self * 0x9e3779b1U;
        dio_point any = {(double)(turn >> 16) - 32767.5,
                         (double)(turn * 0x9e3779b1U >> 16) - 32767.5};
        return dio_scaled(any, dio_least(depth.x, depth.y) / dio_length(any));
    }
    dio_point out = depth.x < depth.y ? (dio_point){copysign(depth.x, apart.x), 0}
                                      : (dio_point){0, copysign(depth.y, apart.y)};
    if (barrier->kind == DIO_FIXED || dio_least(depth.x, depth.y) <= DEEP_OVERLAP) {
        return out;
    }
    // Going aside makes a row that is too long for its room buckle.
    out = dio_scaled(out, 0.5);
    dio_point side = {-out.y / 2, out.x / 2};
    return dio_along(out, side, dio_dot(side, apart) < 0 ? -1 : 1);
}

// Its fellows do not stop this, so a pile spreads by passing its overlaps outwards.
void dio_crowd_ease_apart(dio_move *move, double seconds)
{
    const dio_body *body = &move->body;
    const dio_bounds own = dio_body_bounds(body);
    dio_point push = {0, 0};
    const dio_bounds core = dio_crowd_core(body);
    dio_move_look(move, own);
    for (uint32_t i = 0; i < move->barriers.count; i++) {
        const dio_barrier *barrier = &move->barriers.items[i];
        if (!dio_bounds_overlap(barrier->kind == DIO_FREE ? core : own, barrier->box.bounds) ||
            barrier->kind < DIO_FIXED || !is_beside(move, barrier) ||
            (move->side_view && barrier->one_way)) {
            continue;
        }
        push = dio_along(push, way_out_of(move, barrier), 1);
    }
    if (push.x != 0 || push.y != 0) {
        move->passes_crowd = true;
        shove(move, dio_scaled(push, dio_least(DIO_EASING_SPEED * seconds / dio_length(push), 1)));
        move->passes_crowd = false;
    }
}

void dio_crowd_give_way(dio_move *move)
{
    const dio_movers *movers = move->movers;
    dio_handle support = movers->details.items[move->self]->support;
    bool rides = dio_slots_holds(&movers->slots, support) &&
                 movers->details.items[support.index]->tracked &&
                 movers->items.items[support.index].fixed &&
                 dio_mover_collides(&movers->items.items[support.index], move->nodes);
    if (rides) {
        ride(move, support.index);
    }
    yield_to_fixed(move, rides ? support.index : DIO_NONE);
}
