// Pictures on a canvas. Each holds the look's sheet, and fails when the canvas or the atlas is
// full.
#ifndef DIO_SCENE_CANVAS_IMAGES_H
#define DIO_SCENE_CANVAS_IMAGES_H

#include "scene/canvas.h"
#include "scene/look.h"

// Turned about its origin, which is put `at`.
bool dio_canvas_image(dio_canvas *canvas, const dio_look *look, dio_vec2 at, float rotation);

typedef struct dio_slicing {
    int borders[4]; // Left, top, right and bottom, in the frame's pixels. They leave a middle.
    float scale;    // Of the borders. In a box too small for them, they shrink.
} dio_slicing;

// Stretches the edges and the middle of the look's frame, and not its corners, to fill a box.
bool dio_canvas_nine_slice(dio_canvas *canvas, const dio_look *look, dio_slicing slicing,
                           dio_rect box);

#endif
