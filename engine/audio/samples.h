// Decoded sound.
#ifndef DIO_AUDIO_SAMPLES_H
#define DIO_AUDIO_SAMPLES_H

#include <stdint.h>

#include "base/memory.h"

enum { DIO_LOWEST_RATE = 1000, DIO_HIGHEST_RATE = 384000 };

typedef struct dio_samples {
    int rate;
    int channels; // 1 or 2.
    int64_t frames;
    float *planes[2]; // Freeing the first frees both.
} dio_samples;

// Gives it silent planes of the size that it states.
static inline void dio_samples_allocate(dio_samples *samples)
{
    samples->planes[0] = dio_alloc((size_t)(samples->frames * samples->channels), sizeof(float));
    samples->planes[1] = samples->planes[0] + samples->frames * (samples->channels - 1);
}

static inline double dio_samples_seconds(const dio_samples *samples)
{
    return (double)samples->frames / samples->rate;
}

#endif
