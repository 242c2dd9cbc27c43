#include "lua/innards.h"

#include <lauxlib.h>

enum { NAMES_TRIED = 12 }; // Enough that some share a place.

static bool reads_names(lua_State *L, int table)
{
    bool agrees = true;
    for (int i = 0; i < NAMES_TRIED; i++) {
        const char *name = lua_pushfstring(L, "name %d", i);
        lua_pushinteger(L, i);
        lua_setfield(L, table, name);
    }
    for (int i = 0; agrees && i < NAMES_TRIED; i++) {
        dio_value name = dio_lua_peek(L, i - NAMES_TRIED);
        dio_value found = name.tag == DIO_TAG_NAME
                              ? dio_raw_table_get(dio_lua_peek(L, table).as.table, name.as.name)
                              : (dio_value){0};
        agrees = found.tag == DIO_TAG_INTEGER && found.as.integer == i;
    }
    lua_pop(L, NAMES_TRIED);
    return agrees;
}

// Is given a table with a metatable, and has one upvalue.
static int l_examine(lua_State *L)
{
    lua_getmetatable(L, 1);
    dio_value table = dio_lua_peek(L, 1);
    dio_value upvalue = dio_lua_upvalue(L, 1);
    bool agrees = table.tag == DIO_TAG_TABLE && table.as.pointer == lua_topointer(L, 1) &&
                  table.as.table->metatable == lua_topointer(L, 2) &&
                  dio_lua_peek(L, 3).tag == LUA_TNIL && upvalue.tag == DIO_TAG_POINTER &&
                  upvalue.as.pointer == L && reads_names(L, 1);
    if (agrees) {
        dio_lua_keep(L, 3);
        dio_lua_push_float(L, 0.5);
        agrees = lua_gettop(L) == 4 && lua_isnil(L, 3) && lua_tonumber(L, 4) == 0.5;
    }
    lua_pushboolean(L, agrees);
    return 1;
}

void dio_lua_check_innards(lua_State *L)
{
    lua_pushlightuserdata(L, L);
    lua_pushcclosure(L, l_examine, 1);
    dio_value closure = dio_lua_peek(L, -1);
    bool agrees = closure.tag == DIO_TAG_C_CLOSURE && closure.as.closure->function == l_examine;
    lua_newtable(L);
    lua_newtable(L);
    lua_setmetatable(L, -2);
    if (agrees) {
        lua_call(L, 1, 1);
    }
    if (!agrees || !lua_toboolean(L, -1)) {
        luaL_error(L, "this build's %s is not laid out as lua/innards.h expects", LUA_RELEASE);
    }
    lua_pop(L, 1);
}
