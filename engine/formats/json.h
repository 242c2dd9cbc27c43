// A level's JSON. jansson spends tens of bytes on a number and reads a character at a time, so a
// layer's cells are lifted out of the text before it sees them.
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

// {0} is empty.
typedef struct dio_json {
    json_t *root; // An object or an array.
    const char *cells_key;
    char *lifted;
    DIO_ARRAY(dio_json_run) runs;
} dio_json;

// Takes the text, which may start with a BOM. Borrows `cells_key` for as long as `out`
// lasts. Free `out` even after a failure.
bool dio_json_parse(dio_json *out, const char *path, dio_bytes text, const char *cells_key,
                    dio_error *err);

// If an object's member stands in for cells, their text: numbers parted by commas, or base64.
// Otherwise NULL. Borrowed from `json`, and not ended by a zero.
const char *dio_json_cells(const dio_json *json, const char *key, const json_t *value,
                           size_t *length);

void dio_json_free(dio_json *json);

#endif
