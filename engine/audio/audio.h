// All that a game hears. Main thread only. Files are read and checked whether or not there is a
// device, and nothing here tells how far a sound has got, so a game runs the same without one.
#ifndef DIO_AUDIO_AUDIO_H
#define DIO_AUDIO_AUDIO_H

#include "audio/music.h"
#include "audio/shots.h"
#include "audio/sounders.h"
#include "platform/speaker.h"

typedef struct dio_audio {
    dio_clips clips;
    dio_volumes groups;
    dio_voices voices;
    dio_shots shots;
    dio_sounders sounders;
    dio_music music;
    // False until the caller says otherwise, and again once the device has failed. The device is
    // opened when there is first something to hear.
    bool may_use_device;
    dio_speaker *speaker;
} dio_audio;

// Borrows both until it is destroyed.
dio_audio *dio_audio_create(const dio_files *files, const dio_nodes *nodes);
void dio_audio_destroy(dio_audio *audio); // Accepts NULL.

// Plays one of the clips once: any but the one that was picked last.
void dio_audio_play(dio_audio *audio, dio_sound sound, dio_clip *const *clips, int count);

// Stops the world's sounds, and drops those that it asked for in this tick.
void dio_audio_end_world(dio_audio *audio);

// Ends a tick: what it asked for is heard from here on, by the ears that it left in `voices`.
void dio_audio_update(dio_audio *audio, double seconds, bool world_is_paused);

// Fades everything out and closes the device, for good.
void dio_audio_silence(dio_audio *audio);

// The same, but only until the next update, when the music starts from its beginning.
void dio_audio_suspend(dio_audio *audio);

bool dio_audio_has_read(const dio_audio *audio, const char *path);

// Loops and music that are playing the file start again. On failure the old version stays.
bool dio_audio_reload(dio_audio *audio, const char *path, dio_error *err);

#endif
