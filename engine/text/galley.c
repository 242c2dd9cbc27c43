#include "text/galley.h"

#include <math.h>

// Text must fit the width that it measured, however that was rounded on its way back.
static const float SLACK_EMS = 0.002F;

static bool is_space(const dio_paragraph *paragraph, uint32_t letter)
{
    uint32_t character = paragraph->characters.items[letter];
    return (character == ' ' || character == 0x3000) &&
           dio_paragraph_next_cluster(paragraph, letter) == letter + 1;
}

// Where the next line starts: at the last break that fits, or inside a word that is too wide.
static uint32_t find_wrap(const dio_paragraph *paragraph, uint32_t first, float width)
{
    uint32_t last_break = first;
    double used = 0;
    for (uint32_t i = first; i < paragraph->characters.count;
         i = dio_paragraph_next_cluster(paragraph, i)) {
        const dio_letter *letter = &paragraph->letters.items[i];
        last_break = i > first && dio_paragraph_breaks_before(paragraph, i) ? i : last_break;
        used += fabsf(letter->to - letter->from);
        if (used > width && i > first && !is_space(paragraph, i)) {
            return last_break > first ? last_break : i;
        }
    }
    return paragraph->characters.count;
}

// The shaper holds the letters from `first` to `end`. Those from there to `next` take no room.
static void add_line(dio_galley *galley, uint32_t first, uint32_t end, uint32_t next)
{
    const dio_paragraph *paragraph = &galley->paragraph;
    const dio_letter *letters = paragraph->letters.items;
    const dio_shaper *shaper = &galley->shaper;
    dio_line line = {galley->glyphs.count, shaper->glyphs.count, galley->clusters.count, 0,
                     letters[first].byte,  letters[end].byte,    shaper->width};
    for (uint32_t i = 0; i < shaper->glyphs.count; i++) {
        DIO_PUSH(galley->glyphs, shaper->glyphs.items[i]);
    }
    float last = paragraph->right_to_left ? 0 : line.width;
    for (uint32_t i = first; i < next; i = dio_paragraph_next_cluster(paragraph, i)) {
        DIO_PUSH(galley->clusters, (dio_cluster){letters[i].byte, i < end ? letters[i].from : last,
                                                 i < end ? letters[i].to : last});
        line.cluster_count++;
    }
    DIO_PUSH(galley->lines, line);
}

static uint32_t before_spaces(const dio_paragraph *paragraph, uint32_t first, uint32_t end)
{
    while (end > first && is_space(paragraph, end - 1)) {
        end--;
    }
    return end;
}

// Each line is shaped again, since kerning, ligatures and joining stop at its ends.
static void wrap(dio_galley *galley, float width)
{
    dio_paragraph *paragraph = &galley->paragraph;
    uint32_t count = paragraph->characters.count;
    dio_paragraph_find_breaks(paragraph);
    for (uint32_t first = 0, next = 0; first < count; first = next) {
        next = find_wrap(paragraph, first, width);
        // The last line keeps its spaces if they fit, so that typing one moves the caret.
        uint32_t end = next < count ? before_spaces(paragraph, first, next) : next;
        dio_shaper_shape(&galley->shaper, paragraph, first, end);
        if (end == count && galley->shaper.width > width) {
            end = before_spaces(paragraph, first, end);
            dio_shaper_shape(&galley->shaper, paragraph, first, end);
        }
        add_line(galley, first, end, next);
    }
}

void dio_galley_set(dio_galley *galley, const dio_font *font, const char *text, size_t length,
                    float width)
{
    for (size_t start = 0; start <= length;) {
        start = dio_paragraph_read(&galley->paragraph, font, text, length, start);
        uint32_t count = galley->paragraph.characters.count;
        dio_shaper_shape(&galley->shaper, &galley->paragraph, 0, count);
        if (width > 0 && galley->shaper.width > width + SLACK_EMS) {
            wrap(galley, width + SLACK_EMS);
        } else {
            add_line(galley, 0, count, count);
        }
    }
}

void dio_galley_clear(dio_galley *galley)
{
    galley->lines.count = galley->glyphs.count = galley->clusters.count = 0;
}

void dio_galley_free(dio_galley *galley)
{
    free(galley->lines.items);
    free(galley->glyphs.items);
    free(galley->clusters.items);
    dio_paragraph_free(&galley->paragraph);
    dio_shaper_free(&galley->shaper);
}
