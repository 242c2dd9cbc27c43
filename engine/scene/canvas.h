// What is drawn over the world, as a list of strokes in the view's pixels. It holds no pixels, so
// it can be painted at whatever resolution the window has.
#ifndef DIO_SCENE_CANVAS_H
#define DIO_SCENE_CANVAS_H

#include "scene/quad.h"
#include "text/typesetter.h"

enum {
    DIO_MOST_STROKES = 1 << 20,
    DIO_MOST_CANVAS_TEXT = 1 << 20,
    DIO_MOST_CANVAS_POINTS = 1 << 20,
    DIO_DEEPEST_GROUP = 64,
};

// An outline or a line with no `thickness` is one of the window's pixels wide.
typedef enum dio_stroke_kind {
    DIO_STROKE_CLIP, // Later strokes stay inside the rectangle, and count from `origin`.
    DIO_STROKE_FILL,
    DIO_STROKE_OUTLINE, // Just inside the rectangle.
    DIO_STROKE_LINE,    // From (left, top) to (right, bottom).
    DIO_STROKE_ARC,     // Around (left, top), reaching inwards from its radius.
    DIO_STROKE_POLYGON,
    DIO_STROKE_TEXT, // At (left, top).
    DIO_STROKE_IMAGE,
    DIO_STROKE_SLICE, // A picture whose edges are put on the window's pixels.
} dio_stroke_kind;

typedef struct dio_stroke {
    dio_stroke_kind kind;
    dio_rect rect;
    dio_color color;
    uint32_t start, length; // Of its text or its points.
    union {
        struct {
            float thickness, radius;
            float from, sweep; // In radians.
        };
        dio_vec2 origin;
        dio_text_style style;
        dio_quad quad; // A slice's is in shares of the rectangle.
    };
} dio_stroke;

typedef struct dio_group {
    dio_vec2 origin;
    dio_rect clip;
    float fade; // 0 is opaque.
} dio_group;

typedef DIO_ARRAY(const dio_sheet *) dio_held_sheets;

// {0} is empty.
typedef struct dio_canvas {
    DIO_ARRAY(dio_stroke) strokes;
    DIO_ARRAY(char) text;
    DIO_ARRAY(dio_vec2) points;
    dio_group groups[DIO_DEEPEST_GROUP + 1];
    int depth;
    dio_atlas *atlas; // Borrowed. Only images need it.
    dio_held_sheets sheets, earlier_sheets;
} dio_canvas;

// All that return a bool give false when the canvas is full.

// Ends any groups. Later strokes stay inside `part`, and count from its top left.
bool dio_canvas_begin(dio_canvas *canvas, dio_rect part);

// Groups come after dio_canvas_begin, and the caller keeps `depth` from 0 to DIO_DEEPEST_GROUP.
bool dio_canvas_push(dio_canvas *canvas, dio_vec2 shift, float opacity);
bool dio_canvas_clip(dio_canvas *canvas, dio_rect rect);
bool dio_canvas_pop(dio_canvas *canvas);

bool dio_canvas_add(dio_canvas *canvas, dio_stroke stroke);
bool dio_canvas_shape(dio_canvas *canvas, dio_stroke_kind kind, dio_rect rect, dio_color color);
bool dio_canvas_polygon(dio_canvas *canvas, const dio_vec2 *points, uint32_t count,
                        dio_color color);
bool dio_canvas_text(dio_canvas *canvas, const char *text, size_t length, dio_vec2 at,
                     dio_text_style style, dio_color color);

// Keeps a sheet loaded for this frame and the next, which will most likely ask for it again.
void dio_canvas_hold(dio_canvas *canvas, const dio_sheet *sheet);

void dio_canvas_clear(dio_canvas *canvas);

// Does not release the sheets: the atlas ends with the canvas.
void dio_canvas_free(dio_canvas *canvas);

#endif
