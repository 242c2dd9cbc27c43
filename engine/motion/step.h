// One tick of all the movers: the fixed and the non-solid first, then the solid ones in the order
// of their indices, and then what overlaps.
#ifndef DIO_MOTION_STEP_H
#define DIO_MOTION_STEP_H

#include "motion/movers.h"
#include "terrain/terrain.h"

// Memory that is kept from one step to the next. Nothing in it affects a result.
typedef struct dio_stepper dio_stepper;

dio_stepper *dio_stepper_create(void);
void dio_stepper_destroy(dio_stepper *stepper); // Accepts NULL.

// Replaces the movers' contacts. An attached actor moves on top of what its parent does, and
// nothing stops it.
void dio_step(dio_stepper *stepper, dio_movers *movers, dio_nodes *nodes, dio_terrain *terrain,
              double seconds);

#endif
