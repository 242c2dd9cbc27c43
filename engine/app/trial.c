#include "app/trial.h"

#include <stdio.h>
#include <string.h>

#include "app/album.h"
#include "app/display.h"
#include "app/loading.h"
#include "files/mods.h"
#include "platform/interrupt.h"
#include "platform/scratch.h"
#include "platform/window.h"

enum { DEFAULT_SEED = 1, MOST_SCREENSHOTS = 100 };

typedef struct trial {
    const dio_options *options;
    dio_game *game;
    dio_display *display; // NULL until the first screenshot.
    dio_test_request request;
    int screenshots;
    bool has_started;
} trial;

static bool capture(trial *t, dio_picture *out, dio_error *err)
{
    if (++t->screenshots > MOST_SCREENSHOTS) {
        return dio_fail(err, "a test may take at most %d screenshots", MOST_SCREENSHOTS);
    }
    if (!t->display && dio_video_start_offscreen(err)) {
        t->display = dio_display_open(t->game, t->options, NULL, err);
    }
    return t->display && dio_display_prepare(t->display, err) &&
           dio_display_capture(t->display, out, err);
}

static bool check_screenshot(trial *t, dio_error *err)
{
    const dio_test_request *asked = &t->request;
    dio_album_entry entry = {asked->text, asked->tolerance, asked->pixels,
                             t->options->update_screenshots};
    dio_picture actual = {0};
    bool passed = capture(t, &actual, err) &&
                  dio_album_compare(dio_files_alone(t->game->files), &entry, &actual, err);
    free(actual.rgba);
    return passed;
}

// Presenting needs no OpenGL, and finds the faults in HUDs and in `arrange`.
static bool run_frame(dio_script *script)
{
    if (!dio_script_tick(script) || !dio_script_present(script, 0)) {
        return false;
    }
    dio_script_end_frame(script);
    return true;
}

// Returns false if the game fails. What is only the test's fault goes in `fault`.
static bool serve(trial *t, dio_error *fault)
{
    dio_script *script = t->game->script;
    switch (t->request.need) {
    case DIO_TEST_START:
        return t->has_started = dio_script_start(script, t->request.text);
    case DIO_TEST_TICK:
        if (t->game->state->wants_to_quit) {
            dio_error_set(fault, "the game has quit");
            return true;
        }
        return run_frame(script);
    case DIO_TEST_SCREENSHOT:
        if (!dio_script_present(script, 0)) {
            return false;
        }
        if (check_screenshot(t, fault)) {
            fault->message[0] = '\0';
        }
        return true;
    default:
        return true;
    }
}

static char *joined(const char *place, const char *cause)
{
    size_t size = strlen(place) + strlen(cause) + 1;
    char *text = dio_alloc(size, 1);
    snprintf(text, size, "%s%s", place, cause);
    return text;
}

static char *finish(trial *t)
{
    const dio_script_state *state = t->game->state;
    if (t->has_started && !dio_script_stop(t->game->script)) {
        return joined("", state->error);
    }
    dio_error err;
    dio_error_set(&err, "the game quit with status %d", state->exit_status);
    return state->exit_status == 0 ? NULL : joined("", err.message);
}

static char *play(trial *t, dio_test_found *found)
{
    const dio_script_state *state = t->game->state;
    dio_error fault = {""};
    while (dio_script_resume_test(t->game->script, *fault.message ? fault.message : NULL,
                                  &t->request, found)) {
        fault.message[0] = '\0';
        if (t->request.need == DIO_TEST_END) {
            return finish(t);
        }
        if (dio_interrupt_was_requested()) {
            return joined(t->request.place, "interrupted");
        }
        if (!serve(t, &fault)) {
            return joined(t->request.place, state->error);
        }
    }
    return joined("", state->error);
}

char *dio_trial_run(const dio_options *options, const dio_test_choice *choice,
                    dio_test_found *found)
{
    dio_error err;
    dio_files *files = dio_game_find(options->game, &err);
    if (!files || !dio_scratch_begin(&err)) {
        dio_files_close(files);
        return joined("", err.message);
    }
    trial t = {.options = options};
    t.game = dio_game_open(files, options->seed.given ? options->seed.value : DEFAULT_SEED);
    t.game->scene->particles.shown = true; // A screenshot may come at any time.
    dio_script_limit(t.game->script, options->limits);
    bool is_ready = dio_game_load(t.game, options) && dio_script_begin_test(t.game->script, choice);
    char *failure = is_ready ? play(&t, found) : joined("", t.game->state->error);
    dio_display_close(t.display);
    dio_game_close(t.game);
    if (t.screenshots > 0) {
        dio_video_stop();
    }
    dio_scratch_end();
    return failure;
}
