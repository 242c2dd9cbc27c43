// UTF-8, as scripts, paths and fonts use it.
#ifndef DIO_BASE_UTF8_H
#define DIO_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { DIO_REPLACEMENT_CHARACTER = 0xfffd };

// Reads the character at `*text`, which is before `end`, and steps past it. A byte that starts no
// valid character gives DIO_REPLACEMENT_CHARACTER.
uint32_t dio_utf8_next(const char **text, const char *end);

// The length of the byte order mark that some editors put first: 3, or 0 without one.
size_t dio_utf8_bom_length(const char *text, size_t size);

#endif
