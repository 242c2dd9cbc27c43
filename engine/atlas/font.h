// A font's glyphs, rasterized by FreeType into the atlas as they are first needed.
#ifndef DIO_ATLAS_FONT_H
#define DIO_ATLAS_FONT_H

#include "atlas/atlas.h"

enum { DIO_LARGEST_GLYPH = 512 };

typedef struct dio_font dio_font;

typedef struct dio_glyph {
    dio_area area; // Its white pixels, from the pen on the baseline, y down. Empty for a space.
    uint32_t region;
} dio_glyph;

// Borrows the atlas and `data` until it is destroyed. NULL on failure; `name` is for the message.
dio_font *dio_font_create(dio_atlas *atlas, const char *name, const void *data, size_t size,
                          dio_error *err);
void dio_font_destroy(dio_font *font); // Accepts NULL.

// `size` is the em in pixels, from 1 to DIO_LARGEST_GLYPH. A character that the font lacks gives
// its missing-glyph box, and one that cannot be drawn or stored an empty area.
dio_glyph dio_font_glyph(dio_font *font, uint32_t character, int size);

// In ems, and free of any size's rounding, so that text measures the same in every window.
float dio_font_advance(dio_font *font, uint32_t character);
float dio_font_ascent(const dio_font *font);
float dio_font_line_height(const dio_font *font);

#endif
