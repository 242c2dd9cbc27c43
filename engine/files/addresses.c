// Paths that say which mod a file is from, and those that lead from one file to another.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "files/path.h"
#include "files/stack.h"

enum { MOST_PATHS_BLAMED = 16 };

// What to put before a path to make it an address. Borrowed from the files.
static const char *prefix_of(const dio_files *files, const char *path)
{
    const dio_source *winner = dio_files_winner(files, path);
    return winner && !dio_files_addressee(files, path) ? winner->address.text : "";
}

dio_path dio_files_address(const dio_files *files, const char *path)
{
    dio_path address;
    if (snprintf(address.text, sizeof address.text, "%s%s", prefix_of(files, path), path) < 0) {
        address.text[0] = '\0';
    }
    return address;
}

// A script's line comes with its address already: the winner's is not the only one that runs.
static bool is_script_line(const char *part, size_t length)
{
    return length >= 4 && memcmp(part + length - 4, ".lua", 4) == 0 &&
           isdigit((unsigned char)part[length + 1]);
}

// A message is parts with colons between them, and any part may be a path.
char *dio_files_blame(const dio_files *files, const char *message)
{
    char *blamed = dio_alloc(strlen(message) + (size_t)MOST_PATHS_BLAMED * DIO_PATH_SIZE + 1, 1);
    char *out = blamed;
    for (int i = 0; files->stack.count > 1 && i < MOST_PATHS_BLAMED && strchr(message, ':'); i++) {
        size_t length = strcspn(message, ":");
        const char *prefix = "";
        dio_path path = {""};
        if (!is_script_line(message, length) && dio_path_append(&path, message, length)) {
            prefix = prefix_of(files, path.text);
        }
        length += 1 + (message[length + 1] == ' ');
        out += sprintf(out, "%s%.*s", prefix, (int)length, message);
        message += length;
    }
    memcpy(out, message, strlen(message) + 1);
    return blamed;
}

static bool find_by_ending(const dio_files *files, const char *written, dio_path *out)
{
    for (const char *ending = written; *ending; ending += strspn(ending, "/\\")) {
        if (dio_files_has(files, ending, out)) {
            return true;
        }
        ending += strcspn(ending, "/\\");
    }
    return false;
}

bool dio_files_beside(const dio_files *files, const char *file, const char *written, dio_path *out,
                      dio_error *err)
{
    const dio_source *mod = dio_files_addressee(files, file);
    const char *inner = file + (mod ? strlen(mod->address.text) : 0);
    int kept = dio_path_is_absolute(written) ? 0 : (int)(dio_path_name(inner) - inner);
    char joined[4 * DIO_PATH_SIZE];
    snprintf(joined, sizeof joined, "%.*s%s", kept, inner, written);
    if (dio_path_tidy(joined, out, err)) {
        // What an addressed file has beside it in its own mod is not another mod's to replace.
        snprintf(joined, sizeof joined, "%s%s", mod ? mod->address.text : "", out->text);
        if (mod) {
            dio_files_has(files, joined, out);
        }
        return true;
    }
    if (!mod && !*prefix_of(files, file)) {
        return false;
    }
    return (strlen(written) < DIO_PATH_SIZE && find_by_ending(files, written, out)) ||
           dio_fail(err, "%.300s: leads outside the mod, and the game has no file that ends so",
                    written);
}
