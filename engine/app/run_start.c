// How a run begins, and what a fault does to it.
#include <inttypes.h>

#include "app/netplay.h"
#include "app/run_state.h"
#include "platform/clock.h"
#include "platform/window.h"

bool dio_run_give_up(dio_run *run, int status, const char *message)
{
    dio_log("diorama: %s", message);
    run->status = status;
    run->over = run->broken = true;
    return false;
}

bool dio_run_is_sound(const dio_run *run)
{
    return !run->game->state->error;
}

void dio_run_check(dio_run *run, bool succeeded)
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

void dio_run_end_step(dio_run *run, bool succeeded)
{
    dio_run_check(run, dio_replay_end(run->replay, succeeded));
}

static bool start_video(dio_run *run)
{
    dio_options *options = &run->options;
    dio_error err;
    if (!dio_video_start(&err)) {
        return dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (dio_video_has_display() || options->frames.given) {
        return true;
    }
    options->frames = (dio_optional_number){true, options->replay ? INT64_MAX : 1};
    return options->screenshot ||
           dio_run_give_up(run, DIO_EXIT_WRONG_CALL,
                           "there is no display to open a window on; --headless, --frames N and "
                           "--screenshot FILE run without one");
}

dio_game *dio_run_load_game(const dio_run *run, dio_files *files)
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

void dio_run_adopt_game(dio_run *run, dio_game *game)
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
    return run->tools || dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
}

static bool open_replay(dio_run *run)
{
    dio_error err;
    dio_optional_number *seed = &run->options.seed;
    if (!seed->given && !run->options.replay) {
        seed->value = dio_clock_seed();
        dio_log("diorama: seed %" PRId64, seed->value);
    }
    return dio_replay_open(&run->options, &run->replay, &err) ||
           dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
}

static bool open_game(dio_run *run)
{
    dio_error err;
    bool reloads = run->options.dev && !run->options.replay;
    run->reloader = reloads ? dio_reloader_create(&err) : NULL;
    dio_files *files = reloads && !run->reloader ? NULL : dio_game_find(run->options.game, &err);
    if (!files) {
        return dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
    }
    if (!((run->options.headless || start_video(run)) && open_replay(run) && open_tools(run))) {
        dio_files_close(files);
        return false;
    }
    dio_run_adopt_game(run, dio_run_load_game(run, files));
    dio_run_check(run, dio_run_is_sound(run));
    return !run->over;
}

void dio_run_start_game(dio_run *run)
{
    const char *url = run->options.level ? run->options.level : "";
    dio_profiler_stage(run->game->profiler, "start");
    if (dio_run_is_sound(run)) {
        dio_run_end_step(run, !dio_replay_begin(run->replay, DIO_TAPE_START) ||
                                  dio_script_start(run->game->script, url));
    }
    run->over |= !dio_replay_goes_on(run->replay);
    run->has_started = dio_run_is_sound(run);
    run->pacer = (dio_pacer){1.0 / run->game->state->settings.tick_rate, dio_clock_seconds(), 0};
}

static bool open_display(dio_run *run)
{
    dio_error err;
    run->display = dio_display_open(run->game, &run->options, run->tools, &err);
    return run->display || dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
}

dio_run *dio_run_begin(dio_options options)
{
    dio_run *run = dio_alloc(1, sizeof *run);
    if (options.replay && options.headless && !options.frames.given) {
        options.frames = (dio_optional_number){true, INT64_MAX}; // Unpaced, and to its end.
    }
    run->options = options;
    if (open_game(run) && (options.headless || open_display(run))) {
        dio_run_start_game(run);
    }
    return run;
}
