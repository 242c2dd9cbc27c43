// The entries of a recording, and their bytes. docs/formats.md gives the format.
#ifndef DIO_REPLAY_ENTRY_H
#define DIO_REPLAY_ENTRY_H

#include "base/error.h"
#include "base/memory.h"
#include "platform/events.h"

#define DIO_TAPE_MAGIC "DIOPLAY\n"

enum {
    DIO_TAPE_VERSION = 1,
    DIO_TAPE_MAGIC_SIZE = 8,
    DIO_LARGEST_TAPE_DATA = 65 << 20, // Of one entry: the largest save, and some more.
    DIO_LARGEST_TAPE_BLOCK = 66 << 20,
};

typedef enum dio_tape_kind {
    DIO_TAPE_FACT, // Of the whole run: `name`, with `number` or `data`.

    // Between steps.
    DIO_TAPE_EVENT,
    DIO_TAPE_MEDDLING, // Drawing has written to a field that is hashed.
    DIO_TAPE_MISHAP,   // An error while drawing, in `data`.
    DIO_TAPE_END,      // `data` has the hashes in full.

    // The steps, in which a game's code may change the simulation.
    DIO_TAPE_LOAD,
    DIO_TAPE_START,
    DIO_TAPE_TICK,
    DIO_TAPE_CONSOLE, // The line is `data`. `number` is the selected actor, from 1 in spawn order.
    DIO_TAPE_STOP,

    // Within a step.
    DIO_TAPE_ANSWER, // To the question `name`: `number` and `data`.
    DIO_TAPE_NOTE,   // What happened unasked: the topic `name`, and `data`.
    DIO_TAPE_HASHES, // `data` has a few bits of each.
    DIO_TAPE_ERROR,  // In `data`.
} dio_tape_kind;

// The pointers are borrowed. In an entry that was decoded neither is NULL, and a zero follows each.
typedef struct dio_tape_entry {
    dio_tape_kind kind;
    const char *name;
    int64_t number;
    const char *data;
    size_t size;
    dio_event event;
} dio_tape_entry;

typedef DIO_ARRAY(char) dio_tape_bytes;

// Appends it. An event is of any kind but DIO_EVENT_CLOSE.
void dio_tape_encode(const dio_tape_entry *entry, dio_tape_bytes *out);

// Reads the entry at `*at`, which is before `end`, and steps past it. Any bytes are safe, and an
// event is one that a device could have made.
bool dio_tape_decode(const char **at, const char *end, dio_tape_entry *out, dio_error *err);

// Numbers of a fixed size, least significant byte first.
void dio_tape_put_word(char *at, uint64_t word, int size);
uint64_t dio_tape_word_at(const char *at, int size);

// A recording's text, cut short and without what would move a terminal's cursor, for a message.
dio_error dio_tape_quote(const char *text);

#endif
