// Takes places in the world to a camera's own pixels, so that pictures which meet leave no seam.
#ifndef DIO_SCENE_EYE_H
#define DIO_SCENE_EYE_H

#include <math.h>

#include "scene/stage.h"

typedef struct dio_eye {
    dio_bounds seen;
    double rounder; // Adding this pushes the bits that are to be dropped off the end of a double.
} dio_eye;

static inline dio_eye dio_eye_of(const dio_camera *camera)
{
    dio_point size = {camera->viewport.width / camera->zoom,
                      camera->viewport.height / camera->zoom};
    int bits = ilogb(fmax(256, fmax(size.x, size.y)));
    return (dio_eye){{camera->left, camera->top, camera->left + size.x, camera->top + size.y},
                     ldexp(1.5, 52 + bits - 21)};
}

// From the camera's top left, to about a millionth of the view. A float then has bits to spare, so
// a corner plus a whole number of pixels is exact, and is the very corner of the next picture.
static inline dio_point dio_eye_place(const dio_eye *eye, double x, double y)
{
    return (dio_point){x - eye->seen.left + eye->rounder - eye->rounder,
                       y - eye->seen.top + eye->rounder - eye->rounder};
}

static inline dio_rect dio_rect_of_bounds(dio_bounds bounds)
{
    return (dio_rect){(float)bounds.left, (float)bounds.top, (float)bounds.right,
                      (float)bounds.bottom};
}

#endif
