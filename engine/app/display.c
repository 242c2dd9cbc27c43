#include "app/display.h"

#include <string.h>

#include "app/bundles.h"
#include "platform/window.h"

struct dio_display {
    dio_game *game;
    const dio_options *options;
    dio_window *window;
    dio_events *events;
    dio_renderer *renderer;
    dio_views views;
    dio_tools *tools; // May be NULL.
    dio_canvas panel_canvas;
    const char *fault;
    dio_window_size target; // Of the frame that is being drawn.
    double lag;             // Of the last frame.
    bool fullscreen, vsync; // As the script last asked.
};

static bool open_renderer(dio_display *display, dio_error *err)
{
    dio_game *game = display->game;
    game->scene->particles.shown = true;
    display->renderer = dio_renderer_create(game->atlas, game->typesetter, &dio_assets_bundle, err);
    return display->renderer != NULL;
}

static bool open_parts(dio_display *display, dio_error *err)
{
    const dio_settings *settings = &display->game->state->settings;
    display->window = dio_window_open(
        &(dio_window_desc){
            .title = settings->title,
            .view_width = settings->view_width,
            .view_height = settings->view_height,
            .fullscreen = settings->fullscreen,
            .width = settings->window_width,
            .height = settings->window_height,
            .vsync = settings->vsync && !display->options->frames.given,
        },
        err);
    if (!display->window) {
        return false;
    }
    display->fullscreen = settings->fullscreen;
    display->vsync = settings->vsync;
    display->events = dio_events_open();
    return open_renderer(display, err);
}

dio_display *dio_display_open(dio_game *game, const dio_options *options, dio_tools *tools,
                              dio_error *err)
{
    dio_display *display = dio_alloc(1, sizeof *display);
    display->game = game;
    display->options = options;
    display->tools = tools;
    if (!open_parts(display, err)) {
        dio_display_close(display);
        return NULL;
    }
    return display;
}

void dio_display_close(dio_display *display)
{
    if (display) {
        dio_canvas_free(&display->panel_canvas);
        dio_views_free(&display->views);
        dio_renderer_destroy(display->renderer);
        dio_events_close(display->events);
        dio_window_close(display->window);
        free(display);
    }
}

bool dio_display_change_game(dio_display *display, dio_game *game, dio_error *err)
{
    dio_views_free(&display->views);
    display->views = (dio_views){0};
    dio_renderer_destroy(display->renderer);
    display->game = game;
    dio_window_set_title(display->window, game->state->settings.title);
    dio_events_repeat_pads(display->events);
    return open_renderer(display, err);
}

dio_renderer *dio_display_renderer(dio_display *display)
{
    return display->renderer;
}

void dio_display_show_fault(dio_display *display, const char *fault)
{
    display->fault = fault;
}

static dio_window_size view_size(const dio_display *display)
{
    const dio_settings *settings = &display->game->state->settings;
    return (dio_window_size){settings->view_width, settings->view_height, 1};
}

static dio_projection letterbox_in(const dio_display *display, dio_window_size target)
{
    dio_window_size view = view_size(display);
    return dio_letterbox(view.width, view.height, target.width, target.height,
                         display->game->state->settings.whole_scaling);
}

static dio_vec2 to_view(const dio_display *display, dio_vec2 point)
{
    dio_window_size size = dio_window_measure(display->window);
    dio_projection view = letterbox_in(display, size);
    return (dio_vec2){(point.x * size.density - view.shift.x) / view.scale,
                      (point.y * size.density - view.shift.y) / view.scale};
}

static bool is_typing(const dio_display *display)
{
    return display->tools && dio_tools_want_text(display->tools);
}

// Acts on a press that is the engine's own, and says whether that is the end of it.
static bool take_press(dio_display *display, dio_event *event)
{
    const char *name = event->name.text;
    const char *error = display->game->state->error;
    if (strcmp(name, "f11") == 0 || (event->alt && strcmp(name, "enter") == 0)) {
        // Done here, since the script may have stopped; and passed on, for it to remember.
        bool fullscreen = !dio_window_is_fullscreen(display->window);
        dio_window_set_fullscreen(display->window, fullscreen);
        *event = (dio_event){.kind = DIO_EVENT_FULLSCREEN, .value = fullscreen};
        return false;
    }
    if (!error || is_typing(display)) {
        return false;
    }
    if (event->control && strcmp(name, "c") == 0) {
        dio_clipboard_write(error);
        return true;
    }
    if (strcmp(name, "escape") == 0) {
        event->kind = DIO_EVENT_CLOSE;
    }
    return false;
}

static void follow_settings(dio_display *display)
{
    const dio_settings *settings = &display->game->state->settings;
    if (display->fullscreen != settings->fullscreen) {
        dio_window_set_fullscreen(display->window, settings->fullscreen);
    }
    if (display->vsync != settings->vsync && !display->options->frames.given) {
        dio_window_set_vsync(display->window, settings->vsync);
    }
    display->fullscreen = settings->fullscreen;
    display->vsync = settings->vsync;
}

bool dio_display_poll(dio_display *display, dio_event *out)
{
    const dio_script_state *state = display->game->state;
    dio_events_accept_text(display->events, state->wants_text || is_typing(display));
    dio_events_show_cursor(!state->hides_cursor || state->error ||
                           (display->tools && dio_tools_want_cursor(display->tools)));
    while (dio_events_poll(display->events, out)) {
        if (out->kind == DIO_EVENT_POINTER) {
            out->point = to_view(display, out->point);
        }
        if (out->kind != DIO_EVENT_CONTROL || out->value == 0 || !take_press(display, out)) {
            return true;
        }
    }
    return false;
}

static void draw_panel(void *context)
{
    dio_display *display = context;
    dio_window_size target = display->target;
    dio_projection view = letterbox_in(display, target);
    float density = target.density;
    dio_panel panel = {
        .canvas = &display->panel_canvas,
        .typesetter = display->game->typesetter,
        .size = {(float)target.width / density, (float)target.height / density},
        .view = {{view.shift.x / density, view.shift.y / density}, view.scale / density, view.clip},
    };
    dio_canvas_clear(panel.canvas);
    if (display->game->state->error) {
        dio_panel_show_error(&panel, display->game->state->error, display->options->dev);
    }
    if (display->tools) {
        dio_profiler_stage(display->game->profiler, "these tools");
        dio_tools_draw(display->tools, &display->views, &panel, display->lag, density);
    }
    if (display->fault) {
        dio_panel_show_fault(&panel, display->fault);
    }
}

static bool compose(dio_display *display, dio_window_size target, bool offscreen,
                    dio_frame_report *report, dio_error *err)
{
    dio_projection view = letterbox_in(display, target);
    display->target = target;
    dio_views_update(&display->views, display->game, view, display->lag, report);
    dio_profiler_stage(display->game->profiler, "draw");
    dio_composition frame = {
        .width = target.width,
        .height = target.height,
        .offscreen = offscreen,
        .view = view,
        .background = display->game->state->settings.background,
        .sight_count = display->views.count,
        .sights = display->views.sights,
        .shading = display->game->stage.shading,
        .hud = &display->game->stage.canvas,
        .overlay = &display->panel_canvas,
        .overlay_scale = target.density,
        .log = display->tools ? dio_tools_call_log(display->tools) : NULL,
        .before_overlay = draw_panel,
        .context = display,
    };
    for (int i = 0; i < frame.sight_count; i++) {
        frame.orders[i] = display->views.orders[i].cards;
    }
    return dio_renderer_draw(display->renderer, &frame, &report->draw_calls, err);
}

bool dio_display_prepare(dio_display *display, dio_error *err)
{
    const dio_game *game = display->game;
    return dio_renderer_prepare(display->renderer, &game->scene->shaders,
                                game->state->settings.smooth, err);
}

bool dio_display_draw(dio_display *display, double lag, dio_frame_report *report, dio_error *err)
{
    follow_settings(display);
    if (display->game->state->error) {
        display->game->stage.camera_count = 0;
        display->game->stage.shading = (dio_shading){0};
    }
    display->lag = lag;
    bool on_screen = dio_video_has_display();
    dio_window_size target = on_screen ? dio_window_measure(display->window) : view_size(display);
    if (!compose(display, target, !on_screen, report, err)) {
        return false;
    }
    report->sprites += dio_renderer_tiles_drawn(display->renderer);
    dio_profiler_stage(display->game->profiler, "wait for the screen");
    if (on_screen) {
        dio_window_present(display->window);
    }
    if (display->options->frames.given) {
        dio_renderer_finish(display->renderer);
    }
    return true;
}

bool dio_display_capture(dio_display *display, dio_picture *out, dio_error *err)
{
    dio_window_size size = view_size(display);
    int times = display->options->overlays ? dio_tools_enlargement(size.width, size.height) : 1;
    size = (dio_window_size){size.width * times, size.height * times, 1};
    if (!compose(display, size, true, &(dio_frame_report){0}, err)) {
        return false;
    }
    *out = dio_renderer_read_back(display->renderer);
    return true;
}

bool dio_display_screenshot(dio_display *display, const char *path, dio_error *err)
{
    dio_picture picture;
    if (!dio_display_capture(display, &picture, err)) {
        return false;
    }
    bool written = dio_picture_write_png(&picture, path, err);
    free(picture.rgba);
    return written;
}
