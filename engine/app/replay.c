#include "app/replay.h"

#include <string.h>

#include "app/reel.h"
#include "lua/developing.h"

bool dio_replay_open(dio_options *options, dio_replay **out, dio_error *err)
{
    if (!options->record && !options->replay) {
        return true;
    }
    dio_replay *replay = dio_alloc(1, sizeof *replay);
    replay->path = options->record ? options->record : options->replay;
    if (!(options->record ? dio_recorder_open(replay, options, err)
                          : dio_replayer_open(replay, options, err))) {
        dio_tape_reader_close(replay->taping.reader);
        free(replay->url);
        free(replay);
        return false;
    }
    *out = replay;
    return true;
}

static bool is_recording(const dio_replay *replay)
{
    return replay && replay->taping.writer;
}

static bool is_replaying(const dio_replay *replay)
{
    return replay && replay->taping.reader;
}

void dio_replay_attach(dio_replay *replay, dio_game *game)
{
    if (is_recording(replay) || is_replaying(replay)) {
        replay->game = game;
        dio_script_tape(game->script, &replay->taping);
    }
}

bool dio_replay_begin(dio_replay *replay, dio_tape_kind step)
{
    if (is_recording(replay)) {
        dio_recorder_write(replay, (dio_tape_entry){.kind = step});
    } else if (!is_replaying(replay)) {
        return true;
    } else if (!dio_replayer_reach(replay, step)) {
        // A game is stopped properly even where its recording was not.
        return step == DIO_TAPE_STOP && !replay->was_abandoned && !replay->game->state->error;
    }
    dio_replay_enter(replay, step);
    return true;
}

bool dio_replay_end(dio_replay *replay, bool succeeded)
{
    if (!replay || !replay->is_in_step) {
        return succeeded && !(is_replaying(replay) && replay->game->state->error);
    }
    replay->taping.is_live = false;
    if (is_replaying(replay)) {
        succeeded = dio_replayer_end_step(replay, succeeded);
    } else if (*replay->taping.finished.message) {
        dio_recorder_finish(replay, replay->taping.finished.message);
    } else if (succeeded) {
        dio_recorder_end_step(replay);
        succeeded = !replay->game->state->error;
    }
    replay->is_in_step = !succeeded && is_recording(replay);
    return succeeded;
}

bool dio_replay_presented(dio_replay *replay, bool succeeded)
{
    if (!succeeded || !replay || replay->is_over) {
        return succeeded;
    }
    succeeded = dio_script_discount_drawing(replay->game->script);
    if (is_recording(replay) && replay->taping.has_meddled && !replay->has_meddled) {
        dio_recorder_write(replay, (dio_tape_entry){.kind = DIO_TAPE_MEDDLING});
    }
    replay->has_meddled |= replay->taping.has_meddled;
    return succeeded;
}

bool dio_replay_admits(dio_replay *replay, const dio_event *event)
{
    if (is_recording(replay)) {
        dio_recorder_add_event(replay, event);
    }
    return !is_replaying(replay);
}

bool dio_replay_evaluate(dio_replay *replay, dio_game *game, const char *line, uint32_t selected)
{
    bool is_step = is_recording(replay);
    if (is_step) {
        dio_recorder_write(replay, (dio_tape_entry){DIO_TAPE_CONSOLE, .number = selected,
                                                    .data = line, .size = strlen(line)});
        dio_replay_enter(replay, DIO_TAPE_CONSOLE);
    }
    dio_script_evaluate(game->script, line, selected);
    return !is_step || dio_replay_end(replay, true);
}

void dio_replay_failed(dio_replay *replay)
{
    if (is_recording(replay)) {
        dio_error error = dio_tape_quote(replay->game->state->error);
        dio_tape_kind kind = replay->is_in_step ? DIO_TAPE_ERROR : DIO_TAPE_MISHAP;
        dio_recorder_write(
            replay, (dio_tape_entry){kind, .data = error.message, .size = strlen(error.message)});
        dio_recorder_finish(replay, NULL);
    }
}

bool dio_replay_goes_on(dio_replay *replay)
{
    if (is_recording(replay)) {
        dio_recorder_end_frame(replay);
    }
    // The error screen stays for as long as it is wanted.
    return !is_replaying(replay) || !(replay->is_over || replay->awaits_stop) ||
           replay->game->state->error;
}

void dio_replay_interrupt(dio_replay *replay, const char *reason)
{
    if (is_recording(replay)) {
        dio_recorder_finish(replay, reason);
    }
}

bool dio_replay_close(dio_replay *replay)
{
    dio_replay_interrupt(replay, NULL);
    if (is_replaying(replay)) {
        dio_replayer_close(replay);
    }
    bool written = !replay || !replay->could_not_write;
    free(replay);
    return written;
}
