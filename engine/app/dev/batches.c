// The frame's draw calls: what each drew, and why it could take no more.
#include <stdio.h>
#include <string.h>

#include "app/dev/overlays.h"

enum { MOST_NUMBERED = 300 };

static const char *const COURSES[] = {
    [DIO_COURSE_LIGHTS] = "lights",     [DIO_COURSE_BACKGROUND] = "background",
    [DIO_COURSE_GROUND] = "ground",     [DIO_COURSE_SPRITES] = "sprites",
    [DIO_COURSE_OVERHEAD] = "overhead", [DIO_COURSE_SHADER] = "shader pass",
    [DIO_COURSE_HUD] = "HUD",
};

typedef enum cause {
    FRAME,
    CAMERA,
    COURSE,
    LAYER,
    SHADER,
    UNIFORMS,
    PICTURE,
    FILTER,
    CLIP,
    FULL
} cause;

// Those that a game can do something about.
static const char *const AVOIDABLE[FULL + 1] = {
    [SHADER] = "shader", [UNIFORMS] = "uniforms", [PICTURE] = "large picture",
    [FILTER] = "filter", [CLIP] = "clip",
};

static dio_color color_of(uint32_t call, uint8_t alpha)
{
    static const dio_color colors[] = {{80, 220, 255, 0},  {255, 230, 80, 0}, {255, 110, 220, 0},
                                       {120, 255, 120, 0}, {255, 160, 48, 0}, {190, 150, 255, 0}};
    dio_color color = colors[call % DIO_COUNT(colors)];
    color.alpha = alpha;
    return color;
}

static cause cause_of_end(const dio_call_log *log, uint32_t index)
{
    const dio_call *call = &log->calls.items[index], *next = call + 1;
    if (index + 1 == log->calls.count) {
        return FRAME;
    }
    if (next->camera != call->camera && next->camera >= 0) {
        return CAMERA;
    }
    if (next->course != call->course || call->course == DIO_COURSE_SHADER) {
        return COURSE;
    }
    if (next->list != call->list && call->course == DIO_COURSE_HUD) {
        return memcmp(&call->clip, &next->clip, sizeof call->clip) != 0 ? CLIP : FULL;
    }
    if (next->list != call->list) {
        return LAYER;
    }
    if (next->shader != call->shader) {
        return next->shader && call->shader && next->shader->file == call->shader->file ? UNIFORMS
                                                                                        : SHADER;
    }
    return dio_material_texture(next->material) != dio_material_texture(call->material) ? PICTURE
                                                                                        : FILTER;
}

static void explain_picture(const dio_game *game, const dio_call *call, dio_error *out)
{
    uint32_t texture = dio_material_texture(call[1].material);
    texture = texture ? texture : dio_material_texture(call->material);
    dio_layout layout = dio_atlas_layout(game->atlas);
    dio_picture picture = {0};
    for (uint32_t i = 0; i < layout.placement_count; i++) {
        bool is_it = layout.placements[i].picture.rgba && layout.placements[i].texture == texture;
        picture = is_it ? layout.placements[i].picture : picture;
    }
    dio_error_set(out, "a large picture (%d × %d) %s", picture.width, picture.height,
                  dio_material_texture(call[1].material) ? "begins" : "ends");
}

static dio_error explain(const dio_game *game, const dio_call *call, cause why)
{
    const dio_call *next = call + 1;
    dio_error said = {"the frame is done"};
    if (why == CAMERA) {
        dio_error_set(&said, "next: camera %d", next->camera + 1);
    } else if (why == COURSE || why == LAYER) {
        dio_error_set(&said, "next: %s", why == LAYER ? "another layer" : COURSES[next->course]);
    } else if (why == SHADER || why == UNIFORMS) {
        dio_error_set(&said, "%s %s", (next->shader ? next : call)->shader->file->path.text,
                      why == UNIFORMS ? "has other uniforms"
                      : next->shader  ? "begins"
                                      : "ends");
    } else if (why == PICTURE) {
        explain_picture(game, call, &said);
    } else if (why == FILTER) {
        dio_error_set(&said, "the filter becomes %s",
                      dio_material_is_smooth(next->material) ? "smooth" : "nearest");
    } else if (why != FRAME) {
        dio_error_set(&said, "%s", why == CLIP ? "the clip changes" : "it is full");
    }
    return said;
}

// Adds the name of the actor whose sprite begins a call.
static void blame(const dio_game *game, const dio_views *views, const dio_call *call,
                  dio_error *said)
{
    const dio_sight *sight = &views->sights[call->camera];
    uint32_t card = call->first_card;
    if (card >= sight->scenery.cards.count && dio_sight_sprite(sight, card) != DIO_NONE) {
        dio_error_set(said, "%s, at %s", said->message,
                      dio_game_name_owner(game, dio_sight_sprite(sight, card)).text);
    }
}

static void list_call(const dio_page *page, const dio_call_log *log, uint32_t index,
                      const dio_game *game, const dio_views *views)
{
    const dio_call *call = &log->calls.items[index];
    cause why = cause_of_end(log, index);
    dio_error said = explain(game, call, why);
    if (AVOIDABLE[why] && call->course == DIO_COURSE_SPRITES) {
        blame(game, views, call + 1, &said);
    }
    float em = page->desk->em;
    dio_page_right(page, 1.6F * em, color_of(index, 255), "%u", index + 1);
    dio_page_left(page, 2.4F * em, DIO_INK_BRIGHT, "%s", COURSES[call->course]);
    if (call->quad_count > 0) {
        dio_page_right(page, 11.5F * em, DIO_INK_BRIGHT, "%u", call->quad_count);
    }
    dio_page_left(page, 12.5F * em, AVOIDABLE[why] ? DIO_INK_ALARM : DIO_INK_QUIET, "%s",
                  said.message);
}

static void summarize(const dio_page *page, const dio_call_log *log)
{
    uint32_t counts[FULL + 1] = {0};
    for (uint32_t i = 0; i < log->calls.count; i++) {
        counts[cause_of_end(log, i)]++;
    }
    float x = dio_page_left(page, 0, DIO_INK_ACCENT, "Draw calls: %u", log->calls.count);
    for (size_t i = 0; i < DIO_COUNT(counts); i++) {
        if (AVOIDABLE[i] && counts[i] > 0) {
            x = dio_page_left(page, x + page->desk->em, DIO_INK_ALARM, "%s: %u", AVOIDABLE[i],
                              counts[i]);
        }
    }
}

void dio_calls_list(dio_desk *desk, const dio_call_log *log, const dio_game *game,
                    const dio_views *views)
{
    uint32_t count = log->calls.count;
    bool has_long_reasons = false;
    for (uint32_t i = 0; i < count; i++) {
        cause why = cause_of_end(log, i);
        has_long_reasons |= AVOIDABLE[why] && why != CLIP;
    }
    dio_page page = dio_desk_place(desk, has_long_reasons ? 44 : 25, count + 2);
    summarize(&page, log);
    dio_page_next(&page);
    dio_page_band(&page, DIO_INK_BAND);
    dio_page_right(&page, 11.5F * desk->em, DIO_INK_QUIET, "quads");
    dio_page_left(&page, 12.5F * desk->em, DIO_INK_QUIET, "why it ended");
    dio_page_next(&page);
    for (uint32_t i = 0; i < count; i++, dio_page_next(&page)) {
        if (dio_page_rows_left(&page) <= 1 && i + 1 < count) {
            dio_page_left(&page, 0, DIO_INK_QUIET, "… and %u more", count - i);
            return;
        }
        list_call(&page, log, i, game, views);
    }
}

static dio_rect box_in_points(const dio_call_log *log, uint32_t index, float density)
{
    dio_rect box = log->boxes.items[index];
    return (dio_rect){box.left / density, box.top / density, box.right / density,
                      box.bottom / density};
}

void dio_calls_sketch(const dio_desk *desk, const dio_call_log *log, float density)
{
    dio_sketch on = {.canvas = desk->panel->canvas};
    for (uint32_t i = 0; i < log->calls.count; i++) {
        const dio_call *call = &log->calls.items[i];
        if (call->course == DIO_COURSE_BACKGROUND || call->box_count == 0) {
            continue;
        }
        dio_rect clip = dio_rect_of_area(call->clip);
        clip = (dio_rect){clip.left / density, clip.top / density, clip.right / density,
                          clip.bottom / density};
        dio_canvas_begin(on.canvas, clip);
        dio_canvas_push(on.canvas, (dio_vec2){-clip.left, -clip.top}, 1);
        for (uint32_t box = call->first_box; box < call->first_box + call->box_count; box++) {
            dio_canvas_shape(on.canvas, DIO_STROKE_OUTLINE, box_in_points(log, box, density),
                             color_of(i, call->course == DIO_COURSE_HUD ? 90 : 200));
        }
        if (i < MOST_NUMBERED) {
            dio_rect first = box_in_points(log, call->first_box, density);
            char text[16];
            int length = snprintf(text, sizeof text, "%u", i + 1);
            dio_vec2 middle = {(first.left + first.right) / 2, (first.top + first.bottom) / 2};
            dio_sketch_label(&on, text, (size_t)length, middle, color_of(i, 255));
        }
    }
}
