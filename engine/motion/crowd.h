// What movers do to each other, besides standing in the way.
//
// None pushes another by walking into it, so a crowd builds up no pressure: it neither squashes nor
// shakes, and whoever is in its middle stays there. What could lock is dealt with here.
#ifndef DIO_MOTION_CROWD_H
#define DIO_MOTION_CROWD_H

#include "motion/move.h"

// Moves the body with the fixed mover that it rides, and ahead of one that runs into it.
void dio_crowd_give_way(dio_move *move);

// Moves it gently out of the movers that it overlaps. Walls stop both of these.
void dio_crowd_ease_apart(dio_move *move, double seconds);

// If a steered body has met one head on that is not going its way, points `by` round that one.
void dio_crowd_sidestep(const dio_move *move, const dio_stop *stop, dio_point wanted,
                        dio_point *by);

// Two of a group can wedge each other against a wall, as at a door. When that has lasted a moment,
// this makes the other the mover's `rival`, which for another moment is no barrier to it.
void dio_crowd_watch_wedge(const dio_move *move, dio_mover_detail *detail, double seconds);

#endif
