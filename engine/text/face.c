#include "text/face.h"

#include <math.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include <hb.h>

#include "base/geometry.h"

static bool open_outlines(dio_face *face, FT_Library library, const void *data, size_t size,
                          dio_error *err)
{
    const dio_face_desc *desc = &face->desc;
    if (size >= 3 && memcmp(data, "wOF", 3) == 0) {
        return dio_fail(err, "%s: is a web font, expected the TTF or OTF that it was made from",
                        desc->path);
    }
    if (FT_New_Memory_Face(library, data, (FT_Long)size, desc->index, &face->outlines) != 0) {
        bool has_first = FT_New_Memory_Face(library, data, (FT_Long)size, 0, &face->outlines) == 0;
        return has_first
                   ? dio_fail(err, "%s: has no face %d, expected 0 to %ld", desc->path, desc->index,
                              face->outlines->num_faces - 1)
                   : dio_fail(err, "%s: is damaged or is not a font, expected a TTF, OTF or TTC",
                              desc->path);
    }
    if (!FT_IS_SFNT(face->outlines) || !FT_IS_SCALABLE(face->outlines)) {
        return dio_fail(err, "%s: has no TrueType or CFF outlines, expected a TTF, OTF or TTC",
                        desc->path);
    }
    return true;
}

// Shapes in the font's own units and never at a window's size, so text measures the same anywhere.
static bool open_shaping(dio_face *face, const void *data, size_t size, dio_error *err)
{
    hb_blob_t *blob = hb_blob_create(data, (unsigned)size, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *tables = hb_face_create(blob, (unsigned)face->desc.index);
    face->shaping = hb_font_create(tables);
    int units = face->desc.pixel_size ? face->desc.pixel_size : (int)hb_face_get_upem(tables);
    bool has_glyphs = hb_face_get_glyph_count(tables) > 0;
    hb_face_destroy(tables);
    hb_blob_destroy(blob);

    hb_font_set_scale(face->shaping, units, units);
    hb_font_extents_t extents;
    hb_font_get_extents_for_direction(face->shaping, HB_DIRECTION_LTR, &extents);
    face->unit = 1 / (float)units;
    face->ascent = fabsf((float)extents.ascender) * face->unit;
    face->descent = fabsf((float)extents.descender) * face->unit;
    face->line_gap = dio_max(0, (float)extents.line_gap) * face->unit;
    return (has_glyphs && face->ascent > 0) ||
           dio_fail(err, "%s: is damaged, expected a font with glyphs and a height",
                    face->desc.path);
}

dio_face *dio_face_open(FT_Library library, dio_face_desc desc, const void *data, size_t size,
                        dio_error *err)
{
    dio_face *face = dio_alloc(1, sizeof *face);
    face->desc = desc;
    face->desc.path = dio_copy_text(desc.path, strlen(desc.path));
    if (!open_outlines(face, library, data, size, err) || !open_shaping(face, data, size, err)) {
        dio_face_close(face);
        return NULL;
    }
    return face;
}

void dio_face_close(dio_face *face)
{
    hb_font_destroy(face->shaping);
    FT_Done_Face(face->outlines);
    free(face->owned_data);
    free((char *)face->desc.path);
    free(face);
}

bool dio_face_has(const dio_face *face, uint32_t character)
{
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(face->shaping, character, &glyph);
}

float dio_face_snap(const dio_face *face, float length)
{
    // Centring leaves many exact halves, and they must all fall the same way.
    return face->desc.pixel_size ? floorf(length / face->unit + 0.51F) * face->unit : length;
}
