// The world as a whole: its bounds, floors and gravity, and the parts of a tick that run in C.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "platform/clock.h"

static int discount_time_since(lua_State *L, double started)
{
    dio_lua_script(L)->state.seconds_in_lua -= dio_clock_seconds() - started;
    return 0;
}

// core.begin_tick(seconds)
static int l_begin_tick(lua_State *L)
{
    dio_scene *scene = dio_lua_scene(L);
    double started = dio_clock_seconds();
    dio_nodes_begin_tick(&scene->nodes);
    scene->particles.air.side_view = dio_lua_script(L)->engine.movers->side_view;
    dio_scene_animate(scene, dio_lua_length(L, 1, "dt"));
    return discount_time_since(L, started);
}

// core.step_movers(seconds)
static int l_step_movers(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    dio_scene *scene = script->engine.scene;
    double started = dio_clock_seconds();
    dio_step(script->stepper, script->engine.movers, &scene->nodes, scene->terrain,
             dio_lua_length(L, 1, "dt"));
    return discount_time_since(L, started);
}

// Reads x, y, a width and one more length.
static dio_bounds check_rectangle(lua_State *L, const char *second_length)
{
    dio_bounds bounds;
    bounds.left = dio_lua_number(L, 1, "x");
    bounds.top = dio_lua_number(L, 2, "y");
    bounds.right = bounds.left + dio_lua_length(L, 3, "width");
    bounds.bottom = bounds.top + dio_lua_length(L, 4, second_length);
    return bounds;
}

// core.set_bounds(x, y, width, height)
static int l_set_bounds(lua_State *L)
{
    dio_movers *movers = dio_lua_script(L)->engine.movers;
    dio_lua_require_simulation(L, "set_bounds");
    movers->bounds = check_rectangle(L, "height");
    movers->bounded = true;
    return 0;
}

// core.world_bounds() -> x, y, width, height, or nil
static int l_world_bounds(lua_State *L)
{
    const dio_movers *movers = dio_lua_script(L)->engine.movers;
    if (!movers->bounded) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushnumber(L, movers->bounds.left);
    lua_pushnumber(L, movers->bounds.top);
    lua_pushnumber(L, movers->bounds.right - movers->bounds.left);
    lua_pushnumber(L, movers->bounds.bottom - movers->bounds.top);
    return 4;
}

// core.floor_below(x, y, z) -> z
static int l_floor_below(lua_State *L)
{
    dio_vec3 point;
    point.x = dio_lua_number(L, 1, "x");
    point.y = dio_lua_number(L, 2, "y");
    point.z = dio_lua_number(L, 3, "z");
    lua_pushnumber(L, dio_terrain_floor_below(dio_lua_scene(L)->terrain, point));
    return 1;
}

// core.physics() -> gravity, side_view
static int l_physics(lua_State *L)
{
    const dio_movers *movers = dio_lua_script(L)->engine.movers;
    lua_pushnumber(L, movers->gravity);
    lua_pushboolean(L, movers->side_view);
    return 2;
}

// core.set_gravity(gravity)
static int l_set_gravity(lua_State *L)
{
    dio_lua_require_simulation(L, "setting gravity");
    dio_lua_script(L)->engine.movers->gravity = dio_lua_number(L, 1, "gravity");
    return 0;
}

// core.set_side_view(side_view)
static int l_set_side_view(lua_State *L)
{
    dio_movers *movers = dio_lua_script(L)->engine.movers;
    dio_lua_require_simulation(L, "setting side_view");
    movers->side_view = dio_lua_boolean(L, 1, "side_view");
    movers->indexed = false;
    return 0;
}

// core.clear_world(), once its actors are gone
static int l_clear_world(lua_State *L)
{
    dio_lights_reset(&dio_lua_scene(L)->lights);
    dio_particles_clear(&dio_lua_scene(L)->particles);
    dio_movers_reset(dio_lua_script(L)->engine.movers);
    return 0;
}

// core.drop_unused_images()
static int l_drop_unused_images(lua_State *L)
{
    dio_atlas_sweep(dio_lua_scene(L)->sprites.atlas);
    return 0;
}

void dio_lua_open_world(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"begin_tick", l_begin_tick},
        {"step_movers", l_step_movers},
        {"set_bounds", l_set_bounds},
        {"world_bounds", l_world_bounds},
        {"floor_below", l_floor_below},
        {"physics", l_physics},
        {"set_gravity", l_set_gravity},
        {"set_side_view", l_set_side_view},
        {"clear_world", l_clear_world},
        {"drop_unused_images", l_drop_unused_images},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
