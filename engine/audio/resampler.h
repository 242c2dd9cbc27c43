// Plays samples at any speed, through a windowed sinc. The faster they go, the wider and duller the
// filter, so that what would be too high for the output is removed and does not fold back.
#ifndef DIO_AUDIO_RESAMPLER_H
#define DIO_AUDIO_RESAMPLER_H

#include <stdbool.h>

#include "audio/samples.h"

// No frame is read that is farther than this from a position.
enum { DIO_RESAMPLER_REACH = 64 };

typedef struct dio_resampler dio_resampler;

// Release with free().
dio_resampler *dio_resampler_create(void);

typedef struct dio_reading {
    const dio_samples *samples;
    bool loops;      // If not, there is silence on both sides.
    double position; // In frames.
    double step;     // The frames that pass for each one made.
} dio_reading;

// Makes `count` frames of one channel.
void dio_resample(const dio_resampler *resampler, dio_reading reading, int channel, float *out,
                  int count);

#endif
