// A solid mover in the middle of its step: its body, what is around it, and what it has struck.
#ifndef DIO_MOTION_MOVE_H
#define DIO_MOTION_MOVE_H

#include "motion/boxes.h"
#include "terrain/terrain.h"

enum {
    DIO_MOST_TURNS = 8,     // In one movement. What is left of it after them is dropped.
    DIO_EASING_SPEED = 120, // At which what overlaps comes apart.
};

typedef struct dio_body {
    dio_vec3 at, velocity;
    dio_point half;
    double height, step_height, bounce;
    double gravity; // Pixels a second, each second.
    bool on_ground;
    bool drops;
} dio_body;

typedef enum dio_barrier_kind { DIO_BLOCK, DIO_EDGE, DIO_FIXED, DIO_FREE } dio_barrier_kind;

typedef struct dio_barrier {
    dio_box box;
    const dio_block *block; // NULL unless it is one.
    uint32_t mover;         // DIO_NONE unless it is one.
    uint8_t kind;           // A dio_barrier_kind.
    bool one_way;
} dio_barrier;

// What ended a movement early.
typedef struct dio_stop {
    double share; // Of the movement, that was made.
    dio_point normal;
    const dio_barrier *barrier; // Lasts until the move next looks around.
} dio_stop;

typedef struct dio_strike {
    dio_barrier barrier; // The ground is an edge.
    dio_vec3 at, normal, velocity;
} dio_strike;

// See motion/relief.c.
typedef struct dio_passage {
    dio_transit transit;
    const dio_barrier *barrier;
    int role;
} dio_passage;

// One serves any number of movers in turn. {0} is a body alone on the ground.
typedef struct dio_move {
    dio_body body;
    bool side_view;
    dio_terrain *terrain; // May be NULL.
    dio_bounds terrain_bounds;
    double leg;               // How far it goes through the terrain before it looks again.
    const dio_bounds *bounds; // The world's. May be NULL.

    // The other movers. With no `solids`, none of this is read.
    const dio_bins *solids;
    const dio_movers *movers;
    const dio_nodes *nodes;
    uint32_t self;
    uint32_t spared;   // One that is no barrier for now, or DIO_NONE.
    bool passes_crowd; // Nor are the free ones of its own group, unless it is after them.

    // What comes of it.
    DIO_ARRAY(dio_strike) strikes;
    uint32_t support; // The mover that it ends up on, or DIO_NONE.
    dio_perch perch;
    bool went_round;

    dio_bounds seen;
    DIO_ARRAY(dio_barrier) barriers; // All that touch `seen`.
    double walled_z;                 // At this height each is simply a wall. Otherwise NAN.
    DIO_ARRAY(dio_passage) passages;
    dio_blocks blocks;
    dio_indices found;
} dio_move;

// Goes as far along `by` as it can. Returns whether something stopped it.
typedef bool dio_tracer(dio_move *move, dio_point by, dio_stop *stop);

void dio_move_free(dio_move *move);

// Makes sure that `barriers` has all that touch these bounds.
void dio_move_look(dio_move *move, dio_bounds bounds);

// Traces a movement of any length, a leg at a time. Past a great many legs the rest is dropped.
bool dio_move_advance(dio_move *move, dio_point by, dio_tracer *trace, dio_stop *stop);

// Notes that the body, as it is now, has run into something. NULL is the ground.
void dio_move_strike(dio_move *move, const dio_barrier *barrier, dio_vec3 normal);

// Where the body's centre may be, for the world's bounds. They must exist.
dio_bounds dio_move_range(const dio_move *move);

static inline bool dio_handles_match(dio_handle a, dio_handle b)
{
    return a.index == b.index && a.generation == b.generation;
}

static inline dio_bounds dio_body_bounds(const dio_body *body)
{
    return dio_bounds_around(dio_flat(body->at), body->half);
}

static inline bool dio_move_is_fellow(const dio_move *move, uint32_t other)
{
    const dio_mover_detail *own = move->movers->details.items[move->self];
    return own->group == move->movers->details.items[other]->group &&
           !dio_handles_match(own->quarry, move->movers->items.items[other].node);
}

static inline bool dio_move_heeds(const dio_move *move, const dio_barrier *barrier)
{
    return barrier->kind < DIO_FIXED ||
           (barrier->mover != move->spared && !(move->passes_crowd && barrier->kind == DIO_FREE &&
                                                dio_move_is_fellow(move, barrier->mover)));
}

// Leaves the indices of the barriers whose bounds overlap these in `found`, and returns how many.
// It has no branch, since which do cannot be predicted.
static inline uint32_t dio_move_narrow(dio_move *move, dio_bounds bounds)
{
    DIO_RESERVE(move->found, move->barriers.count);
    const dio_barrier *barriers = move->barriers.items;
    uint32_t *found = move->found.items;
    uint32_t count = 0;
    for (uint32_t i = 0, all = move->barriers.count; i < all; i++) {
        found[count] = i;
        count += dio_bounds_overlap(bounds, barriers[i].box.bounds);
    }
    return count;
}

// Whether the body's footprint overlaps a barrier's where it stands.
static inline bool dio_body_covers(const dio_body *body, const dio_barrier *barrier)
{
    dio_transit transit;
    return dio_bounds_overlap(dio_body_bounds(body), barrier->box.bounds) &&
           (!barrier->block || !barrier->block->corners ||
            dio_sweep_cross(&(dio_sweep){.from = dio_flat(body->at), .half = body->half},
                            barrier->box.bounds, barrier->block, &transit));
}

#endif
