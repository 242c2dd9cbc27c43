#include "motion/jams.h"
#include "motion/relief.h"
#include "motion/views.h"

// A mover that is in the way may soon be gone, so only a bounce changes the velocity for it.
static void take_blow(dio_move *move, const dio_stop *stop)
{
    dio_body *body = &move->body;
    dio_move_strike(move, stop->barrier, (dio_vec3){stop->normal.x, stop->normal.y, 0});
    if (stop->barrier->kind != DIO_FREE || body->bounce > 0) {
        dio_velocity_deflect(&body->velocity, stop->normal, body->bounce);
    }
}

static void slide(dio_move *move, dio_point by)
{
    dio_body *body = &move->body;
    dio_point wanted = by;
    dio_point last_normal = {0, 0};
    bool last_was_wall = false;
    dio_stop stop;
    for (int turns = 0; turns < DIO_MOST_TURNS && dio_dot(by, by) > DIO_SLOP * DIO_SLOP &&
                        dio_move_advance(move, by, dio_relief_trace, &stop);
         turns++) {
        take_blow(move, &stop);
        wanted = dio_scaled(wanted, 1 - stop.share);
        if (body->bounce > 0) {
            by = wanted = dio_deflect(wanted, stop.normal, body->bounce);
            continue;
        }
        bool is_wall = stop.barrier->kind != DIO_FREE;
        by = dio_deflect(wanted, stop.normal, 0);
        if (!is_wall && turns == 0 && dio_jam_go_round(move, &stop, wanted, &by)) {
            wanted = by;
        }
        if (dio_dot(by, last_normal) < -DIO_SLOP) { // It is in a corner.
            if (is_wall && last_was_wall) {
                body->velocity.x = body->velocity.y = 0;
            }
            return;
        }
        last_normal = stop.normal;
        last_was_wall = is_wall;
    }
}

// Ends a rise or a fall at a height. `up` is 1 for a floor and -1 for a ceiling.
static void meet(dio_move *move, const dio_barrier *barrier, double z, double up, double seconds)
{
    dio_body *body = &move->body;
    double speed = dio_body_impact(body, body->velocity.z, body->at.z - z);
    body->at.z = z;
    body->velocity.z = -up * speed;
    dio_move_strike(move, barrier, (dio_vec3){0, 0, up});
    body->velocity.z = dio_body_rebounds(body, speed, seconds) ? up * speed * body->bounce : 0;
}

static dio_footing footing_of(dio_move *move)
{
    return move->body.at.z == move->walled_z
               ? (dio_footing){.floor = dio_least(move->body.at.z, 0), .ceiling = INFINITY}
               : dio_relief_footing(move);
}

void dio_above_stand(dio_move *move)
{
    dio_body *body = &move->body;
    double floor = footing_of(move).floor;
    body->at.z = dio_most(body->at.z, floor);
    body->on_ground = body->at.z <= floor + DIO_SLOP;
}

static void fall(dio_move *move, double seconds)
{
    dio_body *body = &move->body;
    dio_footing footing = footing_of(move);
    double z = body->at.z + (body->velocity.z - body->gravity * seconds / 2) * seconds;
    double headroom = footing.ceiling - body->height;
    bool was_down = body->at.z <= footing.floor + DIO_SLOP;
    if (z <= footing.floor && was_down && body->velocity.z == 0 && body->on_ground) {
        body->at.z = footing.floor;
    } else if (z <= footing.floor) {
        meet(move, footing.below, footing.floor, 1, seconds);
    } else if (z > headroom && z > body->at.z) {
        bool was_up = body->at.z >= headroom - DIO_SLOP && body->velocity.z == 0;
        if (!was_up) {
            meet(move, footing.above, headroom, -1, seconds);
        }
    } else {
        body->at.z = z;
        body->velocity.z -= body->gravity * seconds;
    }
    body->on_ground = body->at.z <= footing.floor && body->velocity.z <= 0;
    move->support = body->on_ground && footing.below ? footing.below->mover : DIO_NONE;
    if (footing.below) {
        dio_relief_note_perch(move, footing.floor);
    }
}

void dio_above_move(dio_move *move, double seconds)
{
    slide(move, dio_scaled(dio_flat(move->body.velocity), seconds));
    fall(move, seconds);
}
