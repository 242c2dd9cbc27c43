#include "atlas/font.h"

#include <assert.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

#include "atlas/lookup.h"

// Glyphs are kept for good, so text in ever new sizes must not crowd out the game's images.
enum { MOST_GLYPH_PIXELS = 16 * DIO_PAGE_SIDE * DIO_PAGE_SIDE };

struct dio_font {
    dio_atlas *atlas;
    FT_Library library; // Owns the face.
    FT_Face face;
    DIO_ARRAY(dio_glyph) glyphs;
    dio_lookup glyphs_by_key;
    size_t stored_pixels;
};

dio_font *dio_font_create(dio_atlas *atlas, const char *name, const void *data, size_t size,
                          dio_error *err)
{
    dio_font *font = dio_alloc(1, sizeof *font);
    font->atlas = atlas;
    if (FT_Init_FreeType(&font->library) != 0 ||
        FT_New_Memory_Face(font->library, data, (FT_Long)size, 0, &font->face) != 0 ||
        !FT_IS_SCALABLE(font->face) || font->face->units_per_EM == 0) {
        dio_error_set(err, "%s: cannot be read, expected a TrueType or OpenType font", name);
        dio_font_destroy(font);
        return NULL;
    }
    return font;
}

void dio_font_destroy(dio_font *font)
{
    if (font) {
        FT_Done_FreeType(font->library);
        dio_lookup_free(&font->glyphs_by_key);
        free(font->glyphs.items);
        free(font);
    }
}

static float in_ems(const dio_font *font, FT_Long font_units)
{
    return (float)font_units / (float)font->face->units_per_EM;
}

float dio_font_advance(dio_font *font, uint32_t character)
{
    FT_Fixed advance = 0;
    FT_Get_Advance(font->face, FT_Get_Char_Index(font->face, character), FT_LOAD_NO_SCALE,
                   &advance);
    return in_ems(font, advance);
}

float dio_font_ascent(const dio_font *font)
{
    return in_ems(font, font->face->ascender);
}

float dio_font_line_height(const dio_font *font)
{
    return in_ems(font, font->face->height);
}

// Premultiplied white has its coverage in all four channels.
static dio_picture white_picture(const FT_Bitmap *coverage)
{
    dio_picture picture = {(int)coverage->width, (int)coverage->rows,
                           dio_alloc((size_t)coverage->width * coverage->rows, 4)};
    uint8_t *pixel = picture.rgba;
    for (int y = 0; y < picture.height; y++) {
        const uint8_t *row = coverage->buffer + (ptrdiff_t)y * coverage->pitch;
        for (int x = 0; x < picture.width; x++, pixel += 4) {
            memset(pixel, row[x], 4);
        }
    }
    return picture;
}

static bool store(dio_font *font, const FT_Bitmap *coverage, uint32_t *region)
{
    size_t pixels = (size_t)coverage->width * coverage->rows;
    dio_error ignored;
    if (pixels == 0 || coverage->width > DIO_PAGE_SIDE || coverage->rows > DIO_PAGE_SIDE ||
        font->stored_pixels + pixels > MOST_GLYPH_PIXELS ||
        !dio_atlas_adopt(font->atlas, white_picture(coverage), region, &ignored)) {
        return false;
    }
    font->stored_pixels += pixels;
    return true;
}

// Light hinting sharpens only heights, so glyphs keep the widths that text is measured by.
static bool rasterize(FT_Face face, uint32_t glyph_number, int size)
{
    return FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) == 0 &&
           FT_Load_Glyph(face, glyph_number,
                         FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) == 0;
}

dio_glyph dio_font_glyph(dio_font *font, uint32_t character, int size)
{
    assert(size >= 1 && size <= DIO_LARGEST_GLYPH);
    // All the characters that the font lacks have one number, and so share one box.
    uint32_t key[] = {FT_Get_Char_Index(font->face, character), (uint32_t)size};
    uint32_t known = 0;
    if (dio_lookup_find(font->glyphs_by_key, key, sizeof key, &known)) {
        return font->glyphs.items[known];
    }
    dio_glyph glyph = {0};
    const FT_GlyphSlotRec *drawn = font->face->glyph;
    if (rasterize(font->face, key[0], size) && store(font, &drawn->bitmap, &glyph.region)) {
        glyph.area = (dio_area){drawn->bitmap_left, -drawn->bitmap_top, (int)drawn->bitmap.width,
                                (int)drawn->bitmap.rows};
    }
    dio_lookup_add(&font->glyphs_by_key, key, sizeof key, font->glyphs.count);
    DIO_PUSH(font->glyphs, glyph);
    return glyph;
}
