#include "app/run.h"

#include <inttypes.h>
#include <math.h>

#include "app/display.h"
#include "app/loading.h"
#include "app/netplay.h"
#include "app/pacer.h"
#include "app/reloader.h"
#include "app/replay.h"
#include "lua/developing.h"
#include "platform/clock.h"
#include "platform/interrupt.h"
#include "platform/window.h"

// Keeps a window that nothing paces, such as a hidden one, from taking a whole core.
static const double SHORTEST_FRAME_SECONDS = 0.002;

// However slowly a headless game ticks, it looks for saved files this often.
static const double LONGEST_WATCHING_SLEEP_SECONDS = 0.02;

struct dio_run {
    dio_options options;
    dio_game *game;
    dio_display *display;   // NULL when headless.
    dio_reloader *reloader; // NULL without --dev.
    dio_replay *replay;     // NULL without --record or --replay.
    dio_tools *tools;       // NULL unless an option wants them.
    dio_pacer pacer;
    double frame_due; // With --frames, while networked.
    dio_stats stats;
    int64_t frames;
    int status;
    bool has_started; // The game's first level was built.
    bool over;
    bool broken; // By something other than a script. Nothing more is run or written.
};

static bool give_up(dio_run *run, int status, const char *message)
{
    dio_log("diorama: %s", message);
    run->status = status;
    run->over = run->broken = true;
    return false;
}

static bool script_is_running(const dio_run *run)
{
    return !run->game->state->error;
}

// After a script fails, a run that somebody is watching goes on, as the error screen.
static void check_script(dio_run *run, bool succeeded)
{
    if (!succeeded) {
        dio_netplay_explain(run->game);
        dio_game_suspect_mods(run->game, &run->options);
        dio_log("%s", run->game->state->error);
        if (run->tools) {
            dio_tools_hear_error(run->tools, run->game->state->error);
        }
        dio_replay_failed(run->replay);
        (run->reloader ? dio_audio_suspend : dio_audio_silence)(run->game->audio);
        if (!run->reloader) {
            dio_netplay_abandon(run->game);
        }
        run->status = DIO_EXIT_FAULT;
        run->over |= run->options.frames.given || run->options.headless;
    }
}

static void end_step(dio_run *run, bool succeeded)
{
    check_script(run, dio_replay_end(run->replay, succeeded));
}

static bool start_video(dio_run *run)
{
    dio_options *options = &run->options;
    dio_error err;
    if (!dio_video_start(&err)) {
        return give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (dio_video_has_display() || options->frames.given) {
        return true;
    }
    options->frames = (dio_optional_number){true, options->replay ? INT64_MAX : 1};
    return options->screenshot ||
           give_up(run, DIO_EXIT_WRONG_CALL,
                   "there is no display to open a window on; --headless, --frames N and "
                   "--screenshot FILE run without one");
}

// Takes the files. The game has an error if its scripts could not be loaded.
static dio_game *load_game(const dio_run *run, dio_files *files)
{
    dio_game *game = dio_game_open(files, run->options.seed.value);
    dio_script_limit(game->script, run->options.limits);
    dio_netplay_allow(game, &run->options);
    bool is_watched = !run->options.headless && !run->options.frames.given;
    dio_script_tell_audience(game->script, (dio_audience){run->options.headless, is_watched});
    game->audio->may_use_device = !run->options.headless;
    if (run->reloader) {
        game->scene->shaders.reloads = true;
        dio_script_allow_reloading(game->script);
        dio_reloader_follow(run->reloader, files);
    }
    if (run->tools) {
        dio_tools_listen(run->tools, game);
    }
    dio_replay_attach(run->replay, game);
    dio_replay_end(run->replay, !dio_replay_begin(run->replay, DIO_TAPE_LOAD) ||
                                    dio_game_load(game, &run->options));
    if (run->reloader) {
        dio_reloader_follow(run->reloader, files);
    }
    return game;
}

static void adopt_game(dio_run *run, dio_game *game)
{
    run->game = game;
    if (run->tools) {
        dio_tools_attach(run->tools, game);
    }
}

static bool open_tools(dio_run *run)
{
    dio_error err;
    if (!dio_tools_are_wanted(&run->options)) {
        return true;
    }
    run->tools = dio_tools_create(&run->options, &err);
    return run->tools || give_up(run, DIO_EXIT_FAULT, err.message);
}

static bool open_game(dio_run *run)
{
    dio_error err;
    bool reloads = run->options.dev && !run->options.replay;
    run->reloader = reloads ? dio_reloader_create(&err) : NULL;
    dio_files *files = reloads && !run->reloader ? NULL : dio_game_find(run->options.game, &err);
    if (!files) {
        return give_up(run, DIO_EXIT_FAULT, err.message);
    }
    dio_optional_number *seed = &run->options.seed;
    if (!seed->given && !run->options.replay) {
        seed->value = dio_clock_seed();
        dio_log("diorama: seed %" PRId64, seed->value);
    }
    if (!dio_replay_open(&run->options, &run->replay, &err)) {
        dio_files_close(files);
        return give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (!open_tools(run)) {
        dio_files_close(files);
        return false;
    }
    adopt_game(run, load_game(run, files));
    check_script(run, script_is_running(run));
    return !run->over;
}

static void start_game(dio_run *run)
{
    const char *url = run->options.level ? run->options.level : "";
    dio_profiler_stage(run->game->profiler, "start");
    if (script_is_running(run)) {
        end_step(run, !dio_replay_begin(run->replay, DIO_TAPE_START) ||
                          dio_script_start(run->game->script, url));
    }
    run->over |= !dio_replay_goes_on(run->replay);
    run->has_started = script_is_running(run);
    run->pacer = (dio_pacer){1.0 / run->game->state->settings.tick_rate, dio_clock_seconds(), 0};
}

static bool open_display(dio_run *run)
{
    dio_error err;
    run->display = dio_display_open(run->game, &run->options, run->tools, &err);
    return run->display || give_up(run, DIO_EXIT_FAULT, err.message);
}

dio_run *dio_run_begin(dio_options options)
{
    dio_run *run = dio_alloc(1, sizeof *run);
    if (options.replay && options.headless && !options.frames.given) {
        options.frames = (dio_optional_number){true, INT64_MAX}; // Unpaced, and to its end.
    }
    run->options = options;
    bool ready =
        options.headless ? open_game(run) : start_video(run) && open_game(run) && open_display(run);
    if (ready) {
        start_game(run);
    }
    return run;
}

// Reloading

static void change_game(dio_run *run, dio_game *game)
{
    dio_game *old = run->game;
    if (script_is_running(run) && !dio_script_stop(old->script)) {
        dio_log("%s", old->state->error);
    }
    adopt_game(run, game);
    run->status = 0;
    dio_error err;
    bool is_shown = !run->display || dio_display_change_game(run->display, game, &err);
    dio_game_close(old);
    if (!is_shown) {
        give_up(run, DIO_EXIT_FAULT, err.message);
        return;
    }
    check_script(run, script_is_running(run));
    start_game(run);
}

// A game that has started gives way only to one that loads, and is not half written.
static const char *why_not_replace(const dio_run *run, const dio_script_state *next)
{
    if (!run->has_started) {
        return NULL;
    }
    bool is_cut_short = run->game->state->settings.were_given && !next->settings.were_given;
    return !next->error && is_cut_short ? "game.lua: returns nothing, expected its settings"
                                        : next->error;
}

static bool restart_game(dio_run *run)
{
    dio_error err;
    dio_files *files = dio_game_find(run->options.game, &err);
    dio_game *game = files ? load_game(run, files) : NULL;
    const char *fault = game ? why_not_replace(run, game->state) : err.message;
    dio_reloader_conclude(run->reloader, DIO_RELOAD_NEEDS_GAME, fault);
    if (fault) {
        dio_game_close(game);
        return false;
    }
    change_game(run, game);
    return true;
}

// Leaves the error screen, and starts the level again if that is needed and can be done.
static void play_on(dio_run *run)
{
    dio_script *script = run->game->script;
    dio_error err;
    dio_reload_outcome recovery = DIO_RELOAD_DONE;
    if (!script_is_running(run) &&
        !dio_script_reload(script, DIO_RELOAD_RECOVER, NULL, &recovery, &err)) {
        dio_log("diorama: cannot play on: %s", err.message);
        return;
    }
    bool has_no_level = recovery == DIO_RELOAD_NEEDS_LEVEL;
    bool restarts = has_no_level || dio_reloader_awaits(run->reloader, DIO_RELOAD_NEEDS_LEVEL);
    if (restarts) {
        restarts = dio_script_reload(script, DIO_RELOAD_PLAN, NULL, NULL, &err);
        dio_reloader_conclude(run->reloader, DIO_RELOAD_NEEDS_LEVEL, restarts ? NULL : err.message);
    }
    if (has_no_level && !restarts) {
        check_script(run, dio_script_fail(script, err.message));
        return;
    }
    dio_script_resume(script);
    run->status = 0;
    if (restarts) {
        check_script(run, dio_script_restart_level(script));
    }
}

static void reload(dio_run *run)
{
    dio_profiler_stage(run->game->profiler, "reload");
    dio_renderer *renderer = run->display ? dio_display_renderer(run->display) : NULL;
    bool any = dio_reloader_update(run->reloader, run->has_started ? run->game : NULL, renderer);
    if (dio_reloader_has_touched_game(run->reloader)) {
        dio_replay_interrupt(run->replay, "the game's files have changed");
    }
    if (any) {
        bool is_afresh =
            dio_reloader_awaits(run->reloader, DIO_RELOAD_NEEDS_GAME) && restart_game(run);
        if (!is_afresh && run->has_started) {
            dio_online_review(dio_script_online(run->game->script), run->game->files);
            play_on(run);
        }
    }
    if (run->display) {
        dio_display_show_fault(run->display, dio_reloader_fault(run->reloader));
    }
}

// Frames

// Says whether the event was theirs.
static bool offer_to_tools(dio_run *run, const dio_event *event)
{
    bool is_taken = run->tools && dio_tools_take(run->tools, event);
    uint32_t selected = 0;
    const char *line = is_taken ? dio_tools_take_line(run->tools, &selected) : NULL;
    if (line) {
        check_script(run, dio_replay_evaluate(run->replay, run->game, line, selected));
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
        } else if (script_is_running(run) && dio_replay_admits(run->replay, &event)) {
            dio_online_notice(dio_script_online(run->game->script), &event);
            check_script(run, dio_script_input(run->game->script, &event));
        }
    }
    run->over |= dio_interrupt_was_requested();
}

// Returns the frame's lag.
static double tick(dio_run *run)
{
    dio_optional_number frames = run->options.frames;
    run->pacer.tick_seconds = dio_script_tick_seconds(run->game->state);
    int due = frames.given ? frames.value > 0 : dio_pacer_advance(&run->pacer, dio_clock_seconds());
    due = run->tools ? dio_tools_allow_ticks(run->tools, due) : due;
    for (; due > 0 && script_is_running(run) && !run->game->state->wants_to_quit; due--) {
        dio_profiler_stage(run->game->profiler, "tick");
        end_step(run, !dio_replay_begin(run->replay, DIO_TAPE_TICK) ||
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
    if (script_is_running(run)) {
        bool presented = dio_script_present(run->game->script, lag);
        check_script(run, dio_replay_presented(run->replay, presented));
    }
    dio_error err;
    if (script_is_running(run) && !dio_display_prepare(run->display, &err)) {
        check_script(run, dio_script_fail(run->game->script, err.message));
    }
    if (!dio_display_draw(run->display, lag, report, &err)) {
        give_up(run, DIO_EXIT_FAULT, err.message);
    }
}

bool dio_run_frame(dio_run *run)
{
    if (run->reloader && !run->over) {
        reload(run);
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
    if (script_is_running(run)) {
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

    run->over |= state->wants_to_quit && script_is_running(run);
    run->over |= !dio_replay_goes_on(run->replay);
    if (run->options.frames.given) {
        run->frames += !state->is_waiting;
        run->over |= run->frames >= run->options.frames.value;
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
    bool drew_last_frame = run->display && (script_is_running(run) || !options->frames.given);
    if (options->screenshot && drew_last_frame &&
        !dio_display_screenshot(run->display, options->screenshot, &err)) {
        give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (script_is_running(run)) {
        end_step(run, !dio_replay_begin(run->replay, DIO_TAPE_STOP) ||
                          dio_script_stop(run->game->script));
    }
    if (options->stats && !dio_stats_write(&run->stats, options->stats, &err)) {
        give_up(run, DIO_EXIT_FAULT, err.message);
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
