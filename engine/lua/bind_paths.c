// Routes, and movers that steer themselves.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "platform/clock.h"

// In pixels. A direction shortens this near a bend, so that it is not overshot; and there is none
// this near the goal.
#define BRAKING 2.0
#define ARRIVED 0.1

static dio_paths *paths_of(lua_State *L)
{
    return dio_lua_script(L)->paths;
}

// Reads x, y and a z that may be absent.
static dio_vec3 check_place(lua_State *L, int first)
{
    dio_vec3 place;
    place.x = dio_lua_number(L, first, "a place's x");
    place.y = dio_lua_number(L, first + 1, "a place's y");
    place.z = lua_isnoneornil(L, first + 2) ? DIO_ANY_HEIGHT
                                            : dio_lua_number(L, first + 2, "a place's z");
    return place;
}

static double optional_length(lua_State *L, int index, const char *what, double otherwise)
{
    return lua_isnoneornil(L, index) ? otherwise : dio_lua_length(L, index, what);
}

static double check_max_drop(lua_State *L, int index)
{
    return optional_length(L, index, "max_drop", DIO_LUA_FARTHEST);
}

static dio_gait check_gait(lua_State *L, int first)
{
    double speed = dio_lua_length(L, first, "speed");
    return (dio_gait){speed, check_max_drop(L, first + 1)};
}

static dio_mover *mover_at(lua_State *L, uint32_t mover)
{
    return &dio_lua_script(L)->engine.movers->items.items[mover];
}

static uint32_t check_mover(lua_State *L, int index)
{
    uint32_t mover = dio_lua_check_part(L, index, DIO_LUA_MOVER);
    if (!dio_slots_holds(&dio_lua_scene(L)->nodes.slots, mover_at(L, mover)->node)) {
        dio_lua_raise(L, "this Mover's actor was destroyed");
    }
    return mover;
}

static double length_of(const dio_route *route)
{
    double length = 0;
    for (uint32_t i = 1; i < route->count; i++) {
        length += dio_ground_distance(route->items[i - 1], route->items[i]);
    }
    return length;
}

static int push_failure(lua_State *L, dio_verdict verdict)
{
    luaL_pushfail(L);
    lua_pushstring(L, dio_verdict_text(verdict));
    return 2;
}

static void set_number(lua_State *L, const char *name, double value)
{
    lua_pushnumber(L, value);
    lua_setfield(L, -2, name);
}

// Reads a Mover or nil, and then the sizes that replace its own.
static dio_walker check_walker(lua_State *L, int first)
{
    dio_walker walker = {.step_height = 8, .group = DIO_PLAIN_GROUP};
    if (!lua_isnoneornil(L, first)) {
        walker = dio_paths_walker(paths_of(L), check_mover(L, first), 0);
    }
    walker.width = optional_length(L, first + 1, "width", walker.width);
    walker.depth = optional_length(L, first + 2, "depth", walker.depth);
    walker.height = optional_length(L, first + 3, "height", walker.height);
    walker.step_height = optional_length(L, first + 4, "step_height", walker.step_height);
    walker.height = walker.height > 0 ? walker.height : walker.step_height; // As a mover's is.
    walker.max_drop = check_max_drop(L, first + 5);
    return walker;
}

// core.find_path(x, y, z?, to_x, to_y, to_z?, mover?, width?, depth?, height?, step_height?,
//                max_drop?) -> path | nil, message
static int l_find_path(lua_State *L)
{
    dio_vec3 from = check_place(L, 1), to = check_place(L, 4);
    const dio_route *route;
    dio_verdict verdict = dio_paths_find(paths_of(L), check_walker(L, 7), from, to, &route);
    if (verdict != DIO_FOUND) {
        return push_failure(L, verdict);
    }
    lua_createtable(L, (int)route->count, 1);
    set_number(L, "length", length_of(route));
    for (uint32_t i = 0; i < route->count; i++) {
        lua_createtable(L, 0, 3);
        set_number(L, "x", route->items[i].x);
        set_number(L, "y", route->items[i].y);
        set_number(L, "z", route->items[i].z);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

// core.way_to(mover, x, y, z?, max_drop?) -> distance, dx, dy | nil, message
static int l_way_to(lua_State *L)
{
    uint32_t mover = check_mover(L, 1);
    dio_vec3 to = check_place(L, 2);
    dio_walker walker = dio_paths_walker(paths_of(L), mover, check_max_drop(L, 5));
    dio_vec3 from =
        dio_nodes_world_position(&dio_lua_scene(L)->nodes, mover_at(L, mover)->node.index);
    const dio_route *route;
    dio_verdict verdict = dio_paths_find(paths_of(L), walker, from, to, &route);
    if (verdict != DIO_FOUND) {
        return push_failure(L, verdict);
    }
    double length = length_of(route);
    dio_point first = dio_flat(route->items[0]), second = dio_flat(route->items[1]);
    dio_point leg = length < ARRIVED ? (dio_point){0, 0} : dio_point_between(first, second);
    double scale = fmax(dio_distance(first, second), BRAKING);
    lua_pushnumber(L, length);
    lua_pushnumber(L, leg.x / scale);
    lua_pushnumber(L, leg.y / scale);
    return 3;
}

// core.go_to(mover, x, y, z?, speed, max_drop?)
static int l_go_to(lua_State *L)
{
    dio_lua_require_simulation(L, "go_to");
    uint32_t mover = check_mover(L, 1);
    dio_vec3 place = check_place(L, 2);
    dio_paths_go_to(paths_of(L), mover, place, check_gait(L, 5));
    return 0;
}

// core.chase(mover, actor, speed, max_drop?)
static int l_chase(lua_State *L)
{
    dio_lua_require_simulation(L, "chase");
    uint32_t mover = check_mover(L, 1);
    dio_handle quarry = dio_slots_handle(&dio_lua_scene(L)->nodes.slots, dio_lua_check_actor(L, 2));
    dio_paths_chase(paths_of(L), mover, quarry, check_gait(L, 3));
    return 0;
}

// core.stop_mover(mover)
static int l_stop_mover(lua_State *L)
{
    dio_lua_require_simulation(L, "stop");
    dio_mover *mover = mover_at(L, check_mover(L, 1));
    mover->steered = false;
    mover->velocity.x = mover->velocity.y = 0;
    mover->axes_written |= DIO_AXIS_X | DIO_AXIS_Y;
    return 0;
}

// core.steer_movers(seconds)
static int l_steer_movers(lua_State *L)
{
    dio_lua_require_simulation(L, "steering");
    double started = dio_clock_seconds();
    dio_paths_steer(paths_of(L), dio_lua_length(L, 1, "dt"));
    dio_lua_script(L)->state.seconds_in_lua -= dio_clock_seconds() - started;
    return 0;
}

// core.take_path_outcome() -> actor, message?; or nothing
static int l_take_path_outcome(lua_State *L)
{
    dio_lua_require_simulation(L, "steering");
    dio_outcome outcome;
    if (!dio_paths_take_outcome(paths_of(L), &outcome)) {
        return 0;
    }
    dio_lua_push_node_object(L, mover_at(L, outcome.mover.index)->node.index);
    lua_pushstring(L, outcome.verdict == DIO_FOUND ? NULL : dio_verdict_text(outcome.verdict));
    return 2;
}

void dio_lua_open_paths(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"find_path", l_find_path},
        {"way_to", l_way_to},
        {"go_to", l_go_to},
        {"chase", l_chase},
        {"stop_mover", l_stop_mover},
        {"steer_movers", l_steer_movers},
        {"take_path_outcome", l_take_path_outcome},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
