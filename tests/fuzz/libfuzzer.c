// Gives a target to libFuzzer. Changing bytes at random seldom leaves JSON or XML well formed, so
// most changes here are to one whole value or line.
#include <ctype.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    dio_error ignored;
    fuzz_one((const char *)data, size, &ignored);
    return 0;
}

// clang-format off
static const char *const NUMBERS[] = {
    "0", "1", "2", "3", "7", "-1", "-16", "0.5", "1e-9", "1e-320", "90", "255", "4096", "8192", "16384", "32768",
    "65536", "1048576", "-1048576", "268435455", "1000000000", "-1000000000", "2147483647", "-2147483648",
    "2147483649", "4294967295", "9223372036854775807", "1e308", "-1e308",
};
static const char *const OTHERS[] = {
    "\"\"", "\"nan\"", "\"1e999\"", "\"%s\"", "\"\\u0000\"", "null", "true", "false", "[]", "{}", "[[]]", "[1]",
    "[null]", "[{}]", "{\"a\":1}",
};
// clang-format on

typedef struct text {
    char *data;
    size_t size, capacity;
    dio_random random;
} text;

typedef struct span {
    size_t start, end;
} span;

static size_t below(text *t, size_t limit)
{
    return (size_t)dio_random_up_to(&t->random, limit - 1);
}

static bool is_in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '-' || letter == '.' || letter == '_';
}

static bool is_in_line(char letter)
{
    return letter != '\n';
}

static span pick(text *t, bool (*is_inside)(char))
{
    size_t at = below(t, t->size);
    while (at < t->size && !is_inside(t->data[at])) {
        at++;
    }
    span s = {at, at};
    while (s.start > 0 && is_inside(t->data[s.start - 1])) {
        s.start--;
    }
    while (s.end < t->size && is_inside(t->data[s.end])) {
        s.end++;
    }
    return s;
}

// What follows the next ':' or '=': a string, a word, or all within its brackets.
static span pick_value(text *t)
{
    size_t at = below(t, t->size);
    while (at < t->size && t->data[at] != ':' && t->data[at] != '=') {
        at++;
    }
    at += at < t->size;
    span s = {at, at};
    bool quoted = false;
    for (int depth = 0; s.end < t->size; s.end++) {
        char letter = t->data[s.end];
        quoted ^= letter == '"';
        if (!quoted && depth == 0 && s.end > s.start && strchr(",]} />\n", letter)) {
            break;
        }
        depth += quoted ? 0 : (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
    }
    return s;
}

static void put(text *t, span place, const char *with, size_t length)
{
    size_t size = t->size - (place.end - place.start) + length;
    if (size <= t->capacity) {
        char *copy = dio_copy_text(with, length);
        memmove(t->data + place.start + length, t->data + place.end, t->size - place.end);
        memcpy(t->data + place.start, copy, length);
        free(copy);
        t->size = size;
    }
}

static void put_span(text *t, span place, span with)
{
    put(t, place, t->data + with.start, with.end - with.start);
}

static void put_one_of(text *t, span place, const char *const *choices, size_t count)
{
    const char *with = choices[below(t, count)];
    put(t, place, with, strlen(with));
}

// Lets libFuzzer, which has the dictionary and has seen what is compared, change just one word.
static void scramble(text *t, span word)
{
    uint8_t scrambled[64] = {0};
    size_t length = word.end - word.start;
    length = length < sizeof scrambled ? length : sizeof scrambled;
    memcpy(scrambled, t->data + word.start, length);
    put(t, word, (char *)scrambled, LLVMFuzzerMutate(scrambled, length, sizeof scrambled));
}

static void change_number(text *t)
{
    span word = pick(t, is_in_word);
    for (int tries = 0; tries < 16 && word.end > word.start; tries++) {
        if (isdigit((unsigned char)t->data[word.end - 1])) {
            break;
        }
        word = pick(t, is_in_word);
    }
    put_one_of(t, word, NUMBERS, DIO_COUNT(NUMBERS));
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    text t = {(char *)data, size, capacity, dio_random_seeded(seed)};
    if (size == 0 || memchr(data, 0, size) || below(&t, 8) == 0) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    span line = pick(&t, is_in_line);
    switch (below(&t, 9)) {
    case 0:
        put(&t, line, "", 0);
        break;
    case 1:
        put_span(&t, (span){line.start, line.start}, pick(&t, is_in_line));
        break;
    case 2:
        put_span(&t, pick(&t, is_in_word), pick(&t, is_in_word));
        break;
    case 3:
        put_span(&t, pick_value(&t), pick_value(&t));
        break;
    case 4:
        put_one_of(&t, pick_value(&t), OTHERS, DIO_COUNT(OTHERS));
        break;
    case 5:
        scramble(&t, pick(&t, is_in_word));
        break;
    default:
        change_number(&t);
    }
    return t.size;
}
