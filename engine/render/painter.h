// Turns a canvas's strokes into quads at the target's own resolution, and draws them.
#ifndef DIO_RENDER_PAINTER_H
#define DIO_RENDER_PAINTER_H

#include "atlas/font.h"
#include "render/batcher.h"
#include "scene/canvas.h"

// Empty when only the two borrowed pointers are set. free(painter.quads.items) ends it.
typedef struct dio_painter {
    dio_batcher *batcher;
    dio_font *font;
    dio_projection projection;
    DIO_ARRAY(dio_quad) quads; // In the target's pixels.
} dio_painter;

bool dio_painter_paint(dio_painter *painter, const dio_canvas *canvas, dio_projection projection,
                       dio_error *err);

#endif
