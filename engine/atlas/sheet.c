#include "atlas/sheet.h"

#include <string.h>

#include "atlas/draft.h"
#include "base/suggest.h"

bool dio_sheet_find_frame(const dio_sheet *sheet, const char *name, uint32_t *out, dio_error *err)
{
    if (dio_lookup_find(sheet->frames_by_name, name, strlen(name), out)) {
        return true;
    }
    dio_suggest suggest = {.wrong = name};
    for (uint32_t i = 0; i < sheet->frame_count; i++) {
        if (sheet->frames[i].name) {
            dio_suggest_offer(&suggest, sheet->frames[i].name);
        }
    }
    if (suggest.count == 0) {
        return dio_fail(err, "%s: has no frame named \"%s\", expected a number from 0 to %u",
                        sheet->path, name, sheet->frame_count - 1);
    }
    return dio_fail(err, "%s: has no frame named \"%s\"%s", sheet->path, name,
                    dio_suggest_text(&suggest));
}

bool dio_sheet_find_animation(const dio_sheet *sheet, const char *name, uint32_t *out,
                              dio_error *err)
{
    if (dio_lookup_find(sheet->animations_by_name, name, strlen(name), out)) {
        return true;
    }
    dio_suggest suggest = {.wrong = name};
    for (uint32_t i = 0; i < sheet->animation_count; i++) {
        dio_suggest_offer(&suggest, sheet->animations[i].name);
    }
    return dio_fail(err, "%s: has no animation named \"%s\"%s", sheet->path, name,
                    sheet->animation_count > 0
                        ? dio_suggest_text(&suggest)
                        : ", or any other; expected a sheet's JSON with tags or animations");
}

static const char *keep_name(dio_lookup *lookup, const char *name, uint32_t number)
{
    dio_lookup_add(lookup, name, strlen(name), number);
    return dio_copy_text(name, strlen(name));
}

void dio_draft_add_frame(dio_sheet_draft *draft, dio_frame frame)
{
    if (frame.name) {
        frame.name = keep_name(&draft->frames_by_name, frame.name, draft->frames.count);
    }
    DIO_PUSH(draft->frames, frame);
}

void dio_draft_add_event(dio_sheet_draft *draft, uint32_t frame, const char *name)
{
    dio_frame *on = &draft->frames.items[frame];
    on->events = dio_realloc(on->events, on->event_count + 1, sizeof *on->events);
    on->events[on->event_count++] = dio_copy_text(name, strlen(name));
}

bool dio_draft_add_animation(dio_sheet_draft *draft, dio_animation animation, dio_error *err)
{
    draft->step_count += animation.lap_length;
    if (draft->step_count > DIO_SHEET_MOST_STEPS) {
        return dio_fail(err, "the animations so far have %zu steps, expected at most %d in all",
                        draft->step_count, DIO_SHEET_MOST_STEPS);
    }
    uint32_t *lap = dio_alloc(animation.lap_length, sizeof *lap);
    for (uint32_t step = 0; step < animation.lap_length; step++) {
        lap[step] = animation.lap[step];
        animation.lap_seconds += draft->frames.items[lap[step]].duration_seconds;
    }
    animation.lap = lap;
    animation.name = keep_name(&draft->animations_by_name, animation.name, draft->animations.count);
    DIO_PUSH(draft->animations, animation);
    return true;
}

dio_sheet dio_draft_sheet(const dio_sheet_draft *draft)
{
    return (dio_sheet){
        .path = draft->path,
        .frames = draft->frames.items,
        .frame_count = draft->frames.count,
        .animations = draft->animations.items,
        .animation_count = draft->animations.count,
        .frames_by_name = draft->frames_by_name,
        .animations_by_name = draft->animations_by_name,
    };
}

static void free_frame(dio_frame *frame)
{
    for (uint32_t i = 0; i < frame->event_count; i++) {
        free(frame->events[i]);
    }
    free(frame->events);
    free((void *)frame->name);
}

void dio_draft_free(dio_sheet_draft *draft)
{
    for (uint32_t i = 0; i < draft->frames.count; i++) {
        free_frame(&draft->frames.items[i]);
    }
    for (uint32_t i = 0; i < draft->animations.count; i++) {
        free((void *)draft->animations.items[i].name);
        free((void *)draft->animations.items[i].lap);
    }
    free(draft->frames.items);
    free(draft->animations.items);
    dio_lookup_free(&draft->frames_by_name);
    dio_lookup_free(&draft->animations_by_name);
    *draft = (dio_sheet_draft){0};
}
