// The command line.
#ifndef DIO_APP_OPTIONS_H
#define DIO_APP_OPTIONS_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "files/mods.h"
#include "lua/caps.h"

enum { DIO_EXIT_FAULT = 1, DIO_EXIT_WRONG_CALL = 2 };

typedef struct dio_optional_number {
    bool given;
    int64_t value;
} dio_optional_number;

typedef struct dio_text_list {
    const char *items[DIO_MOST_MODS];
    int count;
} dio_text_list;

// Each has a row in app/commands.c.
typedef enum dio_command {
    DIO_PLAY,
    DIO_CHECK,
    DIO_PACK,
    DIO_VIEW,
    DIO_STATUS,
    DIO_NEW,
    DIO_TEST,
    DIO_COMMAND_COUNT,
} dio_command;

// What --overlay can name.
typedef enum dio_overlay_kind {
    DIO_OVERLAY_ORDER = 1 << 0,
    DIO_OVERLAY_COLLISION = 1 << 1,
    DIO_OVERLAY_PATHS = 1 << 2,
    DIO_OVERLAY_BATCHES = 1 << 3,
    DIO_OVERLAY_PROFILER = 1 << 4,
    DIO_OVERLAY_INSPECTOR = 1 << 5,
    DIO_OVERLAY_CONSOLE = 1 << 6,
    DIO_OVERLAY_KEYS = 1 << 7,
} dio_overlay_kind;

// The strings are borrowed from the arguments, and NULL when they were not given.
typedef struct dio_options {
    dio_command command;
    const char *game; // Or whatever else the command works on, such as the map to view.
    const char *text; // A second argument: which tests to run.
    const char *from;
    bool definitions, update_screenshots;
    const char *level;
    const char *screenshot;
    const char *stats, *profile;
    const char *record, *replay;
    const char *host, *join, *password, *simulate;
    const char *output;
    dio_text_list mods;
    dio_optional_number seed, frames;
    dio_limits limits;
    unsigned overlays; // A set of dio_overlay_kinds.
    bool headless, fullscreen, dev, no_mods, no_objects, help, version;
} dio_options;

// Sets `out->command` even if it fails.
bool dio_options_parse(int count, char *const *arguments, dio_options *out, dio_error *err);

typedef struct dio_option_description {
    const char *name, *value_name, *help;
    unsigned commands; // Has the bit 1 << command for each that takes it.
} dio_option_description;

// Returns false past the last option.
bool dio_option_describe(size_t number, dio_option_description *out);

#endif
