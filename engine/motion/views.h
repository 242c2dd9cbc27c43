// How a body moves by its own velocity and falls: seen from above, and seen from the side.
#ifndef DIO_MOTION_VIEWS_H
#define DIO_MOTION_VIEWS_H

#include "motion/move.h"

// Lifts it onto a floor that it has sunk into by no more than a step. One that was put on a floor
// is then `on_ground`, and so does not land there.
void dio_above_stand(dio_move *move);

void dio_above_move(dio_move *move, double seconds);
void dio_side_move(dio_move *move, double seconds);

// Turns back the part of a vector that goes into a surface, and keeps a share of that part.
static inline dio_point dio_deflect(dio_point vector, dio_point normal, double bounce)
{
    return dio_along(vector, normal, -dio_least(dio_dot(vector, normal), 0) * (1 + bounce));
}

static inline void dio_velocity_deflect(dio_vec3 *velocity, dio_point normal, double bounce)
{
    dio_point turned = dio_deflect(dio_flat(*velocity), normal, bounce);
    *velocity = (dio_vec3){turned.x, turned.y, velocity->z};
}

// The speed of a body that has fallen `drop` with gravity's help. Bouncing from this, and not from
// its speed at the end of the tick, neither gains height nor loses it.
static inline double dio_body_impact(const dio_body *body, double speed, double drop)
{
    return sqrt(dio_most(speed * speed + 2 * body->gravity * drop, 0));
}

// Whether a bounce would last long enough to be seen. Without this none would ever end.
static inline bool dio_body_rebounds(const dio_body *body, double speed, double seconds)
{
    return speed * body->bounce > 2 * fabs(body->gravity) * seconds;
}

#endif
