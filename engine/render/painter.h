// Turns a canvas's strokes into quads at the target's own resolution, and draws them.
#ifndef DIO_RENDER_PAINTER_H
#define DIO_RENDER_PAINTER_H

#include "render/batcher.h"
#include "render/stencil.h"
#include "scene/canvas.h"

typedef struct dio_painter {
    dio_batcher *batcher;
    dio_typesetter *typesetter;
    dio_stencil *stencil;
    dio_projection projection;
    bool smooth;     // The last picture's filter, which shapes and text take so as to end no batch.
    dio_quads quads; // In the target's pixels.
} dio_painter;

// Borrows both until it is freed.
dio_painter dio_painter_make(dio_batcher *batcher, dio_typesetter *typesetter);
void dio_painter_free(dio_painter *painter);

bool dio_painter_paint(dio_painter *painter, const dio_canvas *canvas, dio_projection projection,
                       dio_error *err);

#endif
