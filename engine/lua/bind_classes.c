// The part of foundation/class.lua that every method call goes through.
#include "lua/context.h"

// Asks the class each time, so a change to it or to its bases shows at once.
static int l_index(lua_State *L)
{
    lua_pushvalue(L, 2);
    if (lua_rawget(L, lua_upvalueindex(1)) == LUA_TNIL) {
        lua_pushvalue(L, 2);
        lua_gettable(L, lua_upvalueindex(2));
    } else {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 1);
    }
    return 1;
}

// core.make_index(getters, class) -> an `__index` for its objects
static int l_make_index(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    lua_pushcclosure(L, l_index, 2);
    return 1;
}

void dio_lua_open_classes(lua_State *L)
{
    lua_pushcfunction(L, l_make_index);
    lua_setfield(L, -2, "make_index");
}
