// A level's JSON. jansson spends tens of bytes on a number and reads a character at a time, so a
// layer's cells, and levels that may not be wanted, are lifted out of the text before it sees them.
#ifndef DIO_FORMATS_JSON_H
#define DIO_FORMATS_JSON_H

#include <jansson.h>

#include "files/files.h"

enum { DIO_DEEPEST_JSON = 128, DIO_MOST_JSON_VALUES = 1 << 24 };

typedef struct dio_json_run {
    uint32_t start, length; // In `lifted`.
    uint32_t position;      // Of what stands in for it, in the text that jansson read.
    uint32_t line_breaks;   // That left with it.
} dio_json_run;

// Of the members that stay text. Either may be NULL.
typedef struct dio_json_keys {
    const char *cells;    // A flat array, kept without its brackets, or a string of base64.
    const char *deferred; // Any array, kept whole and unchecked, to be parsed if it is needed.
} dio_json_keys;

// {0} is empty.
typedef struct dio_json {
    json_t *root; // An object or an array.
    dio_json_keys keys;
    char *lifted;
    DIO_ARRAY(dio_json_run) runs;
} dio_json;

// Takes the text, which may start with a BOM. Borrows the keys for as long as `out` lasts. Free
// `out` even after a failure.
bool dio_json_parse(dio_json *out, const char *path, dio_bytes text, dio_json_keys keys,
                    dio_error *err);

// Takes the text, and gives it back with one more member in each object that has any: its line,
// under this key.
#define DIO_JSON_LINE_KEY "\x7f"
dio_bytes dio_json_number_lines(dio_bytes text);

// The text that an object's member stands in for, or NULL. Borrowed, and not ended by a zero.
const char *dio_json_lifted(const dio_json *json, const char *key, const json_t *value,
                            size_t *length);

void dio_json_free(dio_json *json);

#endif
