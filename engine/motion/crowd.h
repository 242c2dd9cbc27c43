// How other movers move a body.
#ifndef DIO_MOTION_CROWD_H
#define DIO_MOTION_CROWD_H

#include "motion/move.h"

// Moves the body with the fixed mover that it rides, and ahead of one that runs into it.
void dio_crowd_give_way(dio_move *move);

// Moves it gently out of the movers that it overlaps. Walls stop both of these.
void dio_crowd_ease_apart(dio_move *move, double seconds);

#endif
