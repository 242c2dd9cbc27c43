#include "scene/lettering.h"

#include <math.h>

// Ems, in pixels. Small glyphs are drawn at four places within a pixel, to space them evenly. Large
// ones are drawn in few sizes and shrunk to fit, so that text which grows costs little.
enum { LARGEST_SHIFTED = 24, LARGEST_EXACT = 128 };

// No glyph is taken to reach further from its pen than this many ems.
enum { REACH = 4 };

typedef struct press {
    dio_quads *out;
    dio_glyphs *glyphs;
    const dio_lettering *how;
    dio_vec2 across, down; // An em each.
    float em;
    bool upright;
    bool exact;    // A glyph's pixels are the target's.
    uint32_t size; // In quarters of a pixel.
    float outline; // In ems. 0 while the glyphs themselves are drawn.
    dio_color color;
} press;

float dio_nearest_pixel(float place)
{
    return floorf(place + 0.5F + 1.0F / 64);
}

static uint32_t size_to_draw(float em)
{
    if (em <= LARGEST_EXACT) {
        return em < LARGEST_SHIFTED ? 2 * (uint32_t)dio_max(1, roundf(em * 2))
                                    : 4 * (uint32_t)roundf(em);
    }
    uint32_t size = LARGEST_EXACT;
    while ((float)size < em && size < DIO_LARGEST_GLYPH) {
        size += size / 8;
    }
    return 4 * (size < DIO_LARGEST_GLYPH ? size : DIO_LARGEST_GLYPH);
}

static dio_vec2 along(dio_vec2 start, dio_vec2 across, dio_vec2 down, float x, float y)
{
    return (dio_vec2){start.x + x * across.x + y * down.x, start.y + x * across.y + y * down.y};
}

// `across` and `down` are one of the glyph's pixels each.
static void add_quad(const press *with, dio_glyph_desc desc, dio_vec2 pen, dio_vec2 across,
                     dio_vec2 down, bool smooth)
{
    dio_glyph glyph = dio_glyphs_find(with->glyphs, desc);
    if (glyph.area.width > 0) {
        float width = (float)glyph.area.width;
        float height = (float)glyph.area.height;
        uint32_t rest = with->how->pen.source & ~dio_quad_source(DIO_MOST_REGIONS - 1, 0, true);
        DIO_PUSH(*with->out,
                 (dio_quad){along(pen, across, down, (float)glyph.area.x, (float)glyph.area.y),
                            {across.x * width, across.y * width},
                            {down.x * height, down.y * height},
                            rest | dio_quad_source(glyph.region, 0, smooth),
                            with->color});
    }
}

static void add_scaled(const press *with, dio_glyph_desc desc, dio_vec2 pen, bool smooth)
{
    float share = 4 / (float)desc.size;
    add_quad(with, desc, pen, (dio_vec2){with->across.x * share, with->across.y * share},
             (dio_vec2){with->down.x * share, with->down.y * share}, smooth);
}

static void add_exact(const press *with, dio_glyph_desc desc, dio_vec2 pen)
{
    float steps = with->em < LARGEST_SHIFTED ? 4 : 1;
    float x = dio_nearest_pixel(pen.x * steps) / steps;
    desc.shift = (uint32_t)((x - floorf(x)) * 4);
    add_quad(with, desc, (dio_vec2){floorf(x), dio_nearest_pixel(pen.y)}, (dio_vec2){1, 0},
             (dio_vec2){0, 1}, dio_material_is_smooth(dio_quad_material(&with->how->pen)));
}

static bool is_near(const press *with, dio_vec2 pen)
{
    float reach = REACH * with->em;
    dio_rect around = {pen.x - reach, pen.y - reach, pen.x + reach, pen.y + reach};
    return dio_rect_overlaps(around, with->how->seen);
}

// A whole number of `step`s, and at least one if there is an outline at all.
static uint32_t outline_for(const press *with, uint32_t size, uint32_t step)
{
    float steps = roundf(with->outline * (float)size / (float)step);
    return with->outline > 0 ? step * (uint32_t)dio_max(1, steps) : 0;
}

static void add_glyph(const press *with, const dio_set_glyph *glyph, dio_vec2 start)
{
    const dio_face *face = glyph->face;
    dio_vec2 pen =
        along(start, with->across, with->down, dio_face_snap(face, glyph->pen.x), glyph->pen.y);
    if (!is_near(with, pen)) {
        return;
    }
    uint32_t own_size = 4 * (uint32_t)face->desc.pixel_size;
    dio_glyph_desc desc = {face, glyph->id, own_size ? own_size : with->size, 0, 0};
    desc.outline = outline_for(with, desc.size, own_size ? 4 : 1);
    if (with->exact && !own_size) {
        add_exact(with, desc, pen);
    } else {
        add_scaled(with, desc, pen, !own_size);
    }
}

// An upright line starts on a pixel, so that text which moves keeps its shapes and does not
// shimmer.
static dio_vec2 line_start(const press *with, const dio_text_block *block, uint32_t line)
{
    dio_vec2 corner = dio_line_corner(block, line);
    dio_vec2 start = along(with->how->pen.corner, with->across, with->down, corner.x,
                           corner.y + block->face->ascent);
    return with->upright ? (dio_vec2){dio_nearest_pixel(start.x), dio_nearest_pixel(start.y)}
                         : start;
}

static void add_lines(const press *with, const dio_text_block *block)
{
    for (uint32_t number = 0; number < block->line_count; number++) {
        const dio_line *line = &block->lines[number];
        dio_vec2 start = line_start(with, block, number);
        for (uint32_t i = 0; i < line->glyph_count; i++) {
            add_glyph(with, &block->glyphs[line->first_glyph + i], start);
        }
    }
}

void dio_letter_block(dio_quads *out, dio_glyphs *glyphs, const dio_text_block *block,
                      const dio_lettering *how)
{
    press with = {.out = out, .glyphs = glyphs, .how = how};
    with.across = (dio_vec2){how->pen.across.x * block->em, how->pen.across.y * block->em};
    with.down = (dio_vec2){how->pen.down.x * block->em, how->pen.down.y * block->em};
    with.em = dio_max(hypotf(with.across.x, with.across.y), hypotf(with.down.x, with.down.y));
    if (!(with.em >= 0.5F && with.em < 1e9F)) {
        return;
    }
    with.upright = with.across.y == 0 && with.down.x == 0;
    with.exact = with.upright && with.em <= LARGEST_EXACT && with.em - with.across.x < 0.01F &&
                 with.em - with.down.y < 0.01F;
    with.size = size_to_draw(with.em);
    if (how->outline > 0) {
        with.outline = dio_min(how->outline / block->em, 0.5F);
        with.color = how->outline_color;
        add_lines(&with, block);
    }
    with.outline = 0;
    with.color = how->pen.color;
    add_lines(&with, block);
}
