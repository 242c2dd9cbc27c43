// A game's files: a folder, a zip or a bundle compiled into the program, with its mods laid over
// it. Paths are relative to the game, and no path or symbolic link reaches outside it and its mods.
// A path written on Windows, with backslashes or in another letter case, finds its file.
// A path means the file of the last mod that has one, and "mods/NAME/PATH" means that mod's own.
#ifndef DIO_FILES_FILES_H
#define DIO_FILES_FILES_H

#include <stddef.h>

#include "base/error.h"
#include "base/memory.h"

enum { DIO_PATH_SIZE = 1024, DIO_LARGEST_FILE = 256 << 20 };

// Files compiled into the program, sorted by path. tools/embed.py writes these.
typedef struct dio_bundle {
    size_t count;
    const struct dio_bundle_file {
        const char *path;
        const unsigned char *data;
        size_t size;
    } * files;
} dio_bundle;

// NULL if the bundle has no file of exactly that path.
const struct dio_bundle_file *dio_bundle_find(const dio_bundle *bundle, const char *path);

// For one thread at a time.
typedef struct dio_files dio_files;

// A path as the game's folder spells it, with forward slashes and no "." or "..".
typedef struct dio_path {
    char text[DIO_PATH_SIZE];
} dio_path;

// A zero follows the `size` bytes. The caller frees `data`.
typedef struct dio_bytes {
    char *data;
    size_t size;
} dio_bytes;

// {0} is empty. Owns its paths.
typedef struct dio_listing {
    DIO_ARRAY(char *) paths;
} dio_listing;

// NULL, with `err` filled, unless `place` is a folder or a zip that can be read.
dio_files *dio_files_open(const char *place, dio_error *err);

// Borrows the bundle for good.
dio_files *dio_files_open_bundle(const dio_bundle *bundle);

// Lays a bundle's "builtin" folder beneath the game, whose own files replace it as a mod's would.
// It is listed only when asked for by name. Borrows the bundle for good.
void dio_files_lay_builtin(dio_files *files, const dio_bundle *bundle);

void dio_files_close(dio_files *files); // Accepts NULL.

// The name of its folder, or of its zip without the ending. Empty for a bundle.
const char *dio_files_name(const dio_files *files);

// The game is source 0, and its mods follow in load order.
uint32_t dio_files_source_count(const dio_files *files);

// A real path, which is borrowed. NULL for a source that is not a folder on disk.
const char *dio_files_source_folder(const dio_files *files, uint32_t source);

// What to call a file in a message: its path, after "mods/NAME/" if it is a mod's.
dio_path dio_files_address(const dio_files *files, const char *path);

// Gives the files that a message blames their addresses. The caller frees the result.
char *dio_files_blame(const dio_files *files, const char *message);

// The path that `written` means in `file`, whether or not anything is there. A mod is edited
// outside its game, so a path that leaves a mod means the game's file with the longest same ending.
bool dio_files_beside(const dio_files *files, const char *file, const char *written, dio_path *out,
                      dio_error *err);

// Finds the file that `path` means. If there is none, `err` names the nearest ones.
bool dio_files_find(const dio_files *files, const char *path, dio_path *out, dio_error *err);

// The same, but much quicker to say no, since it does not say why.
bool dio_files_has(const dio_files *files, const char *path, dio_path *out);

// Finds and reads a file. On failure `*out` is untouched.
bool dio_files_read(const dio_files *files, const char *path, dio_bytes *out, dio_error *err);

// Appends the path of every file below `folder` ("" for the whole game), sorted. Names that start
// with a dot are left out, and a missing folder is an empty one.
bool dio_files_list(const dio_files *files, const char *folder, dio_listing *out, dio_error *err);

// The same for what is directly in `folder`, other folders included. `out` is empty.
bool dio_files_list_folder(const dio_files *files, const char *folder, dio_listing *out,
                           dio_error *err);

void dio_listing_free(dio_listing *listing);

#endif
