#include "app/exhibit.h"

#include <errno.h>
#include <string.h>

#include "app/bundles.h"
#include "app/relief.h"
#include "platform/clock.h"
#include "platform/disk.h"

enum { WINDOW_WIDTH = 1120, WINDOW_HEIGHT = 700, LONGEST_LABEL = 400, LABEL_LIFT = 8 };

// The folder that a real path begins with, up to a slash. NULL if it cannot be read.
static dio_files *open_up_to(const char *path, const char *slash, dio_error *err)
{
    char *folder = dio_copy_text(path, (size_t)(slash - path) + 1);
    dio_files *files = dio_files_open(folder, err);
    free(folder);
    return files;
}

static bool is_game(const char *path, const char *slash)
{
    dio_error ignored;
    dio_path found;
    dio_files *files = open_up_to(path, slash, &ignored);
    bool has_settings = files && dio_files_has(files, "game.lua", &found);
    dio_files_close(files);
    return has_settings;
}

// A mod that replaces game.lua is still part of the game whose mods/ it is in.
static bool is_mod(const char *path, const char *slash)
{
    const char *start = slash;
    while (start > path && start[-1] != '/') {
        start--;
    }
    size_t length = strlen("/mods/");
    return (size_t)(start - path) >= length && strncmp(start - length, "/mods/", length) == 0 &&
           is_game(path, start - length);
}

// The slash after the folder that a map's paths must stay in: its game's, if it is in one.
// Otherwise an editor's map may lead anywhere, and a script is kept to its own folder.
static const char *find_root(const char *path)
{
    const char *last = strrchr(path, '/');
    const char *slash = last;
    for (size_t at = (size_t)(last - path) + 1; at-- > 0;) {
        slash = path[at] == '/' ? &path[at] : slash;
        if (path[at] == '/' && !is_mod(path, slash) && is_game(path, slash)) {
            return slash;
        }
    }
    const char *dot = strrchr(last, '.');
    return dot && (dot[1] == 'l' || dot[1] == 'L') && strlen(dot) == strlen(".lua") ? last : slash;
}

static bool open_map(dio_exhibit *exhibit, const dio_options *options, const char *path,
                     dio_error *err)
{
    if (dio_disk_kind_of(path) == DIO_DISK_FOLDER) {
        return dio_fail(err, "%s is a folder, expected a level's file", options->game);
    }
    const char *slash = find_root(path);
    dio_files *files = open_up_to(path, slash, err);
    if (!files) {
        return false;
    }
    exhibit->game =
        dio_game_open(files, options->seed.given ? options->seed.value : dio_clock_seed());
    dio_script_limit(exhibit->game->script, options->limits);
    dio_viewing viewing = {slash + 1, options->game, options->level ? options->level : "",
                           !options->no_objects};
    if (!dio_script_view(exhibit->game->script, &viewing)) {
        return dio_fail(err, "%s", exhibit->game->state->error);
    }
    uint32_t count = 0;
    exhibit->map = dio_terrain_maps(exhibit->game->scene->terrain, &count)->map;
    return true;
}

static bool open_window(dio_exhibit *exhibit, const dio_options *options, dio_error *err)
{
    dio_window_desc desc = {options->game, WINDOW_WIDTH, WINDOW_HEIGHT, options->fullscreen,
                            .vsync = true};
    exhibit->window = dio_window_open(&desc, err);
    if (!exhibit->window) {
        return false;
    }
    exhibit->renderer = dio_renderer_create(exhibit->game->atlas, exhibit->game->typesetter,
                                            &dio_assets_bundle, err);
    return exhibit->renderer != NULL;
}

bool dio_exhibit_open(dio_exhibit *exhibit, const dio_options *options, dio_error *err)
{
    *exhibit = (dio_exhibit){0};
    char *path = dio_disk_real_path(options->game);
    if (!path) {
        return dio_fail(err, "%s: cannot be read: %s", options->game, strerror(errno));
    }
    bool opened = open_map(exhibit, options, path, err) && open_window(exhibit, options, err);
    free(path);
    return opened;
}

void dio_exhibit_close(dio_exhibit *exhibit)
{
    dio_canvas_free(&exhibit->overlay);
    dio_views_free(&exhibit->views);
    dio_renderer_destroy(exhibit->renderer);
    dio_window_close(exhibit->window);
    dio_game_close(exhibit->game);
}

// Brings the objects' outlines and names from the map's pixels to the target's points.
static void add_objects(dio_canvas *overlay, const dio_canvas *objects, const dio_sketch *sketch)
{
    dio_rect seen = {-LONGEST_LABEL, -LONGEST_LABEL, sketch->size.x + LONGEST_LABEL,
                     sketch->size.y + LONGEST_LABEL};
    for (uint32_t i = 0; i < objects->strokes.count; i++) {
        const dio_stroke *stroke = &objects->strokes.items[i];
        dio_vec2 from =
            dio_sketch_place(sketch, (dio_vec3){stroke->rect.left, stroke->rect.top, 0});
        dio_vec2 to =
            dio_sketch_place(sketch, (dio_vec3){stroke->rect.right, stroke->rect.bottom, 0});
        dio_rect around = {dio_min(from.x, to.x), dio_min(from.y, to.y), dio_max(from.x, to.x),
                           dio_max(from.y, to.y)};
        if (stroke->kind == DIO_STROKE_LINE && dio_rect_overlaps(around, seen)) {
            dio_canvas_shape(overlay, stroke->kind, (dio_rect){from.x, from.y, to.x, to.y},
                             stroke->color);
        } else if (stroke->kind == DIO_STROKE_TEXT &&
                   dio_rect_overlaps((dio_rect){from.x, from.y, from.x, from.y}, seen)) {
            dio_sketch_label(sketch, objects->text.items + stroke->start, stroke->length,
                             (dio_vec2){from.x, from.y - LABEL_LIFT}, stroke->color);
        }
    }
}

void dio_exhibit_annotate(dio_exhibit *exhibit, dio_camera camera, float density,
                          dio_showing showing)
{
    dio_canvas_clear(&exhibit->overlay);
    dio_sketch sketch = {
        .canvas = &exhibit->overlay,
        .corner = {camera.left, camera.top},
        .scale = camera.zoom / density,
        .size = {(float)camera.viewport.width / density, (float)camera.viewport.height / density},
    };
    dio_terrain *terrain = exhibit->game->scene->terrain;
    dio_terrain_trim(terrain);
    dio_relief_draw(&sketch, terrain, showing.collision, showing.heights);
    if (showing.objects) {
        add_objects(&exhibit->overlay, &exhibit->game->stage.canvas, &sketch);
    }
}

bool dio_exhibit_draw(dio_exhibit *exhibit, dio_camera camera, float density, bool offscreen,
                      dio_error *err)
{
    exhibit->game->stage.cameras[0] = camera;
    exhibit->game->stage.camera_count = 1;
    dio_frame_report report = {0};
    const dio_canvas no_hud = {0};
    dio_projection view = {.scale = 1, .clip = camera.viewport};
    dio_views_update(&exhibit->views, exhibit->game, view, 0, &report);
    dio_composition frame = {
        .width = camera.viewport.width,
        .height = camera.viewport.height,
        .offscreen = offscreen,
        .view = view,
        .background = offscreen ? (dio_color){0} : (dio_color){48, 46, 56, 255},
        .transparent = offscreen,
        .sight_count = 1,
        .sights = exhibit->views.sights,
        .orders = {exhibit->views.orders[0].cards},
        .hud = &no_hud,
        .overlay = &exhibit->overlay,
        .overlay_scale = density,
    };
    return dio_renderer_draw(exhibit->renderer, &frame, &report.draw_calls, err);
}
