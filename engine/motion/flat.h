// A body among barriers whose heights do not matter: in a side view, or with only walls about.
#ifndef DIO_MOTION_FLAT_H
#define DIO_MOTION_FLAT_H

#include "motion/move.h"

// The steepest slope that is ground in a side view, as rise over run.
#define DIO_STEEPEST 1.5

// Moves it to the first barrier in its way.
bool dio_flat_trace(dio_move *move, dio_point by, dio_stop *stop);

static inline bool dio_is_ground(dio_point normal)
{
    return -normal.y * DIO_STEEPEST >= fabs(normal.x);
}

#endif
