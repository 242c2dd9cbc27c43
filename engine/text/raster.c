#include "text/raster.h"

#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include "atlas/atlas.h"

// FreeType counts in 64ths of a pixel.
enum { PIXEL = 64, QUARTER = 16, LARGEST_HINTED = 40 * PIXEL };

// Light hinting sharpens only heights, so glyphs keep the widths that text is measured by.
static FT_Outline *load_outline(dio_glyph_desc desc)
{
    FT_Face face = desc.face->outlines;
    FT_F26Dot6 size = (FT_F26Dot6)desc.size * QUARTER;
    bool hinted = !desc.face->desc.pixel_size && size <= LARGEST_HINTED;
    FT_Int32 flags = FT_LOAD_NO_BITMAP | (hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING);
    bool loaded =
        FT_Set_Char_Size(face, 0, size, 72, 72) == 0 && FT_Load_Glyph(face, desc.id, flags) == 0 &&
        face->glyph->format == FT_GLYPH_FORMAT_OUTLINE && face->glyph->outline.n_points > 0;
    return loaded ? &face->glyph->outline : NULL;
}

// Moves the outline into a bitmap's place. The clear pixel all around lets it be filtered smoothly.
static bool frame_outline(FT_Outline *outline, dio_glyph_desc desc, dio_area *area)
{
    const FT_Pos farthest = (FT_Pos)4 * DIO_PAGE_SIDE * PIXEL;
    FT_Pos margin = (FT_Pos)desc.outline * QUARTER + PIXEL;
    FT_BBox box;
    FT_Outline_Translate(outline, (FT_Pos)desc.shift * QUARTER, 0);
    FT_Outline_Get_CBox(outline, &box);
    if (box.xMin < -farthest || box.yMin < -farthest || box.xMax > farthest ||
        box.yMax > farthest) {
        return false;
    }
    box = (FT_BBox){(box.xMin - margin) & -PIXEL, (box.yMin - margin) & -PIXEL,
                    (box.xMax + margin + PIXEL - 1) & -PIXEL,
                    (box.yMax + margin + PIXEL - 1) & -PIXEL};
    *area = (dio_area){(int)(box.xMin / PIXEL), (int)(-box.yMax / PIXEL),
                       (int)((box.xMax - box.xMin) / PIXEL), (int)((box.yMax - box.yMin) / PIXEL)};
    FT_Outline_Translate(outline, -box.xMin, -box.yMin);
    return area->width <= DIO_PAGE_SIDE && area->height <= DIO_PAGE_SIDE;
}

static void fill(FT_Library library, FT_Outline *outline, dio_area area, void *coverage)
{
    FT_Bitmap bitmap = {.rows = (unsigned)area.height,
                        .width = (unsigned)area.width,
                        .pitch = area.width,
                        .buffer = coverage,
                        .num_grays = 256,
                        .pixel_mode = FT_PIXEL_MODE_GRAY};
    FT_Outline_Get_Bitmap(library, outline, &bitmap);
}

static void stroke(FT_GlyphSlot slot, FT_Fixed radius, dio_area area, uint8_t *coverage)
{
    FT_Stroker stroker = NULL;
    FT_Glyph glyph = NULL;
    if (FT_Stroker_New(slot->library, &stroker) != 0 || FT_Get_Glyph(slot, &glyph) != 0) {
        dio_out_of_memory();
    }
    FT_Stroker_Set(stroker, radius, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    if (FT_Glyph_StrokeBorder(&glyph, stroker, false, true) == 0) {
        fill(slot->library, &((FT_OutlineGlyph)glyph)->outline, area, coverage);
    }
    FT_Done_Glyph(glyph);
    FT_Stroker_Done(stroker);
}

// A pixel font's outline has square corners.
static void thicken(const uint8_t *body, int radius, dio_area area, uint8_t *coverage)
{
    for (int i = 0; i < area.width * area.height; i++) {
        int x = i % area.width;
        int y = i / area.width;
        dio_area around = {x - radius, y - radius, 2 * radius + 1, 2 * radius + 1};
        around = dio_area_intersection(around, (dio_area){0, 0, area.width, area.height});
        for (int row = around.y; body[i] && row < around.y + around.height; row++) {
            memset(&coverage[row * area.width + around.x], 255, (size_t)around.width);
        }
    }
}

// It is hollow under the solid part of its glyph, so that text which fades keeps its colour.
static uint8_t *draw_outline(dio_glyph_desc desc, dio_area area, const uint8_t *body)
{
    size_t count = (size_t)area.width * (size_t)area.height;
    uint8_t *coverage = dio_alloc(count, 1);
    if (desc.face->desc.pixel_size) {
        thicken(body, (int)desc.outline / 4, area, coverage);
    } else {
        stroke(desc.face->outlines->glyph, (FT_Fixed)desc.outline * QUARTER, area, coverage);
    }
    for (size_t i = 0; i < count; i++) {
        coverage[i] = body[i] == 255 ? 0 : coverage[i];
    }
    return coverage;
}

bool dio_glyph_rasterize(dio_glyph_desc desc, dio_picture *picture, dio_area *area)
{
    FT_Outline *outline = load_outline(desc);
    if (!outline || !frame_outline(outline, desc, area)) {
        return false;
    }
    size_t count = (size_t)area->width * (size_t)area->height;
    uint8_t *body = dio_alloc(count, 1);
    fill(desc.face->outlines->glyph->library, outline, *area, body);
    for (size_t i = 0; desc.face->desc.pixel_size && i < count; i++) {
        body[i] = body[i] < 128 ? 0 : 255;
    }
    uint8_t *around = desc.outline ? draw_outline(desc, *area, body) : NULL;
    // Premultiplied white has its coverage in all four channels.
    *picture = (dio_picture){area->width, area->height, dio_alloc(count, 4)};
    for (size_t i = 0; i < count; i++) {
        memset(&picture->rgba[4 * i], around ? around[i] : body[i], 4);
    }
    free(around);
    free(body);
    return true;
}
