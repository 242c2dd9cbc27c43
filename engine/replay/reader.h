// Reads a recording, which may be anybody's, a block at a time.
#ifndef DIO_REPLAY_READER_H
#define DIO_REPLAY_READER_H

#include <stdio.h>

#include "replay/entry.h"

typedef struct dio_tape_reader dio_tape_reader;

// Takes a file of `size` bytes, even on failure, which gives NULL.
dio_tape_reader *dio_tape_reader_open(FILE *file, size_t size, dio_error *err);
void dio_tape_reader_close(dio_tape_reader *reader); // Accepts NULL.

// The next entry, which is borrowed until a peek finds another. NULL where the file ends, as it
// may anywhere, or is damaged.
const dio_tape_entry *dio_tape_peek(dio_tape_reader *reader);

// The same if it is of this kind, and then steps past it. Otherwise NULL.
const dio_tape_entry *dio_tape_take(dio_tape_reader *reader, dio_tape_kind kind);

// What a peek has found wrong, or NULL.
const char *dio_tape_damage(const dio_tape_reader *reader);

#endif
