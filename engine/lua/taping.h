// A script's side of a recording or a replay.
#ifndef DIO_LUA_TAPING_H
#define DIO_LUA_TAPING_H

#include "lua/script.h"
#include "replay/hashes.h"
#include "replay/reader.h"
#include "replay/writer.h"

// Shared by a script and whoever runs it.
typedef struct dio_taping {
    dio_tape_writer *writer; // While it is recorded.
    dio_tape_reader *reader; // In a replay, which writes no saves and opens no socket.
    bool is_live;            // The step that is running is one of the recording's.

    // From the script.
    uint64_t fields;
    bool has_meddled;     // Drawing has written to a field that is hashed.
    dio_error unanswered; // What a replay asked, and its recording did not.
    dio_error finished;   // Why nothing more can be recorded.
} dio_taping;

// Before the load. Borrowed until the script is destroyed.
void dio_script_tape(dio_script *script, dio_taping *taping);

// These fail as a tick does. Call the first after each step from the start on, and the second after
// each frame is presented.
bool dio_script_hash(dio_script *script, dio_hashes *hashes);
bool dio_script_discount_drawing(dio_script *script);

#endif
