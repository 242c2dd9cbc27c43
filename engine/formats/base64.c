#include "formats/base64.h"

#include <string.h>

enum { DIGITS = 64, SPACE = DIGITS, PADDING, OTHER };

static void fill_values(uint8_t values[256])
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    memset(values, OTHER, 256);
    for (int i = 0; i < DIGITS; i++) {
        values[(uint8_t)digits[i]] = (uint8_t)i;
    }
    values[' '] = values['\t'] = values['\r'] = values['\n'] = SPACE;
    values['='] = PADDING;
}

bool dio_base64_decode(const char *text, size_t length, dio_bytes *out, dio_error *err)
{
    uint8_t values[256];
    fill_values(values);
    uint8_t *bytes = dio_alloc(length / 4 * 3 + 3, 1);
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    bool padded = false;
    for (size_t i = 0; i < length; i++) {
        uint8_t value = values[(uint8_t)text[i]];
        if (value < DIGITS && !padded) {
            bits = bits << 6 | value;
            bit_count += 6;
            if (bit_count >= 8) {
                bit_count -= 8;
                bytes[size++] = (uint8_t)(bits >> bit_count);
            }
        } else if (value == PADDING) {
            padded = true;
        } else if (value != SPACE) {
            free(bytes);
            return dio_fail(err, "its data is not base64, from character %zu on", i + 1);
        }
    }
    *out = (dio_bytes){(char *)bytes, size};
    return true;
}
