// The characters of one paragraph, with all that must be known of them before they are shaped.
#ifndef DIO_TEXT_PARAGRAPH_H
#define DIO_TEXT_PARAGRAPH_H

#include "text/fonts.h"

// A cluster is what a reader takes for one character: a letter with its marks, say. Its letters
// share a face, a script and a level.
typedef struct dio_letter {
    uint32_t byte;    // Where it starts in the text.
    uint32_t cluster; // The number of its cluster's first letter.
    const dio_face *face;
    uint32_t script;
    int8_t level;   // Odd ones run from right to left.
    float from, to; // On a cluster's first letter, once shaped: its leading and trailing edge.
} dio_letter;

// {0} is empty. Keeps its memory from one paragraph to the next.
typedef struct dio_paragraph {
    DIO_ARRAY(uint32_t) characters;
    DIO_ARRAY(dio_letter) letters; // One more than the characters: the last marks the end.
    bool right_to_left;
    DIO_ARRAY(char) breaks;
    DIO_ARRAY(uint32_t) bidi_types;
    DIO_ARRAY(int8_t) bidi_levels;
} dio_paragraph;

// Reads from byte `start` to the next line feed or the end. Returns where the next paragraph
// starts, which is beyond `length` if there is none.
size_t dio_paragraph_read(dio_paragraph *paragraph, const dio_font *font, const char *text,
                          size_t length, size_t start);

void dio_paragraph_find_breaks(dio_paragraph *paragraph);

// After dio_paragraph_find_breaks: whether a line may start at a letter other than the first.
bool dio_paragraph_breaks_before(const dio_paragraph *paragraph, uint32_t letter);

// The first letter after the cluster that starts at `letter`.
uint32_t dio_paragraph_next_cluster(const dio_paragraph *paragraph, uint32_t letter);

void dio_paragraph_free(dio_paragraph *paragraph);

#endif
