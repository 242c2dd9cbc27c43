// What is drawn over the world, as a list of strokes in the view's pixels. It holds no pixels, so
// it can be painted at whatever resolution the window has.
#ifndef DIO_SCENE_CANVAS_H
#define DIO_SCENE_CANVAS_H

#include "base/memory.h"
#include "scene/quad.h"

enum { DIO_MOST_STROKES = 1 << 20, DIO_MOST_CANVAS_TEXT = 1 << 20 };

typedef enum dio_stroke_kind {
    DIO_STROKE_CLIP, // Later strokes stay inside the rectangle, and count from its top left.
    DIO_STROKE_FILL,
    DIO_STROKE_OUTLINE, // One of the window's pixels wide, as a line is.
    DIO_STROKE_LINE,    // From (left, top) to (right, bottom).
    DIO_STROKE_TEXT,
} dio_stroke_kind;

typedef struct dio_text_style {
    float size;  // The em.
    float width; // Lines wrap to this. 0 does not wrap.
    float align; // Where x is along each line: 0 its start, 0.5 its middle, 1 its end.
} dio_text_style;

typedef struct dio_stroke {
    dio_stroke_kind kind;
    dio_rect rect;
    dio_color color;
    dio_text_style style;
    uint32_t text_start, text_length;
} dio_stroke;

// {0} is empty.
typedef struct dio_canvas {
    DIO_ARRAY(dio_stroke) strokes;
    DIO_ARRAY(char) text;
} dio_canvas;

// Each returns false, and adds nothing, when the canvas is full.
bool dio_canvas_shape(dio_canvas *canvas, dio_stroke_kind kind, dio_rect rect, dio_color color);
bool dio_canvas_text(dio_canvas *canvas, const char *text, size_t length, dio_vec2 at,
                     dio_text_style style, dio_color color);

void dio_canvas_clear(dio_canvas *canvas);
void dio_canvas_free(dio_canvas *canvas);

#endif
