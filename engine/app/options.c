#include "app/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "app/netplay.h"
#include "base/memory.h"
#include "base/suggest.h"

typedef enum option_kind { SWITCH, TEXT, TEXTS, NUMBER, LIMIT, OVERLAYS } option_kind;

// Over a day, or nearly 100 GB.
static const double HIGHEST_LIMIT = 100000;

// The commands that take an option.
enum {
    PLAY = 1 << DIO_PLAY,
    CHECK = 1 << DIO_CHECK,
    PACK = 1 << DIO_PACK,
    VIEW = 1 << DIO_VIEW,
    NEW = 1 << DIO_NEW,
    TEST = 1 << DIO_TEST,
    SHOWN = PLAY | VIEW,
    SCRIPTED = PLAY | VIEW | TEST | CHECK | PACK,
    ANY = (1 << DIO_COMMAND_COUNT) - 1,
};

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
    {"--level", "URL", TEXT, AT(level), SHOWN, "start here, as in 'cave?game=duel?bots=3'"},
    {"--mod", "PATH", TEXTS, AT(mods), PLAY | TEST | CHECK,
     "load this folder or zip too; may be repeated"},
    {"--no-mods", "", SWITCH, AT(no_mods), PLAY | TEST | CHECK,
     "load none of the mods that are installed"},
    {"--seed", "N", NUMBER, AT(seed), SHOWN | TEST | CHECK,
     "the world's seed; without it one is chosen, and logged"},
    {"--frames", "N", NUMBER, AT(frames), PLAY, "run N ticks unpaced, draw after each, and exit"},
    {"--screenshot", "FILE", TEXT, AT(screenshot), SHOWN,
     "write the last frame, or the whole map, as a PNG"},
    {"--stats", "FILE", TEXT, AT(stats), PLAY, "write frame times and counts as JSON at exit"},
    {"--record", "FILE", TEXT, AT(record), PLAY, "keep all that is needed to play this run again"},
    {"--replay", "FILE", TEXT, AT(replay), PLAY, "play it again, and say where it departs"},
    {"--host", "[ADDRESS:]PORT", TEXT, AT(host), PLAY,
     "serve a match; a dedicated one with --headless"},
    {"--join", "ADDRESS:PORT", TEXT, AT(join), PLAY,
     "join one, with options as in --level '?name=Ada'"},
    {"--password", "TEXT", TEXT, AT(password), PLAY, "the match's; or set DIORAMA_PASSWORD"},
    {"--simulate", "HOW", TEXT, AT(simulate), PLAY,
     "a bad connection, as in delay=150,jitter=20,loss=10"},
    {"--headless", "", SWITCH, AT(headless), PLAY, "simulate with no window and no OpenGL"},
    {"--fullscreen", "", SWITCH, AT(fullscreen), SHOWN, "start full screen; F11 switches"},
    {"--dev", "", SWITCH, AT(dev), PLAY, "reload files as they are saved; F1 lists the tools"},
    {"--overlay", "NAME", OVERLAYS, AT(overlays), SHOWN,
     "show order, collision, paths, batches, profiler, inspector, console or keys; "
     "a map has only collision"},
    {"--profile", "FILE", TEXT, AT(profile), PLAY, "write a Chrome trace of every frame"},
    {"--no-objects", "", SWITCH, AT(no_objects), VIEW, "view a map without its object layers"},
    {"--from", "SAMPLE", TEXT, AT(from), NEW, "start from a copy of arena, crossing or hopper"},
    {"--definitions", "", SWITCH, AT(definitions), NEW,
     "only refresh the editor's definitions in an existing game"},
    {"--update-screenshots", "", SWITCH, AT(update_screenshots), TEST,
     "keep what the tests see as what they expect"},
    {"--output", "FILE", TEXT, AT(output), PACK,
     "pack to this file, not to the folder's name and .zip"},
    {"--time-limit", "S", LIMIT, AT(limits.seconds), SCRIPTED,
     "stop a script after S seconds without a break, not 4"},
    {"--memory-limit", "MB", LIMIT, AT(limits.script_megabytes), SCRIPTED,
     "let scripts use this much memory, not 1024"},
    {"--save-limit", "MB", LIMIT, AT(limits.saved_megabytes), PLAY | TEST,
     "let the game's saves take this much, not 256"},
    {"--help", "", SWITCH, AT(help), ANY,
     "show the options and examples, of one command if it is named"},
    {"--version", "", SWITCH, AT(version), ANY, "show the version"},
};

bool dio_option_describe(size_t number, dio_option_description *out)
{
    if (number >= DIO_COUNT(OPTIONS)) {
        return false;
    }
    const option *one = &OPTIONS[number];
    *out = (dio_option_description){one->name, one->value_name, one->help, one->commands};
    return true;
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

static bool refuse_for_command(const option *known, dio_error *err)
{
    char takers[128] = "";
    for (int i = 0; i < DIO_COMMAND_COUNT; i++) {
        if (known->commands & 1U << i) {
            const char *name = DIO_COMMANDS[i].name;
            const char *joint = known->commands >> (i + 1) ? ", " : " and ";
            size_t used = strlen(takers);
            snprintf(takers + used, sizeof takers - used, "%s%s%s", used ? joint : "",
                     name ? "diorama " : "playing a game", name ? name : "");
        }
    }
    return dio_fail(err, "%s is for %s", known->name, takers);
}

// Takes names with commas between them.
static bool add_overlays(const char *names, dio_options *options, dio_error *err)
{
    static const char *const NAMES[] = {"order",    "collision", "paths",   "batches",
                                        "profiler", "inspector", "console", "keys"};
    do {
        char name[DIO_SUGGEST_LONGEST + 1];
        size_t length = strcspn(names, ",");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        dio_suggest suggest = {.wrong = name};
        size_t known = 0;
        for (; known < DIO_COUNT(NAMES) && strcmp(NAMES[known], name) != 0; known++) {
            dio_suggest_offer(&suggest, NAMES[known]);
        }
        if (options->command == DIO_VIEW && 1U << known != DIO_OVERLAY_COLLISION) {
            return dio_fail(err, "a map's only overlay is \"collision\", got \"%s\"", name);
        }
        if (known == DIO_COUNT(NAMES)) {
            return dio_fail(err, "unknown overlay \"%s\"%s", name, dio_suggest_text(&suggest));
        }
        options->overlays |= 1U << known;
        names += length;
    } while (*names++);
    return true;
}

static bool store(const option *known, const char *value, dio_options *options, dio_error *err)
{
    void *field = (char *)options + known->offset;
    if (!(known->commands & 1U << options->command)) {
        return refuse_for_command(known, err);
    }
    if (known->kind == SWITCH) {
        *(bool *)field = true;
        return !value || dio_fail(err, "%s takes no value", known->name);
    }
    if (!value) {
        return dio_fail(err, "%s needs a value: %s %s", known->name, known->name,
                        known->value_name);
    }
    if (known->kind == OVERLAYS) {
        return add_overlays(value, options, err);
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

static bool check_replaying(const dio_options *options, dio_error *err)
{
    if (options->replay && options->record) {
        return dio_fail(err, "--record and --replay cannot be used together");
    }
    if (options->record && options->join) {
        return dio_fail(err, "a client cannot be recorded, since the game is its server's; give "
                             "--record to the server");
    }
    if (options->replay && (options->host || options->join)) {
        return dio_fail(err, "--replay opens no socket, so it takes neither --host nor --join");
    }
    if (options->replay && (options->seed.given || options->level)) {
        return dio_fail(err, "--replay takes %s from its file",
                        options->level ? "--level" : "--seed");
    }
    return true;
}

static bool check_together(const dio_options *options, dio_error *err)
{
    const dio_command_row *row = &DIO_COMMANDS[options->command];
    if (row->example && !options->game && !options->help && !options->version) {
        return dio_fail(err, "%s needs a %s, as in: diorama %s %s", row->name, row->operand,
                        row->name, row->example);
    }
    if (options->frames.value < 0) {
        return dio_fail(err, "--frames cannot be negative");
    }
    if (options->headless && options->screenshot) {
        return dio_fail(err, "--headless draws nothing for --screenshot to write; "
                             "--screenshot needs no display by itself");
    }
    if (!dio_netplay_check(options, err)) {
        return false;
    }
    if (!check_replaying(options, err)) {
        return false;
    }
    return true;
}

static dio_command find_command(const char *word)
{
    for (int i = 0; i < DIO_COMMAND_COUNT; i++) {
        if (DIO_COMMANDS[i].name && strcmp(DIO_COMMANDS[i].name, word) == 0) {
            return (dio_command)i;
        }
    }
    return DIO_PLAY;
}

static bool refuse_second_operand(const dio_options *options, const char *second, dio_error *err)
{
    const char *first = options->game;
    if (options->command == DIO_PLAY) {
        if (strcmp(first, "run") == 0 || strcmp(first, "play") == 0) {
            return dio_fail(err, "playing needs no command: diorama %s", second);
        }
        dio_suggest suggest = {.wrong = first};
        for (int i = 0; i < DIO_COMMAND_COUNT; i++) {
            if (DIO_COMMANDS[i].name) {
                dio_suggest_offer(&suggest, DIO_COMMANDS[i].name);
            }
        }
        if (find_command(first) != DIO_PLAY) {
            return dio_fail(err, "the command goes before any option: diorama %s %s", first,
                            second);
        }
        if (dio_suggest_is_typo(&suggest)) {
            return dio_fail(err, "unknown command \"%s\"%s", first, dio_suggest_text(&suggest));
        }
    }
    return dio_fail(err, "expected one %s, got \"%s\" and \"%s\"",
                    DIO_COMMANDS[options->command].operand, first, second);
}

bool dio_options_parse(int count, char *const *arguments, dio_options *out, dio_error *err)
{
    *out = (dio_options){.command = find_command(count > 1 ? arguments[1] : "")};
    for (int i = out->command == DIO_PLAY ? 1 : 2; i < count; i++) {
        const char *argument = strcmp(arguments[i], "-h") == 0 ? "--help" : arguments[i];
        if (argument[0] != '-') {
            if (out->game && out->command == DIO_TEST && !out->text) {
                out->text = argument;
                continue;
            }
            if (out->game) {
                return refuse_second_operand(out, argument, err);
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
