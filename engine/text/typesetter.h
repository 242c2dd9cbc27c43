// Lays text out, and remembers what it has laid out. The result depends on no window or driver.
#ifndef DIO_TEXT_TYPESETTER_H
#define DIO_TEXT_TYPESETTER_H

#include "base/color.h"
#include "text/galley.h"
#include "text/glyphs.h"

enum { DIO_LONGEST_TEXT = 1 << 16 }; // In bytes.

typedef enum dio_valign {
    DIO_VALIGN_TOP,
    DIO_VALIGN_MIDDLE,
    DIO_VALIGN_BOTTOM,
    DIO_VALIGN_BASELINE,
} dio_valign;

typedef struct dio_text_style {
    float size;           // The em. 0 is a pixel font's own, or else 12.
    float width;          // Lines wrap to this. 0 does not wrap.
    float align;          // Where x is along each line: 0 its left, 0.5 its middle, 1 its right.
    dio_valign valign;    // Where y is.
    float line_spacing;   // In the font's line heights. 0 is 1.
    const dio_font *font; // NULL is the built-in face, and then all others that are loaded.
    float outline;
    dio_color outline_color;
} dio_text_style;

// Borrowed until the typesetter is next used. Lengths are in ems, from where the text is put.
typedef struct dio_text_block {
    const dio_line *lines;
    uint32_t line_count; // At least 1.
    const dio_set_glyph *glyphs;
    const dio_cluster *clusters;
    const dio_face *face; // The font's first.
    float em;             // In the style's units.
    float align, top, width, height;
    float line_height, line_step;
} dio_text_block;

typedef struct dio_typesetter dio_typesetter;

// Borrows all three until it is destroyed.
dio_typesetter *dio_typesetter_create(const dio_files *files, dio_atlas *atlas,
                                      const struct dio_bundle_file *builtin_font);
void dio_typesetter_destroy(dio_typesetter *typesetter); // Accepts NULL.

dio_fonts *dio_typesetter_fonts(dio_typesetter *typesetter);
dio_glyphs *dio_typesetter_glyphs(dio_typesetter *typesetter);

// The em that a style with a font comes to.
float dio_text_size(const dio_text_style *style);

// Any bytes will do; those beyond DIO_LONGEST_TEXT are left out.
dio_text_block dio_typeset(dio_typesetter *typesetter, const char *text, size_t length,
                           const dio_text_style *style);

// A line's top left.
static inline dio_vec2 dio_line_corner(const dio_text_block *block, uint32_t line)
{
    return (dio_vec2){dio_face_snap(block->face, -block->align * block->lines[line].width),
                      block->top + (float)line * block->line_step};
}

#endif
