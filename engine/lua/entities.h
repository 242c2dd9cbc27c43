// Actors and components are plain tables, so a game's own fields are as fast as Lua gets. What the
// engine knows of each is in a packed record here, which the table's heap header points to.
#ifndef DIO_LUA_ENTITIES_H
#define DIO_LUA_ENTITIES_H

#include "base/slots.h"
#include "lua/heap.h"
#include "lua/innards.h"

// As in foundation/stages.lua. One that is ENDING is still owed its `end_play`.
typedef enum dio_stage_of_life {
    DIO_GONE,
    DIO_MADE,
    DIO_READY,
    DIO_BEGINNING,
    DIO_PLAYING,
    DIO_ENDING,
    DIO_ENDED,
} dio_stage_of_life;

typedef struct dio_entity {
    dio_handle handle; // The first that it was given.
    // An actor and its components form a ring, in the order that they were added.
    unsigned next : DIO_HEAP_SLOT_BITS;
    unsigned stage : 7;
    unsigned is_component : 1;
    unsigned previous : DIO_HEAP_SLOT_BITS;
    unsigned part : 7; // What `handle` is of.
    unsigned has_more_parts : 1;
} dio_entity;

// By slot. Slot 0 stays all zero, and stands for whatever is gone or never was an entity.
typedef struct dio_entities {
    DIO_ARRAY(dio_entity) records;
    uint32_t vacant;            // A list through `next`.
    DIO_ARRAY(dio_value) pages; // Lists of the tables themselves, which the registry holds.
    DIO_ARRAY(uint32_t) by_node;
} dio_entities;

dio_entities dio_entities_create(void);
void dio_entities_free(dio_entities *entities);

// Makes an entity of the first argument, a new table, and pops a metatable for it. It is not
// collected until it is discharged. An `owner` of 0 is none.
void dio_lua_enlist(lua_State *L, uint32_t owner);
void dio_lua_discharge(lua_State *L, uint32_t slot);

// False for slot 0.
void dio_lua_push_entity(lua_State *L, uint32_t slot);

_Noreturn void dio_lua_refuse_destroyed(lua_State *L, int index);

// Raises: the value is gone, or is not what was `expected`.
_Noreturn void dio_lua_refuse_entity(lua_State *L, int index, const char *expected);

static inline uint32_t dio_lua_slot(lua_State *L, int index)
{
    dio_value value = dio_lua_peek(L, index);
    return value.tag == DIO_TAG_TABLE ? dio_heap_slot(value.as.table) : 0;
}

static inline uint32_t dio_lua_check_slot(lua_State *L, int index)
{
    uint32_t slot = dio_lua_slot(L, index);
    if (slot == 0) {
        dio_lua_refuse_entity(L, index, "an actor or a component");
    }
    return slot;
}

#endif
