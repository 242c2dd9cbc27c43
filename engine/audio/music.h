// The one piece of music that is playing. Those before it may still be fading out.
#ifndef DIO_AUDIO_MUSIC_H
#define DIO_AUDIO_MUSIC_H

#include "audio/voices.h"

typedef struct dio_music_desc {
    const char *path;
    int group;
    float volume, fade_seconds;
    bool loops;
    double loop_start_seconds;
} dio_music_desc;

// {0} is silence.
typedef struct dio_music {
    dio_path path;
    dio_samples format;
    dio_sound sound;
    int64_t loop_frame;
    dio_decoder *waiting; // From when it is asked for until it has a voice.
    dio_feed *feed;       // Borrowed from the voice.
    dio_handle voice;
} dio_music;

// If that file is playing it goes on, with the new settings. On failure nothing changes.
bool dio_music_play(dio_music *music, dio_voices *voices, const dio_files *files,
                    const dio_music_desc *desc, dio_error *err);
void dio_music_stop(dio_music *music, dio_voices *voices, float fade_seconds);

// If it is playing, it starts again from its file as that is now. On failure nothing changes.
bool dio_music_rewind(dio_music *music, dio_voices *voices, const dio_files *files, dio_error *err);

// Starts what is waiting.
void dio_music_update(dio_music *music, dio_voices *voices);

#endif
