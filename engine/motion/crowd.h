// How other movers move a body.
#ifndef DIO_MOTION_CROWD_H
#define DIO_MOTION_CROWD_H

#include "motion/move.h"

// Moves the body with the fixed mover that it rides, and ahead of one that runs into it.
void dio_crowd_give_way(dio_move *move);

// Moves it gently out of the movers that it overlaps. Walls stop both of these.
void dio_crowd_ease_apart(dio_move *move, double seconds);

// The footprint, less a rim in which free movers may stay. Easing passes overlaps on, so without
// this the faintest would go round a packed crowd for ever.
static inline dio_bounds dio_crowd_core(const dio_body *body)
{
    const double rim = 1.0 / 16;
    return dio_bounds_around(dio_flat(body->at),
                             (dio_point){body->half.x - dio_least(rim, body->half.x / 2),
                                         body->half.y - dio_least(rim, body->half.y / 2)});
}

#endif
