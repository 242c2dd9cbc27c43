// How far an animation has played.
#ifndef DIO_SCENE_PLAYBACK_H
#define DIO_SCENE_PLAYBACK_H

#include "atlas/sheet.h"

typedef struct dio_playback {
    const dio_animation *animation; // Borrowed from the sprite's sheet. NULL when there is none.
    double seconds;                 // Spent on the present frame.
    uint32_t step;                  // Frames left behind. Wraps each lap, unless it has an end.
    bool finished;
} dio_playback;

// Plays on, and returns the frame to show.
uint32_t dio_playback_advance(dio_playback *playback, const dio_sheet *sheet, double seconds);

#endif
