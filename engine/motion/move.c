#include "motion/move.h"

enum { MOST_LEGS = 256, MOST_IN_CELL = 24 };

void dio_move_free(dio_move *move)
{
    free(move->strikes.items);
    free(move->barriers.items);
    free(move->passages.items);
    free(move->blocks.items);
    free(move->found.items);
    *move = (dio_move){0};
}

static void see_blocks(dio_move *move)
{
    dio_terrain_find(move->terrain, move->seen, &move->blocks);
    for (uint32_t i = 0; i < move->blocks.count; i++) {
        const dio_block *block = move->blocks.items[i];
        DIO_PUSH(move->barriers, (dio_barrier){{block->bounds, block->bottom, block->top},
                                               block,
                                               DIO_NONE,
                                               DIO_BLOCK,
                                               block->one_way});
    }
}

dio_bounds dio_move_range(const dio_move *move)
{
    dio_bounds world = *move->bounds;
    dio_point middle = dio_bounds_centre(world);
    dio_point half = move->body.half;
    half = (dio_point){half.x > DIO_LEAST_HALF ? half.x : 0, half.y > DIO_LEAST_HALF ? half.y : 0};
    return (dio_bounds){
        dio_least(world.left + half.x, middle.x), dio_least(world.top + half.y, middle.y),
        dio_most(world.right - half.x, middle.x), dio_most(world.bottom - half.y, middle.y)};
}

// The world's edges are four walls, so that turning back from one cannot go through another.
static void see_edges(dio_move *move)
{
    dio_bounds range = dio_move_range(move);
    dio_point half = move->body.half;
    const dio_bounds walls[] = {
        {-DIO_SKY, -DIO_SKY, range.left - half.x, DIO_SKY},
        {-DIO_SKY, -DIO_SKY, DIO_SKY, range.top - half.y},
        {range.right + half.x, -DIO_SKY, DIO_SKY, DIO_SKY},
        {-DIO_SKY, range.bottom + half.y, DIO_SKY, DIO_SKY},
    };
    for (size_t i = 0; i < DIO_COUNT(walls); i++) {
        if (dio_bounds_touch(walls[i], move->seen)) {
            DIO_PUSH(move->barriers, (dio_barrier){.box = {walls[i], -DIO_SKY, DIO_SKY},
                                                   .mover = DIO_NONE,
                                                   .kind = DIO_EDGE});
        }
    }
}

static void see_movers(dio_move *move)
{
    const dio_movers *movers = move->movers;
    const dio_mover_detail *own = movers->details.items[move->self];
    dio_bins_find(move->solids,
                  &(dio_bin_search){move->seen, own->group, own->ignores,
                                    movers->items.items[move->self].projectile, MOST_IN_CELL},
                  &move->found);
    uint32_t rival =
        own->jostle.squeeze_seconds > 0 && dio_slots_holds(&movers->slots, own->jostle.rival)
            ? own->jostle.rival.index
            : DIO_NONE;
    for (uint32_t i = 0; i < move->found.count; i++) {
        uint32_t other = move->found.items[i];
        const dio_binned *binned = &move->solids->items.items[other];
        if (other == move->self || other == rival) {
            continue;
        }
        if (!move->solids->racks.items[binned->rack].kind.fixed) {
            DIO_PUSH(move->barriers,
                     (dio_barrier){.box = binned->box, .mover = other, .kind = DIO_FREE});
        } else if (!dio_movers_are_kin(movers, move->nodes, move->self, other)) {
            // Its box in the bins covers all of its way.
            const dio_mover_detail *detail = movers->details.items[other];
            DIO_PUSH(move->barriers, (dio_barrier){dio_movers_box(movers, other, detail->place),
                                                   NULL, other, DIO_FIXED, detail->one_way});
        }
    }
}

static bool sees_only_walls(const dio_move *move)
{
    const dio_body *body = &move->body;
    for (uint32_t i = 0; i < move->barriers.count; i++) {
        const dio_barrier *barrier = &move->barriers.items[i];
        const dio_block *block = barrier->block;
        double reach = body->at.z + (barrier->kind == DIO_FREE ? 0 : body->step_height) + 1;
        if (barrier->box.bottom > body->at.z || barrier->box.top < reach ||
            barrier->kind == DIO_FIXED || (block && (block->shallow || block->is_floor))) {
            return false;
        }
    }
    return true;
}

static bool encloses(dio_bounds outer, dio_bounds inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

void dio_move_look(dio_move *move, dio_bounds bounds)
{
    if (encloses(move->seen, bounds)) {
        return;
    }
    move->seen = bounds;
    move->barriers.count = 0;
    if (move->terrain && dio_bounds_touch(move->terrain_bounds, bounds)) {
        see_blocks(move);
    }
    if (move->bounds && !encloses(*move->bounds, bounds)) {
        see_edges(move);
    }
    if (move->solids) {
        see_movers(move);
    }
    move->walled_z = sees_only_walls(move) ? move->body.at.z : NAN;
}

// The share of a movement to make at once: a leg within the terrain, and all of what is outside it.
static double next_leg(const dio_move *move, const dio_sweep *sweep)
{
    dio_transit transit;
    if (!move->terrain || dio_dot(sweep->by, sweep->by) <= move->leg * move->leg ||
        !dio_sweep_cross(sweep, move->terrain_bounds, NULL, &transit)) {
        return 1;
    }
    return dio_least(transit.touch + move->leg / dio_length(sweep->by), 1);
}

bool dio_move_advance(dio_move *move, dio_point by, dio_tracer *trace, dio_stop *stop)
{
    double rest = 1;
    for (int legs = 0; legs < MOST_LEGS && rest > 0; legs++) {
        dio_sweep sweep = {dio_flat(move->body.at), dio_scaled(by, rest), move->body.half};
        double share = rest * next_leg(move, &sweep);
        sweep.by = dio_scaled(by, share);
        dio_move_look(move, dio_sweep_bounds(&sweep));
        if (trace(move, sweep.by, stop)) {
            stop->share = 1 - rest + share * stop->share;
            return true;
        }
        rest -= share;
    }
    return false;
}

void dio_move_strike(dio_move *move, const dio_barrier *barrier, dio_vec3 normal)
{
    const dio_body *body = &move->body;
    dio_barrier ground = {.box.bounds = dio_body_bounds(body), .mover = DIO_NONE, .kind = DIO_EDGE};
    DIO_PUSH(move->strikes,
             (dio_strike){barrier ? *barrier : ground, body->at, normal, body->velocity});
}
