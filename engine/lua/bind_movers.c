// A Mover's fields and velocity.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"

static dio_movers *movers_of(lua_State *L)
{
    return dio_lua_script(L)->engine.movers;
}

static dio_mover *check_mover(lua_State *L)
{
    uint32_t mover = dio_lua_check_part(L, 1, DIO_LUA_MOVER);
    return &movers_of(L)->items.items[mover];
}

static dio_mover *check_changeable_mover(lua_State *L)
{
    dio_lua_require_simulation(L, "changing a Mover");
    return check_mover(L);
}

// core.make_mover(mover, owner)
static int l_make_mover(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    dio_handle node = dio_slots_handle(&dio_lua_scene(L)->nodes.slots, dio_lua_check_actor(L, 2));
    dio_handle mover;
    dio_error err;
    if (!dio_movers_add(movers_of(L), node, &mover, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_lua_set_handle(L, 1, DIO_LUA_MOVER, mover);
    return 0;
}

// core.remove_mover(mover)
static int l_remove_mover(lua_State *L)
{
    dio_handle mover = dio_lua_handle(L, 1, DIO_LUA_MOVER);
    if (dio_slots_holds(&movers_of(L)->slots, mover)) {
        dio_movers_remove(movers_of(L), mover.index);
    }
    return 0;
}

// core.activate_mover(mover, active)
static int l_activate_mover(lua_State *L)
{
    check_changeable_mover(L)->active = lua_toboolean(L, 2);
    return 0;
}

// core.velocity(mover) -> vx, vy, vz
static int l_velocity(lua_State *L)
{
    dio_vec3 velocity = check_mover(L)->velocity;
    lua_pushnumber(L, velocity.x);
    lua_pushnumber(L, velocity.y);
    lua_pushnumber(L, velocity.z);
    return 3;
}

// core.set_velocity(mover, vx, vy, vz?)
static int l_set_velocity(lua_State *L)
{
    dio_mover *mover = check_changeable_mover(L);
    dio_vec3 velocity;
    velocity.x = dio_lua_number(L, 2, "vx");
    velocity.y = dio_lua_number(L, 3, "vy");
    velocity.z = lua_isnoneornil(L, 4) ? mover->velocity.z : dio_lua_number(L, 4, "vz");
    mover->velocity = velocity;
    mover->steered = false;
    return 0;
}

static int get_number(lua_State *L)
{
    lua_pushnumber(L, *(double *)dio_lua_field_in(L, check_mover(L)));
    return 1;
}

static int set_length(lua_State *L)
{
    double length = dio_lua_length(L, 2, dio_lua_this_field(L)->name);
    *(double *)dio_lua_field_in(L, check_changeable_mover(L)) = length;
    return 0;
}

static int get_height(lua_State *L)
{
    lua_pushnumber(L, movers_of(L)->details.items[dio_lua_check_part(L, 1, DIO_LUA_MOVER)].height);
    return 1;
}

static int set_height(lua_State *L)
{
    ptrdiff_t mover = check_changeable_mover(L) - movers_of(L)->items.items;
    movers_of(L)->details.items[mover].height = dio_lua_length(L, 2, "height");
    return 0;
}

static int set_bounce(lua_State *L)
{
    check_changeable_mover(L)->bounce = dio_lua_number_in(L, 2, "bounce", 0, 1);
    return 0;
}

static int get_solid(lua_State *L)
{
    lua_pushboolean(L, check_mover(L)->solid);
    return 1;
}

static int set_solid(lua_State *L)
{
    check_changeable_mover(L)->solid = dio_lua_boolean(L, 2, "solid");
    return 0;
}

void dio_lua_open_movers(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_mover", l_make_mover},         {"remove_mover", l_remove_mover},
        {"activate_mover", l_activate_mover}, {"velocity", l_velocity},
        {"set_velocity", l_set_velocity},     {NULL, NULL},
    };
    static const dio_lua_field fields[] = {
        {"width", get_number, set_length, offsetof(dio_mover, width)},
        {"depth", get_number, set_length, offsetof(dio_mover, depth)},
        {"height", get_height, set_height, 0},
        {"bounce", get_number, set_bounce, offsetof(dio_mover, bounce)},
        {"solid", get_solid, set_solid, 0},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "mover_fields", fields);
}
