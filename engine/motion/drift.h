// Moves the movers that nothing but the world's bounds can stop. This is the one pass over all of
// them that every tick makes, so it is kept short.
#ifndef DIO_MOTION_DRIFT_H
#define DIO_MOTION_DRIFT_H

#include "motion/movers.h"

// Replaces `walkers` with the solid ones that it left for later, and `fixed` with the solid ones
// that are fixed.
void dio_drift(dio_movers *movers, dio_nodes *nodes, double seconds, dio_indices *walkers,
               dio_indices *fixed);

// Moves one that leads and does not walk, and tells nobody what it strikes.
void dio_drift_again(dio_movers *movers, dio_nodes *nodes, uint32_t mover, double seconds);

#endif
