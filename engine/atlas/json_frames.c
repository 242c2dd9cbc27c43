// The frames of a sheet's JSON: where each is stored, what was trimmed from it, and its pivot.
#include <math.h>

#include "atlas/json_parts.h"

// Far beyond any picture, yet sums of such numbers cannot overflow and floats hold them exactly.
enum { FARTHEST = 1 << 22 };

static bool within_field(const char *key, dio_error *err)
{
    return dio_fail(err, "in \"%s\", %s", key, err->message);
}

static bool read_position(const json_t *parent, const char *key, dio_area *out, dio_error *err)
{
    const json_t *object = json_object_get(parent, key);
    if (!json_is_object(object)) {
        return dio_json_fail(parent, key, "an object with \"x\" and \"y\"", err);
    }
    return (dio_json_whole(object, "x", -FARTHEST, FARTHEST, &out->x, err) &&
            dio_json_whole(object, "y", -FARTHEST, FARTHEST, &out->y, err)) ||
           within_field(key, err);
}

static bool read_size(const json_t *parent, const char *key, int least, dio_area *out,
                      dio_error *err)
{
    const json_t *object = json_object_get(parent, key);
    if (!json_is_object(object)) {
        return dio_json_fail(parent, key, "an object with \"w\" and \"h\"", err);
    }
    return (dio_json_whole(object, "w", least, FARTHEST, &out->width, err) &&
            dio_json_whole(object, "h", least, FARTHEST, &out->height, err)) ||
           within_field(key, err);
}

// Where the stored pixels were before trimming. PixiJS may leave out the size.
static bool read_kept(const json_t *json, dio_area *kept, dio_error *err)
{
    const char *key = "spriteSourceSize";
    const json_t *object = dio_json_field(json, key);
    return !object || (read_position(json, key, kept, err) &&
                       (!dio_json_field(object, "w") || read_size(json, key, 0, kept, err)));
}

// Aseprite counts its inner padding, which is the same on all four sides, as part of "frame" alone.
static dio_area without_padding(dio_area packed, dio_area kept)
{
    int extra = packed.width - kept.width;
    if (extra <= 0 || extra % 2 != 0 || extra != packed.height - kept.height) {
        return packed;
    }
    return (dio_area){packed.x + extra / 2, packed.y + extra / 2, kept.width, kept.height};
}

static bool read_shape(const json_t *json, dio_frame *frame, dio_error *err)
{
    // Trimming can leave nothing of a blank frame, which then needs its "sourceSize".
    bool has_source = dio_json_field(json, "sourceSize") != NULL;
    dio_area packed = {0};
    if (!read_position(json, "frame", &packed, err) ||
        !read_size(json, "frame", has_source ? 0 : 1, &packed, err)) {
        return false;
    }
    dio_area kept = {0, 0, packed.width, packed.height};
    dio_area source = kept;
    if (!read_kept(json, &kept, err) ||
        (has_source && !read_size(json, "sourceSize", 1, &source, err))) {
        return false;
    }
    packed = without_padding(packed, kept);
    // "frame" gives the size before turning.
    frame->stored =
        frame->rotated ? (dio_area){packed.x, packed.y, packed.height, packed.width} : packed;
    frame->size = (dio_vec2){(float)source.width, (float)source.height};
    frame->content = (dio_rect){(float)kept.x, (float)kept.y, (float)(kept.x + packed.width),
                                (float)(kept.y + packed.height)};
    return true;
}

static bool read_rotation(const json_t *json, dio_frame *frame, dio_error *err)
{
    const json_t *rotated = dio_json_field(json, "rotated");
    frame->rotated = json_is_true(rotated);
    return !rotated || json_is_boolean(rotated) ||
           dio_json_fail(json, "rotated", "true or false", err);
}

static bool read_duration(const json_t *json, dio_frame *frame, dio_error *err)
{
    const json_t *duration = dio_json_field(json, "duration");
    double milliseconds = json_number_value(duration);
    if (duration && (milliseconds < 1 || milliseconds > 1e9)) {
        return dio_json_fail(json, "duration", "1 to 1000000000 milliseconds", err);
    }
    frame->duration_seconds = duration ? milliseconds / 1000 : DIO_DEFAULT_FRAME_SECONDS;
    return true;
}

static bool is_coordinate(const json_t *value)
{
    return json_is_number(value) && fabs(json_number_value(value)) <= FARTHEST;
}

static bool read_point(const json_t *parent, const char *key, dio_vec2 *out, dio_error *err)
{
    const json_t *x = json_object_get(json_object_get(parent, key), "x");
    const json_t *y = json_object_get(json_object_get(parent, key), "y");
    if (!is_coordinate(x) || !is_coordinate(y)) {
        return dio_json_fail(parent, key, "a point such as {\"x\": 0.5, \"y\": 1}", err);
    }
    *out = (dio_vec2){(float)json_number_value(x), (float)json_number_value(y)};
    return true;
}

static bool read_pivot(const json_t *json, dio_frame *frame, dio_error *err)
{
    const char *key = dio_json_field(json, "pivot") ? "pivot" : "anchor";
    frame->has_pivot = dio_json_field(json, key) != NULL;
    return !frame->has_pivot || read_point(json, key, &frame->pivot, err);
}

static bool add_frame(dio_sheet_draft *draft, const char *name, const json_t *json, dio_error *err)
{
    dio_frame frame = {.name = name};
    if (read_rotation(json, &frame, err) && read_shape(json, &frame, err) &&
        read_duration(json, &frame, err) && read_pivot(json, &frame, err)) {
        dio_draft_add_frame(draft, frame);
        return true;
    }
    return name ? dio_fail(err, "frame \"%.200s\": %s", name, err->message)
                : dio_fail(err, "frame %u: %s", draft->frames.count, err->message);
}

// Tags count frames in the order of the file, which jansson keeps for objects too.
static bool add_frames(dio_sheet_draft *draft, json_t *frames, dio_error *err)
{
    for (void *at = json_object_iter(frames); at; at = json_object_iter_next(frames, at)) {
        if (!add_frame(draft, json_object_iter_key(at), json_object_iter_value(at), err)) {
            return false;
        }
    }
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        if (!add_frame(draft, json_string_value(json_object_get(frame, "filename")), frame, err)) {
            return false;
        }
    }
    return true;
}

// Aseprite keeps pivots in slices. Each key of a slice holds from its frame until the next key.

static bool has_pivot_key(const json_t *slice)
{
    const json_t *keys = json_object_get(slice, "keys");
    for (size_t i = 0; i < json_array_size(keys); i++) {
        if (dio_json_field(json_array_get(keys, i), "pivot")) {
            return true;
        }
    }
    return false;
}

static const json_t *first_slice_with_pivot(const json_t *slices)
{
    for (size_t i = 0; i < json_array_size(slices); i++) {
        if (has_pivot_key(json_array_get(slices, i))) {
            return json_array_get(slices, i);
        }
    }
    return NULL;
}

// A key's pivot is in pixels from the corner of its bounds.
static bool apply_slice_key(const json_t *key, dio_frame *frame, dio_error *err)
{
    if (frame->has_pivot || !dio_json_field(key, "pivot")) {
        return true;
    }
    dio_vec2 corner = {0};
    dio_vec2 pivot = {0};
    if (!read_point(key, "bounds", &corner, err) || !read_point(key, "pivot", &pivot, err)) {
        return false;
    }
    frame->has_pivot = true;
    frame->pivot =
        (dio_vec2){(corner.x + pivot.x) / frame->size.x, (corner.y + pivot.y) / frame->size.y};
    return true;
}

static bool apply_slice(dio_sheet_draft *draft, const json_t *slice, dio_error *err)
{
    const json_t *keys = json_object_get(slice, "keys");
    // Going backwards, each key reaches as far as the one that was just applied.
    uint32_t end = draft->frames.count;
    for (size_t i = json_array_size(keys); i-- > 0;) {
        const json_t *key = json_array_get(keys, i);
        int first = 0;
        if (!dio_json_whole(key, "frame", 0, FARTHEST, &first, err)) {
            return false;
        }
        for (; end > (uint32_t)first; end--) {
            if (!apply_slice_key(key, &draft->frames.items[end - 1], err)) {
                return false;
            }
        }
    }
    return true;
}

bool dio_json_read_frames(dio_sheet_draft *draft, json_t *root, dio_error *err)
{
    json_t *frames = json_object_get(root, "frames");
    size_t count = json_is_array(frames) ? json_array_size(frames) : json_object_size(frames);
    if (count == 0) {
        return dio_json_fail(root, "frames", "the frames of an Aseprite or TexturePacker sheet",
                             err);
    }
    if (count > DIO_SHEET_MOST_FRAMES) {
        return dio_fail(err, "has %zu frames, expected at most %d", count, DIO_SHEET_MOST_FRAMES);
    }
    const json_t *slices = json_object_get(json_object_get(root, "meta"), "slices");
    return add_frames(draft, frames, err) &&
           (apply_slice(draft, first_slice_with_pivot(slices), err) || within_field("slices", err));
}
