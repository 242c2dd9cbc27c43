// Finding and calling the hooks of many objects.
#include "lua/lookup.h"

enum { MOST_THAT_STAY_CACHED = 1000 };

static dio_value find_in_lineage(const dio_lineage *lineage, const dio_name *name)
{
    dio_value found = {0};
    for (int i = 0; i < lineage->count && dio_value_is_nil(found); i++) {
        found = dio_raw_table_get(lineage->tables[i], name);
    }
    return found;
}

static bool lacks_hooks(lua_State *L, const dio_raw_table *object, const dio_raw_table *hooks)
{
    dio_lineage lineage;
    lineage.tables[0] = object;
    lineage.count = 1;
    if (!dio_lua_trace_lineage(L, dio_lua_class_of(L, object), NULL, &lineage)) {
        return false;
    }
    for (size_t i = 0; i < dio_raw_table_entry_count(hooks); i++) {
        const dio_raw_entry *hook = &hooks->entries[i];
        if (hook->key_tag == DIO_TAG_NAME && !dio_value_is_nil(dio_raw_entry_value(hook))) {
            dio_value found = find_in_lineage(&lineage, hook->key.name);
            bool is_empty = dio_value_type(found) == LUA_TFUNCTION &&
                            found.tag == hook->value_tag && found.as.pointer == hook->value.pointer;
            if (!is_empty && !dio_value_is_nil(found)) {
                return false;
            }
        }
    }
    return true;
}

// core.lacks_hooks(object, hooks, ...) -> whether each object has nil or the given function under
// each name in its `hooks`, which may be nil. False when it cannot tell.
static int l_lacks_hooks(lua_State *L)
{
    bool lacks = true;
    for (int at = 1; lacks && !dio_value_is_nil(dio_lua_peek(L, at + 1)); at += 2) {
        dio_value object = dio_lua_peek(L, at);
        dio_value hooks = dio_lua_peek(L, at + 1);
        lacks = object.tag == DIO_TAG_TABLE && hooks.tag == DIO_TAG_TABLE &&
                lacks_hooks(L, object.as.table, hooks.as.table);
    }
    lua_pushboolean(L, lacks);
    return 1;
}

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
    static const luaL_Reg functions[] = {
        {"lacks_hooks", l_lacks_hooks}, {"call_each", l_call_each}, {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
}
