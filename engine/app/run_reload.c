// What a saved file does to a run: it plays on, or starts its level or its game again.
#include "app/netplay.h"
#include "app/run_state.h"

static void change_game(dio_run *run, dio_game *game)
{
    dio_game *old = run->game;
    if (dio_run_is_sound(run) && !dio_script_stop(old->script)) {
        dio_log("%s", old->state->error);
    }
    dio_run_adopt_game(run, game);
    run->status = 0;
    dio_error err;
    bool is_shown = !run->display || dio_display_change_game(run->display, game, &err);
    dio_game_close(old);
    if (!is_shown) {
        dio_run_give_up(run, DIO_EXIT_FAULT, err.message);
        return;
    }
    dio_run_check(run, dio_run_is_sound(run));
    dio_run_start_game(run);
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
    dio_game *game = files ? dio_run_load_game(run, files) : NULL;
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
    if (!dio_run_is_sound(run) &&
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
        dio_run_check(run, dio_script_fail(script, err.message));
        return;
    }
    dio_script_resume(script);
    run->status = 0;
    if (restarts) {
        dio_run_check(run, dio_script_restart_level(script));
    }
}

void dio_run_reload(dio_run *run)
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
