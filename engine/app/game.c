#include "app/game.h"

#include <string.h>

#include "app/bundles.h"

enum { PIXELS_BETWEEN_SWEEPS = 32 << 20 };

// Sets the particles' numbers apart from those of the same seed that scripts draw.
static const uint64_t PARTICLE_STREAM = 0x9e3779b97f4a7c15U;

// People name the file that they are working on.
static void explain_other_file(const char *path, dio_error *err)
{
    const char *extension = strrchr(path, '.');
    if (extension && strcmp(extension, ".lua") == 0) {
        dio_error_set(err, "%s is a script; name the game's folder, which holds game.lua", path);
    } else if (extension && strcmp(extension, ".replay") == 0) {
        dio_error_set(err, "%s is a recording; play it with: diorama GAME --replay %s", path, path);
    }
}

dio_files *dio_game_find(const char *folder, dio_error *err)
{
    if (!folder) {
        return dio_files_open_bundle(&dio_sample_bundle);
    }
    dio_files *files = dio_files_open(folder, err);
    if (!files) {
        explain_other_file(folder, err);
        return NULL;
    }
    dio_path found;
    if (!dio_files_find(files, "game.lua", &found, err)) {
        dio_error_set(err, "%s is not a game: %s", folder, err->message);
        dio_files_close(files);
        return NULL;
    }
    return files;
}

dio_game *dio_game_open(dio_files *files, int64_t seed)
{
    dio_game *game = dio_alloc(1, sizeof *game);
    game->files = files;
    dio_files_lay_builtin(files, &dio_assets_bundle);
    game->atlas = dio_atlas_create(files);
    dio_atlas_put_off_sweeps(game->atlas, PIXELS_BETWEEN_SWEEPS);
    game->typesetter =
        dio_typesetter_create(files, game->atlas, dio_bundle_find(&dio_assets_bundle, "font"));
    game->scene = dio_scene_create(game->atlas, game->typesetter);
    game->stage.canvas.atlas = game->atlas;
    game->scene->particles.random = dio_random_seeded((uint64_t)seed ^ PARTICLE_STREAM);
    game->audio = dio_audio_create(files, &game->scene->nodes);
    game->script = dio_script_create(&(dio_script_desc){
        .framework = &dio_framework_bundle,
        .files = files,
        .scene = game->scene,
        .audio = game->audio,
        .movers = &game->movers,
        .stage = &game->stage,
        .seed = seed,
    });
    game->state = dio_script_inspect(game->script);
    return game;
}

void dio_game_close(dio_game *game)
{
    if (game) {
        dio_script_destroy(game->script);
        dio_canvas_free(&game->stage.canvas);
        dio_audio_destroy(game->audio);
        dio_movers_free(&game->movers);
        dio_scene_destroy(game->scene);
        dio_typesetter_destroy(game->typesetter);
        dio_atlas_destroy(game->atlas);
        dio_files_close(game->files);
        free(game);
    }
}

dio_actor_name dio_game_name_owner(const dio_game *game, uint32_t sprite)
{
    return dio_script_name_actor(game->script, game->scene->sprites.ties[sprite].owner);
}
