#include "motion/body.h"

#include "motion/crowd.h"
#include "motion/escape.h"
#include "motion/views.h"

// Looks once at all that an ordinary step can reach.
static void look_around(dio_move *move, double seconds)
{
    const dio_body *body = &move->body;
    dio_sweep sweep = {dio_flat(body->at), dio_scaled(dio_flat(body->velocity), seconds),
                       body->half};
    if (dio_dot(sweep.by, sweep.by) > move->leg * move->leg) {
        sweep.by = (dio_point){0, 0};
    }
    double margin = move->side_view ? body->step_height + 2 * fabs(sweep.by.x) : DIO_LEAST_HALF;
    sweep.half =
        (dio_point){sweep.half.x + DIO_LEAST_HALF, sweep.half.y + dio_least(margin, move->leg)};
    move->seen = DIO_NO_BOUNDS;
    dio_move_look(move, dio_sweep_bounds(&sweep));
}

// Most are, most of the time: nothing carries it or pushes it, and it overlaps nothing.
static bool is_in_the_open(dio_move *move)
{
    if (move->side_view || move->body.at.z != move->walled_z ||
        (move->solids && move->movers->details.items[move->self]->support.generation)) {
        return false;
    }
    for (uint32_t i = dio_move_narrow(move, dio_body_bounds(&move->body)); i-- > 0;) {
        const dio_barrier *barrier = &move->barriers.items[move->found.items[i]];
        if (barrier->kind != DIO_FREE ||
            dio_bounds_overlap(dio_crowd_core(&move->body), barrier->box.bounds)) {
            return false;
        }
    }
    return true;
}

static void go(dio_move *move, double seconds)
{
    (move->side_view ? dio_side_move : dio_above_move)(move, seconds);
    move->body.drops = false;
}

// With no way out in sight it goes where it likes, so that it is not trapped.
static void burrow(dio_move *move, double seconds)
{
    dio_terrain *terrain = move->terrain;
    double gravity = move->body.gravity;
    move->terrain = NULL;
    move->body.gravity = 0;
    go(move, seconds);
    move->terrain = terrain;
    move->body.gravity = gravity;
}

void dio_body_step(dio_move *move, double seconds)
{
    dio_body *body = &move->body;
    move->strikes.count = 0;
    move->went_round = false;
    move->perch = (dio_perch){.line = -INFINITY};
    move->support = move->spared = DIO_NONE;
    if (move->bounds) {
        dio_bounds range = dio_move_range(move);
        body->at.x = dio_clamp(body->at.x, range.left, range.right);
        body->at.y = dio_clamp(body->at.y, range.top, range.bottom);
    }
    look_around(move, seconds);
    if (is_in_the_open(move)) {
        dio_above_stand(move);
        go(move, seconds);
        return;
    }
    if (move->solids) {
        dio_crowd_give_way(move);
    }
    dio_plight plight = dio_escape(move, seconds);
    if (plight == DIO_BURIED) {
        burrow(move, seconds);
    } else if (plight == DIO_IN_THE_CLEAR) {
        if (!move->side_view) {
            dio_above_stand(move);
        }
        if (move->solids && !move->movers->items.items[move->self].projectile) {
            dio_crowd_ease_apart(move, seconds);
        }
        go(move, seconds);
    }
}
