#include "app/examiner.h"

#include "app/bundles.h"
#include "app/game.h"
#include "audio/decoder.h"
#include "platform/window.h"
#include "render/renderer.h"

typedef struct examiner {
    dio_game *game;
    bool has_sought_driver; // That waits for the first shader.
    dio_window *window;
    dio_renderer *renderer;
} examiner;

static bool load_image(const dio_game *game, const char *path, dio_error *err)
{
    const dio_sheet *sheet = dio_atlas_acquire(game->atlas, path, (dio_grid){0}, err);
    if (sheet) {
        dio_atlas_release(game->atlas, sheet);
        dio_atlas_sweep(game->atlas);
    }
    return sheet != NULL;
}

static bool load_sound(const dio_game *game, const char *path, dio_error *err)
{
    dio_samples format;
    dio_decoder *decoder = dio_decoder_open(game->files, path, &format, err);
    bool opened = decoder != NULL;
    dio_decoder_close(decoder);
    return opened;
}

static bool load_font(const dio_game *game, const char *path, dio_error *err)
{
    dio_fonts fonts = {0};
    bool loaded =
        dio_fonts_open(&fonts, game->files, dio_bundle_find(&dio_assets_bundle, "font"), err) &&
        dio_fonts_find(&fonts, path, err);
    dio_fonts_close(&fonts);
    return loaded;
}

static void seek_driver(examiner *e, const char *path)
{
    e->has_sought_driver = true;
    dio_error err;
    dio_window_desc desc = {.title = "", .view_width = 1, .view_height = 1};
    e->window = dio_video_start(&err) ? dio_window_open(&desc, &err) : NULL;
    if (e->window) {
        e->renderer =
            dio_renderer_create(e->game->atlas, e->game->typesetter, &dio_assets_bundle, &err);
    }
    if (!e->renderer) {
        dio_log("%c%s%c1: warning: no shader was compiled: %s", DIO_TOLD_WARNING, path,
                DIO_TOLD_SEPARATOR, err.message);
    }
}

static bool load_shader(examiner *e, const char *path, dio_error *err)
{
    dio_shader_library library = {0};
    const dio_shader_file *file = dio_shader_library_file(&library, e->game->files, path, err);
    if (file && !e->has_sought_driver) {
        seek_driver(e, path);
    }
    bool loaded = file && (!e->renderer || dio_renderer_recompile(e->renderer, file, err));
    dio_shader_library_free(&library);
    return loaded;
}

static bool load_asset(void *context, dio_asset_kind kind, const char *path, dio_error *err)
{
    examiner *e = context;
    switch (kind) {
    case DIO_ASSET_IMAGE:
        return load_image(e->game, path, err);
    case DIO_ASSET_SOUND:
        return load_sound(e->game, path, err);
    case DIO_ASSET_FONT:
        return load_font(e->game, path, err);
    default:
        return load_shader(e, path, err);
    }
}

// The player's own mods are no part of the game.
static dio_files *find_files(const dio_options *options, dio_error *err)
{
    dio_files *files = dio_game_find(options->game, err);
    bool found = files != NULL;
    for (int i = 0; found && i < options->mods.count; i++) {
        found = dio_files_ask_for_mod(files, options->mods.items[i], err);
    }
    if (found && (options->no_mods || dio_files_find_mods(files, NULL, err))) {
        return files;
    }
    dio_files_close(files);
    return NULL;
}

bool dio_examine(const dio_options *options, dio_checking checking)
{
    dio_error err;
    dio_files *files = find_files(options, &err);
    if (!files) {
        dio_log("%s", err.message);
        return false;
    }
    examiner e = {.game = dio_game_open(files, options->seed.value)};
    checking.load_asset = load_asset;
    checking.context = &e;
    dio_script_limit(e.game->script, options->limits);
    dio_script_offer_mods(e.game->script, (dio_modding){0});
    bool finished = (checking.only_replaced && dio_files_mod_count(files) == 0) ||
                    dio_script_check(e.game->script, &checking);
    if (!finished) {
        dio_log("%s", e.game->state->error);
    }
    dio_renderer_destroy(e.renderer);
    dio_window_close(e.window);
    if (e.has_sought_driver) {
        dio_video_stop();
    }
    dio_game_close(e.game);
    return finished;
}
