#include "formats/json.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

#define SPACE " \t\r\n"
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/="

// What is lifted gathers at the front of the text, behind where it is being read, and all else in
// `rest`.
typedef struct lifter {
    dio_json *json;
    const char *copied; // What is before this is in `rest`, or is lifted.
    uint32_t lifted_size;
    DIO_ARRAY(char) rest;
} lifter;

static void keep(lifter *l, const char *text, size_t length)
{
    DIO_RESERVE(l->rest, l->rest.count + length);
    memcpy(l->rest.items + l->rest.count, text, length);
    l->rest.count += (uint32_t)length;
}

// The closing quote, or the zero that comes first.
static const char *string_end(const char *quote)
{
    const char *at = quote + 1;
    while (*(at += strcspn(at, "\"\\")) == '\\') {
        at += at[1] ? 2 : 1;
    }
    return at;
}

// The closing bracket of a flat array, or the closing quote of base64. NULL for any other value.
static const char *cells_end(const char *value)
{
    if (*value == '[') {
        const char *end = value + 1 + strcspn(value + 1, "[]{}\":\\");
        return *end == ']' ? end : NULL;
    }
    if (*value != '"') {
        return NULL;
    }
    const char *end = value + 1;
    while (*(end += strspn(end, BASE64)) == '\\' && end[1] == '/') {
        end++;
    }
    return *end == '"' ? end : NULL;
}

// The closing bracket of any array. NULL for another value, or if it never closes.
static const char *array_end(const char *value)
{
    int depth = 0;
    for (const char *at = value; *value == '[' && *at; at += *at != '\0') {
        at = *at == '"' ? string_end(at) : at;
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        if (depth == 0) {
            return at;
        }
    }
    return NULL;
}

// Lifts a value from its first character to its last. An array of the run's number stands in for
// it. Cells lose both of those, their escapes, and the space after their commas.
static const char *lift(lifter *l, const char *first, const char *last, bool whole)
{
    keep(l, l->copied, (size_t)(first - l->copied));
    dio_json_run run = {.start = l->lifted_size, .position = l->rest.count};
    char *out = l->json->lifted + run.start;
    char previous = ',';
    for (const char *at = first + !whole; at < last + whole; at++) {
        char c = *at;
        bool is_space = c == ' ' || c == '\n' || c == '\r' || c == '\t';
        run.line_breaks += c == '\n';
        if (whole || (c != '\\' && !(is_space && previous == ','))) {
            out[run.length++] = previous = c;
        }
    }
    char stand_in[16];
    keep(l, stand_in, (size_t)snprintf(stand_in, sizeof stand_in, "[%u]", l->json->runs.count));
    DIO_PUSH(l->json->runs, run);
    l->lifted_size += run.length;
    l->copied = last + 1;
    return l->copied;
}

static bool is_key(const char *key, const char *text, size_t length)
{
    return key && strlen(key) == length && memcmp(key, text, length) == 0;
}

// Returns what follows the string, or what follows its value if that was lifted.
static const char *pass_string(lifter *l, const char *quote)
{
    const char *end = string_end(quote);
    const char *colon = *end ? end + 1 + strspn(end + 1, SPACE) : end;
    if (*colon != ':') {
        return colon;
    }
    size_t length = (size_t)(end - quote - 1);
    const char *value = colon + 1 + strspn(colon + 1, SPACE);
    bool whole = is_key(l->json->keys.deferred, quote + 1, length);
    const char *last = whole ? array_end(value) : NULL;
    if (is_key(l->json->keys.cells, quote + 1, length)) {
        last = cells_end(value);
    }
    return last ? lift(l, value, last, whole) : value;
}

// Limits are checked here, before jansson spends anything. Faults of syntax are left to it.
static bool lift_all(lifter *l, const char *end, dio_error *err)
{
    int depth = 0;
    int values = 0;
    for (const char *at = l->copied; at < end && depth >= 0;) {
        if (*at == '"') {
            at = pass_string(l, at);
            continue;
        }
        bool opens = *at == '[' || *at == '{';
        depth += opens - (*at == ']' || *at == '}');
        values += opens || *at == ',';
        if (depth > DIO_DEEPEST_JSON) {
            return dio_fail(err, "is nested more than %d deep", DIO_DEEPEST_JSON);
        }
        if (values > DIO_MOST_JSON_VALUES) {
            return dio_fail(err, "has more than %d values, besides cells", DIO_MOST_JSON_VALUES);
        }
        at++;
    }
    keep(l, l->copied, (size_t)(end - l->copied));
    return true;
}

static long true_line(const dio_json *json, const json_error_t *fault)
{
    long line = fault->line;
    for (uint32_t i = 0; i < json->runs.count; i++) {
        const dio_json_run *run = &json->runs.items[i];
        line += (long)run->position < fault->position ? run->line_breaks : 0;
    }
    return line;
}

bool dio_json_parse(dio_json *out, const char *path, dio_bytes text, dio_json_keys keys,
                    dio_error *err)
{
    *out = (dio_json){.keys = keys, .lifted = text.data};
    lifter l = {.json = out, .copied = text.data + dio_utf8_bom_length(text.data, text.size)};
    DIO_RESERVE(l.rest, 1);
    if (!lift_all(&l, text.data + text.size, err)) {
        free(l.rest.items);
        return dio_fail(err, "%s: %s", path, err->message);
    }
    out->lifted = dio_realloc(out->lifted, (size_t)l.lifted_size + 1, 1);
    json_error_t fault;
    out->root = json_loadb(l.rest.items, l.rest.count, 0, &fault);
    free(l.rest.items);
    return out->root ||
           dio_fail(err, "%s:%ld: invalid JSON: %s", path, true_line(out, &fault), fault.text);
}

dio_bytes dio_json_number_lines(dio_bytes text)
{
    lifter l = {.copied = text.data};
    DIO_RESERVE(l.rest, 1);
    const char *end = text.data + text.size;
    long line = 1;
    int numbered = 0;
    for (const char *at = text.data; at < end && numbered < DIO_MOST_JSON_VALUES; at++) {
        at = *at == '"' ? string_end(at) : at;
        line += *at == '\n';
        if (*at == '{' && at[1 + strspn(at + 1, SPACE)] == '"') {
            char member[32];
            int length = snprintf(member, sizeof member, "{\"" DIO_JSON_LINE_KEY "\":%ld,", line);
            keep(&l, l.copied, (size_t)(at - l.copied));
            keep(&l, member, (size_t)length);
            l.copied = at + 1;
            numbered++;
        }
    }
    keep(&l, l.copied, (size_t)(end - l.copied) + 1);
    free(text.data);
    return (dio_bytes){l.rest.items, l.rest.count - 1};
}

const char *dio_json_lifted(const dio_json *json, const char *key, const json_t *value,
                            size_t *length)
{
    const json_t *number = json_array_size(value) == 1 ? json_array_get(value, 0) : NULL;
    if (!json_is_integer(number) || (uint64_t)json_integer_value(number) >= json->runs.count ||
        !(is_key(json->keys.cells, key, strlen(key)) ||
          is_key(json->keys.deferred, key, strlen(key)))) {
        return NULL;
    }
    const dio_json_run *run = &json->runs.items[json_integer_value(number)];
    *length = run->length;
    return json->lifted + run->start;
}

void dio_json_free(dio_json *json)
{
    json_decref(json->root);
    free(json->lifted);
    free(json->runs.items);
    *json = (dio_json){0};
}
