#include "app/shipped.h"

#include <string.h>

#include "files/packing.h"
#include "files/path.h"
#include "replay/entry.h"

// Besides dot files, which no listing has. Tiled's project stays: maps take defaults from it.
static const char *const LEFT_OUT_ENDINGS[] = {
    ".replay",
    ".tiled-session",
    ".code-workspace",
    ".sublime-project",
    ".sublime-workspace",
    ".bak",
    "~",
};

static bool ends_in(const char *path, const char *ending)
{
    size_t length = strlen(path), wanted = strlen(ending);
    return length >= wanted && dio_path_compare_letters(path + length - wanted, ending) == 0;
}

// What follows the path's first folder, if that has this name, or with NULL, any. Otherwise NULL.
static const char *within(const char *path, const char *name)
{
    const char *slash = path ? strchr(path, '/') : NULL;
    dio_path first = {""};
    bool is_in = slash && dio_path_append(&first, path, (size_t)(slash - path)) &&
                 (!name || dio_path_compare_letters(first.text, name) == 0);
    return is_in ? slash + 1 : NULL;
}

static bool is_for_the_author(const char *path)
{
    for (size_t i = 0; i < DIO_COUNT(LEFT_OUT_ENDINGS); i++) {
        if (ends_in(path, LEFT_OUT_ENDINGS[i])) {
            return true;
        }
    }
    const char *in_mods = within(path, "mods");
    bool could_be_mod = in_mods && !strchr(in_mods, '/');
    return within(path, "tests") || within(within(in_mods, NULL), "tests") ||
           (ends_in(path, ".zip") && !could_be_mod);
}

// What is known by its contents, whatever it was called.
static bool is_our_output(dio_bytes bytes)
{
    return dio_pack_has_mark(bytes) ||
           strncmp(bytes.data, DIO_TAPE_MAGIC, DIO_TAPE_MAGIC_SIZE) == 0;
}

static bool is_shipped(const dio_files *files, const char *path)
{
    if (is_for_the_author(path)) {
        return false;
    }
    dio_path found;
    dio_error err;
    if (!dio_files_find(files, path, &found, &err)) {
        dio_log("diorama: warning: left out %s", err.message);
        return false;
    }
    dio_bytes bytes = {0};
    bool is_output = dio_files_read(files, path, &bytes, &err) && is_our_output(bytes);
    free(bytes.data);
    return !is_output;
}

bool dio_shipped_list(const dio_files *files, dio_listing *out, dio_error *err)
{
    if (!dio_files_list(files, "", out, err)) {
        return false;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < out->paths.count; i++) {
        char *path = out->paths.items[i];
        if (is_shipped(files, path)) {
            out->paths.items[kept++] = path;
        } else {
            free(path);
        }
    }
    out->paths.count = kept;
    return true;
}
