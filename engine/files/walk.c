#include "files/walk.h"

#include <string.h>

#include "files/path.h"
#include "files/spellings.h"

// Links can make a small folder look endless, so a listing gives up here.
enum { MOST_LISTED = 200000 };

static bool join(const dio_path *folder, const char *name, dio_path *out)
{
    *out = *folder;
    return dio_path_append(out, name, strlen(name));
}

static bool step(dio_walk *walk, const char *name, size_t length, dio_error *err)
{
    dio_path folder = walk->reached;
    dio_path_append(&walk->reached, name, length);
    walk->kind = dio_source_kind(walk->source, walk->reached.text);
    if (walk->kind != DIO_ENTRY_NOTHING) {
        return true;
    }
    const char *matches[2];
    if (!dio_spellings_find(walk->source, &folder, dio_path_name(walk->reached.text), matches,
                            err)) {
        return false;
    }
    if (matches[1]) {
        return dio_fail(err,
                        "%s: could mean \"%s\" or \"%s\", which differ only in letter case; "
                        "expected the exact spelling of one",
                        walk->wanted.text, matches[0], matches[1]);
    }
    if (matches[0] && join(&folder, matches[0], &walk->reached)) {
        walk->kind = dio_source_kind(walk->source, walk->reached.text);
    }
    return true;
}

// Letter case never changes a name's length, so lengths tell how far a walk has come.
bool dio_walk_has_arrived(const dio_walk *walk)
{
    return strlen(walk->reached.text) == strlen(walk->wanted.text);
}

static bool check_link(const dio_walk *walk, dio_error *err)
{
    if (walk->kind == DIO_ENTRY_OUTWARD_LINK) {
        return dio_fail(err,
                        "%s: the link \"%s\" leads outside the game, expected one that stays "
                        "inside its folder",
                        walk->wanted.text, walk->reached.text);
    }
    if (walk->kind == DIO_ENTRY_BROKEN_LINK) {
        return dio_fail(err, "%s: the link \"%s\" leads nowhere or in a loop, expected a file",
                        walk->wanted.text, walk->reached.text);
    }
    return true;
}

bool dio_walk_to(const dio_source *source, const char *path, dio_walk *walk, dio_error *err)
{
    *walk = (dio_walk){.source = source, .kind = DIO_ENTRY_FOLDER};
    if (!dio_path_tidy(path, &walk->wanted, err)) {
        return false;
    }
    if (source->archive && source->archive->zip) {
        dio_path_compose(&walk->wanted);
    }
    for (const char *name = walk->wanted.text; *name && walk->kind == DIO_ENTRY_FOLDER;) {
        size_t length = strcspn(name, "/");
        if (!step(walk, name, length, err)) {
            return false;
        }
        name += length + (name[length] == '/');
    }
    return check_link(walk, err);
}

typedef struct lister {
    const dio_source *source;
    dio_listing *out;
    bool deep;
    uint32_t names_seen;
} lister;

// Whether a link has led back into one of the folders that `folder` is in.
static bool closes_loop(const dio_source *source, const dio_path *folder)
{
    for (dio_path above = *folder; source->root && above.text[0];) {
        above = dio_path_folder(&above);
        if (dio_source_same_folder(source, above.text, folder->text)) {
            return true;
        }
    }
    return false;
}

static bool list_folder(lister *l, const dio_path *folder, dio_error *err);

// Whatever is not a folder is listed, so that reading it can explain what is wrong with it.
static bool list_name(lister *l, const dio_path *folder, const char *name, dio_error *err)
{
    dio_path path;
    if (!join(folder, name, &path)) {
        return dio_fail(err, "%.60s...: holds a path of over %d bytes, expected shorter ones",
                        folder->text, DIO_PATH_SIZE - 1);
    }
    if (++l->names_seen > MOST_LISTED) {
        return dio_fail(err, "%s: is one file or folder too many, expected at most %d", path.text,
                        MOST_LISTED);
    }
    if (l->deep && dio_source_kind(l->source, path.text) == DIO_ENTRY_FOLDER) {
        return closes_loop(l->source, &path) || list_folder(l, &path, err);
    }
    DIO_PUSH(l->out->paths, dio_copy_text(path.text, strlen(path.text)));
    return true;
}

static bool list_folder(lister *l, const dio_path *folder, dio_error *err)
{
    dio_listing names = {0};
    bool listed = dio_source_names(l->source, folder->text, &names, err);
    for (uint32_t i = 0; listed && i < names.paths.count; i++) {
        const char *name = names.paths.items[i];
        listed = dio_path_is_clutter(name, strlen(name)) || list_name(l, folder, name, err);
    }
    dio_listing_free(&names);
    return listed;
}

bool dio_walk_list(const dio_walk *walk, bool deep, dio_listing *out, dio_error *err)
{
    lister l = {.source = walk->source, .out = out, .deep = deep};
    return walk->kind != DIO_ENTRY_FOLDER || list_folder(&l, &walk->reached, err);
}
