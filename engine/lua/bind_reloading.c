// The little that reloading needs and Lua cannot see.
#include <string.h>

#include "lua/context.h"
#include "lua/errors.h"

// core.reloads() -> boolean
static int l_reloads(lua_State *L)
{
    lua_pushboolean(L, dio_lua_script(L)->reloads);
    return 1;
}

// core.serial(value) -> a number that grows as tables and functions are made, or else 0. An
// entity's is above any other's.
static int l_serial(lua_State *L)
{
    bool is_numbered = lua_istable(L, 1) || lua_isfunction(L, 1);
    lua_pushinteger(L, is_numbered ? (lua_Integer)dio_heap_serial(L, 1) : 0);
    return 1;
}

// A binding trusts its upvalues, so only those of a game's own functions are touched.
static bool is_games_function(lua_State *L, int index)
{
    lua_Debug function;
    lua_pushvalue(L, index);
    lua_getinfo(L, ">S", &function);
    return !lua_iscfunction(L, index) &&
           strncmp(function.source, DIO_LUA_FRAMEWORK_CHUNK, strlen(DIO_LUA_FRAMEWORK_CHUNK)) != 0;
}

// core.repoint_upvalues(function, replacements) -> the upvalues that are not nil, as they were
static int l_repoint_upvalues(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    luaL_checktype(L, 2, LUA_TTABLE);
    lua_settop(L, 2);
    lua_newtable(L);
    bool is_games = is_games_function(L, 1);
    for (int i = 1, listed = 0; is_games && lua_getupvalue(L, 1, i); i++) {
        lua_pushvalue(L, -1);
        if (lua_rawget(L, 2) != LUA_TNIL) {
            lua_setupvalue(L, 1, i);
        }
        lua_settop(L, 4);
        if (!lua_isnil(L, 4)) {
            lua_rawseti(L, 3, ++listed);
        }
        lua_settop(L, 3);
    }
    return 1;
}

void dio_lua_open_reloading(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"reloads", l_reloads},
        {"serial", l_serial},
        {"repoint_upvalues", l_repoint_upvalues},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
