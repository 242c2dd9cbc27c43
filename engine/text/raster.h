// Draws one glyph, or the outline around it, as white pixels.
#ifndef DIO_TEXT_RASTER_H
#define DIO_TEXT_RASTER_H

#include "atlas/picture.h"
#include "base/geometry.h"
#include "text/face.h"

enum { DIO_LARGEST_GLYPH = 1024 };

// Lengths are in quarters of a pixel. For a pixel font they are whole pixels, and `size` its own.
typedef struct dio_glyph_desc {
    const dio_face *face;
    uint32_t id;
    uint32_t size;    // The em, up to DIO_LARGEST_GLYPH pixels.
    uint32_t outline; // How far it reaches, up to half the em. 0 is the glyph itself.
    uint32_t shift;   // Rightwards, by less than a pixel.
} dio_glyph_desc;

// `area` counts from the pen, y down. False for a blank or damaged glyph, or one wider than a page.
bool dio_glyph_rasterize(dio_glyph_desc desc, dio_picture *picture, dio_area *area);

#endif
