// A trace goes through the moments at which the footprint comes over a barrier or leaves one. So
// a flight of stairs is climbed a step at a time, at any speed.
#include "motion/relief.h"

#include "motion/flat.h"

// Edges that are nearer together than this are one step, not two.
static const double LEAST_TREAD = 0.01;

// How far a footprint stays on the floor that keeps it out of the water, in slops.
static const double TOEHOLD = 8;

enum { AHEAD, FLOOR, CEILING, WATER, BEHIND };

typedef struct trace {
    dio_move *move;
    dio_sweep sweep;
    double time, z;
    double foot; // `z`, before any step that it has taken at this very spot.
    bool walking;
} trace;

static bool is_water(const dio_barrier *barrier)
{
    return barrier->block && barrier->block->shallow;
}

// Its highest point under a footprint.
static double surface_of(const dio_barrier *barrier, dio_point centre, dio_point half)
{
    const dio_block *block = barrier->block;
    if (!block || (block->slope.x == 0 && block->slope.y == 0)) {
        return barrier->box.top;
    }
    dio_point uphill = {centre.x + copysign(half.x, block->slope.x),
                        centre.y + copysign(half.y, block->slope.y)};
    return dio_block_surface(
        block, (dio_point){dio_clamp(uphill.x, block->bounds.left, block->bounds.right),
                           dio_clamp(uphill.y, block->bounds.top, block->bounds.bottom)});
}

static bool is_overhead(const dio_barrier *barrier, double z, const dio_body *body)
{
    return barrier->box.bottom >= z + body->height - DIO_SLOP;
}

// How far above its feet the top of a barrier may be, for the body to get onto it.
static double step_onto(const dio_move *move, const dio_barrier *barrier)
{
    if (barrier->kind == DIO_FIXED) {
        double risen = move->movers->details.items[barrier->mover]->shift.z;
        return move->body.step_height + dio_most(risen, 0);
    }
    return barrier->kind == DIO_BLOCK ? move->body.step_height : 0;
}

static bool is_stopped_by_water(const dio_body *body, const dio_barrier *water, double z,
                                double floor)
{
    return (body->gravity > 0 ? floor : z) <= water->box.bottom + DIO_SLOP;
}

// Water begins a little late and ends a little early, so that planks of just its size cover it.
static bool cross(dio_sweep sweep, const dio_barrier *barrier, dio_transit *transit)
{
    if (is_water(barrier)) {
        sweep.half = (dio_point){sweep.half.x - DIO_SLOP, sweep.half.y - DIO_SLOP};
    }
    return dio_sweep_cross(&sweep, barrier->box.bounds, barrier->block, transit);
}

// Lists what the sweep crosses, with the role of each that it starts over.
static void list_passages(dio_move *move, const dio_sweep *sweep)
{
    const dio_body *body = &move->body;
    uint32_t count = dio_move_narrow(move, dio_sweep_bounds(sweep));
    DIO_RESERVE(move->passages, count);
    move->passages.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const dio_barrier *barrier = &move->barriers.items[move->found.items[i]];
        dio_passage *passage = &move->passages.items[move->passages.count];
        if (!dio_move_heeds(move, barrier) || !cross(*sweep, barrier, &passage->transit)) {
            continue;
        }
        move->passages.count++;
        passage->barrier = barrier;
        if (passage->transit.enter >= 0) {
            passage->role = AHEAD;
        } else if (is_overhead(barrier, body->at.z, body)) {
            passage->role = CEILING;
        } else if (is_water(barrier)) {
            passage->role = WATER;
        } else if (surface_of(barrier, sweep->from, sweep->half) <= body->at.z + DIO_SLOP) {
            passage->role = FLOOR;
        } else {
            // From inside, it may go any way but deeper.
            passage->role = dio_dot(passage->transit.normal, sweep->by) < 0 ? AHEAD : BEHIND;
            passage->transit.enter = 0;
        }
    }
}

// Of the floors and ceilings that the footprint is over, with its centre here.
static dio_footing footing_at(const dio_move *move, dio_point centre)
{
    dio_footing footing = {.floor = dio_least(move->body.at.z, 0), .ceiling = INFINITY};
    for (uint32_t i = 0; i < move->passages.count; i++) {
        const dio_barrier *barrier = move->passages.items[i].barrier;
        int role = move->passages.items[i].role;
        double surface = role == FLOOR ? surface_of(barrier, centre, move->body.half) : -INFINITY;
        if (surface > footing.floor) {
            footing.floor = surface;
            footing.below = barrier;
        } else if (role == CEILING && barrier->box.bottom < footing.ceiling) {
            footing.ceiling = barrier->box.bottom;
            footing.above = barrier;
        }
    }
    return footing;
}

static const dio_barrier *water_in_the_way(const dio_move *move, double z, double floor)
{
    for (uint32_t i = 0; i < move->passages.count; i++) {
        const dio_passage *passage = &move->passages.items[i];
        if (passage->role == WATER &&
            is_stopped_by_water(&move->body, passage->barrier, z, floor)) {
            return passage->barrier;
        }
    }
    return NULL;
}

dio_footing dio_relief_footing(dio_move *move)
{
    const dio_body *body = &move->body;
    const dio_sweep still = {.from = dio_flat(body->at), .half = body->half};
    dio_move_look(move, dio_body_bounds(body));
    list_passages(move, &still);
    dio_footing footing = footing_at(move, still.from);
    for (uint32_t i = 0; i < move->passages.count; i++) {
        const dio_barrier *barrier = move->passages.items[i].barrier;
        if (move->passages.items[i].role != BEHIND) {
            continue;
        }
        double surface = surface_of(barrier, still.from, still.half);
        if (surface > body->at.z + step_onto(move, barrier) + DIO_SLOP ||
            surface + body->height > footing.ceiling + DIO_SLOP) {
            footing.around = barrier->kind == DIO_BLOCK ? barrier : footing.around;
        } else if (surface > footing.floor) {
            footing.floor = surface;
            footing.below = barrier;
        }
    }
    if (!footing.around) {
        footing.around = water_in_the_way(move, body->at.z, footing.floor);
    }
    return footing;
}

void dio_relief_note_perch(dio_move *move, double floor)
{
    move->perch.at.z = floor;
    for (uint32_t i = 0; i < move->passages.count; i++) {
        const dio_barrier *barrier = move->passages.items[i].barrier;
        const dio_block *block = barrier->block;
        double line = block ? block->line : dio_bounds_centre(barrier->box.bounds).y;
        if ((block ? block->upright : barrier->kind == DIO_FIXED) && barrier->box.top == floor &&
            line > move->perch.line) {
            move->perch.line = line;
            move->perch.actor =
                block ? (dio_handle){0} : move->movers->items.items[barrier->mover].node;
        }
    }
}

static dio_point place_at(const trace *self, double time)
{
    return dio_along(self->sweep.from, self->sweep.by, time);
}

// The passage that next begins or ends, or NULL if none does before the end.
static dio_passage *next_change(const trace *self, double *time)
{
    dio_passage *next = NULL;
    *time = 1;
    for (uint32_t i = 0; i < self->move->passages.count; i++) {
        dio_passage *passage = &self->move->passages.items[i];
        double when = passage->role == AHEAD ? passage->transit.enter : passage->transit.exit;
        if (passage->role != BEHIND && when < *time) {
            *time = when;
            next = passage;
        }
    }
    return next;
}

// Takes its height from the floor. `drop` is how far down it follows one that it was walking on.
static void settle(trace *self, double floor, double drop)
{
    const dio_body *body = &self->move->body;
    if (floor > self->z || (self->walking && body->gravity > 0 && self->z - floor <= drop)) {
        self->z = floor;
    }
    self->walking = body->velocity.z <= 0 && self->z <= floor + DIO_SLOP;
}

// Each of these three returns whether the body is stopped.
static bool go_on_until(trace *self, double time, dio_footing footing, dio_stop *stop)
{
    if (footing.below && footing.below->block && footing.floor > self->z + DIO_SLOP &&
        footing.floor + self->move->body.height > footing.ceiling + DIO_SLOP) {
        dio_point slope = footing.below->block->slope;
        *stop = (dio_stop){self->time, dio_scaled(slope, -1 / dio_length(slope)), footing.above};
        return true;
    }
    settle(self, footing.floor, INFINITY);
    double span = time - self->time;
    if (span * span * dio_dot(self->sweep.by, self->sweep.by) > LEAST_TREAD * LEAST_TREAD) {
        self->foot = self->z;
    }
    self->time = time;
    return false;
}

static bool come_over(trace *self, dio_passage *passage, dio_footing footing, dio_stop *stop)
{
    const dio_body *body = &self->move->body;
    const dio_barrier *barrier = passage->barrier;
    double surface = surface_of(barrier, place_at(self, self->time), body->half);
    bool can_step = self->walking &&
                    surface <= self->foot + step_onto(self->move, barrier) + LEAST_TREAD &&
                    surface + body->height <= footing.ceiling + DIO_SLOP;
    if (!is_water(barrier) && (surface <= self->z + DIO_SLOP || can_step)) {
        passage->role = FLOOR;
        settle(self, dio_most(surface, footing.floor), 0);
    } else if (is_overhead(barrier, self->z, body)) {
        passage->role = CEILING;
    } else if (is_water(barrier) && !is_stopped_by_water(body, barrier, self->z, footing.floor)) {
        passage->role = WATER;
    } else {
        *stop = (dio_stop){passage->transit.touch, passage->transit.normal, barrier};
        return true;
    }
    return false;
}

static bool leave(trace *self, dio_passage *passage, dio_stop *stop)
{
    bool was_floor = passage->role == FLOOR;
    passage->role = BEHIND;
    if (!was_floor) {
        return false;
    }
    double floor = footing_at(self->move, place_at(self, self->time)).floor;
    const dio_barrier *water = water_in_the_way(self->move, self->z, floor);
    if (water) {
        const dio_transit *transit = &passage->transit;
        double time = transit->exit - TOEHOLD * (transit->clear - transit->exit);
        *stop = (dio_stop){dio_most(time, 0), dio_scaled(transit->exit_normal, -1), water};
        return true;
    }
    settle(self, floor, self->move->body.step_height + LEAST_TREAD);
    return false;
}

static bool is_stopped(dio_move *move, dio_point by, double *z, dio_stop *stop)
{
    const dio_body *body = &move->body;
    trace self = {move, {dio_flat(body->at), by, body->half}, 0, body->at.z, body->at.z, false};
    list_passages(move, &self.sweep);
    settle(&self, footing_at(move, self.sweep.from).floor, 0);
    for (;;) {
        double time;
        dio_passage *next = next_change(&self, &time);
        dio_footing footing = footing_at(move, place_at(&self, time));
        bool stopped = go_on_until(&self, time, footing, stop) ||
                       (next && (next->role == AHEAD ? come_over(&self, next, footing, stop)
                                                     : leave(&self, next, stop)));
        if (stopped || !next) {
            *z = self.z;
            return stopped;
        }
    }
}

bool dio_relief_trace(dio_move *move, dio_point by, dio_stop *stop)
{
    dio_body *body = &move->body;
    if (body->at.z == move->walled_z) {
        return dio_flat_trace(move, by, stop);
    }
    double z;
    bool stopped = is_stopped(move, by, &z, stop);
    if (stopped) {
        by = dio_scaled(by, stop->share);
        // It rests a little short of where it was stopped, which may be short of a step.
        if (z != body->at.z && is_stopped(move, by, &z, &(dio_stop){0})) {
            stop->share = 0;
            return true;
        }
    }
    body->at = (dio_vec3){body->at.x + by.x, body->at.y + by.y, z};
    return stopped;
}
