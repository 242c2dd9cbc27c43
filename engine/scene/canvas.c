#include "scene/canvas.h"

#include <assert.h>
#include <string.h>

static uint8_t faded(uint8_t channel, float fade)
{
    return (uint8_t)(((unsigned)((float)channel * (1 - fade) * 2) + 1) / 2);
}

bool dio_canvas_add(dio_canvas *canvas, dio_stroke stroke)
{
    if (canvas->strokes.count >= DIO_MOST_STROKES) {
        return false;
    }
    stroke.color.alpha = faded(stroke.color.alpha, canvas->groups[canvas->depth].fade);
    DIO_PUSH(canvas->strokes, stroke);
    return true;
}

bool dio_canvas_shape(dio_canvas *canvas, dio_stroke_kind kind, dio_rect rect, dio_color color)
{
    return dio_canvas_add(canvas, (dio_stroke){.kind = kind, .rect = rect, .color = color});
}

bool dio_canvas_polygon(dio_canvas *canvas, const dio_vec2 *points, uint32_t count, dio_color color)
{
    dio_stroke stroke = {DIO_STROKE_POLYGON, .color = color, .start = canvas->points.count,
                         .length = count};
    if (count > DIO_MOST_CANVAS_POINTS - canvas->points.count || !dio_canvas_add(canvas, stroke)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        DIO_PUSH(canvas->points, points[i]);
    }
    return true;
}

bool dio_canvas_text(dio_canvas *canvas, const char *text, size_t length, dio_vec2 at,
                     dio_text_style style, dio_color color)
{
    if (length == 0) {
        return true;
    }
    dio_stroke stroke = {DIO_STROKE_TEXT,    {at.x, at.y, at.x, at.y}, color,
                         canvas->text.count, (uint32_t)length,         .style = style};
    if (length > DIO_MOST_CANVAS_TEXT - canvas->text.count || !dio_canvas_add(canvas, stroke)) {
        return false;
    }
    DIO_RESERVE(canvas->text, canvas->text.count + length);
    memcpy(canvas->text.items + canvas->text.count, text, length);
    canvas->text.count += (uint32_t)length;
    return true;
}

static bool enter_group(dio_canvas *canvas)
{
    const dio_group *group = &canvas->groups[canvas->depth];
    return dio_canvas_add(canvas,
                          (dio_stroke){DIO_STROKE_CLIP, group->clip, .origin = group->origin});
}

bool dio_canvas_begin(dio_canvas *canvas, dio_rect part)
{
    canvas->depth = 0;
    canvas->groups[0] = (dio_group){{part.left, part.top}, part, 0};
    return enter_group(canvas);
}

bool dio_canvas_push(dio_canvas *canvas, dio_vec2 shift, float opacity)
{
    assert(canvas->depth < DIO_DEEPEST_GROUP);
    dio_group outer = canvas->groups[canvas->depth];
    canvas->groups[++canvas->depth] =
        (dio_group){{outer.origin.x + shift.x, outer.origin.y + shift.y},
                    outer.clip,
                    1 - (1 - outer.fade) * opacity};
    return enter_group(canvas);
}

bool dio_canvas_clip(dio_canvas *canvas, dio_rect rect)
{
    dio_group *group = &canvas->groups[canvas->depth];
    dio_rect *clip = &group->clip;
    clip->left = dio_max(clip->left, group->origin.x + rect.left);
    clip->top = dio_max(clip->top, group->origin.y + rect.top);
    clip->right = dio_max(clip->left, dio_min(clip->right, group->origin.x + rect.right));
    clip->bottom = dio_max(clip->top, dio_min(clip->bottom, group->origin.y + rect.bottom));
    return enter_group(canvas);
}

bool dio_canvas_pop(dio_canvas *canvas)
{
    assert(canvas->depth > 0);
    canvas->depth--;
    return enter_group(canvas);
}

void dio_canvas_hold(dio_canvas *canvas, const dio_sheet *sheet)
{
    if (canvas->sheets.count == 0 || canvas->sheets.items[canvas->sheets.count - 1] != sheet) {
        dio_atlas_hold(canvas->atlas, sheet);
        DIO_PUSH(canvas->sheets, sheet);
    }
}

void dio_canvas_clear(dio_canvas *canvas)
{
    dio_held_sheets oldest = canvas->earlier_sheets;
    while (oldest.count > 0) {
        dio_atlas_release(canvas->atlas, oldest.items[--oldest.count]);
    }
    canvas->earlier_sheets = canvas->sheets;
    canvas->sheets = oldest;
    canvas->strokes.count = canvas->text.count = canvas->points.count = 0;
    canvas->depth = 0;
    canvas->groups[0] = (dio_group){0};
}

void dio_canvas_free(dio_canvas *canvas)
{
    free(canvas->strokes.items);
    free(canvas->text.items);
    free(canvas->points.items);
    free(canvas->sheets.items);
    free(canvas->earlier_sheets.items);
    *canvas = (dio_canvas){0};
}
