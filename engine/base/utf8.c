#include "base/utf8.h"

#include <string.h>

uint32_t dio_utf8_next(const char **text, const char *end)
{
    static const uint32_t least_for_tail[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    int tail = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if (tail == 0 || bytes[0] >= 0xf8 || end - *text < tail) {
        return DIO_REPLACEMENT_CHARACTER;
    }
    uint32_t character = bytes[0] & (0x3fU >> tail);
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return DIO_REPLACEMENT_CHARACTER;
        }
        character = character << 6 | (bytes[i] & 0x3fU);
    }
    if (character < least_for_tail[tail] || character > 0x10ffff ||
        (character >= 0xd800 && character <= 0xdfff)) {
        return DIO_REPLACEMENT_CHARACTER;
    }
    *text += tail;
    return character;
}

size_t dio_utf8_bom_length(const char *text, size_t size)
{
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}
