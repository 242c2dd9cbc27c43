// --record and --replay. A run puts each step between a begin and an end. Without either option its
// dio_replay is NULL, which every function here accepts, and then none has any effect.
#ifndef DIO_APP_REPLAY_H
#define DIO_APP_REPLAY_H

#include "app/game.h"
#include "app/options.h"
#include "replay/entry.h"

typedef struct dio_replay dio_replay;

// Before the game is loaded. A recording keeps the options that shape the game, and a replay sets
// them, to texts that last until it is closed.
bool dio_replay_open(dio_options *options, dio_replay **out, dio_error *err);
void dio_replay_attach(dio_replay *replay, dio_game *game);

// False if the step is not to be run, since the replay is over or the script has failed.
bool dio_replay_begin(dio_replay *replay, dio_tape_kind step);

// After a step, or a begin that refused one. Takes whether the script has succeeded, and gives that
// back unless a replay departs from its recording: then it fails the script, saying how.
bool dio_replay_end(dio_replay *replay, bool succeeded);

// Likewise, after each frame is presented.
bool dio_replay_presented(dio_replay *replay, bool succeeded);

// Whether the game is to have a device's event. In a replay it has only the recording's.
bool dio_replay_admits(dio_replay *replay, const dio_event *event);

// Runs a line that was typed in the console, as a step of any recording. False if the script fails.
bool dio_replay_evaluate(dio_replay *replay, dio_game *game, const char *line, uint32_t selected);

// Whenever the script has failed.
void dio_replay_failed(dio_replay *replay);

// Once a frame. Returns false when a replay has nothing left to play.
bool dio_replay_goes_on(dio_replay *replay);

// Ends a recording early, and says why.
void dio_replay_interrupt(dio_replay *replay, const char *reason);

// Says how many ticks there were, and the hash. False if a recording could not be written.
bool dio_replay_close(dio_replay *replay);

#endif
