#include "render/painter.h"

#include <string.h>

#include "render/shapes.h"

// More than this are drawn before going on, so that memory does not follow the shapes' sizes.
enum { MOST_WAITING_QUADS = 1 << 16 };

dio_painter dio_painter_make(dio_batcher *batcher, dio_typesetter *typesetter)
{
    return (dio_painter){batcher, typesetter, .stencil = dio_stencil_create()};
}

void dio_painter_free(dio_painter *painter)
{
    dio_stencil_destroy(painter->stencil);
    free(painter->quads.items);
}

static void add_text(dio_painter *painter, const dio_stroke *stroke, const char *text)
{
    dio_text_block block = dio_typeset(painter->typesetter, text, stroke->length, &stroke->style);
    dio_vec2 at = {stroke->rect.left, stroke->rect.top};
    if (block.face->desc.pixel_size) {
        at = (dio_vec2){dio_nearest_pixel(at.x), dio_nearest_pixel(at.y)};
    }
    dio_projection by = painter->projection;
    dio_lettering how = {
        .pen = {{by.shift.x + at.x * by.scale, by.shift.y + at.y * by.scale},
                {by.scale, 0},
                {0, by.scale},
                dio_quad_source(DIO_WHITE_REGION, 0, painter->smooth),
                dio_color_premultiply(stroke->color, 1)},
        .outline = stroke->style.outline,
        .outline_color =
            dio_color_premultiply(stroke->style.outline_color, (float)stroke->color.alpha / 255),
        .seen = dio_rect_of_area(by.clip),
    };
    dio_letter_block(&painter->quads, dio_typesetter_glyphs(painter->typesetter), &block, &how);
}

static uint8_t share_of(uint8_t channel, uint8_t share)
{
    return (uint8_t)((channel * share + 127) / 255);
}

// The stroke's quad is scaled along each axis, and then shifted.
static void add_picture(dio_painter *painter, const dio_stroke *stroke, dio_vec2 scale,
                        dio_vec2 shift)
{
    const dio_quad *quad = &stroke->quad;
    uint8_t opacity = stroke->color.alpha;
    DIO_PUSH(
        painter->quads,
        (dio_quad){{shift.x + quad->corner.x * scale.x, shift.y + quad->corner.y * scale.y},
                   {quad->across.x * scale.x, quad->across.y * scale.y},
                   {quad->down.x * scale.x, quad->down.y * scale.y},
                   quad->source,
                   {share_of(quad->color.red, opacity), share_of(quad->color.green, opacity),
                    share_of(quad->color.blue, opacity), share_of(quad->color.alpha, opacity)}});
}

static void add_slice(dio_painter *painter, const dio_stroke *stroke)
{
    dio_rect box = dio_painter_box(painter, stroke->rect);
    add_picture(painter, stroke, (dio_vec2){box.right - box.left, box.bottom - box.top},
                (dio_vec2){box.left, box.top});
}

static void add_stroke(dio_painter *painter, const dio_canvas *canvas, const dio_stroke *stroke)
{
    dio_projection by = painter->projection;
    switch (stroke->kind) {
    case DIO_STROKE_FILL:
    case DIO_STROKE_OUTLINE:
        dio_paint_box(painter, stroke);
        break;
    case DIO_STROKE_LINE:
        dio_paint_line(painter, stroke);
        break;
    case DIO_STROKE_ARC:
        dio_paint_arc(painter, stroke);
        break;
    case DIO_STROKE_POLYGON:
        dio_paint_polygon(painter, stroke, canvas->points.items + stroke->start);
        break;
    case DIO_STROKE_TEXT:
        add_text(painter, stroke, canvas->text.items + stroke->start);
        break;
    case DIO_STROKE_IMAGE:
        add_picture(painter, stroke, (dio_vec2){by.scale, by.scale}, by.shift);
        break;
    case DIO_STROKE_SLICE:
        add_slice(painter, stroke);
        break;
    case DIO_STROKE_CLIP:
        break;
    }
    if (painter->quads.count > 0) {
        const dio_quad *last = &painter->quads.items[painter->quads.count - 1];
        painter->smooth = dio_material_is_smooth(dio_quad_material(last));
    }
}

static bool flush(dio_painter *painter, dio_error *err)
{
    dio_quad_list list = {.quads = painter->quads.items, .quad_count = painter->quads.count};
    painter->quads.count = 0;
    dio_projection pixels = {.scale = 1, .clip = painter->projection.clip};
    return dio_batcher_draw(painter->batcher, &list, pixels, err);
}

// Only a new clip ends a batch; a new origin does not.
static bool enter_group(dio_painter *painter, dio_projection whole, const dio_stroke *stroke,
                        dio_error *err)
{
    dio_projection next = dio_projection_inside(whole, stroke->rect);
    next.shift = (dio_vec2){whole.shift.x + stroke->origin.x * whole.scale,
                            whole.shift.y + stroke->origin.y * whole.scale};
    bool same_clip = memcmp(&next.clip, &painter->projection.clip, sizeof next.clip) == 0;
    bool flushed = same_clip || flush(painter, err);
    painter->projection = next;
    return flushed;
}

bool dio_painter_paint(dio_painter *painter, const dio_canvas *canvas, dio_projection projection,
                       dio_error *err)
{
    painter->projection = projection;
    for (uint32_t i = 0; i < canvas->strokes.count; i++) {
        const dio_stroke *stroke = &canvas->strokes.items[i];
        if ((stroke->kind == DIO_STROKE_CLIP && !enter_group(painter, projection, stroke, err)) ||
            (painter->quads.count > MOST_WAITING_QUADS && !flush(painter, err))) {
            return false;
        }
        if (stroke->color.alpha > 0) {
            add_stroke(painter, canvas, stroke);
        }
    }
    return flush(painter, err);
}
