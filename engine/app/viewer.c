#include "app/viewer.h"

#include <math.h>
#include <string.h>

#include "app/portrait.h"
#include "app/relief.h"
#include "platform/clock.h"
#include "platform/disk.h"
#include "platform/events.h"
#include "platform/interrupt.h"

static const double PAN_POINTS_A_SECOND = 700;
static const double ZOOM_STEP = 1.189207115002721; // Four of them double it.
static const double LEAST_ZOOM = 1.0 / 16, MOST_ZOOM = 32;
static const double SHORTEST_FRAME_SECONDS = 0.008;

static const struct way {
    const char *key;
    dio_point direction;
} WAYS[] = {{"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}},
            {"a", {-1, 0}},    {"d", {1, 0}},     {"w", {0, -1}},  {"s", {0, 1}}};

typedef struct viewer {
    dio_exhibit *exhibit;
    dio_showing showing;
    dio_point middle; // Of the window, in the map's pixels.
    double zoom;      // Points to one of the map's pixels.
    dio_vec2 size;    // In points, as the pointer is.
    dio_vec2 pointer;
    bool held[DIO_COUNT(WAYS)];
    bool dragging, over;
} viewer;

static dio_point map_point(const viewer *view, dio_vec2 point)
{
    return (dio_point){view->middle.x + (point.x - view->size.x / 2) / view->zoom,
                       view->middle.y + (point.y - view->size.y / 2) / view->zoom};
}

// Keeps what is under a point of the window there.
static void zoom_about(viewer *view, dio_vec2 point, double zoom)
{
    dio_point before = map_point(view, point);
    view->zoom = fmin(fmax(zoom, LEAST_ZOOM), MOST_ZOOM);
    dio_point after = map_point(view, point);
    view->middle.x += before.x - after.x;
    view->middle.y += before.y - after.y;
}

static void show_all(viewer *view)
{
    const dio_lattice *lattice = &view->exhibit->map->lattice;
    dio_bounds all = dio_lattice_bounds(lattice, lattice->cells);
    double fit = fmin(view->size.x / (all.right - all.left), view->size.y / (all.bottom - all.top));
    view->middle = (dio_point){(all.left + all.right) / 2, (all.top + all.bottom) / 2};
    view->zoom = fmin(fmax(fit < 1 ? fit : floor(fit), LEAST_ZOOM), MOST_ZOOM);
}

static bool is(const dio_event *event, const char *name)
{
    return strcmp(event->name.text, name) == 0;
}

static void take_press(viewer *view, const dio_event *event)
{
    dio_vec2 middle = {view->size.x / 2, view->size.y / 2};
    if (is(event, "mouse:wheel_up") || is(event, "mouse:wheel_down")) {
        zoom_about(view, view->pointer,
                   view->zoom * (is(event, "mouse:wheel_up") ? ZOOM_STEP : 1 / ZOOM_STEP));
    } else if (is(event, "=") || is(event, "-")) {
        zoom_about(view, middle, view->zoom * (is(event, "=") ? 2 : 0.5));
    } else if (is(event, "1")) {
        zoom_about(view, middle, 1);
    } else if (is(event, "0")) {
        show_all(view);
    } else if (is(event, "f11")) {
        dio_window *window = view->exhibit->window;
        dio_window_set_fullscreen(window, !dio_window_is_fullscreen(window));
    }
    view->showing.collision ^= is(event, "c");
    view->showing.heights ^= is(event, "h");
    view->showing.objects ^= is(event, "o");
    view->over |= is(event, "escape");
}

static void take_control(viewer *view, const dio_event *event)
{
    for (size_t i = 0; i < DIO_COUNT(WAYS); i++) {
        view->held[i] = is(event, WAYS[i].key) ? event->value != 0 : view->held[i];
    }
    if (is(event, "mouse:left") || is(event, "mouse:middle")) {
        view->dragging = event->value != 0;
    } else if (event->value != 0) {
        take_press(view, event);
    }
}

static void take_event(viewer *view, const dio_event *event)
{
    if (event->kind == DIO_EVENT_CONTROL) {
        take_control(view, event);
    } else if (event->kind == DIO_EVENT_POINTER) {
        if (view->dragging) {
            view->middle.x -= (event->point.x - view->pointer.x) / view->zoom;
            view->middle.y -= (event->point.y - view->pointer.y) / view->zoom;
        }
        view->pointer = event->point;
    } else if (event->kind == DIO_EVENT_FOCUS_LOST) {
        memset(view->held, 0, sizeof view->held);
        view->dragging = false;
    }
    view->over |= event->kind == DIO_EVENT_CLOSE;
}

static void pan(viewer *view, double seconds)
{
    for (size_t i = 0; i < DIO_COUNT(WAYS); i++) {
        double distance = view->held[i] ? PAN_POINTS_A_SECOND * seconds / view->zoom : 0;
        view->middle.x += WAYS[i].direction.x * distance;
        view->middle.y += WAYS[i].direction.y * distance;
    }
}

static void draw_status(const viewer *view)
{
    const float height = 24;
    const float text_size = 12;
    dio_exhibit *exhibit = view->exhibit;
    dio_point at = map_point(view, view->pointer);
    int column = 0;
    int row = 0;
    dio_lattice_cell_at(&exhibit->map->lattice, at, &column, &row);
    bool too_far = (view->showing.collision || view->showing.heights) &&
                   !dio_relief_is_legible(exhibit->game->scene->terrain, view->zoom);
    dio_error place;
    dio_error_set(&place, "%.0f%%    x %.0f, y %.0f    column %d, row %d", view->zoom * 100,
                  floor(at.x), floor(at.y), column, row);
    const char *help = too_far ? "Zoom in to see collision and heights"
                               : "Drag pans    Wheel zooms    0 all    1 actual size    "
                                 "C collision    H heights    O objects";
    dio_rect bar = {0, view->size.y - height, view->size.x, view->size.y};
    dio_canvas_shape(&exhibit->overlay, DIO_STROKE_FILL, bar, (dio_color){20, 18, 28, 230});
    dio_canvas_text(&exhibit->overlay, place.message, strlen(place.message),
                    (dio_vec2){8, bar.top + 5}, (dio_text_style){.size = text_size}, DIO_WHITE);
    dio_canvas_text(&exhibit->overlay, help, strlen(help), (dio_vec2){bar.right - 8, bar.top + 5},
                    (dio_text_style){.size = text_size, .align = 1},
                    (dio_color){190, 184, 208, 255});
}

static bool draw(viewer *view, dio_error *err)
{
    dio_window_size window = dio_window_measure(view->exhibit->window);
    view->size =
        (dio_vec2){(float)window.width / window.density, (float)window.height / window.density};
    if (view->zoom == 0) {
        show_all(view);
    }
    dio_point corner = map_point(view, (dio_vec2){0, 0});
    dio_camera camera = {.viewport = {0, 0, window.width, window.height},
                         .left = corner.x,
                         .top = corner.y,
                         .zoom = view->zoom * window.density};
    dio_exhibit_annotate(view->exhibit, camera, window.density, view->showing);
    draw_status(view);
    if (!dio_exhibit_draw(view->exhibit, camera, window.density, false, err)) {
        return false;
    }
    dio_window_present(view->exhibit->window);
    return true;
}

static bool browse(dio_exhibit *exhibit, dio_showing showing, dio_error *err)
{
    viewer view = {.exhibit = exhibit, .showing = showing};
    dio_events *events = dio_events_open();
    double last = dio_clock_seconds();
    while (!view.over && !dio_interrupt_was_requested() && draw(&view, err)) {
        dio_clock_sleep(last + SHORTEST_FRAME_SECONDS - dio_clock_seconds());
        dio_event event;
        while (dio_events_poll(events, &event)) {
            take_event(&view, &event);
        }
        double seconds = dio_clock_seconds() - last;
        last += seconds;
        dio_scene_animate(exhibit->game->scene, seconds);
        pan(&view, fmin(seconds, 0.1));
    }
    dio_events_close(events);
    return view.over || dio_interrupt_was_requested();
}

static int show(const dio_options *options, dio_error *err)
{
    // A map that is not there is the first thing to say, and opening it does.
    bool exists = dio_disk_kind_of(options->game) != DIO_DISK_NOTHING;
    if (exists && !options->screenshot && !dio_video_has_display()) {
        dio_error_set(err, "there is no display to open a window on; --screenshot FILE needs none");
        return DIO_EXIT_WRONG_CALL;
    }
    dio_showing showing = {!options->no_objects, options->overlays != 0, options->overlays != 0};
    dio_exhibit exhibit;
    bool shown = dio_exhibit_open(&exhibit, options, err) &&
                 (options->screenshot ? dio_portrait_write(&exhibit, showing, options->game,
                                                           options->screenshot, err)
                                      : browse(&exhibit, showing, err));
    dio_exhibit_close(&exhibit);
    return shown ? 0 : DIO_EXIT_FAULT;
}

int dio_viewer_run(const dio_options *options)
{
    dio_error err;
    int status = dio_video_start(&err) ? show(options, &err) : DIO_EXIT_FAULT;
    dio_video_stop();
    if (status != 0) {
        dio_log("diorama: %s", err.message);
    }
    return status;
}
