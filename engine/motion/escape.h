// Gets a body out of the terrain, if it was put there or a tile was put on it.
#ifndef DIO_MOTION_ESCAPE_H
#define DIO_MOTION_ESCAPE_H

#include "motion/move.h"

typedef enum dio_plight { DIO_IN_THE_CLEAR, DIO_ESCAPING, DIO_BURIED } dio_plight;

// Moves it gently towards the nearest free place. It is buried if none is near.
dio_plight dio_escape(dio_move *move, double seconds);

#endif
