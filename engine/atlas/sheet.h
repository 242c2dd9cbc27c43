// A picture cut into frames, and the animations that play them. Read-only once loaded.
#ifndef DIO_ATLAS_SHEET_H
#define DIO_ATLAS_SHEET_H

#include <stdint.h>

#include "atlas/lookup.h"
#include "base/error.h"
#include "base/geometry.h"

enum {
    DIO_SHEET_MOST_FRAMES = 1 << 16, // In a JSON.
    DIO_SHEET_MOST_CELLS = 1 << 19,  // In a grid.
    DIO_SHEET_MOST_STEPS = 1 << 20,  // The lengths of all its laps together.
    DIO_SHEET_LARGEST_JSON = 16 << 20,
};

typedef struct dio_frame {
    const char *name; // NULL in a grid or a single picture.
    dio_area stored;  // Its pixels in the picture.
    bool rotated;     // They are stored a quarter turn clockwise.
    dio_vec2 size;    // As it was drawn, before any trimming.
    dio_rect content; // Where within `size` the stored pixels belong.
    dio_rect opaque;  // The part of `content` inside its transparent margins. May be empty.
    bool has_pivot;
    dio_vec2 pivot;          // In shares of `size`.
    double duration_seconds; // Above zero.
    uint32_t region;         // Where the atlas keeps `stored`.
    uint32_t event_count;
    char **events; // Named moments, which come when an animation reaches it.
} dio_frame;

// One lap lists its frames in playing order: a ping-pong over 1, 2 and 3 is 1 2 3 2.
typedef struct dio_animation {
    const char *name;
    const uint32_t *lap;
    uint32_t lap_length;
    double lap_seconds;
    uint32_t step_limit; // It rests on the last of this many frames shown. 0 plays for ever.
    double step_seconds; // 0 if each frame lasts its own duration.
    uint32_t event_count;
    const char *const *events; // For the first steps of a lap, a name or NULL.
} dio_animation;

typedef struct dio_sheet {
    const char *path;
    const dio_frame *frames;
    uint32_t frame_count; // At least 1.
    const dio_animation *animations;
    uint32_t animation_count;
    uint32_t texture; // 0 on the atlas's shared pages; otherwise the picture's own texture.
    dio_lookup frames_by_name, animations_by_name;
} dio_sheet;

// Each gives an index, or fails with the nearest names.
bool dio_sheet_find_frame(const dio_sheet *sheet, const char *name, uint32_t *out, dio_error *err);
bool dio_sheet_find_animation(const dio_sheet *sheet, const char *name, uint32_t *out,
                              dio_error *err);

#endif
