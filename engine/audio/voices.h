// Decides which sounds are worth one of the mixer's tracks, and writes its score.
//
// Past a limit, a new sound replaces the one with the least left to hear, if it is clearly louder
// than that. So a gunshot takes over from the tail of the last, but one groan does not cut off
// another.
#ifndef DIO_AUDIO_VOICES_H
#define DIO_AUDIO_VOICES_H

#include "audio/ears.h"
#include "audio/mixer.h"
#include "audio/sound.h"
#include "audio/volumes.h"
#include "base/random.h"

// The rest of the tracks are for music, and for sounds that are fading out.
enum { DIO_MOST_VOICES = 64 };

typedef struct dio_voice {
    dio_sound sound;
    double seconds_played;
    float loudness; // As of the last tick.
} dio_voice;

// Starts as {.clips, .groups, .nodes, .mixer}, which are borrowed. A voice's handle is its track's
// number and serial.
typedef struct dio_voices {
    dio_clips *clips;
    const dio_volumes *groups;
    const dio_nodes *nodes;
    dio_mixer *mixer;
    dio_ears ears;
    dio_random random; // Its own, so that sound never changes the game.
    uint32_t last_serial;
    dio_voice items[DIO_MIXER_TRACKS];
    dio_score score;
} dio_voices;

// Brings the sound's position up to date, and returns the share of it that carries to the
// listeners.
float dio_voices_locate(const dio_voices *voices, dio_sound *sound);

// Null if the sound is not worth a track.
dio_handle dio_voices_start(dio_voices *voices, dio_sound sound);

bool dio_voices_have_idle_track(const dio_voices *voices);

// Takes the feed. There must be an idle track.
dio_handle dio_voices_start_feed(dio_voices *voices, dio_sound sound, dio_feed *feed);

// NULL if the voice has finished or is stopping. All but the clip may be changed.
dio_sound *dio_voices_find(dio_voices *voices, dio_handle voice);

// Does nothing if it has finished. One that is fading out already can only be hurried.
void dio_voices_stop(dio_voices *voices, dio_handle voice, float fade_seconds);
void dio_voices_stop_all(dio_voices *voices, dio_sound_scope from_scope);

// Frees the tracks that have finished, and returns how many have not.
int dio_voices_collect(dio_voices *voices);

void dio_voices_publish(dio_voices *voices, double seconds, bool world_is_paused);

// Frees every track, once the mixer will never run again.
void dio_voices_abandon(dio_voices *voices);

#endif
