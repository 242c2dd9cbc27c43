// The animations of a sheet's JSON: Aseprite's tags and cels, and
// TexturePacker's lists of frame names.
#include <string.h>

#include "atlas/json_parts.h"

enum { MOST_REPEATS = 65535 }; // As in Aseprite.

typedef struct direction {
    const char *name;
    bool starts_at_end;
    bool turns_back;
} direction;

typedef struct tag {
    int from, to;
    direction direction;
    int repeats; // 0 is for ever.
} tag;

static bool read_direction(const json_t *json, direction *out, dio_error *err)
{
    static const direction directions[] = {
        {"forward", false, false},
        {"reverse", true, false},
        {"pingpong", false, true},
        {"pingpong_reverse", true, true},
    };
    const json_t *field = dio_json_field(json, "direction");
    const char *name = field ? json_string_value(field) : "forward";
    for (size_t i = 0; name && i < DIO_COUNT(directions); i++) {
        if (strcmp(name, directions[i].name) == 0) {
            *out = directions[i];
            return true;
        }
    }
    return dio_json_fail(json, "direction",
                         "\"forward\", \"reverse\", \"pingpong\" or \"pingpong_reverse\"", err);
}

// Aseprite writes this number as a string.
static bool read_repeats(const json_t *json, int *out, dio_error *err)
{
    const json_t *field = dio_json_field(json, "repeat");
    const char *text = json_string_value(field);
    if (text) {
        char *end = NULL;
        long repeats = strtol(text, &end, 10);
        if (*end == '\0' && repeats >= 0 && repeats <= MOST_REPEATS) {
            *out = (int)repeats;
            return true;
        }
    }
    return !field || dio_json_whole(json, "repeat", 0, MOST_REPEATS, out, err);
}

static bool read_tag(const json_t *json, int last_frame, tag *out, dio_error *err)
{
    return dio_json_whole(json, "from", 0, last_frame, &out->from, err) &&
           dio_json_whole(json, "to", out->from, last_frame, &out->to, err) &&
           read_direction(json, &out->direction, err) && read_repeats(json, &out->repeats, err);
}

static bool add_tag(dio_sheet_draft *draft, const char *name, tag t, dio_error *err)
{
    uint32_t span = (uint32_t)(t.to - t.from);
    uint32_t repeats = (uint32_t)t.repeats;
    dio_animation animation = {
        .name = name, .lap_length = span + 1, .step_limit = repeats * (span + 1)};
    if (t.direction.turns_back && span > 0) {
        // Each way counts as one repeat, and the frame at a turn is shown once.
        animation.lap_length = 2 * span;
        animation.step_limit = repeats > 0 ? repeats * span + 1 : 0;
    }
    uint32_t *lap = dio_alloc(animation.lap_length, sizeof *lap);
    for (uint32_t step = 0; step < animation.lap_length; step++) {
        uint32_t along = step <= span ? step : 2 * span - step;
        lap[step] = (uint32_t)t.from + (t.direction.starts_at_end ? span - along : along);
    }
    animation.lap = lap;
    bool added = dio_draft_add_animation(draft, animation, err);
    free(lap);
    return added;
}

static bool add_tags(dio_sheet_draft *draft, const json_t *meta, dio_error *err)
{
    const json_t *tags = dio_json_field(meta, "frameTags");
    if (tags && !json_is_array(tags)) {
        return dio_json_fail(meta, "frameTags", "a list of tags", err);
    }
    for (size_t i = 0; i < json_array_size(tags); i++) {
        const json_t *json = json_array_get(tags, i);
        const char *name = json_string_value(json_object_get(json, "name"));
        if (!name) {
            dio_json_fail(json, "name", "a string", err);
            return dio_fail(err, "tag %zu: %s", i, err->message);
        }
        tag t = {0};
        if (!read_tag(json, (int)draft->frames.count - 1, &t, err) ||
            !add_tag(draft, name, t, err)) {
            return dio_fail(err, "tag \"%.200s\": %s", name, err->message);
        }
    }
    return true;
}

static bool find_listed_frame(const dio_sheet_draft *draft, const char *name, uint32_t *out,
                              dio_error *err)
{
    if (!name) {
        return dio_fail(err, "lists something other than a string, expected frame names");
    }
    dio_sheet sheet = dio_draft_sheet(draft);
    sheet.path = "the sheet";
    return dio_sheet_find_frame(&sheet, name, out, err);
}

static bool add_list(dio_sheet_draft *draft, const char *name, const json_t *list, dio_error *err)
{
    uint32_t length = (uint32_t)json_array_size(list);
    if (length == 0) {
        return dio_fail(err, "lists no frames, expected at least one frame name");
    }
    uint32_t *lap = dio_alloc(length, sizeof *lap);
    bool added = true;
    for (uint32_t i = 0; added && i < length; i++) {
        added = find_listed_frame(draft, json_string_value(json_array_get(list, i)), &lap[i], err);
    }
    dio_animation animation = {.name = name, .lap = lap, .lap_length = length};
    added = added && dio_draft_add_animation(draft, animation, err);
    free(lap);
    return added;
}

static bool add_lists(dio_sheet_draft *draft, const json_t *root, dio_error *err)
{
    json_t *lists = dio_json_field(root, "animations");
    if (lists && !json_is_object(lists)) {
        return dio_json_fail(root, "animations", "an object with lists of frame names", err);
    }
    for (void *at = json_object_iter(lists); at; at = json_object_iter_next(lists, at)) {
        const char *name = json_object_iter_key(at);
        if (!add_list(draft, name, json_object_iter_value(at), err)) {
            return dio_fail(err, "animation \"%.200s\": %s", name, err->message);
        }
    }
    return true;
}

// A cel's user data names an event. An export of part of a sprite may list cels that it lacks.
static void add_events(dio_sheet_draft *draft, const json_t *meta)
{
    const json_t *layers = json_object_get(meta, "layers");
    for (size_t layer = 0; layer < json_array_size(layers); layer++) {
        const json_t *cels = json_object_get(json_array_get(layers, layer), "cels");
        for (size_t i = 0; i < json_array_size(cels); i++) {
            const json_t *cel = json_array_get(cels, i);
            const char *name = json_string_value(json_object_get(cel, "data"));
            int frame = 0;
            dio_error ignored;
            if (name && *name &&
                dio_json_whole(cel, "frame", 0, (int)draft->frames.count - 1, &frame, &ignored)) {
                dio_draft_add_event(draft, (uint32_t)frame, name);
            }
        }
    }
}

bool dio_json_read_animations(dio_sheet_draft *draft, json_t *root, dio_error *err)
{
    add_events(draft, json_object_get(root, "meta"));
    return add_tags(draft, json_object_get(root, "meta"), err) && add_lists(draft, root, err);
}
