#include "lua/developing.h"

#include <stdio.h>
#include <string.h>

#include "lua/entry.h"
#include "lua/objects.h"

enum { LONGEST_ROWS = 4096 };

void dio_script_listen(dio_script *script, dio_listener *listener, void *context)
{
    script->listener = listener;
    script->listener_context = context;
}

static void tell(dio_script *script, dio_tone tone, const char *text)
{
    dio_script_say(script, tone, text, strlen(text));
    dio_script_say(script, tone, "\n", 1);
}

static void announce(dio_script *script, dio_tone tone, const char *text)
{
    dio_log("%s%s", tone == DIO_TONE_TYPED ? "> " : "", text);
    tell(script, tone, text);
}

// Replaces the stack with a function of a module in diorama/dev, and returns the entry's argument.
static void *begin_call(lua_State *L, const char *module, const char *function)
{
    void *argument = lua_touserdata(L, 1);
    dio_lua_push_runtime_function(L, "tool");
    lua_pushstring(L, module);
    lua_call(L, 1, 1);
    lua_getfield(L, -1, function);
    lua_replace(L, 1);
    lua_settop(L, 1);
    return argument;
}

// What is made while painting is numbered apart from the game's own, so it can never show there.
static bool read_only(dio_script *script, lua_CFunction entry, const void *argument)
{
    dio_error err;
    bool succeeded = dio_script_enter_aside(script, DIO_PHASE_PAINT, entry, argument, &err);
    if (!succeeded) {
        tell(script, DIO_TONE_ERROR, err.message);
    }
    return succeeded;
}

static void push_actor(lua_State *L, dio_handle actor)
{
    const dio_nodes *nodes = &dio_lua_scene(L)->nodes;
    if (dio_slots_holds(&nodes->slots, actor) && dio_nodes_is_actor(nodes, actor.index)) {
        dio_lua_push_node_object(L, actor.index);
    } else {
        lua_pushnil(L);
    }
}

// The console

typedef struct typing {
    const char *line;
    dio_handle selected;
    dio_completion completion;
} typing;

uint32_t dio_script_place_of(const dio_script *script, dio_handle actor)
{
    const dio_nodes *nodes = &script->engine.scene->nodes;
    uint32_t place = 0;
    for (uint32_t i = 0; dio_slots_holds(&nodes->slots, actor) && i < nodes->actors.count; i++) {
        place += nodes->actors.items[i] != DIO_NONE;
        if (nodes->actors.items[i] == actor.index) {
            return place;
        }
    }
    return 0;
}

static dio_handle actor_in_place(const dio_nodes *nodes, uint32_t place)
{
    for (uint32_t i = 0; place > 0 && i < nodes->actors.count; i++) {
        if (nodes->actors.items[i] != DIO_NONE && --place == 0) {
            return dio_slots_handle(&nodes->slots, nodes->actors.items[i]);
        }
    }
    return (dio_handle){0};
}

static int enter_run(lua_State *L)
{
    const typing *typed = begin_call(L, "console", "run");
    lua_pushstring(L, typed->line);
    push_actor(L, typed->selected);
    lua_call(L, 2, 0);
    return 0;
}

static int enter_answer(lua_State *L)
{
    begin_call(L, "console", "answer");
    lua_call(L, 0, 1);
    if (lua_isstring(L, 1)) {
        announce(dio_lua_script(L), DIO_TONE_ANSWER, lua_tostring(L, 1));
    }
    return 0;
}

static int enter_loading(lua_State *L)
{
    begin_call(L, "console", "run");
    return 0;
}

void dio_script_evaluate(dio_script *script, const char *line, uint32_t selected)
{
    typing typed = {line, actor_in_place(&script->engine.scene->nodes, selected), {""}};
    announce(script, DIO_TONE_TYPED, typed.line);
    dio_error err;
    if (!read_only(script, enter_loading, NULL)) {
        return;
    }
    if (dio_script_enter_aside(script, DIO_PHASE_SIMULATE, enter_run, &typed, &err)) {
        read_only(script, enter_answer, NULL);
    } else {
        announce(script, DIO_TONE_ERROR, err.message);
    }
}

static int enter_complete(lua_State *L)
{
    typing *typed = begin_call(L, "completing", "complete");
    lua_pushstring(L, typed->line);
    push_actor(L, typed->selected);
    lua_call(L, 2, 2);
    snprintf(typed->completion.text, sizeof typed->completion.text, "%s", luaL_checkstring(L, 1));
    if (lua_isstring(L, 2)) {
        tell(dio_lua_script(L), DIO_TONE_ENGINE, lua_tostring(L, 2));
    }
    return 0;
}

dio_completion dio_script_complete(dio_script *script, const char *line, dio_handle selected)
{
    typing typed = {line, selected, {""}};
    read_only(script, enter_complete, &typed);
    return typed.completion;
}

// The inspector

typedef struct description {
    dio_handle actor;
    dio_rows *rows;
} description;

// Of the row at index 2. Leaves what it has read on the stack.
static dio_row read_row(lua_State *L)
{
    static const char *const KINDS[] = {"back", "heading", "own", "engine", NULL};
    static const char *const FIELDS[] = {"kind", "depth", "name", "value", "open", "actor"};
    for (size_t i = 0; i < DIO_COUNT(FIELDS); i++) {
        lua_getfield(L, 2, FIELDS[i]);
    }
    dio_row row = {
        .kind = (dio_row_kind)luaL_checkoption(L, 3, NULL, KINDS),
        .depth = (int)lua_tointeger(L, 4),
        .folds = !lua_isnil(L, 7),
        .is_open = lua_toboolean(L, 7),
        .actor = dio_lua_handle(L, 8, DIO_LUA_NODE),
    };
    snprintf(row.name, sizeof row.name, "%s", luaL_checkstring(L, 5));
    snprintf(row.value, sizeof row.value, "%s", luaL_optstring(L, 6, ""));
    return row;
}

static int enter_describe(lua_State *L)
{
    const description *asked = begin_call(L, "inspecting", "describe");
    push_actor(L, asked->actor);
    lua_call(L, 1, 1);
    for (int i = 1; i <= LONGEST_ROWS && lua_geti(L, 1, i) == LUA_TTABLE; i++) {
        dio_row row = read_row(L);
        DIO_PUSH(*asked->rows, row);
        lua_settop(L, 1);
    }
    return 0;
}

void dio_script_describe(dio_script *script, dio_handle actor, dio_rows *rows)
{
    rows->count = 0;
    read_only(script, enter_describe, &(description){actor, rows});
}

static int enter_fold(lua_State *L)
{
    const uint32_t *row = begin_call(L, "inspecting", "fold");
    lua_pushinteger(L, *row + 1);
    lua_call(L, 1, 0);
    return 0;
}

void dio_script_fold(dio_script *script, uint32_t row)
{
    read_only(script, enter_fold, &row);
}

// The profiler. Both of its functions have it as their upvalue.

// enter(name, object?) -> depth
static int l_enter_zone(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    const char *owner = NULL;
    if (lua_gettop(L) > 1) {
        owner = luaL_getmetafield(L, 2, "__name") == LUA_TSTRING ? lua_tostring(L, -1) : "table";
    }
    lua_pushinteger(L, dio_profiler_enter(lua_touserdata(L, lua_upvalueindex(1)), name, owner));
    return 1;
}

// leave(depth, ...) -> ...
static int l_leave_zone(lua_State *L)
{
    dio_profiler_leave(lua_touserdata(L, lua_upvalueindex(1)), (uint32_t)luaL_checkinteger(L, 1));
    return lua_gettop(L) - 1;
}

static int enter_profile(lua_State *L)
{
    dio_profiler *profiler = begin_call(L, "profiling", lua_touserdata(L, 1) ? "start" : "stop");
    lua_pushlightuserdata(L, profiler);
    lua_pushcclosure(L, l_enter_zone, 1);
    lua_pushlightuserdata(L, profiler);
    lua_pushcclosure(L, l_leave_zone, 1);
    lua_call(L, 2, 0);
    return 0;
}

void dio_script_profile(dio_script *script, dio_profiler *profiler)
{
    if (profiler) {
        dio_profiler_meter(profiler, &script->heap.total);
    }
    read_only(script, enter_profile, profiler);
}

// The rest

static int enter_role(lua_State *L)
{
    bool *is_online = begin_call(L, "inspecting", "is_online");
    lua_call(L, 0, 1);
    *is_online = lua_toboolean(L, 1);
    return 0;
}

bool dio_script_is_online(dio_script *script)
{
    bool is_online = false;
    read_only(script, enter_role, &is_online);
    return is_online;
}

const dio_paths *dio_script_paths(const dio_script *script)
{
    return script->paths;
}

dio_stored_name dio_script_data_folder(const dio_script *script)
{
    return script->game_name;
}
