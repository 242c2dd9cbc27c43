// What every binding can reach. Private to this folder.
#ifndef DIO_LUA_CONTEXT_H
#define DIO_LUA_CONTEXT_H

#include <lauxlib.h>
#include <lua.h>

#include "base/random.h"
#include "lua/collector.h"
#include "lua/developing.h"
#include "lua/entities.h"
#include "lua/scout.h"
#include "lua/script.h"
#include "motion/queries.h"
#include "motion/step.h"
#include "paths/paths.h"
#include "store/store.h"

typedef enum dio_phase {
    DIO_PHASE_SIMULATE,
    DIO_PHASE_ARRANGE, // From here on a script may change how things look, and nothing else.
    DIO_PHASE_PAINT,
} dio_phase;

// Keys that C looks up in place.
typedef struct dio_names {
    const dio_name *index, *metatable, *gc, *get, *set, *name;
} dio_names;

struct dio_script {
    lua_State *L;
    dio_heap heap;
    dio_collector collector;
    dio_entities entities;
    dio_names names;
    dio_scout scout;
    struct dio_guard *guard;
    int nested_closes; // Of coroutines.
    dio_script_desc engine;
    dio_script_state state;
    dio_phase phase;
    dio_paths *paths;
    dio_stepper *stepper;
    dio_querier querier;
    dio_random simulation_random, drawing_random;
    dio_listing listing; // Owned here, so that an error while it is being copied cannot leak it.
    dio_bytes loaded;    // A save, for the same reason.
    dio_stored_name game_name;
    bool has_used_store;
    bool reloads;
    bool has_mods;
    dio_modding modding;
    struct dio_online *online;
    struct dio_taping *taping; // NULL without --record or --replay.
    dio_audience audience;
    dio_listener *listener; // May be NULL.
    void *listener_context;
    char *error;
};

static inline dio_script *dio_lua_script(lua_State *L)
{
    return *(dio_script **)lua_getextraspace(L);
}

static inline dio_scene *dio_lua_scene(lua_State *L)
{
    return dio_lua_script(L)->engine.scene;
}

static inline void dio_script_say(const dio_script *script, dio_tone tone, const char *text,
                                  size_t length)
{
    if (script->listener) {
        script->listener(script->listener_context, tone, text, length);
    }
}

// From now on, each table that is read from a file of JSON has its line in the table that this
// pushes.
void dio_lua_push_json_lines(lua_State *L);

// Each adds its subject to `diorama.core`, the table on top of the stack.
void dio_lua_open_animations(lua_State *L);
void dio_lua_open_building(lua_State *L);
void dio_lua_open_canvas(lua_State *L);
void dio_lua_open_cells(lua_State *L);
void dio_lua_open_classes(lua_State *L);
void dio_lua_open_codec(lua_State *L);
void dio_lua_open_documents(lua_State *L);
void dio_lua_open_contacts(lua_State *L);
void dio_lua_open_entities(lua_State *L);
void dio_lua_open_errors(lua_State *L);
void dio_lua_open_files(lua_State *L);
void dio_lua_open_generate(lua_State *L);
void dio_lua_open_guard(lua_State *L);
void dio_lua_open_hashes(lua_State *L);
void dio_lua_open_hooks(lua_State *L);
void dio_lua_open_keys(lua_State *L);
void dio_lua_open_labels(lua_State *L);
void dio_lua_open_ledger(lua_State *L);
void dio_lua_open_lights(lua_State *L);
void dio_lua_open_map_making(lua_State *L);
void dio_lua_open_maps(lua_State *L);
void dio_lua_open_mirrors(lua_State *L);
void dio_lua_open_mods(lua_State *L);
void dio_lua_open_movers(lua_State *L);
void dio_lua_open_network(lua_State *L);
void dio_lua_open_nodes(lua_State *L);
void dio_lua_open_particles(lua_State *L);
void dio_lua_open_paths(lua_State *L);
void dio_lua_open_queries(lua_State *L);
void dio_lua_open_reloading(lua_State *L);
void dio_lua_open_revisions(lua_State *L);
void dio_lua_open_run(lua_State *L);
void dio_lua_open_saves(lua_State *L);
void dio_lua_open_sound(lua_State *L);
void dio_lua_open_shaders(lua_State *L);
void dio_lua_open_sprites(lua_State *L);
void dio_lua_open_stage(lua_State *L);
void dio_lua_open_tape(lua_State *L);
void dio_lua_open_text(lua_State *L);
void dio_lua_open_trails(lua_State *L);
void dio_lua_open_world(lua_State *L);

#endif
