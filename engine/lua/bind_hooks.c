// Calls one hook of many objects.
#include "lua/lookup.h"

enum { MOST_THAT_STAY_CACHED = 1000 };

enum { LIST_AT = 1, FIRST_AT, LAST_AT, NAME_AT, ARGUMENT_AT, CURRENT_AT, OBJECT_AT };

static bool find_method(lua_State *L, const dio_raw_table *object, const dio_name *name,
                        dio_value *method)
{
    *method = dio_raw_table_get(object, name);
    return (!dio_value_is_nil(*method) ||
            dio_lua_find_in_class(L, dio_lua_class_of(L, object), name, method)) &&
           dio_value_type(*method) == LUA_TFUNCTION;
}

static void scout_ahead(lua_State *L, lua_Integer at)
{
    dio_script *script = dio_lua_script(L);
    bool is_object = lua_rawgeti(L, LIST_AT, at + DIO_SCOUT_LEAD) == LUA_TTABLE;
    dio_scout_step(&script->scout, &script->heap, is_object ? dio_lua_peek(L, -1).as.table : NULL);
    dio_lua_keep(L, CURRENT_AT);
}

// core.call_each(list, first, last, name, argument, current?) -> the first position that it did not
// call. It stops at whatever is not an object with such a method. Each is `current.acting` in turn.
static int l_call_each(lua_State *L)
{
    luaL_checktype(L, LIST_AT, LUA_TTABLE);
    lua_Integer at = (uint32_t)luaL_checkinteger(L, FIRST_AT);
    lua_Integer last = (uint32_t)luaL_checkinteger(L, LAST_AT);
    dio_value name = dio_lua_peek(L, NAME_AT);
    luaL_argexpected(L, name.tag == DIO_TAG_NAME, NAME_AT, "a name");
    bool tells_who_acts = lua_istable(L, CURRENT_AT);
    dio_lua_keep(L, CURRENT_AT);
    for (; at <= last; at++) {
        if (last > MOST_THAT_STAY_CACHED) {
            scout_ahead(L, at);
        }
        if (lua_rawgeti(L, LIST_AT, at) != LUA_TTABLE) {
            break;
        }
        dio_value object = dio_lua_peek(L, OBJECT_AT);
        if (tells_who_acts) {
            dio_lua_push(L, object);
            lua_setfield(L, CURRENT_AT, "acting");
        }
        dio_value method;
        if (!find_method(L, object.as.table, name.as.name, &method)) {
            break;
        }
        dio_lua_put(L, OBJECT_AT, method);
        dio_lua_push(L, object);
        dio_lua_push(L, dio_lua_peek(L, ARGUMENT_AT));
        lua_call(L, 2, 0);
    }
    if (tells_who_acts) {
        lua_pushnil(L);
        lua_setfield(L, CURRENT_AT, "acting");
    }
    lua_pushinteger(L, at);
    return 1;
}

void dio_lua_open_hooks(lua_State *L)
{
    lua_pushcfunction(L, l_call_each);
    lua_setfield(L, -2, "call_each");
}
