#include <stdio.h>
#include <string.h>

#include "lua/entry.h"
#include "lua/errors.h"
#include "lua/framework.h"
#include "lua/guard.h"
#include "lua/names.h"
#include "lua/objects.h"
#include "lua/online.h"
#include "lua/taping.h"
#include "platform/clock.h"

#define RUNTIME "diorama.runtime"

dio_script *dio_script_create(const dio_script_desc *desc)
{
    dio_script *script = dio_alloc(1, sizeof *script);
    script->engine = *desc;
    script->game_name = dio_name_of_game(dio_files_name(desc->files));
    script->state.settings = (dio_settings){
        .title = "Diorama", .view_width = 640, .view_height = 360, .tick_rate = 60, .vsync = true};
    script->simulation_random = dio_random_seeded((uint64_t)desc->seed);
    script->drawing_random = dio_random_seeded(~(uint64_t)desc->seed);
    script->paths = dio_paths_create(desc->scene->terrain, desc->movers, &desc->scene->nodes);
    script->stepper = dio_stepper_create();
    script->entities = dio_entities_create();
    script->online = dio_alloc(1, sizeof *script->online);
    script->querier = (dio_querier){
        .movers = desc->movers, .nodes = &desc->scene->nodes, .terrain = desc->scene->terrain};
    dio_movers_reset(desc->movers);
    script->L = lua_newstate(dio_heap_allocate, &script->heap);
    if (!script->L) {
        dio_out_of_memory();
    }
    *(dio_script **)lua_getextraspace(script->L) = script;
    dio_collector_start(script->L);
    script->guard = dio_guard_create(script->L, &script->heap);
    return script;
}

void dio_script_limit(dio_script *script, dio_limits limits)
{
    dio_guard_start(script->guard, limits);
}

void dio_script_destroy(dio_script *script)
{
    if (script) {
        script->heap.alarm = NULL;
        dio_guard_destroy(script->guard);
        dio_online_destroy(script->online);
        lua_close(script->L);
        dio_paths_destroy(script->paths);
        dio_stepper_destroy(script->stepper);
        dio_querier_free(&script->querier);
        dio_entities_free(&script->entities);
        dio_heap_free(&script->heap);
        dio_listing_free(&script->listing);
        free(script->loaded.data);
        free(script->error);
        free(script);
    }
}

const dio_script_state *dio_script_inspect(const dio_script *script)
{
    return &script->state;
}

dio_online *dio_script_online(dio_script *script)
{
    return script->online;
}

static void keep_error(dio_script *script, const char *message, size_t length)
{
    char *plain = dio_copy_text(message, length);
    free(script->error);
    script->state.error = script->error = dio_files_blame(script->engine.files, plain);
    free(plain);
}

bool dio_script_fail(dio_script *script, const char *message)
{
    keep_error(script, message, strlen(message));
    return false;
}

// The only way into Lua. `entry` finds `argument` as a light userdata at index 1.
static bool enter(dio_script *script, dio_phase phase, lua_CFunction entry, const void *argument)
{
    lua_State *L = script->L;
    script->phase = phase;
    lua_pushcfunction(L, dio_lua_report_error);
    lua_pushcfunction(L, entry);
    lua_pushlightuserdata(L, (void *)argument);
    double started = dio_clock_seconds();
    dio_guard_enter(script->guard, started);
    bool succeeded = lua_pcall(L, 1, 0, 1) == LUA_OK;
    const char *stop = dio_guard_leave(script->guard);
    script->state.seconds_in_lua += dio_clock_seconds() - started;
    if (stop) {
        succeeded = dio_script_fail(script, stop);
    } else if (!succeeded) {
        keep_error(script, lua_tostring(L, -1), lua_rawlen(L, -1));
    }
    lua_settop(L, 0);
    script->state.heap_bytes = script->heap.bytes;
    return succeeded;
}

// Marks name nodes and sprites by index, so they must be gone before any can be removed.
static bool simulate(dio_script *script, lua_CFunction entry, const void *argument)
{
    dio_keyring_clear(&script->engine.scene->keys, &script->engine.scene->nodes);
    script->heap.apart = false;
    bool succeeded = enter(script, DIO_PHASE_SIMULATE, entry, argument);
    script->heap.apart = true;
    return succeeded;
}

bool dio_script_simulate(dio_script *script, lua_CFunction entry, const void *argument)
{
    return simulate(script, entry, argument);
}

bool dio_script_enter_aside(dio_script *script, dio_phase phase, lua_CFunction entry,
                            const void *argument, dio_error *err)
{
    char *games_error = script->error;
    script->error = NULL;
    bool succeeded = phase == DIO_PHASE_SIMULATE ? simulate(script, entry, argument)
                                                 : enter(script, phase, entry, argument);
    if (!succeeded) {
        dio_error_set(err, "%s", script->error);
    }
    free(script->error);
    script->state.error = script->error = games_error;
    return succeeded;
}

void dio_lua_push_runtime_function(lua_State *L, const char *name)
{
    lua_getfield(L, LUA_REGISTRYINDEX, RUNTIME);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
}

// Calls a function of diorama.runtime with all that the entry has pushed.
static int call_runtime(lua_State *L, const char *name)
{
    dio_lua_push_runtime_function(L, name);
    lua_replace(L, 1);
    lua_call(L, lua_gettop(L) - 1, 0);
    return 0;
}

static int enter_by_name(lua_State *L)
{
    return call_runtime(L, lua_touserdata(L, 1));
}

void dio_lua_open_runtime(lua_State *L)
{
    dio_lua_open_framework(L);
    lua_setfield(L, LUA_REGISTRYINDEX, RUNTIME);
}

static int enter_identify(lua_State *L)
{
    dio_lua_open_runtime(L);
    return call_runtime(L, "identify");
}

bool dio_script_identify(dio_script *script, dio_stored_name *out)
{
    bool identified = simulate(script, enter_identify, NULL);
    *out = identified ? script->game_name : (dio_stored_name){""};
    return identified;
}

void dio_script_offer_mods(dio_script *script, dio_modding modding)
{
    script->has_mods = true;
    script->modding = modding;
    script->game_name = *modding.game.text ? modding.game : script->game_name;
}

static int enter_load(lua_State *L)
{
    dio_lua_open_runtime(L);
    lua_pushboolean(L, *(const bool *)lua_touserdata(L, 1));
    return call_runtime(L, "load");
}

bool dio_script_load(dio_script *script, bool fullscreen)
{
    return simulate(script, enter_load, &fullscreen);
}

static int enter_start(lua_State *L)
{
    lua_pushstring(L, lua_touserdata(L, 1));
    return call_runtime(L, "start");
}

bool dio_script_start(dio_script *script, const char *url)
{
    return simulate(script, enter_start, url);
}

static int enter_input(lua_State *L)
{
    const dio_event *event = lua_touserdata(L, 1);
    switch (event->kind) {
    case DIO_EVENT_CONTROL:
        lua_pushinteger(L, event->pad);
        lua_pushstring(L, event->name.text);
        lua_pushnumber(L, event->value);
        return call_runtime(L, "control_changed");
    case DIO_EVENT_POINTER:
        lua_pushnumber(L, event->point.x);
        lua_pushnumber(L, event->point.y);
        return call_runtime(L, "pointer_moved");
    case DIO_EVENT_TEXT:
        lua_pushstring(L, event->name.text);
        return call_runtime(L, "text_typed");
    case DIO_EVENT_PAD:
        lua_pushinteger(L, event->pad);
        lua_pushboolean(L, event->value != 0);
        return call_runtime(L, "pad_plugged");
    case DIO_EVENT_FULLSCREEN:
        lua_pushboolean(L, event->value != 0);
        return call_runtime(L, "fullscreen_switched");
    case DIO_EVENT_RESIZE:
        lua_pushinteger(L, (lua_Integer)event->point.x);
        lua_pushinteger(L, (lua_Integer)event->point.y);
        return call_runtime(L, "window_resized");
    case DIO_EVENT_FOCUS_LOST:
        return call_runtime(L, "focus_lost");
    default:
        return 0;
    }
}

bool dio_script_input(dio_script *script, const dio_event *event)
{
    return enter(script, DIO_PHASE_SIMULATE, enter_input, event);
}

bool dio_script_tick(dio_script *script)
{
    script->state.wants_frame = false;
    return simulate(script, enter_by_name, "tick");
}

bool dio_script_stop(dio_script *script)
{
    return simulate(script, enter_by_name, "stop");
}

void dio_script_end_frame(dio_script *script)
{
    dio_collector_end_frame(&script->collector, script->L, &script->heap);
    script->state.heap_bytes = script->heap.bytes;
}

static int enter_present(lua_State *L)
{
    lua_pushnumber(L, *(const double *)lua_touserdata(L, 1));
    return call_runtime(L, "present");
}

bool dio_script_present(dio_script *script, double lag)
{
    dio_keyring_clear(&script->engine.scene->keys, &script->engine.scene->nodes);
    script->engine.stage->camera_count = 0;
    script->engine.stage->shading = (dio_shading){0};
    dio_canvas_clear(&script->engine.stage->canvas);
    return enter(script, DIO_PHASE_ARRANGE, enter_present, &lag);
}

void dio_script_tape(dio_script *script, dio_taping *taping)
{
    script->taping = taping;
}

bool dio_script_hash(dio_script *script, dio_hashes *hashes)
{
    if (!enter(script, DIO_PHASE_PAINT, enter_by_name, "hash_fields")) {
        return false;
    }
    dio_hashes_add(hashes, &script->engine.scene->nodes, script->engine.movers,
                   script->simulation_random, script->taping->fields);
    return true;
}

bool dio_script_discount_drawing(dio_script *script)
{
    return enter(script, DIO_PHASE_PAINT, enter_by_name, "discount_drawing");
}

void dio_script_allow_reloading(dio_script *script)
{
    script->reloads = true;
}

typedef struct reload {
    dio_reload_step step;
    const char *path;
    dio_reload_outcome outcome;
} reload;

static int enter_reload(lua_State *L)
{
    static const char *const STEPS[] = {"reload_file", "renew_effects", "recover", "plan_level"};
    static const char *const OUTCOMES[] = {"unused", "done", "level", "game", NULL};
    reload *asked = lua_touserdata(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, RUNTIME);
    lua_getfield(L, -1, "reloading");
    lua_getfield(L, -1, STEPS[asked->step]);
    lua_pushstring(L, asked->path);
    lua_call(L, 1, 1);
    asked->outcome = (dio_reload_outcome)luaL_checkoption(L, -1, "done", OUTCOMES);
    return 0;
}

bool dio_script_reload(dio_script *script, dio_reload_step step, const char *path,
                       dio_reload_outcome *outcome, dio_error *err)
{
    reload asked = {.step = step, .path = path};
    bool succeeded = dio_script_enter_aside(script, DIO_PHASE_SIMULATE, enter_reload, &asked, err);
    if (outcome) {
        *outcome = asked.outcome;
    }
    return succeeded;
}

void dio_script_resume(dio_script *script)
{
    free(script->error);
    script->state.error = script->error = NULL;
}

bool dio_script_restart_level(dio_script *script)
{
    return simulate(script, enter_by_name, "restart_level");
}

static int enter_view(lua_State *L)
{
    const dio_viewing *viewing = lua_touserdata(L, 1);
    dio_lua_open_runtime(L);
    lua_pushstring(L, viewing->path);
    lua_pushstring(L, viewing->typed_path);
    lua_pushstring(L, viewing->url);
    lua_pushboolean(L, viewing->objects);
    return call_runtime(L, "view");
}

bool dio_script_view(dio_script *script, const dio_viewing *viewing)
{
    return simulate(script, enter_view, viewing) &&
           enter(script, DIO_PHASE_PAINT, enter_by_name, "outline_objects");
}

typedef struct naming {
    uint32_t node;
    dio_actor_name name;
} naming;

static int enter_naming(lua_State *L)
{
    naming *asked = lua_touserdata(L, 1);
    dio_lua_push_node_object(L, asked->node);
    snprintf(asked->name.text, sizeof asked->name.text, "%s", dio_lua_push_description(L, 2));
    return 0;
}

dio_actor_name dio_script_name_actor(dio_script *script, uint32_t node)
{
    naming asked = {node, {"an actor"}};
    enter(script, DIO_PHASE_PAINT, enter_naming, &asked);
    return asked.name;
}
