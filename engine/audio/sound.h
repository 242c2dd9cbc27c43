// What a game asks to hear.
#ifndef DIO_AUDIO_SOUND_H
#define DIO_AUDIO_SOUND_H

#include "audio/clips.h"
#include "scene/nodes.h"

typedef enum dio_sound_scope {
    DIO_SOUND_OF_GAME,  // Plays in a pause, and across travel.
    DIO_SOUND_OF_WORLD, // Pauses and ends with the world.
    DIO_SOUND_PLACED,   // The same, and is panned and falls off.
} dio_sound_scope;

typedef struct dio_sound {
    dio_clip *clip; // NULL for music.
    dio_sound_scope scope;
    dio_vec3 position;
    dio_handle node; // While this exists, the position follows it. May be null.
    int group;
    int copies; // Of its clip, at once.
    float volume, pitch;
    float vary;  // The share by which the pitch may be off, either way.
    float range; // See dio_ears_hear.
    float fade_seconds;
    bool loops;
} dio_sound;

#endif
