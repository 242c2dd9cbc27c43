#include "audio/limiter.h"

#include <math.h>

// Of the cut, each block: about a sixth of a second, which is too slow to buzz.
static const float RECOVERY = 1.0F / 64;
static const float SMALLEST_CUT = 1e-4F;

static float peak_of(const dio_mix_block *block)
{
    float peak = 0;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < DIO_BLOCK_FRAMES; i++) {
            float size = fabsf(block->sides[side][i]);
            peak = size > peak ? size : peak;
        }
    }
    return peak;
}

void dio_limiter_pass(dio_limiter *limiter, const dio_mix_block *next, float *out)
{
    // Both ends of the ramp allow for the held block's peak, so all of the ramp does.
    float next_peak = peak_of(next);
    float needed =
        1 - DIO_LIMITER_CEILING / fmaxf(DIO_LIMITER_CEILING, fmaxf(next_peak, limiter->held_peak));
    float from = limiter->cut;
    float to = fmaxf(needed, from > SMALLEST_CUT ? from * (1 - RECOVERY) : 0);
    for (int i = 0; i < DIO_BLOCK_FRAMES; i++) {
        float gain = 1 - (from + (to - from) * (float)i / DIO_BLOCK_FRAMES);
        *out++ = limiter->held.sides[0][i] * gain;
        *out++ = limiter->held.sides[1][i] * gain;
    }
    *limiter = (dio_limiter){*next, next_peak, to};
}
