// What an actor or a component has in C: its parts, by handles that every use checks, and its live
// fields.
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

static inline dio_entity *dio_lua_entity(lua_State *L, int index)
{
    return &dio_lua_script(L)->entities.records.items[dio_lua_slot(L, index)];
}

static inline const dio_slots *dio_lua_slots_of(lua_State *L, dio_lua_part part)
{
    const dio_script_desc *engine = &dio_lua_script(L)->engine;
    switch (part) {
    case DIO_LUA_SPRITE:
        return &engine->scene->sprites.slots;
    case DIO_LUA_MOVER:
        return &engine->movers->slots;
    case DIO_LUA_LIGHT:
        return &engine->scene->lights.slots;
    case DIO_LUA_EMITTER:
        return &engine->scene->emitters.slots;
    default:
        return &engine->scene->nodes.slots;
    }
}

// Of any part but an entity's first, which few have.
dio_handle dio_lua_further_handle(lua_State *L, int index, dio_lua_part part);

// Null if the value has none.
static inline dio_handle dio_lua_handle(lua_State *L, int index, dio_lua_part part)
{
    const dio_entity *entity = dio_lua_entity(L, index);
    return entity->part == part     ? entity->handle
           : entity->has_more_parts ? dio_lua_further_handle(L, index, part)
                                    : (dio_handle){0};
}

void dio_lua_set_handle(lua_State *L, int index, dio_lua_part part, dio_handle handle);

_Noreturn void dio_lua_refuse_part(lua_State *L, int index, dio_lua_part part);

// The part's index. Raises if the value has no such part, or was destroyed.
static inline uint32_t dio_lua_check_part(lua_State *L, int index, dio_lua_part part)
{
    dio_handle handle = dio_lua_handle(L, index, part);
    if (!dio_slots_holds(dio_lua_slots_of(L, part), handle)) {
        dio_lua_refuse_part(L, index, part);
    }
    return handle.index;
}

static inline uint32_t dio_lua_check_actor(lua_State *L, int index)
{
    if (dio_lua_entity(L, index)->is_component) {
        dio_lua_refuse_entity(L, index, "an actor");
    }
    return dio_lua_check_part(L, index, DIO_LUA_NODE);
}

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

// An accessor finds the object, any value, and then its field on the stack.
enum { DIO_LUA_FIELD_AT = 3 };

// What Lua sees of an accessor. Its upvalues are the field, and whether it sets.
int dio_lua_call_accessor(lua_State *L);

// If the function is an accessor: puts its field on the stack, so that it can be run with no call.
static inline lua_CFunction dio_lua_unwrap_accessor(lua_State *L, dio_value function)
{
    if (function.tag != DIO_TAG_C_CLOSURE ||
        function.as.closure->function != dio_lua_call_accessor) {
        return NULL;
    }
    const dio_value *upvalues = function.as.closure->upvalues;
    const dio_lua_field *field = upvalues[0].as.pointer;
    dio_lua_put(L, DIO_LUA_FIELD_AT, upvalues[0]);
    return upvalues[1].as.integer ? field->set : field->get;
}

// The field that the running accessor serves.
static inline const dio_lua_field *dio_lua_this_field(lua_State *L)
{
    return dio_lua_peek(L, DIO_LUA_FIELD_AT).as.pointer;
}

// That field's place within a record.
static inline void *dio_lua_field_in(lua_State *L, void *record)
{
    return (char *)record + dio_lua_this_field(L)->offset;
}

#endif
