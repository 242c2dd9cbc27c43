// Adds up tracks on the device's thread, where it never waits, allocates or decodes.
//
// The main thread sends no commands. It publishes a score, which says what every track should be
// doing now, and the mixer glides toward the newest one. So no queue can fill, however far ahead
// the game runs. All that comes back is which tracks have finished.
#ifndef DIO_AUDIO_MIXER_H
#define DIO_AUDIO_MIXER_H

#include "audio/feed.h"
#include "audio/limiter.h"

enum { DIO_MIXER_RATE = 48000, DIO_MIXER_TRACKS = 128 };

// Its samples or its feed are borrowed until it has finished. Until then, neither they nor its
// serial may change.
typedef struct dio_track {
    uint32_t serial; // A new one starts it. 0 is idle.
    const dio_samples *samples;
    dio_feed *feed;
    double first_frame;
    float gains[2];
    float pitch;
    float fade_seconds; // In, and once it is stopping, out. With 0 it starts at its full level.
    bool loops, paused, stopping;
} dio_track;

typedef struct dio_score {
    dio_track tracks[DIO_MIXER_TRACKS];
} dio_score;

typedef struct dio_mixer dio_mixer;

dio_mixer *dio_mixer_create(void);
void dio_mixer_destroy(dio_mixer *mixer); // Accepts NULL.

// For the main thread.
void dio_mixer_publish(dio_mixer *mixer, const dio_score *score);
bool dio_mixer_has_finished(dio_mixer *mixer, int track, uint32_t serial);

// For the device's thread. Writes interleaved stereo, in whole blocks.
void dio_mixer_render(dio_mixer *mixer, float *out, int frames);

#endif
