// What app/replay.c shares with its two halves, the recorder and the replayer.
#ifndef DIO_APP_REEL_H
#define DIO_APP_REEL_H

#include "app/replay.h"
#include "lua/taping.h"

enum { DIO_SHORT_HASH = 2, DIO_FULL_HASH = 8 }; // In bytes: after each step, and at the end.

struct dio_replay {
    const char *path;
    dio_game *game;
    dio_taping taping;
    dio_tape_kind step; // The last that was begun.
    bool is_in_step;
    bool is_over;
    bool has_meddled; // As the file says.
    int64_t ticks;
    dio_hashes hashes;

    // The recorder's.
    double flushed_at;
    bool could_not_write;
    bool holds_pointer;
    dio_vec2 pointer, held_pointer;

    // The replayer's.
    char *url;
    bool draws;
    bool is_of_other_release;
    bool awaits_stop;
    bool was_abandoned; // In the middle of a step.
    bool ignores[DIO_HASH_KINDS];
};

static inline void dio_replay_enter(dio_replay *replay, dio_tape_kind step)
{
    replay->step = step;
    replay->is_in_step = replay->taping.is_live = true;
}

// Whether the step that has just succeeded is followed by hashes.
static inline bool dio_step_is_hashed(dio_tape_kind step)
{
    return step != DIO_TAPE_LOAD && step != DIO_TAPE_STOP;
}

bool dio_recorder_open(dio_replay *replay, const dio_options *options, dio_error *err);
void dio_recorder_write(dio_replay *replay, dio_tape_entry entry);
void dio_recorder_add_event(dio_replay *replay, const dio_event *event);
void dio_recorder_end_step(dio_replay *replay);
void dio_recorder_end_frame(dio_replay *replay);
void dio_recorder_finish(dio_replay *replay, const char *reason); // Which may be NULL.

bool dio_replayer_open(dio_replay *replay, dio_options *options, dio_error *err);
bool dio_replayer_reach(dio_replay *replay, dio_tape_kind step);
bool dio_replayer_end_step(dio_replay *replay, bool succeeded);
void dio_replayer_close(dio_replay *replay);

#endif
