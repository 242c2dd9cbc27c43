#include <stdio.h>
#include <string.h>

#include "files/path.h"
#include "files/stack.h"
#include "files/walk.h"
#include "platform/disk.h"

enum { MOST_WRAPPERS = 3 };

static const char *const LANDMARKS[] = {"mod.lua", "game.lua", "actors",  "brains",
                                        "modes",   "levels",   "patches", "components"};

static bool is_named(const char *path, const char *name)
{
    return dio_path_compare_letters(dio_path_name(path), name) == 0;
}

static bool ends_in(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');
    return dot && is_named(dot, ending);
}

// Whether a path, if it were at the top of a mod, would mean something to the game.
static bool is_landmark(const dio_source *game, const char *path)
{
    for (size_t i = 0; i < DIO_COUNT(LANDMARKS); i++) {
        if (is_named(path, LANDMARKS[i])) {
            return true;
        }
    }
    dio_walk walk;
    dio_error ignored;
    return !is_named(path, "mods") && dio_walk_to(game, dio_path_name(path), &walk, &ignored) &&
           (walk.kind == DIO_ENTRY_FOLDER ||
            (walk.kind == DIO_ENTRY_FILE && !ends_in(path, ".md") && !ends_in(path, ".txt") &&
             strchr(dio_path_name(path), '.')));
}

typedef struct survey {
    uint32_t folders, landmarks;
    dio_path folder; // The last.
    bool has_manifest;
} survey;

static survey survey_folder(const dio_source *game, const dio_source *mod, const dio_path *folder)
{
    survey seen = {0};
    dio_listing paths = {0};
    dio_error ignored;
    dio_walk walk = {.source = mod, .reached = *folder, .kind = DIO_ENTRY_FOLDER};
    dio_walk_list(&walk, false, &paths, &ignored);
    for (uint32_t i = 0; i < paths.paths.count; i++) {
        const char *path = paths.paths.items[i];
        seen.landmarks += is_landmark(game, path);
        seen.has_manifest |= is_named(path, "mod.lua");
        if (dio_source_kind(mod, path) == DIO_ENTRY_FOLDER) {
            seen.folders++;
            dio_path_tidy(path, &seen.folder, &ignored);
        }
    }
    dio_listing_free(&paths);
    return seen;
}

// People zip a mod's folder as often as its contents, and unpack that into another folder. An only
// folder that the game also has, such as levels/, is the mod's own unless it is plainly a wrapper.
static dio_path find_top(const dio_source *game, const dio_source *mod, const char *name)
{
    dio_path top = {""};
    survey outer = survey_folder(game, mod, &top);
    for (int depth = 0; depth < MOST_WRAPPERS && outer.folders == 1; depth++) {
        survey inner = survey_folder(game, mod, &outer.folder);
        bool is_namesake = is_named(outer.folder.text, name);
        bool means_something = is_landmark(game, outer.folder.text);
        if (outer.landmarks > means_something ||
            (means_something && !inner.has_manifest && !(is_namesake && inner.landmarks))) {
            break;
        }
        top = inner.landmarks || is_namesake ? outer.folder : top;
        outer = inner;
    }
    return top;
}

// Takes the source.
static dio_source *unwrap(const dio_files *files, dio_source *source, dio_mod *mod)
{
    dio_path top = find_top(files->stack.items[0], source, mod->name.text);
    if (!*top.text) {
        return source;
    }
    dio_source *inner = dio_source_open_within(source, top.text, mod->place.text, &mod->fault);
    dio_source_close(source);
    return inner;
}

static bool is_known(const dio_files *files, const dio_source *source)
{
    for (uint32_t i = 0; source->root && i < files->mods.count; i++) {
        const dio_files *other = files->mods.items[i].files;
        const char *root = other ? dio_files_source_folder(other, 0) : NULL;
        if (root && strcmp(root, source->root) == 0) {
            return true;
        }
    }
    return false;
}

static void set_address(dio_source *source, const char *name)
{
    snprintf(source->address.text, sizeof source->address.text, "mods/%.255s/", name);
}

// Takes the source, which is NULL if the mod has a fault.
static bool add_mod(dio_files *files, dio_source *source, dio_mod *mod, dio_error *err)
{
    source = source ? unwrap(files, source, mod) : NULL;
    if (source && is_known(files, source)) {
        dio_source_close(source);
        return true;
    }
    if (files->mods.count == DIO_MOST_MODS) {
        dio_source_close(source);
        return dio_fail(err, "%s: is one mod too many, expected at most %d", mod->place.text,
                        DIO_MOST_MODS);
    }
    if (source) {
        set_address(source, mod->name.text);
    }
    mod->files = dio_files_of_source(source);
    DIO_PUSH(files->mods, *mod);
    return true;
}

bool dio_files_ask_for_mod(dio_files *files, const char *place, dio_error *err)
{
    dio_mod mod = {.name = dio_files_stem(place), .is_asked_for = true};
    snprintf(mod.place.text, sizeof mod.place.text, "%s", place);
    return add_mod(files, dio_source_open(place, place, &mod.fault), &mod, err);
}

static bool add_found(dio_files *files, const dio_source *holder, const char *shown_as,
                      const char *path, dio_error *err)
{
    dio_entry_kind kind = dio_source_kind(holder, path);
    bool is_bad_link = kind == DIO_ENTRY_OUTWARD_LINK || kind == DIO_ENTRY_BROKEN_LINK;
    if (!is_bad_link && kind != DIO_ENTRY_FOLDER && !ends_in(path, ".zip")) {
        return true;
    }
    dio_mod mod = {0};
    snprintf(mod.place.text, sizeof mod.place.text, "%s%s%s", shown_as, *shown_as ? "/" : "", path);
    const char *name = dio_path_name(path);
    dio_path_append(&mod.name, name, strlen(name) - (ends_in(name, ".zip") ? strlen(".zip") : 0));
    if (is_bad_link) {
        dio_error_set(&mod.fault,
                      "%s: is a link that leads outside its folder; copy the mod there, or use "
                      "--mod",
                      mod.place.text);
        return add_mod(files, NULL, &mod, err);
    }
    return add_mod(files, dio_source_open_within(holder, path, mod.place.text, &mod.fault), &mod,
                   err);
}

static bool add_all(dio_files *files, const dio_files *holder, const char *folder,
                    const char *shown_as, dio_error *err)
{
    dio_listing paths = {0};
    bool added = dio_files_list_folder(holder, folder, &paths, err);
    for (uint32_t i = 0; added && i < paths.paths.count; i++) {
        added = add_found(files, holder->stack.items[0], shown_as, paths.paths.items[i], err);
    }
    dio_listing_free(&paths);
    return added;
}

bool dio_files_find_mods(dio_files *files, const char *folder, dio_error *err)
{
    if (!folder) {
        return add_all(files, files->alone, "mods", "", err);
    }
    if (dio_disk_kind_of(folder) == DIO_DISK_NOTHING) {
        return true;
    }
    dio_files *holder = dio_files_of_source(dio_source_open(folder, folder, err));
    bool added = holder && add_all(files, holder, "", folder, err);
    dio_files_close(holder);
    return added;
}

uint32_t dio_files_mod_count(const dio_files *files)
{
    return files->mods.count;
}

const dio_mod *dio_files_mod(const dio_files *files, uint32_t number)
{
    return &files->mods.items[number];
}

const dio_files *dio_files_laid_mod(const dio_files *files, uint32_t source, const char **address)
{
    const dio_source *laid = files->stack.items[source];
    const dio_mod *mod = files->mods.items;
    while (!mod->files || mod->files->stack.items[0] != laid) {
        mod++;
    }
    *address = laid->address.text;
    return mod->files;
}

bool dio_files_lay_mod(dio_files *files, uint32_t number, const char *name)
{
    const dio_files *own = files->mods.items[number].files;
    for (uint32_t i = 0; own && i < files->stack.count; i++) {
        own = files->stack.items[i] == own->stack.items[0] ? NULL : own;
    }
    if (own) {
        set_address(own->stack.items[0], name);
        DIO_PUSH(files->stack, own->stack.items[0]);
    }
    return own != NULL;
}
