// Turns text into quads at the target's own resolution.
#ifndef DIO_SCENE_LETTERING_H
#define DIO_SCENE_LETTERING_H

#include "scene/quad.h"
#include "text/typesetter.h"

typedef DIO_ARRAY(dio_quad) dio_quads;

// All in the target's pixels.
typedef struct dio_lettering {
    // Its corner is where the text is put, and its edges are one of the style's units each. Glyphs
    // take its colour and its material, and keep its filter wherever either would look the same.
    dio_quad pen;
    float outline;           // In the style's units.
    dio_color outline_color; // Premultiplied.
    dio_rect seen;
} dio_lettering;

// Appends the outlines, and then the glyphs.
void dio_letter_block(dio_quads *out, dio_glyphs *glyphs, const dio_text_block *block,
                      const dio_lettering *how);

// The pixel edge that a picture's edge at this place shows on.
float dio_nearest_pixel(float place);

#endif
