// Calls one hook of many objects.
#include "lua/lookup.h"

enum { MOST_THAT_STAY_CACHED = 1000 };

static bool find_method(lua_State *L, const dio_raw_table *object, const dio_name *name,
                        dio_value *method)
{
    *method = dio_raw_table_get(object, name);
    return (!dio_value_is_nil(*method) ||
            dio_lua_find_in_class(L, dio_lua_class_of(L, object), name, method)) &&
           dio_value_type(*method) == LUA_TFUNCTION;
}

// core.call_each(list, first, last, name, argument) -> the first position that it did not call.
// It stops at whatever is not an object with such a method.
static int l_call_each(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Integer at = (uint32_t)luaL_checkinteger(L, 2);
    lua_Integer last = (uint32_t)luaL_checkinteger(L, 3);
    dio_value name = dio_lua_peek(L, 4);
    luaL_argexpected(L, name.tag == DIO_TAG_NAME, 4, "a name");
    dio_lua_keep(L, 5);
    dio_script *script = dio_lua_script(L);
    dio_scout *scout = last > MOST_THAT_STAY_CACHED ? &script->scout : NULL;
    for (; at <= last && lua_rawgeti(L, 1, at) == LUA_TTABLE; at++) {
        if (scout) {
            bool is_object = lua_rawgeti(L, 1, at + DIO_SCOUT_LEAD) == LUA_TTABLE;
            dio_scout_step(scout, &script->heap, is_object ? dio_lua_peek(L, 7).as.table : NULL);
            dio_lua_keep(L, 6);
        }
        dio_value object = dio_lua_peek(L, 6);
        dio_value method;
        if (!find_method(L, object.as.table, name.as.name, &method)) {
            break;
        }
        dio_lua_put(L, 6, method);
        dio_lua_push(L, object);
        dio_lua_push(L, dio_lua_peek(L, 5));
        lua_call(L, 2, 0);
    }
    lua_pushinteger(L, at);
    return 1;
}

void dio_lua_open_hooks(lua_State *L)
{
    lua_pushcfunction(L, l_call_each);
    lua_setfield(L, -2, "call_each");
}
