// A body among floors, steps, ramps and ceilings, as seen from above.
#ifndef DIO_MOTION_RELIEF_H
#define DIO_MOTION_RELIEF_H

#include "motion/move.h"

// What is over, under and around a body. Each barrier may be NULL, and lasts until the move next
// looks around.
typedef struct dio_footing {
    double floor; // Above its feet, if it is to step up.
    double ceiling;
    const dio_barrier *below, *above;
    const dio_barrier *around; // A block that it is inside.
} dio_footing;

dio_footing dio_relief_footing(dio_move *move);

// Of the things at the height of the footing that was last found, the one drawn nearest.
void dio_relief_note_perch(dio_move *move, double floor);

// Moves it level, or up and down with the floor that it walks on.
bool dio_relief_trace(dio_move *move, dio_point by, dio_stop *stop);

// Whether the two share any height.
static inline bool dio_body_is_beside(const dio_body *body, dio_box box)
{
    return box.top > body->at.z + DIO_SLOP && box.bottom < body->at.z + body->height - DIO_SLOP;
}

#endif
