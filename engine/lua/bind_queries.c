// What is where. Each query ends with a filter, as five values: z?, height?, the groups to ignore,
// an actor to skip or nil, and solid?.
#include <math.h>

#include "lua/arguments.h"
#include "lua/objects.h"
#include "lua/touches.h"

static dio_querier *querier_of(lua_State *L)
{
    return &dio_lua_script(L)->querier;
}

static double number_or(lua_State *L, int index, const char *what, double otherwise)
{
    return lua_isnoneornil(L, index) ? otherwise : dio_lua_number(L, index, what);
}

// With neither a z nor a height it takes in all heights, or else only the ground.
static dio_filter check_filter(lua_State *L, int index, bool all_heights)
{
    dio_filter filter = {.bottom = number_or(L, index, "z", 0), .skip = DIO_NONE};
    filter.top = filter.bottom;
    if (!lua_isnoneornil(L, index + 1)) {
        filter.top += dio_lua_length(L, index + 1, "height");
    } else if (all_heights && lua_isnoneornil(L, index)) {
        filter.bottom = -INFINITY;
        filter.top = INFINITY;
    }
    filter.ignores = dio_lua_groups(L, index + 2);
    if (!lua_isnoneornil(L, index + 3)) {
        filter.skip = dio_lua_check_actor(L, index + 3);
    }
    if (!lua_isnoneornil(L, index + 4)) {
        filter.skips_non_solid = dio_lua_boolean(L, index + 4, "solid");
        filter.skips_solid = !filter.skips_non_solid;
    }
    return filter;
}

static dio_bounds check_box(lua_State *L)
{
    dio_bounds bounds;
    bounds.left = dio_lua_number(L, 1, "x");
    bounds.top = dio_lua_number(L, 2, "y");
    bounds.right = bounds.left + dio_lua_length(L, 3, "width");
    bounds.bottom = bounds.top + dio_lua_length(L, 4, "depth");
    return bounds;
}

// core.find_actors(x, y, width, depth, radius, filter...) -> a list
static int l_find_actors(lua_State *L)
{
    dio_zone zone = {.bounds = check_box(L)};
    zone.radius = dio_lua_length(L, 5, "radius");
    dio_filter filter = check_filter(L, 6, true);
    dio_query_actors(querier_of(L), zone, &filter);
    const dio_indices *found = &querier_of(L)->found;
    lua_createtable(L, (int)found->count, 0);
    for (uint32_t i = 0; i < found->count; i++) {
        dio_lua_push_node_object(L, found->items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

// core.is_blocked(x, y, width, depth, filter...) -> boolean
static int l_is_blocked(lua_State *L)
{
    dio_bounds bounds = check_box(L);
    dio_filter filter = check_filter(L, 5, false);
    lua_pushboolean(L, dio_query_blocked(querier_of(L), bounds, &filter));
    return 1;
}

// core.raycast(x, y, z?, x, y, z?, filter...) -> a touch's three values, or nil
// The filter's height raises both ends.
static int l_raycast(lua_State *L)
{
    dio_vec3 from;
    dio_vec3 to;
    from.x = dio_lua_number(L, 1, "the start's x");
    from.y = dio_lua_number(L, 2, "the start's y");
    from.z = number_or(L, 3, "the start's z", 0);
    to.x = dio_lua_number(L, 4, "the end's x");
    to.y = dio_lua_number(L, 5, "the end's y");
    to.z = number_or(L, 6, "the end's z", from.z);
    dio_filter filter = check_filter(L, 7, false);
    from.z += filter.top;
    to.z += filter.top;
    dio_touch touch;
    if (!dio_query_ray(querier_of(L), from, to, &filter, &touch)) {
        lua_pushnil(L);
        return 1;
    }
    dio_vec3 way = {touch.at.x - from.x, touch.at.y - from.y, touch.at.z - from.z};
    dio_lua_push_touch(L, &touch, "distance", sqrt(way.x * way.x + way.y * way.y + way.z * way.z));
    return 3;
}

void dio_lua_open_queries(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"find_actors", l_find_actors},
        {"is_blocked", l_is_blocked},
        {"raycast", l_raycast},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
