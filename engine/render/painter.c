#include "render/painter.h"

#include <math.h>

#include "render/text.h"

enum { LARGEST_EXACT_GLYPH = 64, LARGEST_GLYPH = 256 };

static dio_vec2 project(const dio_painter *painter, float x, float y)
{
    dio_projection by = painter->projection;
    return (dio_vec2){roundf(by.shift.x + x * by.scale), roundf(by.shift.y + y * by.scale)};
}

static void add_box(dio_painter *painter, dio_rect box, uint32_t region, dio_color color)
{
    DIO_PUSH(painter->quads, (dio_quad){{box.left, box.top},
                                        {box.right - box.left, 0},
                                        {0, box.bottom - box.top},
                                        dio_quad_source(region, 0, true),
                                        dio_color_premultiply(color, 1)});
}

static void add_outline(dio_painter *painter, dio_rect box, dio_color color)
{
    const dio_rect sides[] = {
        {box.left, box.top, box.right, box.top + 1},
        {box.left, box.bottom - 1, box.right, box.bottom},
        {box.left, box.top + 1, box.left + 1, box.bottom - 1},
        {box.right - 1, box.top + 1, box.right, box.bottom - 1},
    };
    for (size_t i = 0; i < DIO_COUNT(sides); i++) {
        add_box(painter, sides[i], DIO_WHITE_REGION, color);
    }
}

static void add_line(dio_painter *painter, dio_vec2 from, dio_vec2 to, dio_color color)
{
    dio_vec2 along = {to.x - from.x, to.y - from.y};
    float length = hypotf(along.x, along.y);
    if (length > 0) {
        dio_vec2 aside = {-along.y / length, along.x / length};
        DIO_PUSH(painter->quads,
                 (dio_quad){from, along, aside, dio_quad_source(DIO_WHITE_REGION, 0, true),
                            dio_color_premultiply(color, 1)});
    }
}

// Each size of a glyph is kept for good, so text that grows and shrinks gets only so many.
static int glyph_size_for(float em)
{
    int size = (int)dio_max(1, dio_min(roundf(em), LARGEST_EXACT_GLYPH));
    while (size < LARGEST_GLYPH && size >= LARGEST_EXACT_GLYPH && (float)size + 0.5F < em) {
        size += size / 8;
    }
    return size;
}

// A glyph of an exact size lands on whole pixels, and so is not resampled.
static void add_glyphs(dio_painter *painter, const char *text, const char *end, dio_vec2 pen,
                       float em, dio_color color)
{
    int size = glyph_size_for(em);
    float scale = size <= LARGEST_EXACT_GLYPH ? 1 : em / (float)size;
    while (text < end) {
        uint32_t character = dio_text_next_character(&text, end);
        dio_glyph glyph = dio_font_glyph(painter->font, character, size);
        if (glyph.area.width > 0) {
            float left = roundf(pen.x) + (float)glyph.area.x * scale;
            float top = roundf(pen.y) + (float)glyph.area.y * scale;
            dio_rect box = {left, top, left + (float)glyph.area.width * scale,
                            top + (float)glyph.area.height * scale};
            add_box(painter, box, glyph.region, color);
        }
        pen.x += dio_font_advance(painter->font, character) * em;
    }
}

static void add_text(dio_painter *painter, const dio_stroke *stroke, const char *text, dio_vec2 at)
{
    const char *end = text + stroke->text_length;
    dio_text_style style = stroke->style;
    float em = style.size * painter->projection.scale;
    float baseline = at.y + dio_font_ascent(painter->font) * em;
    while (text < end) {
        dio_text_line line =
            dio_text_first_line(painter->font, text, end, style.width / style.size);
        dio_vec2 pen = {at.x - line.width * em * style.align, baseline};
        add_glyphs(painter, text, line.end, pen, em, stroke->color);
        baseline += dio_font_line_height(painter->font) * em;
        text = line.next;
    }
}

static void add_stroke(dio_painter *painter, const dio_canvas *canvas, const dio_stroke *stroke)
{
    dio_vec2 from = project(painter, stroke->rect.left, stroke->rect.top);
    dio_vec2 to = project(painter, stroke->rect.right, stroke->rect.bottom);
    dio_rect box = {from.x, from.y, to.x, to.y};
    if (stroke->kind == DIO_STROKE_FILL) {
        add_box(painter, box, DIO_WHITE_REGION, stroke->color);
    } else if (stroke->kind == DIO_STROKE_OUTLINE) {
        add_outline(painter, box, stroke->color);
    } else if (stroke->kind == DIO_STROKE_LINE) {
        add_line(painter, from, to, stroke->color);
    } else {
        add_text(painter, stroke, canvas->text.items + stroke->text_start, from);
    }
}

static bool flush(dio_painter *painter, dio_error *err)
{
    dio_quad_list list = {.quads = painter->quads.items, .quad_count = painter->quads.count};
    painter->quads.count = 0;
    dio_projection pixels = {.scale = 1, .clip = painter->projection.clip};
    return dio_batcher_draw(painter->batcher, &list, pixels, err);
}

bool dio_painter_paint(dio_painter *painter, const dio_canvas *canvas, dio_projection projection,
                       dio_error *err)
{
    painter->projection = projection;
    for (uint32_t i = 0; i < canvas->strokes.count; i++) {
        const dio_stroke *stroke = &canvas->strokes.items[i];
        if (stroke->kind != DIO_STROKE_CLIP) {
            add_stroke(painter, canvas, stroke);
        } else if (flush(painter, err)) {
            painter->projection = dio_projection_inside(projection, stroke->rect);
        } else {
            return false;
        }
    }
    return flush(painter, err);
}
