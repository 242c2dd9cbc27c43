// The one-shots of a tick. They wait for its end, when the cameras are where they will be seen.
#ifndef DIO_AUDIO_SHOTS_H
#define DIO_AUDIO_SHOTS_H

#include "audio/voices.h"

// {0} is empty; free(items) ends it.
typedef DIO_ARRAY(dio_sound) dio_shots;

void dio_shots_add(dio_shots *shots, dio_sound sound);
void dio_shots_drop_worldly(dio_shots *shots);

// Starts those that can be heard, and empties the list. Of those that are alike, only the loudest
// starts: together they would add up to one sound that is far too loud.
void dio_shots_fire(dio_shots *shots, dio_voices *voices);

#endif
