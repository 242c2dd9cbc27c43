#include "app/tester.h"

#include <stdio.h>
#include <string.h>

#include "app/game.h"
#include "app/trial.h"
#include "files/path.h"
#include "platform/interrupt.h"

typedef struct tester {
    dio_options options;
    const char *text;
    int passed, failed;
    char *unread; // Why a file that was not asked for could not show which tests it has.
} tester;

static bool is_script(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && dio_path_compare_letters(dot, ".lua") == 0;
}

static void report(tester *all, const char *title, const char *failure)
{
    printf("%s %s\n", failure ? "FAIL" : "ok  ", title);
    if (failure) {
        printf("%s\n", failure);
    }
    fflush(stdout);
    ++*(failure ? &all->failed : &all->passed);
}

static void run_file(tester *all, const char *path)
{
    bool is_asked_for = strstr(path, all->text) != NULL;
    dio_test_choice choice = {path, all->text, 0};
    for (int count = 1; choice.skipped < count && !dio_interrupt_was_requested();
         choice.skipped++) {
        dio_test_found found = {0};
        char *failure = dio_trial_run(&all->options, &choice, &found);
        count = found.count > 0 ? found.count : count;
        if (found.count > 0 || (failure && (is_asked_for || choice.skipped > 0))) {
            report(all, found.count > 0 ? found.title : path, failure);
        } else if (found.is_module && is_asked_for) {
            printf("     %s returns a module, so it is no test\n", path);
        } else if (failure && !all->unread) {
            all->unread = failure;
            continue;
        }
        free(failure);
    }
}

static bool list_tests(const char *game, dio_listing *out, dio_error *err)
{
    dio_files *files = dio_game_find(game, err);
    bool listed = files && dio_files_list_folder(files, "tests", out, err);
    dio_files_close(files);
    return listed;
}

static void explain_emptiness(const tester *all)
{
    if (!*all->text) {
        dio_log("diorama: %s has no tests: each is a file such as tests/first.lua",
                all->options.game);
    } else if (all->unread) {
        dio_log("diorama: no test has \"%s\" in its name, unless it is behind this fault:\n%s",
                all->text, all->unread);
    } else {
        dio_log("diorama: no test has \"%s\" in its name", all->text);
    }
}

int dio_tester_run(const dio_options *options)
{
    tester all = {.options = *options, .text = options->text ? options->text : ""};
    all.options.headless = true;
    dio_listing paths = {0};
    dio_error err;
    if (!list_tests(options->game, &paths, &err)) {
        dio_log("diorama: %s", err.message);
        return DIO_EXIT_FAULT;
    }
    for (uint32_t i = 0; i < paths.paths.count; i++) {
        if (is_script(paths.paths.items[i])) {
            run_file(&all, paths.paths.items[i]);
        }
    }
    bool is_whole = !dio_interrupt_was_requested();
    if (all.passed + all.failed == 0 && is_whole) {
        explain_emptiness(&all);
    }
    printf("%d passed, %d failed\n", all.passed, all.failed);
    dio_listing_free(&paths);
    free(all.unread);
    return all.passed > 0 && all.failed == 0 && is_whole ? 0 : DIO_EXIT_FAULT;
}
