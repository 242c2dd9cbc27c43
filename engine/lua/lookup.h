// Finds a field through an object's classes without running anything. Classes are plain tables
// that a game may change at any time, so nothing is cached.
#ifndef DIO_LUA_LOOKUP_H
#define DIO_LUA_LOOKUP_H

#include "lua/context.h"

enum { DIO_MOST_BASES = 24 }; // Past these, a lookup is left to Lua.

static inline dio_value dio_raw_table_metafield(const dio_raw_table *table, const dio_name *name)
{
    return table->metatable ? dio_raw_table_get(table->metatable, name) : (dio_value){0};
}

// A class, or nil for what is not one of the framework's objects.
static inline dio_value dio_lua_class_of(lua_State *L, const dio_raw_table *object)
{
    return dio_raw_table_metafield(object, dio_lua_script(L)->names.metatable);
}

static inline dio_value dio_lua_base_of(lua_State *L, const dio_raw_table *class)
{
    return dio_raw_table_metafield(class, dio_lua_script(L)->names.index);
}

// Whether the value is a table with a `__gc`.
static inline bool dio_lua_has_finalizer(lua_State *L, int index)
{
    dio_value value = dio_lua_peek(L, index);
    return value.tag == DIO_TAG_TABLE &&
           !dio_value_is_nil(dio_raw_table_get(value.as.table, dio_lua_script(L)->names.gc));
}

// Fails if only Lua can tell: the classes end in a function, or go on too long.
static inline bool dio_lua_find_in_class(lua_State *L, dio_value class, const dio_name *name,
                                         dio_value *found)
{
    *found = (dio_value){0};
    for (int depth = 0; class.tag == DIO_TAG_TABLE && depth < DIO_MOST_BASES; depth++) {
        *found = dio_raw_table_get(class.as.table, name);
        if (!dio_value_is_nil(*found)) {
            return true;
        }
        class = dio_lua_base_of(L, class.as.table);
    }
    return dio_value_is_nil(class);
}

#endif
