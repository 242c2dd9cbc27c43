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

// Notes where everything stands, for the two below. Until the last of them, no mover may come or
// go.
void dio_step_freeze(dio_stepper *stepper, dio_movers *movers, const dio_nodes *nodes,
                     dio_terrain *terrain);

// One mover's step while the rest stand still. Nobody hears of it.
void dio_step_again(dio_stepper *stepper, dio_movers *movers, dio_nodes *nodes,
                    dio_terrain *terrain, uint32_t mover, double seconds);

// For one that walks, seen from above, and has been put somewhere by hand: notes what it would be
// over at a height, and returns that thing's.
double dio_step_perch(dio_stepper *stepper, dio_nodes *nodes, dio_terrain *terrain, uint32_t mover,
                      double from_z);

#endif
