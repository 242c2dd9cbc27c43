#include "motion/jams.h"

enum { TICKS_BETWEEN_LOOKS = 4, MOST_IN_CELL = 4 };

// One that has looked twice for a way round, and is still held, is deep in a crowd.
enum { TICKS_TO_WAIT = 3, TICKS_TO_WAIT_DEEP = 7, TRIES_UNTIL_DEEP = 2 * TICKS_BETWEEN_LOOKS };

static const float PATIENCE_SECONDS = 0.04F;
static const float SQUEEZE_SECONDS = 0.4F;

// Whether the body would find room by going along `side` until it is clear of what stopped it.
// Those deep in a crowd find none, and so keep still.
static bool has_room(dio_move *move, const dio_stop *stop, dio_point side)
{
    const dio_body *body = &move->body;
    const dio_mover_detail *own = move->movers->details.items[move->self];
    dio_bounds other = stop->barrier->box.bounds;
    dio_point at = dio_flat(body->at);
    dio_point beside = {side.x > 0   ? other.right + body->half.x
                        : side.x < 0 ? other.left - body->half.x
                                     : at.x - stop->normal.x * body->half.x,
                        side.y > 0   ? other.bottom + body->half.y
                        : side.y < 0 ? other.top - body->half.y
                                     : at.y - stop->normal.y * body->half.y};
    dio_bounds room = dio_bounds_around(beside, body->half);
    dio_bins_find(move->solids,
                  &(dio_bin_search){room, own->group, own->ignores, false, MOST_IN_CELL},
                  &move->found);
    for (uint32_t i = 0; i < move->found.count; i++) {
        dio_box box = move->solids->items.items[move->found.items[i]].box;
        if (move->found.items[i] != move->self && dio_bounds_overlap(room, box.bounds) &&
            box.top > body->at.z && box.bottom < body->at.z + body->height) {
            return false;
        }
    }
    return true;
}

bool dio_jam_go_round(dio_move *move, const dio_stop *stop, dio_point wanted, dio_point *by)
{
    const dio_movers *movers = move->movers;
    const dio_mover_detail *own = movers->details.items[move->self];
    if (!movers->items.items[move->self].steered ||
        2 * dio_dot(*by, *by) > dio_dot(wanted, wanted)) {
        return false;
    }
    const dio_mover *other = &movers->items.items[stop->barrier->mover];
    const dio_mover_detail *its = movers->details.items[stop->barrier->mover];
    bool is_queue = dio_dot(dio_flat(other->velocity), wanted) > 0 ||
                    (own->quarry.generation && dio_handles_match(own->quarry, its->quarry));
    if (dio_handles_match(own->quarry, other->node) ||
        (is_queue && !own->jostle.going_round &&
         own->jostle.ticks_held % TICKS_BETWEEN_LOOKS != TICKS_BETWEEN_LOOKS - 1)) {
        return false;
    }
    // It takes the shorter way, and on a tie keeps to its right.
    dio_point side = {stop->normal.y, -stop->normal.x};
    dio_point apart =
        dio_along(dio_flat(move->body.at), dio_bounds_centre(stop->barrier->box.bounds), -1);
    double offset = dio_dot(apart, side);
    side = dio_scaled(side, offset < -DIO_SLOP ? -1 : 1);
    if (is_queue && !has_room(move, stop, side)) {
        side = dio_scaled(side, -1);
        if (fabs(offset) > DIO_SLOP || !has_room(move, stop, side)) {
            return false;
        }
    }
    *by = dio_scaled(side, dio_length(wanted));
    move->went_round = true;
    return true;
}

// Two that are steered need no wall for it, since each may only be trying to get in front of a
// door.
static bool are_at_odds(const dio_mover *mover, dio_point wanted, const dio_mover *other)
{
    dio_point its = dio_flat(other->velocity);
    return mover->steered && other->steered &&
           dio_dot(wanted, its) < -dio_length(wanted) * dio_length(its) / 2;
}

// The fellow that has stopped the body by coming the other way, or DIO_NONE.
static uint32_t wedged_by(const dio_move *move, dio_point wanted)
{
    const dio_mover *movers = move->movers->items.items;
    bool met_wall = false;
    uint32_t rival = DIO_NONE;
    for (uint32_t i = 0; i < move->strikes.count; i++) {
        const dio_strike *strike = &move->strikes.items[i];
        uint32_t other = strike->barrier.mover;
        if (strike->barrier.kind != DIO_FREE) {
            met_wall = met_wall || (strike->barrier.kind != DIO_EDGE && strike->normal.z == 0);
        } else if (dio_dot(dio_flat(movers[other].velocity), dio_flat(strike->normal)) > 0) {
            rival = other;
        }
    }
    bool counts = rival != DIO_NONE &&
                  (met_wall || are_at_odds(&movers[move->self], wanted, &movers[rival])) &&
                  dio_move_is_fellow(move, rival);
    return counts ? rival : DIO_NONE;
}

// Whether it is stopped by its fellows, and by no other mover.
static bool is_in_a_queue(const dio_move *move)
{
    bool met_fellow = false;
    for (uint32_t i = 0; i < move->strikes.count; i++) {
        const dio_barrier *barrier = &move->strikes.items[i].barrier;
        if (barrier->kind >= DIO_FIXED) {
            if (barrier->kind == DIO_FIXED || !dio_move_is_fellow(move, barrier->mover)) {
                return false;
            }
            met_fellow = true;
        }
    }
    return met_fellow && move->body.on_ground && move->support == DIO_NONE;
}

bool dio_jam_waits(const dio_mover *mover, dio_jostle *jostle)
{
    bool waits = jostle->ticks_to_wait > 0 && mover->steered && mover->on_ground;
    jostle->ticks_to_wait = waits ? jostle->ticks_to_wait - 1 : 0;
    return waits;
}

void dio_jam_watch(const dio_move *move, dio_jostle *jostle, dio_point wanted, dio_point made,
                   double seconds)
{
    bool is_held = move->strikes.count > 0 && 2 * dio_dot(made, wanted) < dio_dot(wanted, wanted);
    jostle->ticks_held = is_held ? jostle->ticks_held + 1 : 0;
    jostle->going_round = move->went_round;
    bool is_still = 16 * dio_dot(made, made) < dio_dot(wanted, wanted);
    uint32_t rival = is_held && !move->side_view ? wedged_by(move, wanted) : DIO_NONE;
    uint8_t wait = jostle->ticks_held > TRIES_UNTIL_DEEP ? TICKS_TO_WAIT_DEEP : TICKS_TO_WAIT;
    jostle->ticks_to_wait = is_still && rival == DIO_NONE && is_in_a_queue(move) ? wait : 0;
    // One that still moves may be going round, or only rattling, so its patience lasts longer.
    float wear = rival == DIO_NONE ? -1.0F / 32 : is_still ? 1 : 1.0F / 8;
    jostle->wedged_seconds = dio_max(jostle->wedged_seconds + wear * (float)seconds, 0);
    jostle->squeeze_seconds = dio_max(jostle->squeeze_seconds - (float)seconds, 0);
    if (jostle->wedged_seconds > PATIENCE_SECONDS) {
        jostle->rival = dio_slots_handle(&move->movers->slots, rival);
        jostle->squeeze_seconds = SQUEEZE_SECONDS;
        jostle->wedged_seconds = 0;
    }
}
