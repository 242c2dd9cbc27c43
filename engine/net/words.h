// Text that crosses the network. What is read is fit for a log and a screen: valid UTF-8, with no
// character that could start a line, move a terminal's cursor or turn the writing round.
#ifndef DIO_NET_WORDS_H
#define DIO_NET_WORDS_H

#include "net/bytes.h"

bool dio_words_are_clean(const char *text, size_t length);

// Copies as many whole characters as fit before a zero, with a space for each that is not clean.
void dio_words_clean(char *out, size_t capacity, const char *text, size_t length);

void dio_put_words(dio_writer *to, const char *text);
void dio_take_words(dio_reader *from, char *out, size_t capacity);

#endif
