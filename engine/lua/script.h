// A game's Lua: the framework, and the game that it runs. The rest of the engine sees no lua_State.
#ifndef DIO_LUA_SCRIPT_H
#define DIO_LUA_SCRIPT_H

#include "files/files.h"
#include "lua/caps.h"
#include "motion/movers.h"
#include "platform/events.h"
#include "scene/scene.h"
#include "scene/stage.h"
#include "store/names.h"

typedef struct dio_script dio_script;

// All is borrowed until the script is destroyed.
typedef struct dio_script_desc {
    const dio_bundle *framework;
    dio_files *files;
    dio_scene *scene;
    struct dio_audio *audio;
    dio_movers *movers;
    dio_stage *stage;
    int64_t seed;
} dio_script_desc;

// What game.lua asks of the window and the loop.
typedef struct dio_settings {
    char title[256];
    int view_width, view_height;
    int window_width, window_height; // In points. 0 until the player has resized it.
    int tick_rate;
    dio_color background;
    bool whole_scaling, smooth, fullscreen, vsync;
    bool were_given; // False if game.lua returned nothing.
} dio_settings;

typedef struct dio_script_state {
    dio_settings settings; // The defaults, until game.lua has loaded.
    bool wants_text;
    bool hides_cursor;
    bool wants_frame; // Before the next tick, however many are due.
    bool is_waiting;  // For a server's world. Such a frame does not count towards --frames.
    bool wants_to_quit;
    int exit_status;
    double haste; // The share by which ticks are to come faster than the tick rate, or slower.
    size_t heap_bytes;
    double seconds_in_lua; // So far, without the movers and animation that a tick runs in C.
    const char *error;     // After a failure: the user's file and line, the cause, and the callers.
} dio_script_state;

// In real time.
static inline double dio_script_tick_seconds(const dio_script_state *state)
{
    return 1 / (state->settings.tick_rate * (1 + state->haste));
}

dio_script *dio_script_create(const dio_script_desc *desc);
void dio_script_destroy(dio_script *script); // Accepts NULL.

// Once, before anything is run. Until then nothing limits its time or its memory.
void dio_script_limit(dio_script *script, dio_limits limits);

typedef struct dio_audience {
    bool is_headless; // With --host, that makes a dedicated server.
    bool is_watched;  // Somebody is there to read why a connection ended, so the run goes on.
} dio_audience;

// Before the start.
void dio_script_tell_audience(dio_script *script, dio_audience audience);

// Borrowed from the script, and kept up to date.
const dio_script_state *dio_script_inspect(const dio_script *script);

// Borrowed from the script.
struct dio_online *dio_script_online(dio_script *script);

// In place of a run: learns the name of the game's data folder from game.lua.
bool dio_script_identify(dio_script *script, dio_stored_name *out);

typedef struct dio_modding {
    dio_stored_name game;     // Unless it is empty, no game.lua can then change it.
    bool strict;              // Any mod that cannot be loaded is an error, and is not left out.
    bool off;                 // Only mods that were asked for are loaded.
    const char *last_failure; // May be NULL. Borrowed until the script has loaded.
} dio_modding;

// Before loading: lets the script choose among the mods that its files have found.
void dio_script_offer_mods(dio_script *script, dio_modding modding);

// The life of a run, in order. After one returns false, call none again before a resume.
bool dio_script_load(dio_script *script, bool fullscreen); // Whatever the player last chose.
bool dio_script_start(dio_script *script, const char *url);
bool dio_script_input(dio_script *script, const dio_event *event); // Points are in the view.
bool dio_script_tick(dio_script *script);
bool dio_script_present(dio_script *script, double lag); // Makes the frame's marks and its stage.
void dio_script_end_frame(dio_script *script);           // Collects some garbage.
bool dio_script_stop(dio_script *script);

// Fails as they do, for a fault in the game that was found outside Lua.
bool dio_script_fail(dio_script *script, const char *message);

// Call before the load, for a run whose files may be reloaded.
void dio_script_allow_reloading(dio_script *script);

typedef enum dio_reload_step {
    DIO_RELOAD_FILE,    // A class or a module. Also says whether the level was made from the file.
    DIO_RELOAD_EFFECTS, // After a sheet has changed.
    DIO_RELOAD_RECOVER, // Tidies up after an error, ahead of a resume.
    DIO_RELOAD_PLAN,    // Reads the level again, ahead of its restart.
} dio_reload_step;

// In order of how much is left to do.
typedef enum dio_reload_outcome {
    DIO_RELOAD_UNUSED,
    DIO_RELOAD_DONE,
    DIO_RELOAD_NEEDS_LEVEL,
    DIO_RELOAD_NEEDS_GAME,
} dio_reload_outcome;

// Between ticks of a game that has started, even one that has since failed. A failure here is not
// the game's, which is left as it was. `path` and `outcome` may be NULL.
bool dio_script_reload(dio_script *script, dio_reload_step step, const char *path,
                       dio_reload_outcome *outcome, dio_error *err);
void dio_script_resume(dio_script *script); // Forgets the error.
bool dio_script_restart_level(dio_script *script);

typedef struct dio_viewing {
    const char *path;       // Within the files.
    const char *typed_path; // For messages.
    const char *url;        // Names one of a project's levels, and gives a Lua level its options.
    bool objects;
} dio_viewing;

// In place of a run: puts one level's map in the terrain, and outlines its objects on the stage's
// canvas, in the map's pixels.
bool dio_script_view(dio_script *script, const dio_viewing *viewing);

typedef struct dio_actor_name {
    char text[128];
} dio_actor_name;

// As tostring gives it.
dio_actor_name dio_script_name_actor(dio_script *script, uint32_t node);

#endif
