// What the developer's tools ask of a game's Lua. All of it is for between the ticks of a game that
// has loaded, even one that has since failed, and no failure here is the game's. Only
// dio_script_evaluate changes anything that the game can see.
#ifndef DIO_LUA_DEVELOPING_H
#define DIO_LUA_DEVELOPING_H

#include "lua/script.h"
#include "profile/profiler.h"

typedef enum dio_tone {
    DIO_TONE_PRINT,
    DIO_TONE_ENGINE,
    DIO_TONE_TYPED,
    DIO_TONE_ANSWER,
    DIO_TONE_ERROR,
} dio_tone;

// Is given the text in pieces. A line ends with "\n".
typedef void dio_listener(void *context, dio_tone tone, const char *text, size_t length);

// At any time, even before the load.
void dio_script_listen(dio_script *script, dio_listener *listener, void *context);

// Runs a line of Lua with a game's rights, or after a "/", one of the game's commands. Logs the
// line and what came of it. Any `selected` is safe.
void dio_script_evaluate(dio_script *script, const char *line, uint32_t selected);

// What that takes as `selected`: an actor's place among the living, in spawn order and from 1, or
// 0. Unlike its handle, this is the same in a run that draws and in one that does not.
uint32_t dio_script_place_of(const dio_script *script, dio_handle actor);

typedef struct dio_completion {
    char text[128];
} dio_completion;

// What can only come next on a line. If that is nothing, the listener hears the choices.
dio_completion dio_script_complete(dio_script *script, const char *line, dio_handle selected);

typedef enum dio_row_kind {
    DIO_ROW_BACK, // To the list of all actors.
    DIO_ROW_HEADING,
    DIO_ROW_OWN,    // A game's field.
    DIO_ROW_ENGINE, // One that the engine keeps.
} dio_row_kind;

typedef struct dio_row {
    dio_row_kind kind;
    int depth;
    char name[64], value[160];
    bool folds, is_open;
    dio_handle actor; // That it leads to. May be null.
} dio_row;

typedef DIO_ARRAY(dio_row) dio_rows;

// Replaces the rows with those that describe an actor, or if it is gone, that list them all.
void dio_script_describe(dio_script *script, dio_handle actor, dio_rows *rows);

// Opens or closes one of the last rows.
void dio_script_fold(dio_script *script, uint32_t row);

// Borrows the profiler until it is given NULL, or the script is destroyed.
void dio_script_profile(dio_script *script, dio_profiler *profiler);

bool dio_script_is_online(dio_script *script);
const struct dio_paths *dio_script_paths(const dio_script *script);
dio_stored_name dio_script_data_folder(const dio_script *script);

#endif
