#include "text/typesetter.h"

#include <string.h>

#include <linebreak.h>

// Past either limit everything is forgotten, and what is still shown is set again. So text that
// changes every frame reuses the same memory.
enum { MOST_KEPT = 1 << 13, MOST_KEPT_BYTES = 1 << 18, SLOTS = 2 * MOST_KEPT };

enum { DEFAULT_SIZE = 12 };

typedef struct kept {
    const dio_font *font;
    float wrap;
    uint32_t hash, first_byte, length;
    uint32_t first_line, line_count;
    float width;
} kept;

struct dio_typesetter {
    dio_fonts fonts;
    dio_glyphs *glyphs;
    dio_galley galley;
    uint32_t fonts_version;
    DIO_ARRAY(kept) kept;
    DIO_ARRAY(char) bytes;
    uint16_t slots[SLOTS]; // A hash table of places in `kept`, from 1.
};

dio_typesetter *dio_typesetter_create(const dio_files *files, dio_atlas *atlas,
                                      const struct dio_bundle_file *builtin_font)
{
    dio_typesetter *typesetter = dio_alloc(1, sizeof *typesetter);
    dio_error err;
    if (!dio_fonts_open(&typesetter->fonts, files, builtin_font, &err)) {
        dio_log("diorama: this program was built with a bad -Dfont: %s", err.message);
        exit(EXIT_FAILURE);
    }
    typesetter->glyphs = dio_glyphs_create(atlas);
    init_linebreak();
    return typesetter;
}

void dio_typesetter_destroy(dio_typesetter *typesetter)
{
    if (typesetter) {
        free(typesetter->kept.items);
        free(typesetter->bytes.items);
        dio_galley_free(&typesetter->galley);
        dio_glyphs_destroy(typesetter->glyphs);
        dio_fonts_close(&typesetter->fonts);
        free(typesetter);
    }
}

dio_fonts *dio_typesetter_fonts(dio_typesetter *typesetter)
{
    return &typesetter->fonts;
}

dio_glyphs *dio_typesetter_glyphs(dio_typesetter *typesetter)
{
    return typesetter->glyphs;
}

static void forget_all(dio_typesetter *typesetter)
{
    typesetter->kept.count = typesetter->bytes.count = 0;
    typesetter->fonts_version = typesetter->fonts.version;
    memset(typesetter->slots, 0, sizeof typesetter->slots);
    dio_galley_clear(&typesetter->galley);
}

// FNV-1a.
static uint32_t add_to_hash(uint32_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ ((const unsigned char *)data)[i]) * 16777619U;
    }
    return hash;
}

// The slot that holds this text, or the empty one where it belongs.
static uint16_t *find_slot(dio_typesetter *typesetter, const kept *wanted, const char *text)
{
    for (uint32_t at = wanted->hash ^ wanted->hash >> 16;; at++) {
        uint16_t *slot = &typesetter->slots[at % SLOTS];
        const kept *known = *slot ? &typesetter->kept.items[*slot - 1] : NULL;
        if (!known ||
            (known->hash == wanted->hash && known->font == wanted->font &&
             known->wrap == wanted->wrap && known->length == wanted->length &&
             memcmp(typesetter->bytes.items + known->first_byte, text, known->length) == 0)) {
            return slot;
        }
    }
}

static void set_anew(dio_typesetter *typesetter, kept made, const char *text)
{
    made.first_byte = typesetter->bytes.count;
    typesetter->bytes.count += made.length;
    DIO_RESERVE(typesetter->bytes, typesetter->bytes.count + 1);
    memcpy(typesetter->bytes.items + made.first_byte, text, made.length);

    dio_galley *galley = &typesetter->galley;
    made.first_line = galley->lines.count;
    dio_galley_set(galley, made.font, text, made.length, made.wrap);
    made.line_count = galley->lines.count - made.first_line;
    for (uint32_t i = made.first_line; i < galley->lines.count; i++) {
        made.width = dio_max(made.width, galley->lines.items[i].width);
    }
    DIO_PUSH(typesetter->kept, made);
}

static const kept *find_or_set(dio_typesetter *typesetter, kept wanted, const char *text)
{
    if (typesetter->kept.count == MOST_KEPT || typesetter->bytes.count > MOST_KEPT_BYTES ||
        typesetter->fonts_version != typesetter->fonts.version) {
        forget_all(typesetter);
    }
    wanted.hash = add_to_hash(2166136261U, &wanted.wrap, sizeof wanted.wrap);
    wanted.hash = add_to_hash(wanted.hash, text, wanted.length);
    uint16_t *slot = find_slot(typesetter, &wanted, text);
    if (*slot == 0) {
        set_anew(typesetter, wanted, text);
        *slot = (uint16_t)typesetter->kept.count;
    }
    return &typesetter->kept.items[*slot - 1];
}

static void stack_lines(dio_text_block *block, const dio_text_style *style)
{
    const dio_face *face = block->face;
    float spacing = style->line_spacing > 0 ? style->line_spacing : 1;
    block->line_height = face->ascent + face->descent;
    block->line_step = dio_face_snap(face, (block->line_height + face->line_gap) * spacing);
    block->height = block->line_height + (float)(block->line_count - 1) * block->line_step;
    const float above[] = {
        [DIO_VALIGN_TOP] = 0,
        [DIO_VALIGN_MIDDLE] = block->height / 2,
        [DIO_VALIGN_BOTTOM] = block->height,
        [DIO_VALIGN_BASELINE] = face->ascent,
    };
    block->top = dio_face_snap(face, -above[style->valign]);
}

static float em_of(float size, const dio_face *face)
{
    return size > 0 ? size : (float)(face->desc.pixel_size ? face->desc.pixel_size : DEFAULT_SIZE);
}

float dio_text_size(const dio_text_style *style)
{
    return em_of(style->size, dio_font_first_face(style->font));
}

dio_text_block dio_typeset(dio_typesetter *typesetter, const char *text, size_t length,
                           const dio_text_style *style)
{
    const dio_font *font = style->font ? style->font : &typesetter->fonts.every;
    const dio_face *face = dio_font_first_face(font);
    float em = em_of(style->size, face);
    kept wanted = {.font = font,
                   .wrap = style->width / em,
                   .length = length < DIO_LONGEST_TEXT ? (uint32_t)length : DIO_LONGEST_TEXT};
    const kept *found = find_or_set(typesetter, wanted, text);
    const dio_galley *galley = &typesetter->galley;
    dio_text_block block = {
        .lines = &galley->lines.items[found->first_line],
        .line_count = found->line_count,
        .glyphs = galley->glyphs.items,
        .clusters = galley->clusters.items,
        .face = face,
        .em = em,
        .align = style->align,
        .width = found->width,
    };
    stack_lines(&block, style);
    return block;
}
