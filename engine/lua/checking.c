// The tools of scripts/diorama/checker. They are no part of diorama.core, so no game's run has
// them.
#include "lua/checking.h"

#include "files/mods.h"
#include "lua/arguments.h"
#include "lua/entry.h"

#define NEXT_STEP "diorama.next_step"

typedef struct session {
    const dio_checking *asked;
    bool has_more;
} session;

// tools.read(path, mod) -> text | nil
static int l_read(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    const char *path = dio_lua_string(L, 1, "a path");
    const dio_files *files = script->engine.files;
    if (!lua_isnoneornil(L, 2)) {
        int number = dio_lua_integer_in(L, 2, "a mod's number", 0, (int)dio_files_mod_count(files));
        files = number ? dio_files_mod(files, (uint32_t)number - 1)->files : dio_files_alone(files);
    }
    free(script->loaded.data);
    script->loaded = (dio_bytes){0};
    dio_error ignored;
    if (!files || !dio_files_read(files, path, &script->loaded, &ignored)) {
        return 0;
    }
    lua_pushlstring(L, script->loaded.data, script->loaded.size);
    return 1;
}

// tools.load_asset(kind, path) -> nil | why not
static int l_load_asset(lua_State *L)
{
    static const char *const KINDS[] = {"image", "sound", "font", "shader", NULL};
    const dio_checking *asked = lua_touserdata(L, lua_upvalueindex(1));
    dio_asset_kind kind = (dio_asset_kind)luaL_checkoption(L, 1, NULL, KINDS);
    dio_error err;
    bool loaded = asked->load_asset(asked->context, kind, dio_lua_string(L, 2, "a path"), &err);
    lua_pushstring(L, loaded ? NULL : err.message);
    return 1;
}

// tools.tell(kind, text, more)
static int l_tell(lua_State *L)
{
    static const char *const KINDS[] = {"step", "subject", "fault", "warning", "no id", NULL};
    char kind = (char)(DIO_TOLD_STEP + luaL_checkoption(L, 1, NULL, KINDS));
    const char separator[] = {lua_isnoneornil(L, 3) ? '\0' : DIO_TOLD_SEPARATOR, '\0'};
    dio_log("%c%s%s%s", kind, luaL_optstring(L, 2, ""), separator, luaL_optstring(L, 3, ""));
    return 0;
}

static void push_tools(lua_State *L, const dio_checking *asked)
{
    static const luaL_Reg functions[] = {
        {"read", l_read}, {"load_asset", l_load_asset}, {"tell", l_tell}, {NULL, NULL}};
    lua_newtable(L);
    lua_pushlightuserdata(L, (void *)asked);
    luaL_setfuncs(L, functions, 1);
    lua_pushboolean(L, asked->only_replaced);
    lua_setfield(L, -2, "only_replaced");
    dio_lua_push_json_lines(L);
    lua_setfield(L, -2, "json_lines");
    lua_newtable(L);
    for (uint32_t i = 0; i < asked->stop_count; i++) {
        lua_pushstring(L, asked->stops[i].cause.message);
        lua_setfield(L, -2, asked->stops[i].subject.text);
    }
    lua_setfield(L, -2, "stops");
}

static int enter_begin(lua_State *L)
{
    const session *s = lua_touserdata(L, 1);
    dio_lua_open_runtime(L);
    dio_lua_push_runtime_function(L, "check");
    push_tools(L, s->asked);
    lua_call(L, 1, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, NEXT_STEP);
    return 0;
}

static int enter_step(lua_State *L)
{
    session *s = lua_touserdata(L, 1);
    lua_getfield(L, LUA_REGISTRYINDEX, NEXT_STEP);
    lua_call(L, 0, 1);
    s->has_more = lua_toboolean(L, -1);
    return 0;
}

bool dio_script_check(dio_script *script, const dio_checking *checking)
{
    session s = {checking, true};
    bool going = dio_script_simulate(script, enter_begin, &s);
    while (going && s.has_more) {
        going = dio_script_simulate(script, enter_step, &s);
        dio_script_end_frame(script);
    }
    return going;
}
