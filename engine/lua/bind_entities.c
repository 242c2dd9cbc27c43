// How far each actor and component is through its life, and which components an actor has.
#include "lua/errors.h"
#include "lua/objects.h"

static dio_entity *record_at(lua_State *L, uint32_t slot)
{
    return &dio_lua_script(L)->entities.records.items[slot];
}

static dio_stage_of_life check_stage(lua_State *L, int index)
{
    dio_value stage = dio_lua_peek(L, index);
    bool is_stage = stage.tag == DIO_TAG_INTEGER && stage.as.integer >= DIO_MADE &&
                    stage.as.integer <= DIO_ENDED;
    luaL_argexpected(L, is_stage, index, "a stage");
    return (dio_stage_of_life)stage.as.integer;
}

// core.enlist(table, metatable) -> the table, as an entity that is MADE
static int l_enlist(lua_State *L)
{
    lua_settop(L, 2);
    dio_lua_enlist(L, 0);
    return 1;
}

// core.discharge(entity) -> whether it was still there. Its node goes too.
static int l_discharge(lua_State *L)
{
    dio_lua_require_simulation(L, "destroy");
    uint32_t slot = dio_lua_slot(L, 1);
    if (slot) {
        dio_lua_remove_node(L, 1);
        dio_lua_discharge(L, slot);
    }
    lua_pushboolean(L, slot != 0);
    return 1;
}

// core.stage_of(value) -> a stage, or nil
static int l_stage_of(lua_State *L)
{
    dio_stage_of_life stage = dio_lua_entity(L, 1)->stage;
    dio_lua_push(L, (dio_value){{.integer = stage}, stage ? DIO_TAG_INTEGER : LUA_TNIL});
    return 1;
}

// core.set_stage(entity, stage)
static int l_set_stage(lua_State *L)
{
    record_at(L, dio_lua_check_slot(L, 1))->stage = check_stage(L, 2);
    return 0;
}

// core.advance(value, from, to) -> whether it was at `from`, and so is now at `to`
static int l_advance(lua_State *L)
{
    dio_entity *entity = dio_lua_entity(L, 1);
    bool advances = entity->stage == check_stage(L, 2);
    if (advances) {
        entity->stage = check_stage(L, 3);
    }
    lua_pushboolean(L, advances);
    return 1;
}

static bool is_valid(lua_State *L, int index)
{
    dio_stage_of_life stage = dio_lua_entity(L, index)->stage;
    return stage != DIO_GONE && stage < DIO_ENDING;
}

// core.is_valid(value) -> boolean
static int l_is_valid(lua_State *L)
{
    lua_pushboolean(L, is_valid(L, 1));
    return 1;
}

// core.is_actor(value) -> whether it is one that is not gone
static int l_is_actor(lua_State *L)
{
    bool has_node = dio_lua_handle(L, 1, DIO_LUA_NODE).generation != 0;
    lua_pushboolean(L, has_node && !dio_lua_entity(L, 1)->is_component);
    return 1;
}

// core.require_valid(value)
static int l_require_valid(lua_State *L)
{
    dio_lua_check_slot(L, 1);
    if (!is_valid(L, 1)) {
        dio_lua_refuse_destroyed(L, 1);
    }
    return 0;
}

// core.require_changeable(value, what)
static int l_require_changeable(lua_State *L)
{
    if (dio_lua_script(L)->phase != DIO_PHASE_SIMULATE) {
        dio_lua_refuse_change(L, luaL_checkstring(L, 2));
    }
    dio_lua_check_slot(L, 1);
    return 0;
}

static int push_or_nil(lua_State *L, uint32_t slot)
{
    if (slot) {
        dio_lua_push_entity(L, slot);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

// The slot after the one that is given, in an owner's ring; or 0 at its end.
static uint32_t next_component(lua_State *L, uint32_t owner, uint32_t after)
{
    uint32_t next = record_at(L, after)->next;
    return record_at(L, owner)->is_component || next == owner ? 0 : next;
}

// core.next_component(owner, previous?) -> a component, or nil
static int l_next_component(lua_State *L)
{
    uint32_t owner = dio_lua_slot(L, 1);
    uint32_t after = lua_isnoneornil(L, 2) ? owner : dio_lua_check_slot(L, 2);
    return push_or_nil(L, next_component(L, owner, after));
}

// core.previous_component(owner, later?) -> a component, or nil. After one that is gone, the last.
static int l_previous_component(lua_State *L)
{
    uint32_t owner = dio_lua_slot(L, 1);
    uint32_t later = dio_lua_slot(L, 2);
    uint32_t previous = record_at(L, later ? later : owner)->previous;
    return push_or_nil(L, record_at(L, owner)->is_component || previous == owner ? 0 : previous);
}

// core.components(owner) -> a new list, or nil if it has none
static int l_components(lua_State *L)
{
    uint32_t owner = dio_lua_slot(L, 1);
    int count = 0;
    for (uint32_t at = owner; (at = next_component(L, owner, at));) {
        count++;
    }
    if (count == 0) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, count, 0);
    count = 0;
    for (uint32_t at = owner; (at = next_component(L, owner, at));) {
        dio_lua_push_entity(L, at);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

// core.actors() -> a new list of those that are valid, in spawn order
static int l_actors(lua_State *L)
{
    const dio_nodes *nodes = &dio_lua_scene(L)->nodes;
    lua_createtable(L, (int)(nodes->actors.count - nodes->actors_gone), 0);
    for (uint32_t rank = 0, count = 0; rank < nodes->actors.count; rank++) {
        dio_lua_push_node_object(L, nodes->actors.items[rank]);
        if (is_valid(L, -1)) {
            lua_rawseti(L, -2, ++count);
        } else {
            lua_pop(L, 1);
        }
    }
    return 1;
}

// core.entities() -> the set of all that are not gone
static int l_entities(lua_State *L)
{
    lua_newtable(L);
    for (uint32_t slot = 1; slot < dio_lua_script(L)->entities.records.count; slot++) {
        if (record_at(L, slot)->stage != DIO_GONE) {
            dio_lua_push_entity(L, slot);
            lua_pushboolean(L, true);
            lua_rawset(L, -3);
        }
    }
    return 1;
}

void dio_lua_open_entities(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"enlist", l_enlist},
        {"discharge", l_discharge},
        {"stage_of", l_stage_of},
        {"set_stage", l_set_stage},
        {"advance", l_advance},
        {"is_valid", l_is_valid},
        {"is_actor", l_is_actor},
        {"require_valid", l_require_valid},
        {"require_changeable", l_require_changeable},
        {"next_component", l_next_component},
        {"previous_component", l_previous_component},
        {"components", l_components},
        {"actors", l_actors},
        {"entities", l_entities},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
