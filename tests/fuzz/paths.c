// A zip, which is laid over a game as a mod; or a path, and on a second line one that is written in
// that file. Paths are tried in a scratch folder with links in it, and must reach nothing outside.
#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/mods.h"
#include "files/path.h"
#include "target.h"

// With neither, a folder. Each file outside the game has "secret" in its name and in its text.
static const struct entry {
    const char *path, *text, *link;
} ENTRIES[] = {
    {.path = "outside"},
    {.path = "outside/secret.txt", .text = "secret"},
    {.path = "game-too"},
    {.path = "game-too/secret.txt", .text = "secret"},
    {.path = "game"},
    {.path = "game/game.lua", .text = "inside"},
    {.path = "game/art"},
    {.path = "game/art/hero.png", .text = "inside"},
    {.path = "game/art/\xc3\x89t\xc3\xa9.png", .text = "inside"},
    {.path = "game/art/up", .link = ".."},
    {.path = "game/inward", .link = "art"},
    {.path = "game/outward", .link = "../outside"},
    {.path = "game/beside", .link = "../game-too"},
    {.path = "game/file", .link = "outward/secret.txt"},
    {.path = "game/loop", .link = "loop"},
    {.path = "game/broken", .link = "nothing"},
    {.path = "game/mods"},
    {.path = "game/mods/extra"},
    {.path = "game/mods/extra/mod.lua", .text = "inside"},
    {.path = "game/mods/extra/art"},
    {.path = "game/mods/extra/art/hero.png", .text = "inside"},
    {.path = "game/mods/extra/art/outward", .link = "../../../../outside"},
};

static char scratch[] = "/tmp/diorama-paths-XXXXXX";
static dio_files *game_on_disk;

static dio_path in_scratch(const char *path)
{
    dio_path whole;
    snprintf(whole.text, sizeof whole.text, "%s/%s", scratch, path);
    return whole;
}

static void make_entry(const struct entry *entry)
{
    dio_path path = in_scratch(entry->path);
    if (entry->text) {
        FILE *file = fopen(path.text, "w");
        REQUIRE(file && fputs(entry->text, file) >= 0 && fclose(file) == 0);
    } else {
        REQUIRE((entry->link ? symlink(entry->link, path.text) : mkdir(path.text, 0700)) == 0);
    }
}

static void remove_game(void)
{
    dio_files_close(game_on_disk);
    for (size_t i = DIO_COUNT(ENTRIES); i-- > 0;) {
        remove(in_scratch(ENTRIES[i].path).text);
    }
    remove(scratch);
}

static bool lay_only_mod(dio_files *files, dio_error *err)
{
    REQUIRE(dio_files_find_mods(files, NULL, err) && dio_files_mod_count(files) == 1);
    *err = dio_files_mod(files, 0)->fault;
    return dio_files_lay_mod(files, 0, "extra");
}

static void make_game(void)
{
    REQUIRE(mkdtemp(scratch) && atexit(remove_game) == 0);
    for (size_t i = 0; i < DIO_COUNT(ENTRIES); i++) {
        make_entry(&ENTRIES[i]);
    }
    dio_error err;
    game_on_disk = dio_files_open(in_scratch("game").text, &err);
    REQUIRE(game_on_disk && lay_only_mod(game_on_disk, &err));
}

static void check_tidy(const char *path)
{
    dio_path again;
    dio_error err;
    REQUIRE(dio_path_tidy(path, &again, &err) && strcmp(again.text, path) == 0);
    char names[DIO_PATH_SIZE + 2];
    snprintf(names, sizeof names, "/%s/", path);
    REQUIRE(!strstr(names, "/../") && !strchr(names, '\\') && *path != '/');
}

static void try_listing(const char *folder)
{
    dio_listing listing = {0};
    dio_error err;
    dio_files_list_folder(game_on_disk, folder, &listing, &err);
    dio_files_list(game_on_disk, folder, &listing, &err);
    for (uint32_t i = 0; i < listing.paths.count; i++) {
        check_tidy(listing.paths.items[i]);
        REQUIRE(!strstr(listing.paths.items[i], "secret"));
    }
    dio_listing_free(&listing);
}

static bool try_path(const char *path, dio_error *err)
{
    try_listing(path);
    dio_path found;
    dio_bytes bytes = {0};
    bool has = dio_files_has(game_on_disk, path, &found);
    REQUIRE(dio_files_read(game_on_disk, path, &bytes, err) == has);
    if (has) {
        check_tidy(found.text);
        REQUIRE(strcmp(bytes.data, "inside") == 0);
    } else {
        free(dio_files_blame(game_on_disk, err->message));
    }
    free(bytes.data);
    return has;
}

static bool try_paths(char *file, dio_error *err)
{
    char *end = strchr(file, '\n');
    if (!end) {
        return try_path(file, err);
    }
    *end = '\0';
    dio_path path;
    if (!dio_files_beside(game_on_disk, file, end + 1, &path, err)) {
        return false;
    }
    check_tidy(path.text);
    return try_path(path.text, err);
}

// Whatever a zip lists can be found under that name, unless the name is taken for a drive's.
static bool try_zip(const char *data, size_t size, dio_error *err)
{
    const struct dio_bundle_file contents[] = {
        {"mods/extra.zip", (const unsigned char *)data, size}};
    dio_bundle bundle = {DIO_COUNT(contents), contents};
    dio_files *files = dio_files_open_bundle(&bundle);
    dio_listing listing = {0};
    bool opened = lay_only_mod(files, err) &&
                  dio_files_list(dio_files_mod(files, 0)->files, "", &listing, err);
    for (uint32_t i = 0; i < listing.paths.count; i++) {
        const char *path = listing.paths.items[i];
        dio_path found;
        if (!dio_path_is_absolute(path)) {
            check_tidy(path);
            REQUIRE(dio_files_has(dio_files_mod(files, 0)->files, path, &found));
            REQUIRE(strcmp(found.text, path) == 0);
        }
    }
    dio_listing_free(&listing);
    dio_files_close(files);
    return opened;
}

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    if (size >= 2 && memcmp(data, "PK", 2) == 0) {
        return try_zip(data, size, err);
    }
    if (!game_on_disk) {
        make_game();
    }
    char *text = dio_copy_text(data, size);
    bool found = try_paths(text, err);
    free(text);
    return found;
}
