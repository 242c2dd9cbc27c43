// Keeps a mix from clipping. It holds back one block, so the level is already down when a peak
// comes, and the wave keeps its shape. A mix that stays under the ceiling passes unchanged.
#ifndef DIO_AUDIO_LIMITER_H
#define DIO_AUDIO_LIMITER_H

enum { DIO_BLOCK_FRAMES = 128 };

#define DIO_LIMITER_CEILING 0.97F

typedef struct dio_mix_block {
    float sides[2][DIO_BLOCK_FRAMES];
} dio_mix_block;

// {0} is at rest.
typedef struct dio_limiter {
    dio_mix_block held;
    float held_peak;
    float cut; // The share of the level that is being taken off.
} dio_limiter;

// Takes a block, and writes the one before it, interleaved.
void dio_limiter_pass(dio_limiter *limiter, const dio_mix_block *next, float *out);

#endif
