// One solid mover's step. Against the terrain it is a function of the body alone, so it can be run
// again from a saved one.
#ifndef DIO_MOTION_BODY_H
#define DIO_MOTION_BODY_H

#include "motion/move.h"

// Changes the move's body and nothing outside the move, and lists what the body struck.
void dio_body_step(dio_move *move, double seconds);

#endif
