// Hides a correction by showing an actor near where it was, and easing it to where it is.
//
// The disguise is worn between ticks, by moving the actor itself. So its sprites, lights, what is
// attached to it and the camera all agree, and no tick sees anything but the truth.
#ifndef DIO_MOTION_DISGUISE_H
#define DIO_MOTION_DISGUISE_H

#include "motion/step.h"

// {0} hides nothing.
typedef struct dio_disguise {
    dio_vec3 error; // Add to it whatever is to be hidden.
    bool is_worn;
    dio_vec3 true_at, shown_at;
} dio_disguise;

// At the end of a tick that lasted `seconds`.
void dio_disguise_put_on(dio_disguise *disguise, const dio_venue *venue, uint32_t node,
                         double seconds);

// At the start of the next, once the nodes have noted where they are drawn from.
void dio_disguise_take_off(dio_disguise *disguise, const dio_venue *venue, uint32_t node);

#endif
