#include "app/run.h"

#include <math.h>

#include "app/netplay.h"
#include "app/run_state.h"
#include "lua/developing.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "platform/window.h"

// Keeps a window that nothing paces, such as a hidden one, from taking a whole core.
static const double SHORTEST_FRAME_SECONDS = 0.002;

// However slowly a headless game ticks, it looks for saved files this often.
static const double LONGEST_WATCHING_SLEEP_SECONDS = 0.02;

// Says whether the event was theirs.
static bool offer_to_tools(dio_run *run, const dio_event *event)
{
    bool is_taken = run->tools && dio_tools_take(run->tools, event);
    uint32_t selected = 0;
    const char *line = is_taken ? dio_tools_take_line(run->tools, &selected) : NULL;
    if (line) {
        dio_run_check(run, dio_replay_evaluate(run->replay, run->game, line, selected));
    }
    return is_taken || event->kind == DIO_EVENT_REPEAT;
}

static void take_input(dio_run *run)
{
    dio_profiler_stage(run->game->profiler, "events");
    dio_event event;
    while (run->display && dio_display_poll(run->display, &event)) {
        if (offer_to_tools(run, &event)) {
            continue;
        }
        if (event.kind == DIO_EVENT_CLOSE) {
            run->over = true;
        } else if (dio_run_is_sound(run) && dio_replay_admits(run->replay, &event)) {
            dio_online_notice(dio_script_online(run->game->script), &event);
            dio_run_check(run, dio_script_input(run->game->script, &event));
        }
    }
    run->over |= dio_interrupt_was_requested();
}

// Returns the frame's lag.
static double tick(dio_run *run)
{
    dio_optional_number frames = run->options.frames;
    run->pacer.tick_seconds = dio_script_tick_seconds(run->game->state);
    int due = frames.given ? frames.value > 0 || run->game->state->is_waiting
                           : dio_pacer_advance(&run->pacer, dio_clock_seconds());
    due = run->tools ? dio_tools_allow_ticks(run->tools, due) : due;
    for (; due > 0 && dio_run_is_sound(run) && !run->game->state->wants_to_quit; due--) {
        dio_profiler_stage(run->game->profiler, "tick");
        dio_run_end_step(run, !dio_replay_begin(run->replay, DIO_TAPE_TICK) ||
                                  dio_script_tick(run->game->script));
        if (run->game->state->wants_frame) {
            break;
        }
    }
    bool is_paused = run->tools && dio_tools_are_pausing(run->tools);
    return frames.given || is_paused ? 0 : dio_pacer_lag(&run->pacer);
}

static void draw(dio_run *run, double lag, dio_frame_report *report)
{
    dio_profiler_stage(run->game->profiler, "arrange and HUD");
    if (dio_run_is_sound(run)) {
        bool presented = dio_script_present(run->game->script, lag);
        dio_run_check(run, dio_replay_presented(run->replay, presented));
    }
    dio_error err;
    if (dio_run_is_sound(run) && !dio_display_prepare(run->display, &err)) {
        dio_run_check(run, dio_script_fail(run->game->script, err.message));
    }
    if (!dio_display_draw(run->display, lag, report, &err)) {
        dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
    }
}

bool dio_run_frame(dio_run *run)
{
    if (run->reloader && !run->over) {
        dio_run_reload(run);
    }
    if (run->over) {
        return false;
    }
    const dio_script_state *state = run->game->state;
    double started = dio_clock_seconds();
    double in_lua_before = state->seconds_in_lua;
    dio_frame_report report = {0};
    take_input(run);
    double ticking = dio_clock_seconds();
    double lag = tick(run);
    report.seconds[DIO_TIMING_TICK] = dio_clock_seconds() - ticking;
    if (run->display) {
        draw(run, lag, &report);
    }
    double drawn = dio_clock_seconds();
    dio_profiler_stage(run->game->profiler, "collect garbage");
    if (dio_run_is_sound(run)) {
        dio_script_end_frame(run->game->script);
    }
    report.seconds[DIO_TIMING_COLLECTOR] = dio_clock_seconds() - drawn;
    report.seconds[DIO_TIMING_FRAME] = dio_clock_seconds() - started;
    report.seconds[DIO_TIMING_SCRIPT] = state->seconds_in_lua - in_lua_before;
    report.script_bytes = state->heap_bytes;
    if (run->tools) {
        dio_tools_end_frame(run->tools);
    }
    if (run->options.stats) {
        dio_netplay_report(run->game, &report);
        dio_stats_add(&run->stats, &report);
    }

    run->over |= state->wants_to_quit && dio_run_is_sound(run);
    run->over |= !dio_replay_goes_on(run->replay);
    if (run->options.frames.given) {
        run->frames += !state->is_waiting;
        run->over |= !state->is_waiting && run->frames >= run->options.frames.value;
        dio_netplay_pace(run->game, &run->frame_due);
    } else {
        double least = run->display ? SHORTEST_FRAME_SECONDS : lag * run->pacer.tick_seconds;
        least = run->reloader ? fmin(least, LONGEST_WATCHING_SLEEP_SECONDS) : least;
        dio_clock_sleep(least - report.seconds[DIO_TIMING_FRAME]);
    }
    return !run->over;
}

static void finish(dio_run *run)
{
    const dio_options *options = &run->options;
    dio_error err;
    bool drew_last_frame = run->display && (dio_run_is_sound(run) || !options->frames.given);
    if (options->screenshot && drew_last_frame &&
        !dio_display_screenshot(run->display, options->screenshot, &err)) {
        dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (dio_run_is_sound(run)) {
        dio_run_end_step(run, !dio_replay_begin(run->replay, DIO_TAPE_STOP) ||
                                  dio_script_stop(run->game->script));
    }
    if (options->stats && !dio_stats_write(&run->stats, options->stats, &err)) {
        dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (run->status == 0) {
        run->status = run->game->state->exit_status;
    }
}

int dio_run_end(dio_run *run)
{
    if (!run->broken) {
        finish(run);
    }
    int status = dio_replay_close(run->replay) ? run->status : DIO_EXIT_FAULT;
    dio_display_close(run->display);
    dio_game_close(run->game);
    dio_reloader_destroy(run->reloader);
    dio_error err;
    if (!dio_tools_destroy(run->tools, &err)) {
        dio_log("diorama: %s", err.message);
        status = DIO_EXIT_FAULT;
    }
    if (!run->options.headless) {
        dio_video_stop();
    }
    dio_stats_free(&run->stats);
    free(run);
    return status;
}
