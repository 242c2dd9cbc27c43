// The inside of a dio_files. Private to this folder.
#ifndef DIO_FILES_STACK_H
#define DIO_FILES_STACK_H

#include "files/mods.h"
#include "files/source.h"

struct dio_files {
    DIO_ARRAY(dio_source *) stack; // Owns the first. The rest are its mods'.
    DIO_ARRAY(dio_mod) mods;       // All that were found.
    dio_files *alone;              // A view of just the first source, which it borrows.
    dio_source *builtin;           // Beneath the stack, for "builtin/" alone. May be NULL.
    dio_path name;
};

// Takes the source. NULL if that is.
dio_files *dio_files_of_source(dio_source *source);

// The source whose file `path` means, or NULL.
const dio_source *dio_files_winner(const dio_files *files, const char *path);

// The mod that a tidy path addresses, or NULL.
const dio_source *dio_files_addressee(const dio_files *files, const char *path);

// The last name in one of the system's paths, without any ".zip".
dio_path dio_files_stem(const char *place);

#endif
