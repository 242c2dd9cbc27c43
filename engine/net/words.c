#include "net/words.h"

#include "base/utf8.h"

static bool takes_clean_character(const char **at, const char *end)
{
    const char *start = *at;
    uint32_t c = dio_utf8_next(at, end);
    bool is_invalid = c == DIO_REPLACEMENT_CHARACTER && *at - start == 1;
    bool is_control = c < 0x20 || (c >= 0x7f && c < 0xa0);
    bool breaks_or_turns = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return !is_invalid && !is_control && !breaks_or_turns;
}

bool dio_words_are_clean(const char *text, size_t length)
{
    for (const char *at = text; at < text + length;) {
        if (!takes_clean_character(&at, text + length)) {
            return false;
        }
    }
    return true;
}

void dio_words_clean(char *out, size_t capacity, const char *text, size_t length)
{
    dio_writer to = dio_writer_of(out, capacity - 1);
    for (const char *at = text; at < text + length && !to.failed;) {
        const char *start = at;
        if (takes_clean_character(&at, text + length)) {
            dio_put_bytes(&to, start, (size_t)(at - start));
        } else {
            dio_put_byte(&to, ' ');
        }
    }
    out[to.size] = '\0';
}

void dio_put_words(dio_writer *to, const char *text)
{
    dio_put_count(to, strlen(text));
    dio_put_bytes(to, text, strlen(text));
}

void dio_take_words(dio_reader *from, char *out, size_t capacity)
{
    uint64_t length = dio_take_count(from);
    const char *text = (const char *)dio_take_span(from, length);
    dio_words_clean(out, capacity, text ? text : "", text ? length : 0);
}
