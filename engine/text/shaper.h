// Turns a stretch of a paragraph into glyphs on one line, from left to right. Lengths are in ems.
#ifndef DIO_TEXT_SHAPER_H
#define DIO_TEXT_SHAPER_H

#include "base/geometry.h"
#include "text/paragraph.h"

typedef struct dio_set_glyph {
    const dio_face *face;
    uint32_t id;
    dio_vec2 pen; // On its baseline, y down.
} dio_set_glyph;

// {0} is empty. The glyphs and the width are those of the last stretch, which starts at 0, 0.
typedef struct dio_shaper {
    DIO_ARRAY(dio_set_glyph) glyphs;
    float width;
    DIO_ARRAY(struct dio_run) runs;
    struct hb_buffer_t *buffer;
} dio_shaper;

// From one cluster's first letter up to another's. Also sets the edges of those letters.
void dio_shaper_shape(dio_shaper *shaper, dio_paragraph *paragraph, uint32_t first, uint32_t end);

void dio_shaper_free(dio_shaper *shaper);

#endif
