// The mods that a game could load. Which of them it does, and in what order, is for scripts to say.
#ifndef DIO_FILES_MODS_H
#define DIO_FILES_MODS_H

#include "files/files.h"

enum { DIO_MOST_MODS = 256 };

typedef struct dio_mod {
    dio_files *files; // Just its own. NULL if it cannot be opened, and then `fault` says why.
    dio_error fault;
    dio_path name;  // Its folder's or its zip's.
    dio_path place; // For messages.
    bool is_asked_for;
} dio_mod;

// The folder or zip at one of the system's paths. Add these first: it is not then found again.
bool dio_files_ask_for_mod(dio_files *files, const char *place, dio_error *err);

// Adds the folders and zips in one of the system's folders, or with NULL in the game's mods/. These
// fail only for too many, or a folder that is there and cannot be read.
bool dio_files_find_mods(dio_files *files, const char *folder, dio_error *err);

uint32_t dio_files_mod_count(const dio_files *files);
const dio_mod *dio_files_mod(const dio_files *files, uint32_t number); // Until more are added.

// The game's own files, with no mod over them. Borrowed.
const dio_files *dio_files_alone(const dio_files *files);

// Just the files of a mod that is laid, as source 1 or later, and its "mods/NAME/". Borrowed.
const dio_files *dio_files_laid_mod(const dio_files *files, uint32_t source, const char **address);

// Lays a mod over all so far. False if it could not be opened or is laid already. The name has no
// slash in it.
bool dio_files_lay_mod(dio_files *files, uint32_t number, const char *name);

#endif
