// Writes a recording, in blocks that each stand alone, so that it can be read up to its last flush.
#ifndef DIO_REPLAY_WRITER_H
#define DIO_REPLAY_WRITER_H

#include "replay/entry.h"

typedef struct dio_tape_writer dio_tape_writer;

// Replaces any file at one of the system's paths, which is borrowed. NULL on failure.
dio_tape_writer *dio_tape_writer_open(const char *path, dio_error *err);

// An entry's data is at most DIO_LARGEST_TAPE_DATA. After a failure these two do nothing.
void dio_tape_write(dio_tape_writer *writer, dio_tape_entry entry);
void dio_tape_flush(dio_tape_writer *writer);

bool dio_tape_has_failed(const dio_tape_writer *writer);

// Flushes, and frees it. False if anything could not be written.
bool dio_tape_writer_close(dio_tape_writer *writer, dio_error *err);

#endif
