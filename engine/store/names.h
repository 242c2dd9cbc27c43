// A game's id and its slots' names, as names of files. No two slots share one, even where letter
// case does not count, and none leads out of its folder.
#ifndef DIO_STORE_NAMES_H
#define DIO_STORE_NAMES_H

#include <stddef.h>

#include "base/error.h"

enum { DIO_LONGEST_STORED_NAME = 64 }; // In bytes.

typedef struct dio_stored_name {
    char text[3 * DIO_LONGEST_STORED_NAME + 1];
} dio_stored_name;

// Refuses what looks like a path. `what` starts the message.
bool dio_name_check(const char *name, const char *what, dio_error *err);

// Each takes any text, and uses as much as fits.
dio_stored_name dio_name_of_game(const char *id);
dio_stored_name dio_name_of_slot(const char *slot);

// The slot whose file has this name, without its ending. False if there can be none.
bool dio_slot_of_name(const char *name, size_t length, dio_stored_name *out);

#endif
