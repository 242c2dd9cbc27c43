// The parts of a sheet's JSON. A message from here says only what its own part knows, and each
// caller puts its own place in front: `hero.json: frame "run 3": "frame": "w" is missing, ...`.
#ifndef DIO_ATLAS_JSON_PARTS_H
#define DIO_ATLAS_JSON_PARTS_H

#include <jansson.h>

#include "atlas/draft.h"

bool dio_json_read_frames(dio_sheet_draft *draft, json_t *root, dio_error *err);
bool dio_json_read_animations(dio_sheet_draft *draft, json_t *root, dio_error *err);

// NULL if the field is absent or null, or if `object` is not an object.
json_t *dio_json_field(const json_t *object, const char *key);

// Says what a field holds, and what it should. Always false.
bool dio_json_fail(const json_t *object, const char *key, const char *expected, dio_error *err);

// Reads a whole number from `least` to `most`.
bool dio_json_whole(const json_t *object, const char *key, int least, int most, int *out,
                    dio_error *err);

#endif
