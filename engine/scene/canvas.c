#include "scene/canvas.h"

#include <string.h>

bool dio_canvas_shape(dio_canvas *canvas, dio_stroke_kind kind, dio_rect rect, dio_color color)
{
    if (canvas->strokes.count >= DIO_MOST_STROKES) {
        return false;
    }
    DIO_PUSH(canvas->strokes, (dio_stroke){.kind = kind, .rect = rect, .color = color});
    return true;
}

bool dio_canvas_text(dio_canvas *canvas, const char *text, size_t length, dio_vec2 at,
                     dio_text_style style, dio_color color)
{
    if (length == 0) {
        return true;
    }
    if (length > DIO_MOST_CANVAS_TEXT - canvas->text.count ||
        !dio_canvas_shape(canvas, DIO_STROKE_TEXT, (dio_rect){at.x, at.y, at.x, at.y}, color)) {
        return false;
    }
    dio_stroke *stroke = &canvas->strokes.items[canvas->strokes.count - 1];
    stroke->style = style;
    stroke->text_start = canvas->text.count;
    stroke->text_length = (uint32_t)length;
    DIO_RESERVE(canvas->text, canvas->text.count + length);
    memcpy(canvas->text.items + canvas->text.count, text, length);
    canvas->text.count += (uint32_t)length;
    return true;
}

void dio_canvas_clear(dio_canvas *canvas)
{
    canvas->strokes.count = 0;
    canvas->text.count = 0;
}

void dio_canvas_free(dio_canvas *canvas)
{
    free(canvas->strokes.items);
    free(canvas->text.items);
    *canvas = (dio_canvas){0};
}
