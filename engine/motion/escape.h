// Gets a body out of the terrain, if it was put there or a tile was put on it.
#ifndef DIO_MOTION_ESCAPE_H
#define DIO_MOTION_ESCAPE_H

#include "motion/move.h"

// Moves it gently towards the nearest free place. Returns false if it is free already, or if no
// such place is near, in which case it may walk through what it is in. A free body is lifted onto a
// floor that it has sunk into by no more than a step.
bool dio_escape(dio_move *move, double seconds);

#endif
