#include "app/reloader.h"

#include <string.h>

#include "app/assets.h"
#include "files/mods.h"
#include "platform/watch.h"

// A file whose latest save is not in play: it is broken, or waits for a restart.
typedef struct pending {
    char *path;
    char *fault; // As last logged. May be NULL.
    dio_reload_outcome outcome;
} pending;

struct dio_reloader {
    bool has_touched_game;
    dio_watch *watch;
    DIO_ARRAY(pending) files; // From the oldest save to the newest.
};

dio_reloader *dio_reloader_create(dio_error *err)
{
    dio_watch *watch = dio_watch_open(err);
    if (!watch) {
        return NULL;
    }
    dio_reloader *reloader = dio_alloc(1, sizeof *reloader);
    reloader->watch = watch;
    return reloader;
}

static void drop(dio_reloader *reloader, uint32_t index)
{
    pending *file = &reloader->files.items[index];
    free(file->path);
    free(file->fault);
    memmove(file, file + 1, (--reloader->files.count - index) * sizeof *file);
}

void dio_reloader_destroy(dio_reloader *reloader)
{
    if (reloader) {
        while (reloader->files.count > 0) {
            drop(reloader, reloader->files.count - 1);
        }
        free(reloader->files.items);
        dio_watch_close(reloader->watch);
        free(reloader);
    }
}

static void follow_source(dio_reloader *reloader, const dio_files *files)
{
    const char *folder = files ? dio_files_source_folder(files, 0) : NULL;
    if (folder) {
        dio_watch_add(reloader->watch, folder);
    }
}

void dio_reloader_follow(dio_reloader *reloader, const dio_files *files)
{
    follow_source(reloader, files);
    for (uint32_t i = 0; i < dio_files_mod_count(files); i++) {
        follow_source(reloader, dio_files_mod(files, i)->files);
    }
}

// One file

static bool is_in_mods(const char *path)
{
    return strncmp(path, "mods/", strlen("mods/")) == 0;
}

// Whether it says what the game is made of: game.lua, a mod.lua, or a mod's zip.
static bool is_foundation(const dio_files *files, const char *path)
{
    if (is_in_mods(path)) {
        const char *below = strchr(path + strlen("mods/"), '/');
        const char *ending = below ? below : strrchr(path, '.');
        return ending && strcmp(ending, below ? "/mod.lua" : ".zip") == 0;
    }
    dio_path found;
    return strcmp(path, "mod.lua") == 0 ||
           (dio_files_has(files, "game.lua", &found) && strcmp(path, found.text) == 0);
}

static bool reload(dio_game *game, dio_renderer *renderer, pending *file, dio_error *err)
{
    const char *path = file->path;
    file->outcome =
        !game || is_foundation(game->files, path) ? DIO_RELOAD_NEEDS_GAME : DIO_RELOAD_UNUSED;
    if (!game || file->outcome == DIO_RELOAD_NEEDS_GAME || is_in_mods(path)) {
        return true; // A mod's files are reported from its own folder as well.
    }
    if (!dio_script_reload(game->script, DIO_RELOAD_FILE, path, &file->outcome, err)) {
        return false;
    }
    dio_path found;
    if (!dio_files_has(game->files, path, &found)) {
        return true; // What has been removed stays as it was loaded.
    }
    dio_path address = dio_files_address(game->files, path);
    return dio_assets_reload(game, renderer, path, &file->outcome, err) &&
           (strcmp(address.text, path) == 0 ||
            dio_assets_reload(game, renderer, address.text, &file->outcome, err));
}

static void blame(pending *file, const char *fault)
{
    if (!file->fault || strcmp(file->fault, fault) != 0) {
        dio_log("diorama: cannot reload %s: %s", file->path, fault);
        free(file->fault);
        file->fault = dio_copy_text(fault, strlen(fault));
    }
    file->outcome = DIO_RELOAD_UNUSED;
}

// All that was saved

// Returns how many older files are broken still.
static uint32_t enlist(dio_reloader *reloader, const dio_changes *saved)
{
    uint32_t older = reloader->files.count;
    for (uint32_t i = 0; i < saved->count; i++) {
        const char *path = saved->items[i];
        for (uint32_t known = older; known-- > 0;) {
            if (strcmp(reloader->files.items[known].path, path) == 0) {
                drop(reloader, known);
                older--;
            }
        }
        DIO_PUSH(reloader->files, (pending){.path = dio_copy_text(path, strlen(path))});
    }
    return older;
}

// The newest come first, since an older file may have been broken only for want of them.
bool dio_reloader_update(dio_reloader *reloader, dio_game *game, dio_renderer *renderer)
{
    const dio_changes *saved = dio_watch_poll(reloader->watch);
    if (!saved) {
        return false;
    }
    uint32_t older = enlist(reloader, saved);
    bool any = false;
    for (uint32_t i = reloader->files.count; i-- > 0;) {
        pending *file = &reloader->files.items[i];
        dio_error err;
        bool reloaded = reload(game, renderer, file, &err);
        reloader->has_touched_game |= !reloaded || file->outcome != DIO_RELOAD_UNUSED;
        if (!reloaded) {
            blame(file, err.message);
            continue;
        }
        // Even a file that nothing has read may be the one whose absence stopped the game.
        any |= i >= older || file->outcome != DIO_RELOAD_UNUSED;
        if (file->outcome == DIO_RELOAD_DONE) {
            dio_log("diorama: reloaded %s", file->path);
        }
        if (file->outcome <= DIO_RELOAD_DONE) {
            drop(reloader, i);
        }
    }
    return any;
}

bool dio_reloader_has_touched_game(const dio_reloader *reloader)
{
    return reloader->has_touched_game;
}

bool dio_reloader_awaits(const dio_reloader *reloader, dio_reload_outcome restart)
{
    for (uint32_t i = 0; i < reloader->files.count; i++) {
        if (reloader->files.items[i].outcome == restart) {
            return true;
        }
    }
    return false;
}

void dio_reloader_conclude(dio_reloader *reloader, dio_reload_outcome restart, const char *fault)
{
    bool is_new_game = restart == DIO_RELOAD_NEEDS_GAME && !fault;
    for (uint32_t i = reloader->files.count; i-- > 0;) {
        pending *file = &reloader->files.items[i];
        bool was_waiting = file->outcome == restart;
        if (was_waiting && fault) {
            blame(file, fault);
        } else if (was_waiting) {
            dio_log("diorama: reloaded %s, and started the %s again", file->path,
                    is_new_game ? "game" : "level");
        }
        if (is_new_game || (was_waiting && !fault)) {
            drop(reloader, i);
        }
    }
}

const char *dio_reloader_fault(const dio_reloader *reloader)
{
    uint32_t count = reloader->files.count;
    return count > 0 ? reloader->files.items[count - 1].fault : NULL;
}
