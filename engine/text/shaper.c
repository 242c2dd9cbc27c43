#include "text/shaper.h"

#include <hb.h>

// Letters of one face, script and level.
typedef struct dio_run {
    uint32_t first, end;
    int level;
} run;

static void find_runs(dio_shaper *shaper, const dio_letter *letters, uint32_t first, uint32_t end)
{
    shaper->runs.count = 0;
    for (uint32_t i = first; i < end; i++) {
        const dio_letter *letter = &letters[i];
        if (i == first || letter->face != letter[-1].face || letter->script != letter[-1].script ||
            letter->level != letter[-1].level) {
            DIO_PUSH(shaper->runs, (run){.first = i, .level = letter->level});
        }
        shaper->runs.items[shaper->runs.count - 1].end = i + 1;
    }
}

static void reverse(run *first, run *last)
{
    for (; first < last; first++, last--) {
        run swapped = *first;
        *first = *last;
        *last = swapped;
    }
}

// Rule L2 of Unicode's bidirectional algorithm.
static void order_runs(run *runs, uint32_t count)
{
    int highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        highest = runs[i].level > highest ? runs[i].level : highest;
    }
    for (int level = highest; level > 0; level--) {
        for (uint32_t i = 0; i < count; i++) {
            uint32_t first = i;
            while (i < count && runs[i].level >= level) {
                i++;
            }
            if (i > first) {
                reverse(&runs[first], &runs[i - 1]);
            }
        }
    }
}

// The rest of the line is its context, so that letters join across a change of face.
static void shape_run(hb_buffer_t *buffer, const dio_paragraph *paragraph, run line, run part)
{
    const dio_letter *letters = &paragraph->letters.items[part.first];
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, &paragraph->characters.items[line.first],
                        (int)(line.end - line.first), part.first - line.first,
                        (int)(part.end - part.first));
    unsigned count = 0;
    hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    for (unsigned i = 0; i < count; i++) {
        glyphs[i].cluster = letters[i].cluster;
    }
    hb_buffer_set_direction(buffer, part.level % 2 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, (hb_script_t)letters->script);
    hb_shape(letters->face->shaping, buffer, NULL, 0);
}

// The clusters of a ligature share its width evenly.
static void set_edges(dio_paragraph *paragraph, uint32_t first, uint32_t end, float from, float to)
{
    uint32_t count = 0;
    for (uint32_t i = first; i < end; i = dio_paragraph_next_cluster(paragraph, i)) {
        count++;
    }
    for (uint32_t i = first; i < end; i = dio_paragraph_next_cluster(paragraph, i)) {
        dio_letter *letter = &paragraph->letters.items[i];
        letter->from = from;
        letter->to = from += (to - from) / (float)count--;
    }
}

static void place_run(dio_shaper *shaper, dio_paragraph *paragraph, run part)
{
    const dio_face *face = paragraph->letters.items[part.first].face;
    unsigned count = 0;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(shaper->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(shaper->buffer, NULL);
    float start = shaper->width;
    int64_t pen = 0; // In the face's units, so that a long line gathers no rounding.
    for (unsigned i = 0; i < count;) {
        unsigned first = i;
        float left = shaper->width;
        for (; i < count && glyphs[i].cluster == glyphs[first].cluster; i++) {
            dio_vec2 at = {start + (float)(pen + places[i].x_offset) * face->unit,
                           -(float)places[i].y_offset * face->unit};
            DIO_PUSH(shaper->glyphs, (dio_set_glyph){face, glyphs[i].codepoint, at});
            pen += places[i].x_advance;
        }
        shaper->width = start + (float)pen * face->unit;
        if (part.level % 2) {
            uint32_t end = first > 0 ? glyphs[first - 1].cluster : part.end;
            set_edges(paragraph, glyphs[first].cluster, end, shaper->width, left);
        } else {
            uint32_t end = i < count ? glyphs[i].cluster : part.end;
            set_edges(paragraph, glyphs[first].cluster, end, left, shaper->width);
        }
    }
}

void dio_shaper_shape(dio_shaper *shaper, dio_paragraph *paragraph, uint32_t first, uint32_t end)
{
    shaper->buffer = shaper->buffer ? shaper->buffer : hb_buffer_create();
    shaper->glyphs.count = 0;
    shaper->width = 0;
    find_runs(shaper, paragraph->letters.items, first, end);
    order_runs(shaper->runs.items, shaper->runs.count);
    for (uint32_t i = 0; i < shaper->runs.count; i++) {
        shape_run(shaper->buffer, paragraph, (run){first, end, 0}, shaper->runs.items[i]);
        place_run(shaper, paragraph, shaper->runs.items[i]);
    }
}

void dio_shaper_free(dio_shaper *shaper)
{
    hb_buffer_destroy(shaper->buffer);
    free(shaper->glyphs.items);
    free(shaper->runs.items);
}
