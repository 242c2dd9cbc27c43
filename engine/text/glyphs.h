// The glyphs that are on the atlas's pages. Each is drawn when it is first needed, and gives way
// when there are too many and it is no longer shown.
#ifndef DIO_TEXT_GLYPHS_H
#define DIO_TEXT_GLYPHS_H

#include "atlas/atlas.h"
#include "text/raster.h"

typedef struct dio_glyphs dio_glyphs;

typedef struct dio_glyph {
    dio_area area; // From the pen on the baseline, y down. Empty if there is nothing to draw.
    uint32_t region;
} dio_glyph;

// Borrows the atlas until it is destroyed.
dio_glyphs *dio_glyphs_create(dio_atlas *atlas);
void dio_glyphs_destroy(dio_glyphs *glyphs);

// The region lasts at least until this frame and the next have been drawn.
dio_glyph dio_glyphs_find(dio_glyphs *glyphs, dio_glyph_desc desc);

void dio_glyphs_end_frame(dio_glyphs *glyphs);

#endif
