// Keeps crowds flowing.
//
// No mover pushes another by walking into it, so a crowd builds up no pressure: it neither squashes
// nor shakes, and whoever is in its middle stays there. The price is that it could lock.
#ifndef DIO_MOTION_JAMS_H
#define DIO_MOTION_JAMS_H

#include "motion/move.h"

// If a steered body has met a free mover head on that will not be out of the way soon, points `by`
// round that one, and returns true.
bool dio_jam_go_round(dio_move *move, const dio_stop *stop, dio_point wanted, dio_point *by);

// Call it after each step. Two of a group can wedge each other, as at a door. When that has lasted
// a moment, the other becomes the mover's `rival`, which for another moment is no barrier to it.
void dio_jam_watch(const dio_move *move, dio_jostle *jostle, dio_point wanted, dio_point made,
                   double seconds);

// Whether to leave out a mover's step. One that is steered and has come to a halt in a queue waits
// a few ticks before it tries again, and in a great crowd that is most of them.
bool dio_jam_waits(const dio_mover *mover, dio_jostle *jostle);

#endif
