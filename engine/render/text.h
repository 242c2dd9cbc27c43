// Breaks UTF-8 text into lines. Lengths are in ems.
#ifndef DIO_RENDER_TEXT_H
#define DIO_RENDER_TEXT_H

#include "atlas/font.h"

typedef struct dio_text_line {
    const char *end;  // After its last character.
    const char *next; // Where the next line starts.
    float width;
} dio_text_line;

// The line that starts at `text`, which is before `end`. It ends at a newline, or at the last space
// that keeps it within `width`, or inside a word that is wider. A `width` of 0 is no limit.
dio_text_line dio_text_first_line(dio_font *font, const char *text, const char *end, float width);

float dio_text_height(dio_font *font, const char *text, float width);

// Reads the next character to draw. Control characters have no glyphs, and read as spaces.
uint32_t dio_text_next_character(const char **text, const char *end);

#endif
