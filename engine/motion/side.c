// A body runs along x, and then falls along y. With the two apart, gravity cannot slide it down a
// slope, and a slope cannot slow it.
#include "motion/flat.h"
#include "motion/views.h"

// No more than half of its half, or a small body would walk up whole tiles.
static double step_of(const dio_body *body)
{
    return dio_least(body->step_height, body->half.y / 2);
}

static bool advance(dio_move *move, double x, double y, dio_stop *stop)
{
    return dio_move_advance(move, (dio_point){x, y}, dio_flat_trace, stop);
}

static void strike(dio_move *move, const dio_barrier *barrier, dio_point normal)
{
    dio_move_strike(move, barrier, (dio_vec3){normal.x, normal.y, 0});
}

// Puts it on the ground, if there is any this near below.
static bool find_ground(dio_move *move, double reach)
{
    dio_vec3 start = move->body.at;
    dio_stop stop;
    if (advance(move, 0, reach, &stop) && dio_is_ground(stop.normal)) {
        move->support = stop.barrier->mover;
        return true;
    }
    move->body.at = start;
    return false;
}

static bool step_up(dio_move *move, double run)
{
    dio_body *body = &move->body;
    dio_vec3 start = body->at;
    dio_stop stop;
    advance(move, 0, -step_of(body), &stop);
    advance(move, run, 0, &stop);
    if (fabs(body->at.x - start.x) > DIO_LEAST_HALF &&
        find_ground(move, start.y - body->at.y + DIO_LEAST_HALF)) {
        return true;
    }
    body->at = start;
    return false;
}

static void run(dio_move *move, double distance, bool walking)
{
    dio_body *body = &move->body;
    double slope = 0;
    dio_stop stop;
    for (int turns = 0; turns < DIO_MOST_TURNS && fabs(distance) > DIO_SLOP &&
                        advance(move, distance, distance * slope, &stop);
         turns++) {
        distance *= 1 - stop.share;
        const dio_barrier barrier = *stop.barrier;
        if (dio_is_ground(stop.normal) && (walking || body->bounce == 0)) {
            slope = -stop.normal.x / stop.normal.y;
            continue;
        }
        if (walking && barrier.kind != DIO_FREE && step_up(move, distance)) {
            return;
        }
        strike(move, &barrier, stop.normal);
        if (body->bounce > 0) {
            dio_velocity_deflect(&body->velocity, stop.normal, body->bounce);
        } else if (barrier.kind != DIO_FREE) {
            body->velocity.x = 0;
        }
        distance *= -body->bounce * fabs(stop.normal.x);
        slope = 0;
    }
}

// Ends a rise or a fall that began at the height `from`, at the speed `speed`.
static void meet(dio_move *move, const dio_stop *stop, double from, double speed, double seconds)
{
    dio_body *body = &move->body;
    speed = dio_body_impact(body, speed, body->at.y - from);
    body->velocity.y = stop->normal.y < 0 ? speed : -speed;
    strike(move, stop->barrier, stop->normal);
    if (dio_body_rebounds(body, speed, seconds)) {
        dio_velocity_deflect(&body->velocity, stop->normal, body->bounce);
        return;
    }
    body->velocity.y = 0;
    body->on_ground = stop->normal.y < 0;
    move->support = body->on_ground ? stop->barrier->mover : DIO_NONE;
}

static void fall(dio_move *move, double seconds)
{
    dio_body *body = &move->body;
    const double from = body->at.y;
    const double speed = body->velocity.y;
    dio_point by = {0, (speed + body->gravity * seconds / 2) * seconds};
    body->velocity.y += body->gravity * seconds;
    dio_stop stop;
    if (!advance(move, by.x, by.y, &stop)) {
        return;
    }
    // It slips along what is too steep to stand on, until that runs into something else.
    if (fabs(stop.normal.y) * DIO_STEEPEST < fabs(stop.normal.x) && body->bounce == 0) {
        by = dio_deflect(dio_scaled(by, 1 - stop.share), stop.normal, 0);
        if (!advance(move, by.x, by.y, &stop)) {
            return;
        }
    }
    meet(move, &stop, from, speed, seconds);
}

void dio_side_move(dio_move *move, double seconds)
{
    dio_body *body = &move->body;
    bool walking = body->on_ground && body->velocity.y >= 0 && body->gravity >= 0;
    double start = body->at.x;
    run(move, body->velocity.x * seconds, walking);
    move->support = DIO_NONE;
    double reach = body->gravity > 0 ? step_of(body) + fabs(body->at.x - start) * DIO_STEEPEST : 0;
    body->on_ground = walking && body->velocity.y >= 0 && find_ground(move, reach + DIO_LEAST_HALF);
    if (body->on_ground) {
        body->velocity.y = 0;
    } else {
        fall(move, seconds);
    }
}
