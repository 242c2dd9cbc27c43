// Actors and components are plain tables, so a game's own fields are as fast as Lua gets. Each
// holds its handles under keys that no script can make or list, and every use checks them.
#ifndef DIO_LUA_OBJECTS_H
#define DIO_LUA_OBJECTS_H

#include "lua/context.h"

typedef enum dio_lua_part {
    DIO_LUA_NODE,
    DIO_LUA_SPRITE,
    DIO_LUA_MOVER,
    DIO_LUA_LIGHT,
    DIO_LUA_EMITTER,
    DIO_LUA_PARTS
} dio_lua_part;

// Null if the value has none.
dio_handle dio_lua_handle(lua_State *L, int index, dio_lua_part part);
void dio_lua_set_handle(lua_State *L, int index, dio_lua_part part, dio_handle handle);

// The part's index. Raises if the value has no such part, or was destroyed.
uint32_t dio_lua_check_part(lua_State *L, int index, dio_lua_part part);
uint32_t dio_lua_check_actor(lua_State *L, int index);

// Which object each node belongs to. An `index` of 0 forgets it.
void dio_lua_set_node_object(lua_State *L, uint32_t node, int index);
void dio_lua_push_node_object(lua_State *L, uint32_t node);

// Removes the object's node, if it has one that is in use.
void dio_lua_remove_node(lua_State *L, int index);

// A field that lives in C. `get` takes the object, and `set` the object and a value.
typedef struct dio_lua_field {
    const char *name;
    lua_CFunction get;
    lua_CFunction set;
    size_t offset; // For accessors that serve several fields.
} dio_lua_field;

// Adds a list of { name, get, set } to the table on top of the stack. A NULL name ends `fields`.
void dio_lua_add_fields(lua_State *L, const char *name, const dio_lua_field *fields);

// Registers a type of userdata with methods, whose metatable no script can reach.
void dio_lua_define_type(lua_State *L, const char *name, const luaL_Reg *methods,
                         lua_CFunction collect);

// The field that the running accessor serves.
static inline const dio_lua_field *dio_lua_this_field(lua_State *L)
{
    return lua_touserdata(L, lua_upvalueindex(1));
}

// That field's place within a record.
static inline void *dio_lua_field_in(lua_State *L, void *record)
{
    return (char *)record + dio_lua_this_field(L)->offset;
}

#endif
