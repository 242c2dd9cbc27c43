#include "scene/repertoire.h"

#include <string.h>

#include "base/suggest.h"

// The routines, as played from one sheet.
typedef struct fitting {
    const dio_sheet *sheet;
    dio_animation *animations;
} fitting;

struct dio_repertoire {
    uint32_t holders;
    dio_atlas *atlas;
    DIO_ARRAY(dio_routine) routines;
    dio_lookup routines_by_name;
    DIO_ARRAY(fitting) fittings;
};

dio_repertoire *dio_repertoire_create(dio_atlas *atlas)
{
    dio_repertoire *repertoire = dio_alloc(1, sizeof *repertoire);
    repertoire->atlas = atlas;
    return dio_repertoire_hold(repertoire);
}

dio_repertoire *dio_repertoire_hold(dio_repertoire *repertoire)
{
    if (repertoire) {
        repertoire->holders++;
    }
    return repertoire;
}

static void free_animations(const dio_repertoire *repertoire, dio_animation *animations)
{
    for (uint32_t i = 0; i < repertoire->routines.count; i++) {
        if (repertoire->routines.items[i].frames.count > 0) {
            free((void *)animations[i].lap);
        }
    }
    free(animations);
}

static void free_routine(dio_routine *routine)
{
    for (uint32_t i = 0; i < routine->frames.count; i++) {
        free(routine->frames.items[i].name);
    }
    for (uint32_t i = 0; i < routine->events.count; i++) {
        free(routine->events.items[i]);
    }
    free(routine->frames.items);
    free(routine->events.items);
    free(routine->name);
}

void dio_repertoire_release(dio_repertoire *repertoire)
{
    if (!repertoire || --repertoire->holders > 0) {
        return;
    }
    for (uint32_t i = 0; i < repertoire->fittings.count; i++) {
        free_animations(repertoire, repertoire->fittings.items[i].animations);
        dio_atlas_release(repertoire->atlas, repertoire->fittings.items[i].sheet);
    }
    for (uint32_t i = 0; i < repertoire->routines.count; i++) {
        free_routine(&repertoire->routines.items[i]);
    }
    free(repertoire->fittings.items);
    free(repertoire->routines.items);
    dio_lookup_free(&repertoire->routines_by_name);
    free(repertoire);
}

dio_routine *dio_repertoire_add(dio_repertoire *repertoire, const char *name)
{
    dio_lookup_add(&repertoire->routines_by_name, name, strlen(name), repertoire->routines.count);
    DIO_PUSH(repertoire->routines, (dio_routine){.name = dio_copy_text(name, strlen(name))});
    return &repertoire->routines.items[repertoire->routines.count - 1];
}

static bool list_frames(const dio_routine *routine, const dio_sheet *sheet, dio_animation *out,
                        dio_error *err)
{
    uint32_t *lap = dio_alloc(routine->frames.count, sizeof *lap);
    *out = (dio_animation){.name = routine->name, .lap = lap, .lap_length = routine->frames.count};
    for (uint32_t step = 0; step < routine->frames.count; step++) {
        dio_frame_choice choice = routine->frames.items[step];
        lap[step] = choice.number;
        if (choice.name && !dio_sheet_find_frame(sheet, choice.name, &lap[step], err)) {
            return false;
        }
        if (lap[step] >= sheet->frame_count) {
            return dio_fail(err, "%s: frame %u is outside the sheet, which has frames 0 to %u",
                            sheet->path, lap[step], sheet->frame_count - 1);
        }
        out->lap_seconds += sheet->frames[lap[step]].duration_seconds;
    }
    return true;
}

static bool fit_routine(const dio_routine *routine, const dio_sheet *sheet, dio_animation *out,
                        dio_error *err)
{
    if (routine->frames.count == 0) {
        uint32_t amended = 0;
        if (!dio_sheet_find_animation(sheet, routine->name, &amended, err)) {
            return dio_fail(err, "lists no frames, and %s", err->message);
        }
        *out = sheet->animations[amended];
    } else if (!list_frames(routine, sheet, out, err)) {
        return false;
    }
    if (routine->step_seconds > 0) {
        out->step_seconds = routine->step_seconds;
        out->lap_seconds = routine->step_seconds * out->lap_length;
    }
    if (routine->loop == DIO_LOOP_YES) {
        out->step_limit = 0;
    } else if (routine->loop == DIO_LOOP_NO && out->step_limit == 0) {
        out->step_limit = out->lap_length;
    }
    out->events = (const char *const *)routine->events.items;
    out->event_count = routine->events.count;
    return out->event_count <= out->lap_length ||
           dio_fail(err, "has an event at %u, expected 1 to %u, the number of its frames",
                    out->event_count, out->lap_length);
}

static const dio_animation *fit(dio_repertoire *repertoire, const dio_sheet *sheet, dio_error *err)
{
    for (uint32_t i = 0; i < repertoire->fittings.count; i++) {
        if (repertoire->fittings.items[i].sheet == sheet) {
            return repertoire->fittings.items[i].animations;
        }
    }
    dio_animation *animations = dio_alloc(repertoire->routines.count, sizeof *animations);
    for (uint32_t i = 0; i < repertoire->routines.count; i++) {
        const dio_routine *routine = &repertoire->routines.items[i];
        if (!fit_routine(routine, sheet, &animations[i], err)) {
            free_animations(repertoire, animations);
            dio_error_set(err, "animation \"%.200s\": %s", routine->name, err->message);
            return NULL;
        }
    }
    dio_atlas_hold(repertoire->atlas, sheet);
    DIO_PUSH(repertoire->fittings, (fitting){sheet, animations});
    return animations;
}

bool dio_repertoire_fit(dio_repertoire *repertoire, const dio_sheet *sheet, dio_error *err)
{
    return !repertoire || !sheet || fit(repertoire, sheet, err);
}

static void refuse_name(const dio_repertoire *repertoire, const dio_sheet *sheet, const char *name,
                        dio_error *err)
{
    dio_suggest suggest = {.wrong = name};
    for (uint32_t i = 0; i < sheet->animation_count; i++) {
        dio_suggest_offer(&suggest, sheet->animations[i].name);
    }
    for (uint32_t i = 0; i < repertoire->routines.count; i++) {
        if (repertoire->routines.items[i].frames.count > 0) {
            dio_suggest_offer(&suggest, repertoire->routines.items[i].name);
        }
    }
    dio_error_set(err, "neither %s nor this Sprite's animations have one named \"%s\"%s",
                  sheet->path, name, dio_suggest_text(&suggest));
}

const dio_animation *dio_repertoire_find(dio_repertoire *repertoire, const dio_sheet *sheet,
                                         const char *name, dio_error *err)
{
    uint32_t index = 0;
    if (repertoire && dio_lookup_find(repertoire->routines_by_name, name, strlen(name), &index)) {
        const dio_animation *animations = fit(repertoire, sheet, err);
        return animations ? &animations[index] : NULL;
    }
    if (dio_sheet_find_animation(sheet, name, &index, err)) {
        return &sheet->animations[index];
    }
    if (repertoire) {
        refuse_name(repertoire, sheet, name, err);
    }
    return NULL;
}
