#include "text/paragraph.h"

#include <fribidi.h>
#include <hb.h>
#include <linebreak.h>

#include "base/utf8.h"

enum {
    FIRST_MARK = 0x300,
    FIRST_RIGHT_TO_LEFT = 0x590,
    NON_JOINER = 0x200c,
    JOINER = 0x200d,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
};

// Decoding

static size_t decode(dio_paragraph *paragraph, const char *text, size_t length, size_t start)
{
    paragraph->characters.count = paragraph->letters.count = 0;
    const char *end = text + length;
    for (const char *at = text + start;;) {
        DIO_PUSH(paragraph->letters, (dio_letter){.byte = (uint32_t)(at - text)});
        if (at == end) {
            return length + 1;
        }
        uint32_t character = dio_utf8_next(&at, end);
        if (character == '\n' || character == '\r' || character == LINE_SEPARATOR ||
            character == PARAGRAPH_SEPARATOR) {
            return (size_t)(at - text) + (character == '\r' && at < end && *at == '\n');
        }
        DIO_PUSH(paragraph->characters, character < ' ' ? ' ' : character);
    }
}

// Clusters

static hb_unicode_general_category_t category_of(uint32_t character)
{
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

static bool is_within(uint32_t character, uint32_t first, uint32_t last)
{
    return character >= first && character <= last;
}

static bool extends_cluster(uint32_t before, uint32_t character)
{
    if (character < FIRST_MARK) {
        return false;
    }
    hb_unicode_general_category_t category = category_of(character);
    bool is_mark = category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
                   category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
                   category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
    bool continues_syllable = is_within(character, 0x1160, 0x11ff); // Hangul's vowels and finals.
    bool continues_emoji =
        is_within(character, 0x1f3fb, 0x1f3ff) ||
        (before == JOINER && category == HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL);
    return is_mark || continues_syllable || continues_emoji || character == JOINER ||
           character == NON_JOINER;
}

static void find_clusters(dio_paragraph *paragraph)
{
    const uint32_t *characters = paragraph->characters.items;
    dio_letter *letters = paragraph->letters.items;
    for (uint32_t i = 1; i < paragraph->letters.count; i++) {
        bool extends =
            i < paragraph->characters.count && extends_cluster(characters[i - 1], characters[i]);
        letters[i].cluster = extends ? letters[i - 1].cluster : i;
    }
}

uint32_t dio_paragraph_next_cluster(const dio_paragraph *paragraph, uint32_t letter)
{
    uint32_t next = letter + 1;
    while (paragraph->letters.items[next].cluster != next) {
        next++;
    }
    return next;
}

// Faces

// The shaper hides what is invisible, and makes spaces of any width from the plain one.
static bool can_show(const dio_face *face, uint32_t character)
{
    if (dio_face_has(face, character)) {
        return true;
    }
    hb_unicode_general_category_t category = category_of(character);
    bool selects_variant =
        is_within(character, 0xfe00, 0xfe0f) || is_within(character, 0xe0100, 0xe01ef);
    return selects_variant || category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           (category == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR && dio_face_has(face, ' '));
}

static bool can_show_cluster(const dio_face *face, const uint32_t *cluster, uint32_t length)
{
    uint32_t shown = 0;
    hb_codepoint_t composed = cluster[0];
    for (uint32_t i = 1; i < length && hb_unicode_compose(hb_unicode_funcs_get_default(), composed,
                                                          cluster[i], &composed);
         i++) {
        shown = dio_face_has(face, composed) ? i + 1 : shown;
    }
    while (shown < length && can_show(face, cluster[shown])) {
        shown++;
    }
    return shown == length;
}

// Failing all else, a letter is shown without its marks, or as the last face's box.
static const dio_face *choose_face(const dio_font *font, const uint32_t *cluster, uint32_t length)
{
    const dio_face *face = NULL;
    for (const dio_font *list = font; list; list = list->fallback) {
        for (uint32_t i = 0; i < list->faces.count; i++) {
            face = list->faces.items[i];
            if (can_show_cluster(face, cluster, length)) {
                return face;
            }
        }
    }
    return length > 1 ? choose_face(font, cluster, 1) : face;
}

static void choose_faces(dio_paragraph *paragraph, const dio_font *font)
{
    for (uint32_t i = 0; i < paragraph->characters.count;) {
        uint32_t next = dio_paragraph_next_cluster(paragraph, i);
        const dio_face *face = choose_face(font, &paragraph->characters.items[i], next - i);
        while (i < next) {
            paragraph->letters.items[i++].face = face;
        }
    }
}

// Scripts and directions

// Spaces, digits and punctuation go with the letters before them, or else with the first after.
static void find_scripts(dio_paragraph *paragraph)
{
    dio_letter *letters = paragraph->letters.items;
    hb_script_t current = HB_SCRIPT_COMMON;
    for (uint32_t i = 0; i < paragraph->characters.count; i++) {
        hb_script_t own =
            hb_unicode_script(hb_unicode_funcs_get_default(), paragraph->characters.items[i]);
        if (letters[i].cluster == i && own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED &&
            own != HB_SCRIPT_UNKNOWN) {
            for (uint32_t before = 0; current == HB_SCRIPT_COMMON && before < i; before++) {
                letters[before].script = own;
            }
            current = own;
        }
        letters[i].script = current;
    }
}

static bool may_run_leftwards(const dio_paragraph *paragraph)
{
    for (uint32_t i = 0; i < paragraph->characters.count; i++) {
        uint32_t character = paragraph->characters.items[i];
        if (character >= FIRST_RIGHT_TO_LEFT && FRIBIDI_IS_RTL(fribidi_get_bidi_type(character))) {
            return true;
        }
    }
    return false;
}

static void find_levels(dio_paragraph *paragraph)
{
    uint32_t count = paragraph->characters.count;
    DIO_RESERVE(paragraph->bidi_types, 2 * (size_t)count);
    DIO_RESERVE(paragraph->bidi_levels, count);
    FriBidiCharType *types = paragraph->bidi_types.items;
    FriBidiBracketType *brackets = types + count;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(paragraph->characters.items, (int)count, types);
    fribidi_get_bracket_types(paragraph->characters.items, (int)count, types, brackets);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, (int)count, &direction,
                                             paragraph->bidi_levels.items)) {
        dio_out_of_memory();
    }
    paragraph->right_to_left = FRIBIDI_IS_RTL(direction);
    for (uint32_t i = 0; i < count; i++) {
        dio_letter *letter = &paragraph->letters.items[i];
        letter->level = paragraph->bidi_levels.items[letter->cluster];
    }
}

size_t dio_paragraph_read(dio_paragraph *paragraph, const dio_font *font, const char *text,
                          size_t length, size_t start)
{
    size_t next = decode(paragraph, text, length, start);
    find_clusters(paragraph);
    choose_faces(paragraph, font);
    find_scripts(paragraph);
    paragraph->right_to_left = false;
    if (may_run_leftwards(paragraph)) {
        find_levels(paragraph);
    }
    return next;
}

void dio_paragraph_find_breaks(dio_paragraph *paragraph)
{
    DIO_RESERVE(paragraph->breaks, paragraph->letters.count);
    set_linebreaks_utf32(paragraph->characters.items, paragraph->characters.count, NULL,
                         paragraph->breaks.items);
}

bool dio_paragraph_breaks_before(const dio_paragraph *paragraph, uint32_t letter)
{
    char after_last = paragraph->breaks.items[letter - 1];
    return after_last == LINEBREAK_ALLOWBREAK || after_last == LINEBREAK_MUSTBREAK;
}

void dio_paragraph_free(dio_paragraph *paragraph)
{
    free(paragraph->characters.items);
    free(paragraph->letters.items);
    free(paragraph->breaks.items);
    free(paragraph->bidi_types.items);
    free(paragraph->bidi_levels.items);
}
