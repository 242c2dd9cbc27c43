#include "render/text.h"

#include <string.h>

#include "base/utf8.h"

uint32_t dio_text_next_character(const char **text, const char *end)
{
    uint32_t character = dio_utf8_next(text, end);
    return character < ' ' ? ' ' : character;
}

dio_text_line dio_text_first_line(dio_font *font, const char *text, const char *end, float width)
{
    dio_text_line line = {text, text, 0};
    dio_text_line to_last_space = line;
    while (line.end < end) {
        if (*line.end == '\n') {
            line.next = line.end + 1;
            break;
        }
        const char *after = line.end;
        uint32_t character = dio_text_next_character(&after, end);
        float longer = line.width + dio_font_advance(font, character);
        if (character == ' ') {
            to_last_space = (dio_text_line){line.end, after, line.width};
        }
        if (width > 0 && longer > width && line.end > text) {
            return to_last_space.end > text ? to_last_space : line;
        }
        line = (dio_text_line){after, after, longer};
    }
    return line;
}

float dio_text_height(dio_font *font, const char *text, float width)
{
    const char *end = text + strlen(text);
    float height = 0;
    for (; text < end; text = dio_text_first_line(font, text, end, width).next) {
        height += dio_font_line_height(font);
    }
    return height;
}
