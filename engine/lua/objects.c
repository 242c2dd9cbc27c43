#include "lua/objects.h"

// Their addresses are keys that no script can make or list.
static const char PART_KEYS[DIO_LUA_PARTS];

dio_handle dio_lua_further_handle(lua_State *L, int index, dio_lua_part part)
{
    lua_rawgetp(L, index, &PART_KEYS[part]);
    uint64_t bits = (uint64_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
    return (dio_handle){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

void dio_lua_set_handle(lua_State *L, int index, dio_lua_part part, dio_handle handle)
{
    dio_entity *entity = &dio_lua_script(L)->entities.records.items[dio_lua_check_slot(L, index)];
    if (entity->handle.generation == 0 || entity->part == part) {
        entity->part = part;
        entity->handle = handle;
    } else {
        entity->has_more_parts = true;
        lua_pushinteger(L, (lua_Integer)((uint64_t)handle.generation << 32 | handle.index));
        lua_rawsetp(L, index, &PART_KEYS[part]);
    }
}

void dio_lua_refuse_part(lua_State *L, int index, dio_lua_part part)
{
    static const char *const expected[] = {"an actor", "a Sprite", "a Mover", "a Light",
                                           "an Emitter"};
    if (dio_lua_handle(L, index, part).generation != 0) {
        dio_lua_refuse_destroyed(L, index);
    }
    dio_lua_refuse_entity(L, index, expected[part]);
}

void dio_lua_set_node_object(lua_State *L, uint32_t node, int index)
{
    dio_entities *entities = &dio_lua_script(L)->entities;
    while (entities->by_node.count <= node) {
        DIO_PUSH(entities->by_node, 0);
    }
    entities->by_node.items[node] = index ? dio_lua_slot(L, index) : 0;
}

void dio_lua_push_node_object(lua_State *L, uint32_t node)
{
    const dio_entities *entities = &dio_lua_script(L)->entities;
    dio_lua_push_entity(L, node < entities->by_node.count ? entities->by_node.items[node] : 0);
}

void dio_lua_remove_node(lua_State *L, int index)
{
    dio_handle node = dio_lua_handle(L, index, DIO_LUA_NODE);
    if (dio_slots_holds(&dio_lua_scene(L)->nodes.slots, node)) {
        dio_scene_remove_node(dio_lua_scene(L), node.index);
        dio_lua_set_node_object(L, node.index, 0);
    }
}

int dio_lua_call_accessor(lua_State *L)
{
    const dio_lua_field *field = lua_touserdata(L, lua_upvalueindex(1));
    lua_settop(L, DIO_LUA_FIELD_AT - 1);
    lua_pushvalue(L, lua_upvalueindex(1));
    return lua_tointeger(L, lua_upvalueindex(2)) ? field->set(L) : field->get(L);
}

static void add_accessor(lua_State *L, const dio_lua_field *field, bool sets)
{
    lua_pushlightuserdata(L, (void *)field);
    lua_pushinteger(L, sets);
    lua_pushcclosure(L, dio_lua_call_accessor, 2);
    lua_setfield(L, -2, sets ? "set" : "get");
}

void dio_lua_add_fields(lua_State *L, const char *name, const dio_lua_field *fields)
{
    lua_newtable(L);
    for (int i = 0; fields[i].name; i++) {
        lua_createtable(L, 0, 3);
        lua_pushstring(L, fields[i].name);
        lua_setfield(L, -2, "name");
        add_accessor(L, &fields[i], false);
        add_accessor(L, &fields[i], true);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, name);
}

void dio_lua_define_type(lua_State *L, const char *name, const luaL_Reg *methods,
                         lua_CFunction collect)
{
    luaL_newmetatable(L, name);
    lua_newtable(L);
    luaL_setfuncs(L, methods, 0);
    lua_setfield(L, -2, "__index");
    lua_pushcfunction(L, collect);
    lua_setfield(L, -2, "__gc");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
}
