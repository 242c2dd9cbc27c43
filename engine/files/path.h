// Paths inside a game, as text. Nothing here looks at a disk.
#ifndef DIO_FILES_PATH_H
#define DIO_FILES_PATH_H

#include "files/files.h"

// Turns backslashes into slashes and works out "." and "..". Fails for a path that is absolute,
// too long or leaves the game. The game's own folder is "".
bool dio_path_tidy(const char *path, dio_path *out, dio_error *err);

// Appends `length` bytes as a further name. False, and no change, if they do not fit.
bool dio_path_append(dio_path *path, const char *name, size_t length);

// What follows the last slash or backslash. Borrowed from `path`.
const char *dio_path_name(const char *path);

// All but its last name.
dio_path dio_path_folder(const dio_path *path);

// Whether a name of `length` bytes is hidden, or one that a system leaves about.
bool dio_path_is_clutter(const char *name, size_t length);

// Joins letters to their accents. A Mac writes them apart in a zip, and together everywhere else.
void dio_path_compose(dio_path *path);

// Whether it starts at the root of some system: "/", "\" or a drive such as "C:".
bool dio_path_is_absolute(const char *path);

// As strcmp, without regard to case in the Latin, Greek and Cyrillic alphabets.
int dio_path_compare_letters(const char *a, const char *b);

#endif
