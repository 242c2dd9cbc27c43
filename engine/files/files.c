#include "files/files.h"

#include <string.h>

#include "base/suggest.h"
#include "files/path.h"
#include "files/source.h"
#include "files/spellings.h"

// Links can make a small folder look endless, so a listing gives up here.
enum { MOST_LISTED = 200000 };

// A walk from the game's folder down a path, one name at a time. Each step is checked, so nothing
// outside the game is ever listed or read.
typedef struct walk {
    const dio_files *files;
    dio_path wanted;
    dio_path reached;    // After a step that finds nothing, it ends in the missing name.
    dio_entry_kind kind; // Of `reached`.
} walk;

static dio_path folder_of(const dio_path *path)
{
    dio_path folder = *path;
    char *slash = strrchr(folder.text, '/');
    *(slash ? slash : folder.text) = '\0';
    return folder;
}

static bool join(const dio_path *folder, const char *name, dio_path *out)
{
    *out = *folder;
    return dio_path_append(out, name, strlen(name));
}

static bool step(walk *w, const char *name, size_t length, dio_error *err)
{
    dio_path folder = w->reached;
    dio_path_append(&w->reached, name, length);
    w->kind = dio_source_kind(w->files, w->reached.text);
    if (w->kind != DIO_ENTRY_NOTHING) {
        return true;
    }
    const char *matches[2];
    if (!dio_spellings_find(w->files, &folder, dio_path_name(w->reached.text), matches, err)) {
        return false;
    }
    if (matches[1]) {
        return dio_fail(err,
                        "%s: could mean \"%s\" or \"%s\", which differ only in letter case; "
                        "expected the exact spelling of one",
                        w->wanted.text, matches[0], matches[1]);
    }
    if (matches[0] && join(&folder, matches[0], &w->reached)) {
        w->kind = dio_source_kind(w->files, w->reached.text);
    }
    return true;
}

// Letter case never changes a name's length, so lengths tell how far a walk has come.
static bool has_arrived(const walk *w)
{
    return strlen(w->reached.text) == strlen(w->wanted.text);
}

static bool check_link(const walk *w, dio_error *err)
{
    if (w->kind == DIO_ENTRY_OUTWARD_LINK) {
        return dio_fail(err,
                        "%s: the link \"%s\" leads outside the game, expected one that stays "
                        "inside its folder",
                        w->wanted.text, w->reached.text);
    }
    if (w->kind == DIO_ENTRY_BROKEN_LINK) {
        return dio_fail(err, "%s: the link \"%s\" leads nowhere or in a loop, expected a file",
                        w->wanted.text, w->reached.text);
    }
    return true;
}

// Goes as far as there are folders to go through.
static bool walk_to(const dio_files *files, const char *path, walk *w, dio_error *err)
{
    *w = (walk){.files = files, .kind = DIO_ENTRY_FOLDER};
    if (!dio_path_tidy(path, &w->wanted, err)) {
        return false;
    }
    for (const char *name = w->wanted.text; *name && w->kind == DIO_ENTRY_FOLDER;) {
        size_t length = strcspn(name, "/");
        if (!step(w, name, length, err)) {
            return false;
        }
        name += length + (name[length] == '/');
    }
    return check_link(w, err);
}

static bool fail_as_missing(const walk *w, dio_error *err)
{
    dio_path folder = folder_of(&w->reached);
    dio_suggest suggest = {.wrong = w->reached.text};
    dio_listing names = {0};
    dio_source_names(w->files, folder.text, &names, err);
    for (uint32_t i = 0; i < names.paths.count; i++) {
        dio_path candidate;
        if (names.paths.items[i][0] != '.' && join(&folder, names.paths.items[i], &candidate)) {
            dio_suggest_offer(&suggest, candidate.text);
        }
    }
    dio_listing_free(&names);
    if (has_arrived(w)) {
        return dio_fail(err, "%s: no such file%s", w->wanted.text, dio_suggest_text(&suggest));
    }
    return dio_fail(err, "%s: no such file, nor a folder \"%s\"%s", w->wanted.text, w->reached.text,
                    dio_suggest_text(&suggest));
}

bool dio_files_find(const dio_files *files, const char *path, dio_path *out, dio_error *err)
{
    walk w;
    if (!walk_to(files, path, &w, err)) {
        return false;
    }
    if (w.kind == DIO_ENTRY_NOTHING) {
        return fail_as_missing(&w, err);
    }
    if (!has_arrived(&w)) {
        return dio_fail(err, "%s: no such file, since \"%s\" is not a folder", w.wanted.text,
                        w.reached.text);
    }
    if (w.kind != DIO_ENTRY_FILE) {
        return dio_fail(err, "%s: is %s, expected a file", *w.wanted.text ? w.wanted.text : "\"\"",
                        w.kind == DIO_ENTRY_FOLDER ? "a folder" : "a pipe, socket or device");
    }
    *out = w.reached;
    return true;
}

bool dio_files_has(const dio_files *files, const char *path, dio_path *out)
{
    walk w;
    dio_error ignored;
    if (!walk_to(files, path, &w, &ignored) || w.kind != DIO_ENTRY_FILE || !has_arrived(&w)) {
        return false;
    }
    *out = w.reached;
    return true;
}

bool dio_files_read(const dio_files *files, const char *path, dio_bytes *out, dio_error *err)
{
    dio_path found;
    return dio_files_find(files, path, &found, err) && dio_source_read(files, found.text, out, err);
}

typedef struct lister {
    const dio_files *files;
    dio_listing *out;
    uint32_t names_seen;
} lister;

// Whether a link has led back into one of the folders that `folder` is in.
static bool closes_loop(const dio_files *files, const dio_path *folder)
{
    for (dio_path above = *folder; above.text[0];) {
        above = folder_of(&above);
        if (dio_source_same_folder(files, above.text, folder->text)) {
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
    if (dio_source_kind(l->files, path.text) == DIO_ENTRY_FOLDER) {
        return closes_loop(l->files, &path) || list_folder(l, &path, err);
    }
    DIO_PUSH(l->out->paths, dio_copy_text(path.text, strlen(path.text)));
    return true;
}

static bool list_folder(lister *l, const dio_path *folder, dio_error *err)
{
    dio_listing names = {0};
    bool listed = dio_source_names(l->files, folder->text, &names, err);
    for (uint32_t i = 0; listed && i < names.paths.count; i++) {
        listed = names.paths.items[i][0] == '.' || list_name(l, folder, names.paths.items[i], err);
    }
    dio_listing_free(&names);
    return listed;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool dio_files_list(const dio_files *files, const char *folder, dio_listing *out, dio_error *err)
{
    walk w;
    if (!walk_to(files, folder, &w, err)) {
        return false;
    }
    uint32_t first = out->paths.count;
    lister l = {.files = files, .out = out};
    if (w.kind == DIO_ENTRY_FOLDER && !list_folder(&l, &w.reached, err)) {
        while (out->paths.count > first) {
            free(out->paths.items[--out->paths.count]);
        }
        return false;
    }
    if (out->paths.count > first) {
        qsort(out->paths.items + first, out->paths.count - first, sizeof(char *), compare_paths);
    }
    return true;
}

bool dio_files_list_folder(const dio_files *files, const char *folder, dio_listing *out,
                           dio_error *err)
{
    walk w;
    dio_listing names = {0};
    if (!walk_to(files, folder, &w, err) ||
        (w.kind == DIO_ENTRY_FOLDER && !dio_source_names(files, w.reached.text, &names, err))) {
        dio_listing_free(&names);
        return false;
    }
    for (uint32_t i = 0; i < names.paths.count; i++) {
        dio_path path;
        if (names.paths.items[i][0] != '.' && join(&w.reached, names.paths.items[i], &path)) {
            DIO_PUSH(out->paths, dio_copy_text(path.text, strlen(path.text)));
        }
    }
    dio_listing_free(&names);
    if (out->paths.count > 0) {
        qsort(out->paths.items, out->paths.count, sizeof(char *), compare_paths);
    }
    return true;
}
