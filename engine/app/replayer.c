#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "app/reel.h"
#include "lua/developing.h"
#include "platform/disk.h"

// Opening

// One that this version does not know of is passed over.
static void learn(dio_replay *replay, const dio_tape_entry *fact, dio_options *options)
{
    if (strcmp(fact->name, "seed") == 0) {
        options->seed = (dio_optional_number){true, fact->number};
    } else if (strcmp(fact->name, "url") == 0) {
        free(replay->url);
        options->level = replay->url = dio_copy_text(fact->data, fact->size);
    } else if (strcmp(fact->name, "fullscreen") == 0) {
        options->fullscreen = fact->number != 0;
    } else if (strcmp(fact->name, "engine") == 0 && strcmp(fact->data, DIO_VERSION) != 0) {
        replay->is_of_other_release = true;
        dio_log("diorama: warning: this is Diorama " DIO_VERSION ", and %s was recorded by %s",
                replay->path, dio_tape_quote(fact->data).message);
    } else if (strcmp(fact->name, "hashes") == 0 && fact->number != DIO_HASHES_VERSION) {
        dio_log("diorama: warning: %s has hashes of another kind, so nothing is compared",
                replay->path);
        for (int kind = 0; kind < DIO_HASH_KINDS; kind++) {
            replay->ignores[kind] = true;
        }
    }
}

static bool read_facts(dio_replay *replay, dio_options *options, dio_error *err)
{
    dio_tape_reader *reader = replay->taping.reader;
    for (const dio_tape_entry *fact; (fact = dio_tape_take(reader, DIO_TAPE_FACT));) {
        learn(replay, fact, options);
    }
    const char *damage = dio_tape_damage(reader);
    return (!damage && options->seed.given && dio_tape_peek(reader)) ||
           dio_fail(err, "%s", damage ? damage : "it ends before its game begins");
}

bool dio_replayer_open(dio_replay *replay, dio_options *options, dio_error *err)
{
    size_t size = 0;
    FILE *file = dio_disk_open(replay->path, &size);
    dio_error_set(err, "%s", strerror(errno));
    replay->taping.reader = file ? dio_tape_reader_open(file, size, err) : NULL;
    replay->draws = !options->headless;
    return (replay->taping.reader && read_facts(replay, options, err)) ||
           dio_fail(err, "cannot replay %s: %s", replay->path, err->message);
}

// Endings

static dio_error name_moment(const dio_replay *replay)
{
    dio_error moment;
    bool is_ticking = replay->is_in_step && replay->step == DIO_TAPE_TICK;
    if (is_ticking || replay->ticks > 0) {
        dio_error_set(&moment, "%s tick %" PRId64, is_ticking ? "at" : "after",
                      replay->ticks + is_ticking);
    } else {
        dio_error_set(&moment, "before the first tick");
    }
    return moment;
}

static bool fail(dio_replay *replay, const char *verdict, const char *cause)
{
    dio_error message;
    dio_error_set(&message, "%s: %s %s: %s", replay->path, verdict, name_moment(replay).message,
                  cause);
    replay->is_over = true;
    return dio_script_fail(replay->game->script, message.message);
}

static bool depart(dio_replay *replay, const char *how)
{
    return fail(replay, "the replay departs", how);
}

static bool refuse(dio_replay *replay, const char *damage)
{
    return fail(replay, "is damaged", damage);
}

// Why the game's own fields may differ though it is the same game, or NULL.
static const char *excuse_for_fields(const dio_replay *replay)
{
    if (replay->has_meddled) {
        return "arrange or a HUD writes to some";
    }
    return replay->is_of_other_release ? "some may hold what another Diorama words differently"
                                       : NULL;
}

// Compares as many bits as the entry has.
static bool check_hashes(dio_replay *replay, const dio_tape_entry *entry, int width)
{
    dio_error kinds = {""};
    const char *at = entry->data;
    for (int kind = 0; kind < DIO_HASH_KINDS; kind++, at += width) {
        if (replay->ignores[kind]) {
            continue;
        }
        if (entry->size != (size_t)width * DIO_HASH_KINDS) {
            return refuse(replay, "its hashes are of the wrong size");
        }
        uint64_t mask = UINT64_MAX >> (64 - 8 * width);
        if (dio_tape_word_at(at, width) == (replay->hashes.of[kind] & mask)) {
            continue;
        }
        if (kind == DIO_HASH_FIELDS && excuse_for_fields(replay) && !*kinds.message) {
            dio_log("diorama: warning: the game's own fields differ %s; %s, so they are no longer "
                    "compared, and the hash will differ",
                    name_moment(replay).message, excuse_for_fields(replay));
            replay->ignores[kind] = true;
        } else {
            dio_error_set(&kinds, "%s%s%s", kinds.message,
                          *kinds.message ? ", " : "there is a difference in ",
                          dio_hash_name((dio_hash_kind)kind));
        }
    }
    return !*kinds.message || depart(replay, kinds.message);
}

static bool has_run_out(dio_tape_reader *reader)
{
    const dio_tape_entry *next = dio_tape_peek(reader);
    return !next || next->kind == DIO_TAPE_END;
}

static bool run_out(dio_replay *replay)
{
    dio_tape_reader *reader = replay->taping.reader;
    const dio_tape_entry *end = dio_tape_take(reader, DIO_TAPE_END);
    replay->is_over = true;
    replay->was_abandoned |= replay->step < DIO_TAPE_START;
    if (dio_tape_damage(reader)) {
        return refuse(replay, dio_tape_damage(reader));
    }
    if (!end) {
        dio_log("diorama: warning: %s was cut short, as by a kill", replay->path);
    }
    return !end || check_hashes(replay, end, DIO_FULL_HASH);
}

// Between steps

static bool play_line(dio_replay *replay, const dio_tape_entry *entry)
{
    char *line = dio_copy_text(entry->data, entry->size); // It may read on in the file.
    dio_replay_enter(replay, DIO_TAPE_CONSOLE);
    dio_script_evaluate(replay->game->script, line, (uint32_t)entry->number);
    free(line);
    return dio_replay_end(replay, true);
}

static bool play_entry(dio_replay *replay)
{
    dio_tape_reader *reader = replay->taping.reader;
    bool has_started = replay->step >= DIO_TAPE_START;
    const dio_tape_entry *entry = has_started ? dio_tape_take(reader, DIO_TAPE_EVENT) : NULL;
    if (entry) {
        return dio_script_input(replay->game->script, &entry->event);
    }
    entry = has_started ? dio_tape_take(reader, DIO_TAPE_CONSOLE) : NULL;
    if (entry) {
        return play_line(replay, entry);
    }
    if (dio_tape_take(reader, DIO_TAPE_MEDDLING)) {
        replay->has_meddled = true;
        return true;
    }
    entry = dio_tape_take(reader, DIO_TAPE_MISHAP);
    if (entry) {
        dio_log("diorama: the recording ends with an error while drawing%s: %s",
                replay->draws ? "" : ", which a headless run does not do",
                dio_tape_quote(entry->data).message);
    }
    return entry != NULL;
}

bool dio_replayer_reach(dio_replay *replay, dio_tape_kind step)
{
    dio_tape_reader *reader = replay->taping.reader;
    const dio_script_state *state = replay->game->state;
    while (!replay->is_over && play_entry(replay)) {
    }
    if (replay->is_over || state->error) {
        return false;
    }
    if (dio_tape_take(reader, step)) {
        return true;
    }
    if (has_run_out(reader)) {
        run_out(replay);
        return false;
    }
    dio_tape_kind next = dio_tape_peek(reader)->kind;
    if (step == DIO_TAPE_TICK && next == DIO_TAPE_STOP) {
        replay->awaits_stop = true;
    } else if (step != DIO_TAPE_STOP || next != DIO_TAPE_TICK) {
        refuse(replay, "its entries are out of order");
    } else if (state->wants_to_quit) {
        depart(replay, "the game quits, and the recording goes on");
    }
    return false;
}

// After a step

// The game's own error stands, whatever the recording had.
static bool compare_errors(dio_replay *replay)
{
    const dio_tape_entry *recorded = dio_tape_take(replay->taping.reader, DIO_TAPE_ERROR);
    dio_error ours = dio_tape_quote(replay->game->state->error);
    dio_error theirs = dio_tape_quote(recorded ? recorded->data : "none");
    if (recorded && strcmp(ours.message, theirs.message) == 0) {
        dio_log("diorama: the recording ends with this same error, %s:",
                name_moment(replay).message);
    } else {
        dio_log("%s: the replay departs %s: it has the error below, and the recording had %s",
                replay->path, name_moment(replay).message, theirs.message);
    }
    replay->is_over = true;
    return false;
}

static bool check_questions(dio_replay *replay)
{
    const dio_tape_entry *next = dio_tape_peek(replay->taping.reader);
    bool is_left_over = next && (next->kind == DIO_TAPE_ANSWER || next->kind == DIO_TAPE_NOTE);
    const char *asked = replay->taping.unanswered.message;
    if (!*asked && !is_left_over) {
        return true;
    }
    dio_error how;
    dio_error_set(&how, "the game asks for %s, and the recording has %s",
                  *asked ? asked : "nothing",
                  is_left_over ? dio_tape_quote(next->name).message : "nothing");
    return depart(replay, how.message);
}

static bool check_outcome(dio_replay *replay)
{
    dio_tape_reader *reader = replay->taping.reader;
    const dio_tape_entry *entry = dio_tape_take(reader, DIO_TAPE_ERROR);
    if (entry) {
        dio_error how;
        dio_error_set(&how, "it does not have the recording's error, %s",
                      dio_tape_quote(entry->data).message);
        return depart(replay, how.message);
    }
    if (has_run_out(reader)) {
        return run_out(replay);
    }
    if (!dio_step_is_hashed(replay->step)) {
        return true;
    }
    entry = dio_tape_take(reader, DIO_TAPE_HASHES);
    if (!entry) {
        return refuse(replay, "its entries are out of order");
    }
    bool agrees = dio_script_hash(replay->game->script, &replay->hashes) &&
                  check_hashes(replay, entry, DIO_SHORT_HASH);
    replay->ticks += replay->step == DIO_TAPE_TICK;
    return agrees;
}

bool dio_replayer_end_step(dio_replay *replay, bool succeeded)
{
    if (*replay->taping.unanswered.message && has_run_out(replay->taping.reader)) {
        dio_script_resume(replay->game->script);
        replay->was_abandoned = true;
        return run_out(replay);
    }
    if (!succeeded && !*replay->taping.unanswered.message) {
        return compare_errors(replay);
    }
    return check_questions(replay) && check_outcome(replay);
}

void dio_replayer_close(dio_replay *replay)
{
    dio_log("diorama: replayed %" PRId64 " ticks, hash %016" PRIx64, replay->ticks,
            dio_hashes_whole(&replay->hashes));
    dio_tape_reader_close(replay->taping.reader);
    free(replay->url);
}
