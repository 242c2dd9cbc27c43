// Text in the world. A label is a sprite whose rectangle is the text's box, so it is placed, culled
// and ordered as any other. Only at the last is its one quad exchanged for glyphs.
#ifndef DIO_SCENE_LABEL_H
#define DIO_SCENE_LABEL_H

#include "scene/lettering.h"
#include "scene/look.h"

// One allocation, which free() ends.
typedef struct dio_label {
    dio_text_style style;
    dio_vec2 box;
    size_t length, capacity;
    char text[];
} dio_label;

// Makes a label if given NULL, and may move it.
dio_label *dio_label_write(dio_label *label, const char *text, size_t length);

// Call after changing the text or the style. Makes the look the label's.
void dio_label_measure(dio_label *label, dio_typesetter *typesetter, dio_look *look);

// Widens a box's bounds by the outline.
dio_rect dio_label_bounds(const dio_look *look, dio_rect box);

// Where a camera's own pixels land among the target's.
typedef struct dio_pixel_grid {
    dio_vec2 shift;
    float scale;
    dio_rect seen; // In the target's.
} dio_pixel_grid;

// Appends quads in the camera's pixels. `box` counts from `place`, which is the actor's.
void dio_label_letter(const dio_label *label, const dio_look *look, dio_typesetter *typesetter,
                      dio_quad box, dio_vec2 place, const dio_pixel_grid *grid, dio_quads *out);

#endif
