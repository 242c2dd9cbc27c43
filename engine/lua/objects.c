#include "lua/objects.h"

#include "lua/errors.h"
#include "lua/names.h"

// Their addresses are the keys.
static const char PART_KEYS[DIO_LUA_PARTS];
static const char NODE_OBJECTS_KEY;

dio_handle dio_lua_handle(lua_State *L, int index, dio_lua_part part)
{
    if (!lua_istable(L, index)) {
        return (dio_handle){0};
    }
    lua_rawgetp(L, index, &PART_KEYS[part]);
    uint64_t bits = (uint64_t)lua_tointeger(L, -1);
    lua_pop(L, 1);
    return (dio_handle){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

void dio_lua_set_handle(lua_State *L, int index, dio_lua_part part, dio_handle handle)
{
    lua_pushinteger(L, (lua_Integer)((uint64_t)handle.generation << 32 | handle.index));
    lua_rawsetp(L, index, &PART_KEYS[part]);
}

static _Noreturn void refuse_object(lua_State *L, int index, const char *expected)
{
    bool colon_forgotten = index == 1 && !lua_istable(L, index);
    dio_lua_raise(L, "expected %s, got %s%s", expected, dio_lua_push_description(L, index),
                  colon_forgotten ? "; call a method with a colon, as in object:method()" : "");
}

uint32_t dio_lua_check_part(lua_State *L, int index, dio_lua_part part)
{
    static const char *const expected[] = {"an actor", "a Sprite", "a Mover", "a Light",
                                           "an Emitter"};
    const dio_script_desc *engine = &dio_lua_script(L)->engine;
    const dio_slots *slots[] = {&engine->scene->nodes.slots, &engine->scene->sprites.slots,
                                &engine->movers->slots, &engine->scene->lights.slots,
                                &engine->scene->emitters.slots};
    dio_handle handle = dio_lua_handle(L, index, part);
    if (dio_slots_holds(slots[part], handle)) {
        return handle.index;
    }
    if (handle.generation == 0) {
        refuse_object(L, index, expected[part]);
    }
    dio_lua_raise(L, "%s was destroyed; ask is_valid() first", dio_lua_push_description(L, index));
}

uint32_t dio_lua_check_actor(lua_State *L, int index)
{
    uint32_t node = dio_lua_check_part(L, index, DIO_LUA_NODE);
    const dio_nodes *nodes = &dio_lua_scene(L)->nodes;
    // Every component has a parent, so most calls need not fetch the node's detail.
    if (nodes->items[node].parent != DIO_NONE && !dio_nodes_is_actor(nodes, node)) {
        refuse_object(L, index, "an actor");
    }
    return node;
}

static void push_node_objects(lua_State *L)
{
    if (lua_rawgetp(L, LUA_REGISTRYINDEX, &NODE_OBJECTS_KEY) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &NODE_OBJECTS_KEY);
    }
}

void dio_lua_set_node_object(lua_State *L, uint32_t node, int index)
{
    push_node_objects(L);
    if (index == 0) {
        lua_pushboolean(L, false);
    } else {
        lua_pushvalue(L, index);
    }
    lua_rawseti(L, -2, (lua_Integer)node + 1);
    lua_pop(L, 1);
}

void dio_lua_push_node_object(lua_State *L, uint32_t node)
{
    push_node_objects(L);
    lua_rawgeti(L, -1, (lua_Integer)node + 1);
    lua_remove(L, -2);
}

void dio_lua_remove_node(lua_State *L, int index)
{
    dio_handle node = dio_lua_handle(L, index, DIO_LUA_NODE);
    if (dio_slots_holds(&dio_lua_scene(L)->nodes.slots, node)) {
        dio_scene_remove_node(dio_lua_scene(L), node.index);
        dio_lua_set_node_object(L, node.index, 0);
    }
}

static void set_accessor(lua_State *L, const char *name, lua_CFunction accessor,
                         const dio_lua_field *field)
{
    lua_pushlightuserdata(L, (void *)field);
    lua_pushcclosure(L, accessor, 1);
    lua_setfield(L, -2, name);
}

void dio_lua_add_fields(lua_State *L, const char *name, const dio_lua_field *fields)
{
    lua_newtable(L);
    for (int i = 0; fields[i].name; i++) {
        lua_createtable(L, 0, 3);
        lua_pushstring(L, fields[i].name);
        lua_setfield(L, -2, "name");
        set_accessor(L, "get", fields[i].get, &fields[i]);
        set_accessor(L, "set", fields[i].set, &fields[i]);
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
