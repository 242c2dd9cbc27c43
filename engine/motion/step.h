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

// All that a step works with. Borrowed.
typedef struct dio_venue {
    dio_stepper *stepper;
    dio_movers *movers;
    dio_nodes *nodes;
    dio_terrain *terrain;
} dio_venue;

// Notes where everything stands, for the functions below. Meanwhile no mover may come or go.
void dio_step_freeze(const dio_venue *venue);

// Has a solid, fixed mover go from one place to another in the next step. Its actor stays.
void dio_step_shift(const dio_venue *venue, uint32_t mover, dio_vec3 from, dio_vec3 to);

// One mover's step while the rest stand still. Nobody hears of it.
void dio_step_again(const dio_venue *venue, uint32_t mover, double seconds);

// For one that walks, seen from above, and has been put somewhere by hand: notes what it would be
// over at a height, and returns that thing's.
double dio_step_perch(const dio_venue *venue, uint32_t mover, double from_z);

#endif
