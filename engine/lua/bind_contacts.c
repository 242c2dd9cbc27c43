// What movers have run into, for the framework to tell their actors.
#include "lua/arguments.h"
#include "lua/objects.h"
#include "lua/touches.h"

static dio_movers *movers_of(lua_State *L)
{
    return dio_lua_script(L)->engine.movers;
}

dio_groups dio_lua_groups(lua_State *L, int index)
{
    return (dio_groups)luaL_checkinteger(L, index);
}

static void set_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value + 0.0); // The sum turns -0 into 0.
    lua_setfield(L, -2, name);
}

static void set_integer(lua_State *L, const char *name, int value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

void dio_lua_push_touch(lua_State *L, const dio_touch *touch, const char *measure, double amount)
{
    lua_createtable(L, 0, touch->map ? 11 : 8);
    set_number(L, "x", touch->at.x);
    set_number(L, "y", touch->at.y);
    set_number(L, "z", touch->at.z);
    set_number(L, "normal_x", touch->normal.x);
    set_number(L, "normal_y", touch->normal.y);
    set_number(L, "normal_z", touch->normal.z);
    set_number(L, measure, amount);
    if (touch->actor.generation) {
        dio_lua_push_node_object(L, touch->actor.index);
        lua_setfield(L, -2, "actor");
    }
    if (!touch->map) {
        lua_pushnil(L);
        lua_pushnil(L);
        return;
    }
    if (touch->prop == DIO_NONE) {
        set_integer(L, "column", touch->column);
        set_integer(L, "row", touch->row);
    }
    lua_pushinteger(L, touch->map);
    lua_pushinteger(L, touch->layer);
}

// core.next_contact() -> kind, actor, and then the other actor or a touch's three values; or nil
static int l_next_contact(lua_State *L)
{
    const dio_contact *next = dio_movers_next_contact(movers_of(L), &dio_lua_scene(L)->nodes);
    if (!next) {
        lua_pushnil(L);
        return 1;
    }
    static const char *const hooks[] = {"on_overlap_end", "on_overlap", "on_hit"};
    const dio_contact contact = *next;
    lua_pushstring(L, hooks[contact.kind]);
    dio_lua_push_node_object(L, contact.listener.index);
    if (contact.kind != DIO_HITS) {
        dio_lua_push_node_object(L, contact.touch.actor.index);
        return 3;
    }
    dio_lua_push_touch(L, &contact.touch, "speed", contact.speed);
    return 5;
}

// core.listen(actor, to_hits, to_overlaps)
static int l_listen(lua_State *L)
{
    uint8_t hears =
        (lua_toboolean(L, 2) ? DIO_HEARS_HITS : 0) | (lua_toboolean(L, 3) ? DIO_HEARS_OVERLAPS : 0);
    dio_movers_listen(movers_of(L), &dio_lua_scene(L)->nodes, dio_lua_check_actor(L, 1), hears);
    return 0;
}

// core.set_owner(actor, owner), where an owner that is no actor is none
static int l_set_owner(lua_State *L)
{
    dio_movers_set_owner(movers_of(L), &dio_lua_scene(L)->nodes, dio_lua_check_actor(L, 1),
                         dio_lua_handle(L, 2, DIO_LUA_NODE));
    return 0;
}

// core.withdraw(actor or mover), which may be gone already
static int l_withdraw(lua_State *L)
{
    dio_movers *movers = movers_of(L);
    const dio_nodes *nodes = &dio_lua_scene(L)->nodes;
    dio_handle node = dio_lua_handle(L, 1, DIO_LUA_NODE);
    dio_handle mover = dio_lua_handle(L, 1, DIO_LUA_MOVER);
    if (dio_slots_holds(&nodes->slots, node)) {
        dio_movers_withdraw(movers, nodes, node.index);
    } else if (dio_slots_holds(&movers->slots, mover)) {
        movers->items.items[mover.index].active = false;
    }
    return 0;
}

void dio_lua_open_contacts(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"next_contact", l_next_contact}, {"listen", l_listen}, {"set_owner", l_set_owner},
        {"withdraw", l_withdraw},         {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
