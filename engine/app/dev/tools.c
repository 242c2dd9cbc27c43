#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "app/dev/overlays.h"
#include "app/dev/state.h"
#include "platform/clock.h"

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 360, MOST_ENLARGED = 4096 }; // In pixels.

static const double NOTICE_SECONDS = 4;

bool dio_tools_are_wanted(const dio_options *options)
{
    return options->profile || (!options->headless && (options->dev || options->overlays));
}

dio_tools *dio_tools_create(const dio_options *options, dio_error *err)
{
    dio_trace trace = {0};
    if (options->profile && !dio_trace_open(&trace, options->profile, err)) {
        return NULL;
    }
    dio_tools *tools = dio_alloc(1, sizeof *tools);
    tools->trace = trace;
    tools->shown = options->overlays;
    tools->has_keys = options->dev || options->overlays;
    tools->profiler = dio_profiler_create();
    return tools;
}

bool dio_tools_destroy(dio_tools *tools, dio_error *err)
{
    if (!tools) {
        return true;
    }
    bool written = dio_trace_close(&tools->trace, err);
    dio_profiler_destroy(tools->profiler);
    dio_editor_free(&tools->console.editor);
    dio_overlay_free(&tools->order);
    dio_call_log_free(&tools->calls);
    free(tools->inspector.rows.items);
    free(tools->taken.items);
    free(tools);
    return written;
}

static void say(dio_tools *tools, dio_tone tone, const char *text)
{
    dio_console_hear(&tools->console, tone, text, strlen(text));
    dio_console_hear(&tools->console, tone, "\n", 1);
}

void dio_tools_hear_error(dio_tools *tools, const char *report)
{
    say(tools, DIO_TONE_ERROR, report);
}

// Shows `tools->notice` for a while.
static void give_notice(dio_tools *tools)
{
    dio_log("diorama: %s", tools->notice.message);
    say(tools, DIO_TONE_ENGINE, tools->notice.message);
    tools->notice_ends = dio_clock_seconds() + NOTICE_SECONDS;
}

void dio_tools_listen(dio_tools *tools, const dio_game *game)
{
    dio_script_listen(game->script, dio_console_hear, &tools->console);
}

// The profiler runs only while somebody is looking.
static void start_or_stop_profiler(dio_tools *tools)
{
    dio_game *game = tools->game;
    bool profiles =
        tools->has_loaded && (tools->trace.file || dio_tools_show(tools, DIO_OVERLAY_PROFILER));
    if (profiles != (game->profiler != NULL)) {
        game->profiler = profiles ? tools->profiler : NULL;
        dio_script_profile(game->script, game->profiler);
    }
}

void dio_tools_attach(dio_tools *tools, dio_game *game)
{
    tools->game = game;
    tools->has_loaded = !game->state->error;
    tools->inspector.selected = (dio_handle){0};
    tools->inspector.rows.count = 0;
    tools->ticks = 0;
    tools->is_starting = true;
    start_or_stop_profiler(tools);
}

void dio_tools_toggle(dio_tools *tools, dio_overlay_kind kind)
{
    tools->shown ^= kind;
}

bool dio_tools_want_text(const dio_tools *tools)
{
    return dio_tools_show(tools, DIO_OVERLAY_CONSOLE);
}

bool dio_tools_want_cursor(const dio_tools *tools)
{
    return tools->shown & (DIO_OVERLAY_CONSOLE | DIO_OVERLAY_INSPECTOR | DIO_OVERLAY_ORDER);
}

// Pausing

static void refuse_pause_if_online(dio_tools *tools)
{
    if (tools->is_paused && tools->has_loaded && dio_script_is_online(tools->game->script)) {
        tools->is_paused = false;
        dio_error_set(&tools->notice, "an online match cannot be paused");
        give_notice(tools);
    }
}

void dio_tools_toggle_pause(dio_tools *tools)
{
    tools->is_paused = !tools->is_paused;
    tools->steps = 0;
}

void dio_tools_step(dio_tools *tools)
{
    tools->steps = tools->is_paused ? tools->steps + 1 : 0;
    tools->is_paused = true;
}

int dio_tools_allow_ticks(dio_tools *tools, int due)
{
    refuse_pause_if_online(tools);
    int allowed = tools->is_paused ? tools->steps : due;
    tools->steps = 0;
    tools->ticks += tools->game->state->error ? 0 : allowed;
    return allowed;
}

bool dio_tools_are_pausing(const dio_tools *tools)
{
    return tools->is_paused;
}

// Tracing

static void end_trace(dio_tools *tools, const char *why)
{
    dio_error_set(&tools->notice, "wrote the trace %s%s", tools->trace.path, why);
    dio_trace_close(&tools->trace, &tools->notice);
    give_notice(tools);
}

void dio_tools_toggle_trace(dio_tools *tools)
{
    if (tools->trace.file) {
        end_trace(tools, "");
        return;
    }
    char path[64];
    strftime(path, sizeof path, "trace-%Y%m%d-%H%M%S.json", localtime(&(time_t){time(NULL)}));
    if (!dio_trace_open(&tools->trace, path, &tools->notice)) {
        give_notice(tools);
    }
}

void dio_tools_end_frame(dio_tools *tools)
{
    if (tools->game->profiler) {
        dio_profiler_end_frame(tools->profiler, !tools->is_paused && !tools->is_starting);
        if (tools->trace.file &&
            !dio_trace_add(&tools->trace, tools->profiler, tools->game->state->heap_bytes)) {
            end_trace(tools, ", which is full");
        }
    }
    tools->drops_text = tools->is_starting = false;
    start_or_stop_profiler(tools);
}

// Drawing

int dio_tools_enlargement(int width, int height)
{
    int times = 1;
    while ((width * times < LEAST_WIDTH || height * times < LEAST_HEIGHT) &&
           (width > height ? width : height) * (times + 1) <= MOST_ENLARGED) {
        times++;
    }
    return times;
}

dio_call_log *dio_tools_call_log(dio_tools *tools)
{
    return dio_tools_show(tools, DIO_OVERLAY_BATCHES) ? &tools->calls : NULL;
}

static void draw_over_world(dio_tools *tools, const dio_views *views, dio_desk *desk, double lag,
                            float density)
{
    const dio_game *game = tools->game;
    dio_way_counts ways = {0};
    if (dio_tools_show(tools, DIO_OVERLAY_ORDER)) {
        dio_overlay_choose(&tools->order, game, views);
        dio_overlay_sketch(&tools->order, game, views, desk->panel);
    }
    for (int i = 0; i < views->count; i++) {
        dio_sketch sketch = dio_desk_sketch(desk, &views->sights[i].camera);
        if (dio_tools_show(tools, DIO_OVERLAY_PATHS)) {
            ways = dio_ways_sketch(&sketch, game);
        }
        if (dio_tools_show(tools, DIO_OVERLAY_COLLISION)) {
            dio_collision_sketch(&sketch, game, lag);
        }
        if (dio_tools_show(tools, DIO_OVERLAY_INSPECTOR)) {
            dio_inspector_mark(&tools->inspector, game, &sketch, lag);
        }
    }
    if (dio_tools_show(tools, DIO_OVERLAY_BATCHES)) {
        dio_calls_sketch(desk, &tools->calls, density);
    }
    if (dio_tools_show(tools, DIO_OVERLAY_ORDER)) {
        desk->free.bottom = dio_overlay_legend(&tools->order, game, views, desk->panel);
    }
    if (dio_tools_show(tools, DIO_OVERLAY_COLLISION)) {
        dio_collision_legend(desk, game);
    }
    if (dio_tools_show(tools, DIO_OVERLAY_PATHS)) {
        dio_ways_legend(desk, ways);
    }
}

static void draw_pages(dio_tools *tools, const dio_views *views, dio_desk *desk)
{
    if (dio_tools_show(tools, DIO_OVERLAY_CONSOLE)) {
        tools->console_box = dio_console_draw(&tools->console, desk);
    }
    if (dio_tools_show(tools, DIO_OVERLAY_PROFILER)) {
        dio_costs_list(desk, tools->profiler, tools->game);
    }
    if (dio_tools_show(tools, DIO_OVERLAY_BATCHES)) {
        dio_calls_list(desk, &tools->calls, tools->game, views);
    }
    if (dio_tools_show(tools, DIO_OVERLAY_INSPECTOR) && tools->has_loaded) {
        dio_inspector_draw(&tools->inspector, tools->game, desk, dio_tools_pointer(tools));
    }
    if (dio_tools_show(tools, DIO_OVERLAY_KEYS)) {
        dio_tools_list_keys(tools, desk);
    }
}

static void draw_strip(dio_desk *desk, dio_color color, const char *text)
{
    dio_rect box = desk->free;
    desk->free.bottom = box.top = box.bottom - dio_desk_height(desk, 1);
    dio_page page = dio_page_open(desk, box);
    dio_page_left(&page, 0, color, "%s", text);
}

static void draw_status(const dio_tools *tools, dio_desk *desk)
{
    dio_error said;
    if (tools->is_paused) {
        dio_error_set(&said, "Paused after tick %" PRId64 ". F10 steps, and F9 plays on.",
                      tools->ticks);
        draw_strip(desk, DIO_INK_ACCENT, said.message);
    }
    if (tools->trace.file && tools->has_keys) {
        dio_error_set(&said, "● Writing %s. F12 ends it.", tools->trace.path);
        draw_strip(desk, DIO_INK_ALARM, said.message);
    }
    if (dio_clock_seconds() < tools->notice_ends) {
        draw_strip(desk, DIO_INK_BRIGHT, tools->notice.message);
    }
}

void dio_tools_draw(dio_tools *tools, const dio_views *views, const dio_panel *panel, double lag,
                    float density)
{
    dio_desk desk = dio_desk_over(panel);
    tools->view = panel->view;
    if (tools->has_pick) {
        dio_inspector_pick(&tools->inspector, tools->game, views, tools->pick);
        tools->has_pick = false;
    }
    if (!tools->game->state->error && (tools->shown & ~(unsigned)DIO_OVERLAY_KEYS)) {
        draw_over_world(tools, views, &desk, lag, density);
    }
    draw_status(tools, &desk);
    draw_pages(tools, views, &desk);
}
