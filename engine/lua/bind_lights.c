// A Light's fields, the world's ambient level, and flashes of light.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "lua/records.h"

static dio_lights *lights_of(lua_State *L)
{
    return &dio_lua_scene(L)->lights;
}

static dio_light *check_light(lua_State *L)
{
    uint32_t light = dio_lua_check_part(L, 1, DIO_LUA_LIGHT);
    return &lights_of(L)->list.items[light];
}

// core.make_light(light, owner), once it is a scene component
static int l_make_light(lua_State *L)
{
    const dio_slots *nodes = &dio_lua_scene(L)->nodes.slots;
    dio_handle node = dio_slots_handle(nodes, dio_lua_check_part(L, 1, DIO_LUA_NODE));
    dio_handle owner = dio_slots_handle(nodes, dio_lua_check_actor(L, 2));
    dio_handle light;
    dio_error err;
    if (!dio_lights_add(lights_of(L), node, owner, &light, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_lua_set_handle(L, 1, DIO_LUA_LIGHT, light);
    return 0;
}

// core.remove_light(light)
static int l_remove_light(lua_State *L)
{
    dio_handle light = dio_lua_handle(L, 1, DIO_LUA_LIGHT);
    if (dio_slots_holds(&lights_of(L)->slots, light)) {
        dio_lights_remove(lights_of(L), light.index);
    }
    return 0;
}

// core.activate_light(light, active)
static int l_activate_light(lua_State *L)
{
    check_light(L)->active = lua_toboolean(L, 2);
    return 0;
}

// core.flash_light(x, y, z?, options?)
static int l_flash_light(lua_State *L)
{
    dio_lua_require_simulation(L, "flash_light");
    dio_flare flare = {DIO_PLAIN_SHINE, .seconds = 0.1};
    flare.position.x = dio_lua_number(L, 1, "x");
    flare.position.y = dio_lua_number(L, 2, "y");
    flare.position.z = lua_isnoneornil(L, 3) ? 0 : dio_lua_number(L, 3, "z");
    if (lua_istable(L, 4)) {
        dio_shine *shine = &flare.shine;
        shine->color = dio_lua_member_color(L, 4, "color", shine->color);
        shine->radius = dio_lua_member_number(L, 4, "radius", 0, DIO_LUA_FARTHEST, shine->radius);
        shine->intensity =
            dio_lua_member_number(L, 4, "intensity", 0, DIO_LUA_FARTHEST, shine->intensity);
        flare.seconds = dio_lua_member_number(L, 4, "seconds", 0, DIO_LUA_FARTHEST, flare.seconds);
    }
    if (flare.seconds > 0) {
        dio_lights_flare(lights_of(L), flare);
    }
    return 0;
}

// core.ambient() -> color
static int l_ambient(lua_State *L)
{
    dio_lua_push_color(L, lights_of(L)->ambient);
    return 1;
}

// core.set_ambient(color?)
static int l_set_ambient(lua_State *L)
{
    lights_of(L)->ambient = lua_isnoneornil(L, 1) ? DIO_WHITE : dio_lua_color(L, 1, "ambient");
    return 0;
}

static int get_color(lua_State *L)
{
    dio_lua_push_color(L, check_light(L)->shine.color);
    return 1;
}

static int set_color(lua_State *L)
{
    check_light(L)->shine.color = lua_isnoneornil(L, 2) ? DIO_WHITE : dio_lua_color(L, 2, "color");
    return 0;
}

static int get_amount(lua_State *L)
{
    lua_pushnumber(L, *(double *)dio_lua_field_in(L, &check_light(L)->shine));
    return 1;
}

// A flicker or a springy tween may dip below nothing, so this clamps where other fields refuse.
static int set_amount(lua_State *L)
{
    double amount = lua_isnoneornil(L, 2) ? *(double *)dio_lua_field_in(L, &DIO_PLAIN_SHINE)
                                          : dio_lua_number(L, 2, dio_lua_this_field(L)->name);
    *(double *)dio_lua_field_in(L, &check_light(L)->shine) = amount < 0 ? 0 : amount;
    return 0;
}

static int get_offset(lua_State *L)
{
    dio_lua_push_pair(L, check_light(L)->offset);
    return 1;
}

static int set_offset(lua_State *L)
{
    dio_vec2 offset = lua_isnoneornil(L, 2) ? (dio_vec2){0} : dio_lua_pair(L, 2, "offset");
    check_light(L)->offset = offset;
    return 0;
}

static int get_visible(lua_State *L)
{
    lua_pushboolean(L, check_light(L)->visible);
    return 1;
}

static int set_visible(lua_State *L)
{
    check_light(L)->visible = dio_lua_boolean(L, 2, "visible");
    return 0;
}

void dio_lua_open_lights(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_light", l_make_light},
        {"remove_light", l_remove_light},
        {"activate_light", l_activate_light},
        {"flash_light", l_flash_light},
        {"ambient", l_ambient},
        {"set_ambient", l_set_ambient},
        {NULL, NULL},
    };
    static const dio_lua_field fields[] = {
        {"color", get_color, set_color, 0},
        {"radius", get_amount, set_amount, offsetof(dio_shine, radius)},
        {"intensity", get_amount, set_amount, offsetof(dio_shine, intensity)},
        {"cone", get_amount, set_amount, offsetof(dio_shine, cone)},
        {"offset", get_offset, set_offset, 0},
        {"visible", get_visible, set_visible, 0},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "light_fields", fields);
}
