// Where the local players listen from: the middles of their cameras.
#ifndef DIO_AUDIO_EARS_H
#define DIO_AUDIO_EARS_H

#include "scene/stage.h"
#include "scene/transform.h"

typedef struct dio_ear {
    double x, y;          // As (x, y - z).
    double width, height; // Of what the camera sees, in the world's pixels. Above 0.
} dio_ear;

// {0} hears nothing.
typedef struct dio_ears {
    dio_ear items[DIO_MOST_CAMERAS];
    int count;
} dio_ears;

// The shares of a sound that reach the two speakers. It is as loud as its nearest listener would
// hear it, and silent at `range`, for which 0 means each camera's diagonal.
void dio_ears_hear(const dio_ears *ears, dio_vec3 position, double range, float shares[2]);

#endif
