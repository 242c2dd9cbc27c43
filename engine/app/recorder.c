#include <inttypes.h>
#include <string.h>

#include "app/reel.h"
#include "platform/clock.h"

// The most that a kill can lose, after the frame that is running.
static const double SECONDS_BETWEEN_FLUSHES = 0.5;

static void add_fact(dio_replay *replay, const char *name, int64_t number, const char *text)
{
    dio_recorder_write(replay, (dio_tape_entry){DIO_TAPE_FACT, name, number, text,
                                                .size = text ? strlen(text) : 0});
}

bool dio_recorder_open(dio_replay *replay, const dio_options *options, dio_error *err)
{
    replay->taping.writer = dio_tape_writer_open(replay->path, err);
    if (!replay->taping.writer) {
        return false;
    }
    add_fact(replay, "engine", 0, DIO_VERSION);
    add_fact(replay, "hashes", DIO_HASHES_VERSION, NULL);
    add_fact(replay, "seed", options->seed.value, NULL);
    add_fact(replay, "url", 0, options->level);
    add_fact(replay, "fullscreen", options->fullscreen, NULL);
    dio_tape_flush(replay->taping.writer);
    return true;
}

void dio_recorder_write(dio_replay *replay, dio_tape_entry entry)
{
    if (replay->holds_pointer) {
        replay->holds_pointer = false;
        replay->pointer = replay->held_pointer;
        dio_event moved = {DIO_EVENT_POINTER, .point = replay->pointer};
        dio_tape_write(replay->taping.writer, (dio_tape_entry){DIO_TAPE_EVENT, .event = moved});
    }
    dio_tape_write(replay->taping.writer, entry);
}

// A mouse may report a thousand places a second. A game can tell only the last of a row, and
// whether any was a move.
void dio_recorder_add_event(dio_replay *replay, const dio_event *event)
{
    if (event->kind == DIO_EVENT_POINTER &&
        (event->point.x != replay->pointer.x || event->point.y != replay->pointer.y)) {
        replay->holds_pointer = true;
        replay->held_pointer = event->point;
    } else if (event->kind != DIO_EVENT_POINTER || replay->holds_pointer) {
        dio_recorder_write(replay, (dio_tape_entry){DIO_TAPE_EVENT, .event = *event});
        replay->pointer = event->kind == DIO_EVENT_POINTER ? event->point : replay->pointer;
    }
}

static void add_hashes(dio_replay *replay, dio_tape_kind kind, int width)
{
    char data[DIO_HASH_KINDS * DIO_FULL_HASH];
    char *at = data;
    for (int i = 0; i < DIO_HASH_KINDS; i++, at += width) {
        dio_tape_put_word(at, replay->hashes.of[i], width);
    }
    dio_recorder_write(replay, (dio_tape_entry){kind, .data = data, .size = (size_t)(at - data)});
}

void dio_recorder_end_step(dio_replay *replay)
{
    if (dio_step_is_hashed(replay->step) &&
        dio_script_hash(replay->game->script, &replay->hashes)) {
        add_hashes(replay, DIO_TAPE_HASHES, DIO_SHORT_HASH);
        replay->ticks += replay->step == DIO_TAPE_TICK;
    }
}

void dio_recorder_end_frame(dio_replay *replay)
{
    double now = dio_clock_seconds();
    if (now - replay->flushed_at >= SECONDS_BETWEEN_FLUSHES) {
        replay->flushed_at = now;
        dio_tape_flush(replay->taping.writer);
    }
    if (dio_tape_has_failed(replay->taping.writer)) {
        dio_recorder_finish(replay, NULL);
    }
}

void dio_recorder_finish(dio_replay *replay, const char *reason)
{
    add_hashes(replay, DIO_TAPE_END, DIO_FULL_HASH);
    dio_error err;
    replay->could_not_write = !dio_tape_writer_close(replay->taping.writer, &err);
    replay->taping.writer = NULL;
    replay->is_over = true;
    replay->is_in_step = replay->taping.is_live = false;
    if (reason) {
        dio_log("diorama: the recording ends here, since %s", reason);
    }
    if (replay->could_not_write) {
        dio_log("diorama: %s; the recording is cut short", err.message);
    } else {
        dio_log("diorama: recorded %" PRId64 " ticks in %s, hash %016" PRIx64, replay->ticks,
                replay->path, dio_hashes_whole(&replay->hashes));
    }
}
