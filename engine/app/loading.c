#include "app/loading.h"

#include <stdio.h>
#include <string.h>

#include "files/mods.h"
#include "platform/disk.h"
#include "platform/durable.h"
#include "store/store.h"

#define FAILURE_SLOT "failure"

enum { LONGEST_FAILURE = 8192, SECONDS_WORTH_REPEATING = 1 };

typedef struct mods_folder {
    char path[4096]; // Empty if the user has no data folder.
} mods_folder;

static mods_folder mods_folder_of(const char *data, const char *game)
{
    mods_folder folder = {""};
    if (data) {
        snprintf(folder.path, sizeof folder.path, "%s%s/mods", data, game);
    }
    return folder;
}

typedef struct survey {
    const char *data;
    bool has_mods;
} survey;

static void look_in(void *context, const char *game)
{
    survey *all = context;
    all->has_mods |= dio_disk_kind_of(mods_folder_of(all->data, game).path) != DIO_DISK_NOTHING;
}

static bool has_mods_for_any_game(const char *data)
{
    survey all = {data, false};
    return data && dio_disk_each_name(data, look_in, &all) && all.has_mods;
}

// The id says where the player's mods and choices are, so it is needed before any mod is loaded,
// and game.lua, which gives it, must run after them. So it first runs in a game that is thrown
// away. If it fails there the id stays empty, and the real run, which has mods, gets its own
// chance.
static bool identify(dio_game *game, const dio_options *options)
{
    dio_game *trial = dio_game_open(game->files, 0);
    dio_script_limit(trial->script, options->limits);
    bool goes_on = dio_script_identify(trial->script, &game->id) ||
                   trial->state->seconds_in_lua < SECONDS_WORTH_REPEATING ||
                   dio_script_fail(game->script, trial->state->error);
    trial->files = NULL;
    dio_game_close(trial);
    return goes_on;
}

// Nobody is there to use a menu, or whoever is wants to be told.
static bool is_strict(const dio_options *options)
{
    return options->frames.given || options->headless || options->dev || options->replay;
}

// The caller frees it. NULL if the last run left none.
static char *take_failure(dio_stored_name game)
{
    dio_store store = {game, "preferences"};
    dio_bytes bytes = {0};
    dio_error ignored;
    if (!dio_store_read(&store, FAILURE_SLOT, &bytes, &ignored) || !bytes.data) {
        return NULL;
    }
    dio_store_delete(&store, FAILURE_SLOT, &ignored);
    char *failure = dio_copy_text(bytes.data, bytes.size);
    free(bytes.data);
    return failure;
}

static bool find_mods(dio_game *game, const dio_options *options, const char *data)
{
    dio_error err;
    bool found = true;
    for (int i = 0; found && i < options->mods.count; i++) {
        found = dio_files_ask_for_mod(game->files, options->mods.items[i], &err);
    }
    if (!found || !dio_files_find_mods(game->files, NULL, &err)) {
        return dio_script_fail(game->script, err.message);
    }
    if (dio_files_mod_count(game->files) == 0 && !has_mods_for_any_game(data)) {
        return true;
    }
    if (!identify(game, options)) {
        return false;
    }
    if (*game->id.text &&
        !dio_files_find_mods(game->files, mods_folder_of(data, game->id.text).path, &err)) {
        return dio_script_fail(game->script, err.message);
    }
    return true;
}

static bool has_installed_mods(const dio_game *game)
{
    uint32_t count = dio_files_mod_count(game->files);
    return *game->id.text && count > 0 && !dio_files_mod(game->files, count - 1)->is_asked_for;
}

bool dio_game_load(dio_game *game, const dio_options *options)
{
    char *data = dio_user_data_folder();
    bool found = find_mods(game, options, data);
    free(data);
    if (!found) {
        return false;
    }
    char *failure = has_installed_mods(game) && !is_strict(options) ? take_failure(game->id) : NULL;
    if (dio_files_mod_count(game->files) > 0) {
        dio_script_offer_mods(
            game->script, (dio_modding){game->id, is_strict(options), options->no_mods, failure});
    }
    bool loaded = dio_script_load(game->script, options->fullscreen);
    free(failure);
    if (loaded && !*game->id.text && dio_files_mod_count(game->files) > 0) {
        dio_log("diorama: warning: game.lua fails without mods, so the player's own mods and "
                "choices of mods are not used");
    }
    return loaded;
}

void dio_game_suspect_mods(dio_game *game, const dio_options *options)
{
    if (is_strict(options) || options->no_mods || !has_installed_mods(game)) {
        return;
    }
    char message[LONGEST_FAILURE];
    snprintf(message, sizeof message,
             "%.*s\n\nIf a mod is the cause, start the game again. It will be left out once, so "
             "that you can turn it off.",
             LONGEST_FAILURE / 2, game->state->error);
    dio_error ignored;
    if (dio_store_write(&(dio_store){game->id, "preferences"}, FAILURE_SLOT, message,
                        strlen(message), &ignored)) {
        dio_script_fail(game->script, message);
    }
}
