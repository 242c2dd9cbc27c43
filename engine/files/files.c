#include <stdio.h>
#include <string.h>

#include "base/suggest.h"
#include "files/path.h"
#include "files/stack.h"
#include "files/walk.h"

void dio_listing_free(dio_listing *listing)
{
    for (uint32_t i = 0; i < listing->paths.count; i++) {
        free(listing->paths.items[i]);
    }
    free(listing->paths.items);
    *listing = (dio_listing){0};
}

// For a message that starts with a path in the source.
static bool fail_in(const dio_source *source, dio_error *err)
{
    return dio_fail(err, "%s%s", source->address.text, err->message);
}

const dio_source *dio_files_addressee(const dio_files *files, const char *path)
{
    for (uint32_t i = 1; i < files->stack.count; i++) {
        const char *address = files->stack.items[i]->address.text;
        if (strncmp(path, address, strlen(address)) == 0) {
            return files->stack.items[i];
        }
    }
    return NULL;
}

static bool is_builtin(const dio_files *files, const char *path)
{
    char first[sizeof "builtin/"];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(path, "/\\"), path);
    return files->builtin && dio_path_compare_letters(first, "builtin") == 0;
}

typedef struct search {
    dio_walk walk;    // To the file that wins. With none, the walk that got farthest.
    dio_path spelled; // As the first source to have it does, so that no mod respells a path.
    bool found;
} search;

static bool try_source(const dio_source *source, const char *path, search *s, dio_error *err)
{
    dio_walk walk;
    if (!dio_walk_to(source, path, &walk, err)) {
        return s->found || fail_in(source, err);
    }
    bool is_file = walk.kind == DIO_ENTRY_FILE && dio_walk_has_arrived(&walk);
    if (is_file) {
        s->spelled = walk.reached;
    }
    if (!s->found && (is_file || strlen(walk.reached.text) >= strlen(s->walk.reached.text))) {
        s->walk = walk;
        s->found = is_file;
    }
    return true;
}

// Fails only for a fault that is more than a missing file.
static bool look_for(const dio_files *files, const char *path, search *s, dio_error *err)
{
    dio_path tidy;
    *s = (search){0};
    if (!dio_path_tidy(path, &tidy, err)) {
        return false;
    }
    const dio_source *mod = dio_files_addressee(files, tidy.text);
    if (mod) {
        bool looked = try_source(mod, tidy.text + strlen(mod->address.text), s, err);
        s->spelled = tidy;
        return looked;
    }
    for (uint32_t i = files->stack.count; i-- > 0;) {
        if (!try_source(files->stack.items[i], tidy.text, s, err)) {
            return false;
        }
    }
    return !is_builtin(files, tidy.text) || try_source(files->builtin, tidy.text, s, err);
}

static bool fail_as_missing(const dio_files *files, const dio_walk *walk, dio_error *err)
{
    dio_suggest suggest = {.wrong = walk->reached.text};
    dio_listing nearby = {0};
    dio_files_list_folder(files, dio_path_folder(&walk->reached).text, &nearby, err);
    for (uint32_t i = 0; i < nearby.paths.count; i++) {
        dio_suggest_offer(&suggest, nearby.paths.items[i]);
    }
    dio_listing_free(&nearby);
    if (dio_walk_has_arrived(walk)) {
        return dio_fail(err, "%s: no such file%s", walk->wanted.text, dio_suggest_text(&suggest));
    }
    return dio_fail(err, "%s: no such file, nor a folder \"%s\"%s", walk->wanted.text,
                    walk->reached.text, dio_suggest_text(&suggest));
}

static bool find(const dio_files *files, const char *path, search *s, dio_error *err)
{
    if (!look_for(files, path, s, err) || s->found) {
        return s->found;
    }
    const dio_walk *walk = &s->walk;
    if (walk->kind == DIO_ENTRY_NOTHING) {
        return fail_as_missing(files, walk, err);
    }
    if (!dio_walk_has_arrived(walk)) {
        return dio_fail(err, "%s: no such file, since \"%s\" is not a folder", walk->wanted.text,
                        walk->reached.text);
    }
    return dio_fail(err, "%s%s: is %s, expected a file", walk->source->address.text,
                    *walk->wanted.text ? walk->wanted.text : "\"\"",
                    walk->kind == DIO_ENTRY_FOLDER ? "a folder" : "a pipe, socket or device");
}

bool dio_files_find(const dio_files *files, const char *path, dio_path *out, dio_error *err)
{
    search s;
    if (!find(files, path, &s, err)) {
        return false;
    }
    *out = s.spelled;
    return true;
}

bool dio_files_has(const dio_files *files, const char *path, dio_path *out)
{
    search s;
    dio_error ignored;
    if (!look_for(files, path, &s, &ignored) || !s.found) {
        return false;
    }
    *out = s.spelled;
    return true;
}

const dio_source *dio_files_winner(const dio_files *files, const char *path)
{
    search s;
    dio_error ignored;
    return look_for(files, path, &s, &ignored) && s.found ? s.walk.source : NULL;
}

bool dio_files_read(const dio_files *files, const char *path, dio_bytes *out, dio_error *err)
{
    search s;
    return find(files, path, &s, err) &&
           dio_source_read(s.walk.source, s.walk.reached.text, out, err);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static int compare_letters(const void *a, const void *b)
{
    return dio_path_compare_letters(*(char *const *)a, *(char *const *)b);
}

// Moves into `all` those of `more` that it lacks in any letter case, and empties `more`.
static void merge(dio_listing *all, dio_listing *more)
{
    uint32_t earlier = more->paths.count > 0 ? all->paths.count : 0;
    if (earlier > 0) {
        qsort(all->paths.items, earlier, sizeof(char *), compare_letters);
    }
    for (uint32_t i = 0; i < more->paths.count; i++) {
        char **path = &more->paths.items[i];
        if (!earlier || !bsearch(path, all->paths.items, earlier, sizeof *path, compare_letters)) {
            DIO_PUSH(all->paths, *path);
            *path = NULL;
        }
    }
    dio_listing_free(more);
}

static bool list_source(const dio_source *source, const char *folder, bool deep, dio_listing *all,
                        dio_error *err)
{
    dio_walk walk;
    dio_listing more = {0};
    bool listed =
        (dio_walk_to(source, folder, &walk, err) && dio_walk_list(&walk, deep, &more, err)) ||
        fail_in(source, err);
    merge(all, &more);
    return listed;
}

static bool list(const dio_files *files, const char *folder, bool deep, dio_listing *out,
                 dio_error *err)
{
    dio_listing all = {0};
    bool listed =
        !is_builtin(files, folder) || list_source(files->builtin, folder, deep, &all, err);
    for (uint32_t i = 0; listed && i < files->stack.count; i++) {
        listed = list_source(files->stack.items[i], folder, deep, &all, err);
    }
    if (listed && all.paths.count > 0) {
        qsort(all.paths.items, all.paths.count, sizeof(char *), compare_paths);
        for (uint32_t i = 0; i < all.paths.count; i++) {
            DIO_PUSH(out->paths, all.paths.items[i]);
        }
        all.paths.count = 0;
    }
    dio_listing_free(&all);
    return listed;
}

bool dio_files_list(const dio_files *files, const char *folder, dio_listing *out, dio_error *err)
{
    return list(files, folder, true, out, err);
}

bool dio_files_list_folder(const dio_files *files, const char *folder, dio_listing *out,
                           dio_error *err)
{
    return list(files, folder, false, out, err);
}
