// The strokes that are one plain colour.
#ifndef DIO_RENDER_SHAPES_H
#define DIO_RENDER_SHAPES_H

#include "render/painter.h"

// A stroke's rectangle, with its edges on the target's pixels.
dio_rect dio_painter_box(const dio_painter *painter, dio_rect rect);

// Each appends to the painter's quads.
void dio_paint_box(dio_painter *painter, const dio_stroke *stroke); // Filled, or outlined.
void dio_paint_line(dio_painter *painter, const dio_stroke *stroke);
void dio_paint_arc(dio_painter *painter, const dio_stroke *stroke);
void dio_paint_polygon(dio_painter *painter, const dio_stroke *stroke, const dio_vec2 *points);

#endif
