#include "app/starter.h"

#include <errno.h>
#include <string.h>

#include "app/bundles.h"
#include "base/utf8.h"
#include "files/copying.h"
#include "files/path.h"
#include "platform/disk.h"
#include "store/names.h"

#define EDITOR_SETTINGS ".luarc.json"

static const struct {
    const char *name;
    const dio_bundle *bundle;
} SAMPLES[] = {
    {"arena", &dio_sample_bundle},
    {"crossing", &dio_crossing_bundle},
    {"hopper", &dio_hopper_bundle},
};

static const dio_bundle *find_sample(const char *name, dio_error *err)
{
    dio_error_set(err, "there is no sample \"%s\"; --from takes", name);
    for (size_t i = 0; i < DIO_COUNT(SAMPLES); i++) {
        if (dio_path_compare_letters(SAMPLES[i].name, name) == 0) {
            return SAMPLES[i].bundle;
        }
        const char *joint = i == 0 ? "" : i + 1 < DIO_COUNT(SAMPLES) ? "," : " or";
        dio_error_set(err, "%s%s %s", err->message, joint, SAMPLES[i].name);
    }
    return NULL;
}

// Naming the game

// The folder's name, as text that needs no escape in a Lua string and that an id may be.
static dio_stored_name name_after(const char *folder)
{
    char *real = dio_disk_real_path(folder);
    const char *rest = real ? strrchr(real, '/') + 1 : "";
    rest += strspn(rest, ". ");
    dio_stored_name name = {""};
    for (size_t used = 0; *rest;) {
        const char *start = rest;
        uint32_t letter = dio_utf8_next(&rest, rest + strlen(rest));
        bool is_plain =
            letter >= ' ' && letter != '"' && letter != '\\' && letter != DIO_REPLACEMENT_CHARACTER;
        size_t size = is_plain ? (size_t)(rest - start) : 1;
        if (used + size > DIO_LONGEST_STORED_NAME) {
            break;
        }
        memcpy(name.text + used, is_plain ? start : "_", size);
        used += size;
    }
    free(real);
    return *name.text ? name : (dio_stored_name){"game"};
}

// The starter's game.lua, with the name for its id and title. The caller frees it.
static char *settings_for(const char *name)
{
    static const char ID[] = "\"starter\"", TITLE[] = "\"Starter\"";
    const char *text = (const char *)dio_bundle_find(&dio_starter_bundle, "game.lua")->data;
    const char *id = strstr(text, ID), *title = strstr(text, TITLE), *between = id + strlen(ID);
    size_t size = strlen(text) + 2 * strlen(name) + 1;
    char *settings = dio_alloc(size, 1);
    snprintf(settings, size, "%.*s\"%s\"%.*s\"%s\"%s", (int)(id - text), text, name,
             (int)(title - between), between, name, title + strlen(TITLE));
    return settings;
}

// Writing

static void note_visible(void *first, const char *name)
{
    dio_path *least = first;
    if (!dio_path_is_clutter(name, strlen(name)) &&
        (!*least->text || strcmp(name, least->text) < 0)) {
        snprintf(least->text, sizeof least->text, "%s", name);
    }
}

// What is hidden, such as .git, does not count.
static bool check_is_free(const char *folder, dio_error *err)
{
    dio_path first = {""};
    if (!dio_disk_each_name(folder, note_visible, &first)) {
        return errno == ENOENT ||
               dio_fail(err, "%s: cannot hold a game: %s", folder, strerror(errno));
    }
    return !*first.text ||
           dio_fail(
               err,
               "%s: already holds \"%.200s\", so nothing was written; name a new or empty folder",
               folder, first.text);
}

static bool write_game(dio_copying *copying, const dio_bundle *game, dio_error *err)
{
    char *settings =
        game == &dio_starter_bundle ? settings_for(name_after(copying->root).text) : NULL;
    bool written = true;
    for (size_t i = 0; written && i < game->count; i++) {
        struct dio_bundle_file file = game->files[i];
        if (settings && strcmp(file.path, "game.lua") == 0) {
            file = (struct dio_bundle_file){file.path, (unsigned char *)settings, strlen(settings)};
        }
        written = dio_copying_add(copying, &file, err);
    }
    free(settings);
    return written;
}

// The definitions are ours to replace. The settings are the user's, once they are there.
static bool write_editor_files(dio_copying *copying, bool replaces, dio_error *err)
{
    bool written = true;
    for (size_t i = 0; written && i < dio_editor_bundle.count; i++) {
        const struct dio_bundle_file *file = &dio_editor_bundle.files[i];
        if (strcmp(file->path, EDITOR_SETTINGS) != 0) {
            written = replaces ? dio_copying_replace(copying, file, err)
                               : dio_copying_add(copying, file, err);
        } else if (dio_copying_has(copying, file->path)) {
            puts("Kept your " EDITOR_SETTINGS
                 ". Its \"workspace.library\" must list \".diorama\".");
        } else {
            written = dio_copying_add(copying, file, err);
        }
    }
    return written;
}

// As a shell would need it.
static void print_quoted(const char *path)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
    const char *quote = path[strspn(path, PLAIN)] ? "'" : "";
    fputs(quote, stdout);
    for (; *path; path++) {
        putchar(*path);
        fputs(*path == '\'' ? "\\''" : "", stdout);
    }
    fputs(quote, stdout);
}

static void say_what_is_next(const char *folder, bool is_starter)
{
    fputs("Your game is ready. Next:\n\n  cd ", stdout);
    print_quoted(folder);
    puts("\n  diorama . --dev    play it; files reload as you save them\n"
         "  diorama test .     run its tests\n"
         "  diorama check .    find its faults\n");
    puts(is_starter ? "Start with actors/hero.lua, and open levels/meadow.tmx in Tiled."
                    : "Start with game.lua.");
    puts("An editor with lua-language-server completes and checks its scripts.");
}

static bool start_game(const char *folder, const dio_bundle *game, dio_error *err)
{
    dio_copying copying = {.root = folder};
    bool written = check_is_free(folder, err) && dio_copying_make_root(&copying, err) &&
                   write_game(&copying, game, err) && write_editor_files(&copying, false, err);
    dio_copying_end(&copying, written);
    if (written) {
        say_what_is_next(folder, game == &dio_starter_bundle);
    }
    return written;
}

static bool refresh_definitions(const char *folder, dio_error *err)
{
    dio_path first = {""};
    if (!dio_disk_each_name(folder, note_visible, &first)) {
        return dio_fail(err, "%s: cannot be opened: %s; expected a game's or a mod's folder",
                        folder, strerror(errno));
    }
    dio_copying copying = {.root = folder};
    bool written = write_editor_files(&copying, true, err);
    dio_copying_end(&copying, written);
    return written && puts("The editor's definitions, in .diorama, are up to date.") >= 0;
}

static int fail(int status, const char *message)
{
    dio_log("diorama: %s", message);
    return status;
}

int dio_starter_run(const dio_options *options)
{
    dio_error err;
    if (options->definitions && options->from) {
        return fail(DIO_EXIT_WRONG_CALL, "--definitions writes no game, so it takes no --from");
    }
    if (options->definitions) {
        return refresh_definitions(options->game, &err) ? 0 : fail(DIO_EXIT_FAULT, err.message);
    }
    const dio_bundle *game = options->from ? find_sample(options->from, &err) : &dio_starter_bundle;
    if (!game) {
        return fail(DIO_EXIT_WRONG_CALL, err.message);
    }
    return start_game(options->game, game, &err) ? 0 : fail(DIO_EXIT_FAULT, err.message);
}
