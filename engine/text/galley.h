// Text that is broken into lines and shaped. Lengths are in ems, so it serves every size.
#ifndef DIO_TEXT_GALLEY_H
#define DIO_TEXT_GALLEY_H

#include "text/shaper.h"

// Each counts from its own line's left end, on the baseline.
typedef struct dio_cluster {
    uint32_t byte;
    float from, to; // Its leading and trailing edge.
} dio_cluster;

typedef struct dio_line {
    uint32_t first_glyph, glyph_count;
    uint32_t first_cluster, cluster_count; // In the text's order.
    uint32_t start, end; // In bytes, without the line feed or the spaces where it wraps.
    float width;
} dio_line;

// Where lines are kept, one after another. {0} is empty.
typedef struct dio_galley {
    DIO_ARRAY(dio_line) lines;
    DIO_ARRAY(dio_set_glyph) glyphs;
    DIO_ARRAY(dio_cluster) clusters;
    dio_paragraph paragraph;
    dio_shaper shaper;
} dio_galley;

// Appends at least one line. A `width` of 0 does not wrap.
void dio_galley_set(dio_galley *galley, const dio_font *font, const char *text, size_t length,
                    float width);

void dio_galley_clear(dio_galley *galley);
void dio_galley_free(dio_galley *galley);

#endif
