// The system's default sound device.
#ifndef DIO_PLATFORM_SPEAKER_H
#define DIO_PLATFORM_SPEAKER_H

#include "base/error.h"

typedef struct dio_speaker dio_speaker;

typedef struct dio_speaker_desc {
    int rate, frames;
    // Called on the device's thread, always for `frames` of interleaved stereo.
    void (*render)(void *context, float *out, int frames);
    void *context;
} dio_speaker_desc;

// NULL on failure.
dio_speaker *dio_speaker_open(const dio_speaker_desc *desc, dio_error *err);

// Accepts NULL. Afterwards `render` is not running, and never will be.
void dio_speaker_close(dio_speaker *speaker);

bool dio_speaker_is_lost(const dio_speaker *speaker);

#endif
