// Adds up a camera's lights into a small map, in one draw call. Each picture then looks up its own
// light as it is drawn, so one that glows can stand between two that are dark.
#ifndef DIO_RENDER_LIGHTER_H
#define DIO_RENDER_LIGHTER_H

#include "render/batcher.h"
#include "render/target.h"
#include "scene/lights.h"

// Empty when only the two borrowed pointers are set.
typedef struct dio_lighter {
    dio_batcher *batcher;
    const dio_bundle *assets;
    dio_program program;
    GLuint layout;
    dio_target maps[DIO_MOST_CAMERAS];
} dio_lighter;

// Draws the map of the camera with that number, and has the batcher light all that follows by it.
// The caller must then aim the batcher at its target again.
bool dio_lighter_draw(dio_lighter *lighter, const dio_lighting *lighting, const dio_camera *camera,
                      int number, dio_error *err);

void dio_lighter_free(dio_lighter *lighter);

#endif
