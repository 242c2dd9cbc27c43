// Looking a path up in one source, a name at a time, whatever its letter case. Each step is
// checked, so nothing outside the source is ever listed or read.
#ifndef DIO_FILES_WALK_H
#define DIO_FILES_WALK_H

#include "files/source.h"

typedef struct dio_walk {
    const dio_source *source;
    dio_path wanted;
    dio_path reached;    // After a step that finds nothing, it ends in the missing name.
    dio_entry_kind kind; // Of `reached`.
} dio_walk;

// Goes as far as there are folders to go through. Fails at a bad link or an ambiguous name.
bool dio_walk_to(const dio_source *source, const char *path, dio_walk *walk, dio_error *err);

bool dio_walk_has_arrived(const dio_walk *walk);

// Appends the paths in the folder that a walk has reached, in no particular order: with `deep`,
// every file below it, and otherwise what is directly in it.
bool dio_walk_list(const dio_walk *walk, bool deep, dio_listing *out, dio_error *err);

#endif
