#include "lua/names.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "lua/context.h"

enum { LONGEST_STRING_DESCRIBED = 60 };

static bool is_object(lua_State *L, int index)
{
    return lua_type(L, index) >= LUA_TTABLE;
}

static const char *push_numbered_name(lua_State *L, int index)
{
    lua_Integer serial = (lua_Integer)(dio_heap_serial(L, index) & ~DIO_HEAP_ENLISTED);
    const char *kind = luaL_typename(L, index);
    int name_type = luaL_getmetafield(L, index, "__name");
    kind = name_type == LUA_TSTRING ? lua_tostring(L, -1) : kind;
    const char *text = serial ? lua_pushfstring(L, "%s: %I", kind, serial)
                              : lua_pushfstring(L, "%s: built-in", kind);
    if (name_type != LUA_TNIL) {
        lua_remove(L, -2);
    }
    return text;
}

const char *dio_lua_push_text(lua_State *L, int index)
{
    if (is_object(L, index)) {
        if (luaL_getmetafield(L, index, "__tostring") == LUA_TNIL) {
            return push_numbered_name(L, index);
        }
        lua_pop(L, 1);
    }
    return luaL_tolstring(L, index, NULL);
}

const char *dio_lua_push_description(lua_State *L, int index)
{
    switch (lua_type(L, index)) {
    case LUA_TNONE:
        return lua_pushliteral(L, "nil");
    case LUA_TSTRING:
        return lua_rawlen(L, index) > LONGEST_STRING_DESCRIBED
                   ? lua_pushliteral(L, "a long string")
                   : lua_pushfstring(L, "\"%s\"", lua_tostring(L, index));
    case LUA_TNUMBER:
        return isnan(lua_tonumber(L, index)) ? lua_pushliteral(L, "NaN")
                                             : luaL_tolstring(L, index, NULL);
    case LUA_TNIL:
    case LUA_TBOOLEAN:
        return luaL_tolstring(L, index, NULL);
    default:
        if (luaL_getmetafield(L, index, "__name") == LUA_TNIL) {
            return lua_pushfstring(L, "a %s", luaL_typename(L, index));
        }
        lua_pop(L, 1);
        return push_numbered_name(L, index);
    }
}

int dio_lua_tostring(lua_State *L)
{
    luaL_checkany(L, 1);
    dio_lua_push_text(L, 1);
    return 1;
}

static void put(lua_State *L, const char *text, size_t length)
{
    fwrite(text, 1, length, stdout);
    dio_script_say(dio_lua_script(L), DIO_TONE_PRINT, text, length);
}

int dio_lua_print(lua_State *L)
{
    int count = lua_gettop(L);
    for (int i = 1; i <= count; i++) {
        const char *text = dio_lua_push_text(L, i);
        put(L, "\t", i > 1);
        put(L, text, lua_rawlen(L, -1));
        lua_pop(L, 1);
    }
    put(L, "\n", 1);
    fflush(stdout);
    return 0;
}

int dio_lua_format(lua_State *L)
{
    size_t length = 0;
    const char *format = luaL_checklstring(L, 1, &length);
    for (size_t at = 0, argument = 1; at < length; at++) {
        if (format[at] != '%') {
            continue;
        }
        at += 1 + strspn(format + at + 1, "-+ #.0123456789");
        argument += format[at] != '%';
        luaL_argcheck(L, format[at] != 'p', 1, "%p differs from run to run; use %s");
        if (format[at] == 's' && argument <= (size_t)lua_gettop(L) && is_object(L, (int)argument)) {
            dio_lua_push_text(L, (int)argument);
            lua_replace(L, (int)argument);
        }
    }
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}
