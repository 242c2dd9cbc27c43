#include "app/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/suggest.h"

typedef enum option_kind { SWITCH, TEXT, TEXTS, NUMBER, LIMIT } option_kind;

// Over a day, or nearly 100 GB.
static const double HIGHEST_LIMIT = 100000;

enum { PLAY = 1 << DIO_PLAY, VIEW = 1 << DIO_VIEW, ANY = PLAY | VIEW };

typedef struct option {
    const char *name;
    const char *value_name;
    option_kind kind;
    unsigned offset;
    unsigned commands;
    const char *help;
} option;

#define AT(field) offsetof(dio_options, field)

static const option OPTIONS[] = {
    {"--level", "URL", TEXT, AT(level), ANY, "start here, as in 'cave?game=duel?bots=3'"},
    {"--mod", "PATH", TEXTS, AT(mods), PLAY, "load this folder or zip too; may be repeated"},
    {"--no-mods", "", SWITCH, AT(no_mods), PLAY, "load none of the mods that are installed"},
    {"--seed", "N", NUMBER, AT(seed), ANY,
     "the world's seed; without it one is chosen, and logged"},
    {"--frames", "N", NUMBER, AT(frames), PLAY, "run N ticks unpaced, draw after each, and exit"},
    {"--screenshot", "FILE", TEXT, AT(screenshot), ANY,
     "write the last frame, or the whole map, as a PNG"},
    {"--stats", "FILE", TEXT, AT(stats), PLAY, "write frame times and counts as JSON at exit"},
    {"--headless", "", SWITCH, AT(headless), PLAY, "simulate with no window and no OpenGL"},
    {"--fullscreen", "", SWITCH, AT(fullscreen), ANY, "start full screen; F11 switches"},
    {"--dev", "", SWITCH, AT(dev), PLAY, "reload files as they are saved; F1 shows the draw order"},
    {"--overlay", "", SWITCH, AT(overlay), ANY,
     "show the draw order, or a map's collision and heights"},
    {"--no-objects", "", SWITCH, AT(no_objects), VIEW, "view a map without its object layers"},
    {"--time-limit", "S", LIMIT, AT(limits.seconds), ANY,
     "stop a script after S seconds without a break, not 4"},
    {"--memory-limit", "MB", LIMIT, AT(limits.script_megabytes), ANY,
     "let scripts use this much memory, not 1024"},
    {"--save-limit", "MB", LIMIT, AT(limits.saved_megabytes), PLAY,
     "let the game's saves take this much, not 256"},
    {"--help", "", SWITCH, AT(help), ANY, "show this"},
    {"--version", "", SWITCH, AT(version), ANY, "show the version"},
};

void dio_options_print_help(void)
{
    puts("Usage: diorama [GAME] [options]     play a game's folder or zip, or else the sample\n"
         "       diorama view MAP [options]   look at a level's file\n");
    for (size_t i = 0; i < DIO_COUNT(OPTIONS); i++) {
        const option *one = &OPTIONS[i];
        printf("  %s %-*s %s\n", one->name, 17 - (int)strlen(one->name), one->value_name,
               one->help);
    }
    puts("\nThe exit status is 0, 1 for a fault in the game or its files, and 2 for a wrong call.");
}

static const option *find_option(const char *argument, dio_error *err)
{
    size_t length = strcspn(argument, "=");
    dio_suggest suggest = {.wrong = argument};
    for (size_t i = 0; i < DIO_COUNT(OPTIONS); i++) {
        if (strlen(OPTIONS[i].name) == length && memcmp(OPTIONS[i].name, argument, length) == 0) {
            return &OPTIONS[i];
        }
        dio_suggest_offer(&suggest, OPTIONS[i].name);
    }
    dio_error_set(err, "unknown option %s%s", argument, dio_suggest_text(&suggest));
    return NULL;
}

static bool store(const option *known, const char *value, dio_options *options, dio_error *err)
{
    void *field = (char *)options + known->offset;
    if (!(known->commands & 1U << options->command)) {
        return dio_fail(err, "%s is for %s", known->name,
                        known->commands == VIEW ? "diorama view" : "playing a game");
    }
    if (known->kind == SWITCH) {
        *(bool *)field = true;
        return !value || dio_fail(err, "%s takes no value", known->name);
    }
    if (!value) {
        return dio_fail(err, "%s needs a value: %s %s", known->name, known->name,
                        known->value_name);
    }
    if (known->kind == TEXT) {
        *(const char **)field = value;
        return true;
    }
    if (known->kind == TEXTS) {
        dio_text_list *list = field;
        if (list->count == DIO_COUNT(list->items)) {
            return dio_fail(err, "%s may be given at most %d times", known->name, list->count);
        }
        list->items[list->count++] = value;
        return true;
    }
    char *end = NULL;
    if (known->kind == LIMIT) {
        double limit = *(double *)field = strtod(value, &end);
        return (*end == '\0' && limit > 0 && limit <= HIGHEST_LIMIT) ||
               dio_fail(err, "%s needs a number above 0 and up to %g, got \"%s\"", known->name,
                        HIGHEST_LIMIT, value);
    }
    errno = 0;
    *(dio_optional_number *)field = (dio_optional_number){true, strtoimax(value, &end, 10)};
    return (end != value && *end == '\0' && errno == 0) ||
           dio_fail(err, "%s needs a whole number, got \"%s\"", known->name, value);
}

static bool check_together(const dio_options *options, dio_error *err)
{
    if (options->command == DIO_VIEW && !options->game && !options->help) {
        return dio_fail(err, "view needs a map, as in: diorama view levels/town.tmx");
    }
    if (options->frames.value < 0) {
        return dio_fail(err, "--frames cannot be negative");
    }
    if (options->headless && options->screenshot) {
        return dio_fail(err, "--headless draws nothing for --screenshot to write; "
                             "--screenshot needs no display by itself");
    }
    return true;
}

bool dio_options_parse(int count, char *const *arguments, dio_options *out, dio_error *err)
{
    bool views = count > 1 && strcmp(arguments[1], "view") == 0;
    *out = (dio_options){.command = views ? DIO_VIEW : DIO_PLAY};
    for (int i = 1 + views; i < count; i++) {
        const char *argument = strcmp(arguments[i], "-h") == 0 ? "--help" : arguments[i];
        if (argument[0] != '-') {
            if (out->game) {
                return dio_fail(err, "expected one %s, got \"%s\" and \"%s\"",
                                views ? "map" : "game", out->game, argument);
            }
            out->game = argument;
            continue;
        }
        const option *known = find_option(argument, err);
        if (!known) {
            return false;
        }
        const char *value = strchr(argument, '=');
        if (value) {
            value++;
        } else if (known->kind != SWITCH && i + 1 < count &&
                   strncmp(arguments[i + 1], "--", 2) != 0) {
            value = arguments[++i];
        }
        if (!store(known, value, out, err)) {
            return false;
        }
    }
    return check_together(out, err);
}
