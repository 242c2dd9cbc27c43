#include "motion/body.h"

#include "motion/crowd.h"
#include "motion/escape.h"
#include "motion/views.h"

// Looks once at all that an ordinary step can reach.
static void look_around(dio_move *move, double seconds)
{
    const dio_body *body = &move->body;
    double travel = dio_length(dio_flat(body->velocity)) * seconds + DIO_LEAST_HALF;
    travel = travel < move->leg ? travel : 0;
    move->seen = DIO_NO_BOUNDS;
    dio_move_look(move, dio_bounds_around(dio_flat(body->at), (dio_point){body->half.x + travel,
                                                                          body->half.y + travel}));
}

// Most are, most of the time: nothing carries it or pushes it, and it overlaps nothing.
static bool is_in_the_open(dio_move *move)
{
    return !move->side_view && move->body.at.z == move->walled_z &&
           !(move->solids && move->movers->details.items[move->self].support.generation) &&
           dio_move_narrow(move, dio_body_bounds(&move->body)) == 0;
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
    move->support = move->spared = DIO_NONE;
    if (move->bounds) {
        dio_bounds range = dio_move_range(move);
        body->at.x = dio_clamp(body->at.x, range.left, range.right);
        body->at.y = dio_clamp(body->at.y, range.top, range.bottom);
    }
    look_around(move, seconds);
    if (is_in_the_open(move)) {
        body->on_ground = body->at.z <= DIO_SLOP;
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
        if (move->solids && !move->movers->items.items[move->self].projectile) {
            dio_crowd_ease_apart(move, seconds);
        }
        go(move, seconds);
    }
}
