#include "app/assets.h"

#include "scene/renewal.h"

typedef struct reload {
    dio_game *game;
    dio_renderer *renderer;
    const char *path;
    bool was_used, needs_level;
} reload;

static bool reload_sheets(reload *r, dio_error *err)
{
    dio_scene *scene = r->game->scene;
    if (!dio_atlas_has_read(r->game->atlas, r->path)) {
        return true;
    }
    r->was_used = true;
    if (!dio_atlas_reload(r->game->atlas, r->path, err)) {
        return false;
    }
    r->needs_level = !dio_scene_renew_maps(scene);
    if (r->renderer) {
        dio_renderer_forget_tiles(r->renderer);
    }
    dio_scene_renew_particles(scene);
    return dio_scene_renew_sprites(scene, err) &&
           dio_script_reload(r->game->script, DIO_RELOAD_EFFECTS, NULL, NULL, err);
}

static bool reload_shader(reload *r, dio_error *err)
{
    dio_shader_file *file = dio_shader_library_find_file(&r->game->scene->shaders, r->path);
    if (!file) {
        return true;
    }
    r->was_used = true;
    dio_shader_file next;
    bool sound = dio_shader_file_reread(file, r->game->files, &next, err) &&
                 (!r->renderer || dio_renderer_recompile(r->renderer, &next, err));
    free(sound ? file->source : next.source);
    if (sound) {
        *file = next;
    }
    return sound;
}

static bool reload_shader_image(reload *r, dio_error *err)
{
    dio_shader_library *library = &r->game->scene->shaders;
    int32_t number = dio_shader_library_find_image(library, r->path);
    if (number == 0) {
        return true;
    }
    r->was_used = true;
    dio_shader_image *image = &library->images.items[number - 1];
    if (!dio_shader_image_reread(image, r->game->files, err)) {
        return false;
    }
    if (r->renderer) {
        dio_renderer_recopy(r->renderer, number, &image->picture);
    }
    return true;
}

static bool reload_font(reload *r, dio_error *err)
{
    dio_fonts *fonts = dio_typesetter_fonts(r->game->typesetter);
    uint32_t version = fonts->version;
    bool reloaded = dio_fonts_reload(fonts, r->path, err);
    if (fonts->version != version) {
        r->was_used = true;
        dio_scene_renew_labels(r->game->scene);
    }
    return reloaded;
}

static bool reload_sound(reload *r, dio_error *err)
{
    if (!dio_audio_has_read(r->game->audio, r->path)) {
        return true;
    }
    r->was_used = true;
    return dio_audio_reload(r->game->audio, r->path, err);
}

bool dio_assets_reload(dio_game *game, dio_renderer *renderer, const char *path,
                       dio_reload_outcome *outcome, dio_error *err)
{
    reload r = {.game = game, .renderer = renderer, .path = path};
    bool reloaded = reload_sheets(&r, err) && reload_shader(&r, err) &&
                    reload_shader_image(&r, err) && reload_font(&r, err) && reload_sound(&r, err);
    dio_reload_outcome own = r.needs_level ? DIO_RELOAD_NEEDS_LEVEL
                             : r.was_used  ? DIO_RELOAD_DONE
                                           : DIO_RELOAD_UNUSED;
    *outcome = own > *outcome ? own : *outcome;
    return reloaded;
}
