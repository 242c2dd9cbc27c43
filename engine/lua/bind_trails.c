// What a client needs to move its own pawn ahead of the server, and to be put right.
#include <string.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "motion/boxes.h"
#include "motion/disguise.h"
#include "motion/trail.h"

#define TRAIL_TYPE "dio.Trail"

enum { ON_GROUND = 1, DROPS = 2, RIDES = 4, ALL_FLAGS = 7 };

static const double SLOWEST_PACE = 0.1, FASTEST_PACE = 1.5;

typedef struct forecast {
    dio_trail trail;
    dio_disguise disguise;
} forecast;

static dio_venue venue_of(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    return (dio_venue){script->stepper, script->engine.movers, &script->engine.scene->nodes,
                       script->engine.scene->terrain};
}

static forecast *check_forecast(lua_State *L)
{
    forecast *held = luaL_checkudata(L, 1, TRAIL_TYPE);
    dio_lua_require_simulation(L, "using a trail");
    if (!dio_slots_holds(&dio_lua_scene(L)->nodes.slots, held->trail.node)) {
        dio_lua_raise(L, "the trail's actor was destroyed");
    }
    return held;
}

static void push_vec3(lua_State *L, dio_vec3 vector)
{
    lua_pushnumber(L, vector.x);
    lua_pushnumber(L, vector.y);
    lua_pushnumber(L, vector.z);
}

static dio_vec3 check_vec3(lua_State *L, int index, const char *what)
{
    dio_vec3 vector;
    vector.x = dio_lua_number(L, index, what);
    vector.y = dio_lua_number(L, index + 1, what);
    vector.z = dio_lua_number(L, index + 2, what);
    return vector;
}

// core.bearing(actor) -> flags, x, y, z, vx, vy, vz, and on a platform: that actor, x, y, z
static int l_bearing(lua_State *L)
{
    dio_venue venue = venue_of(L);
    dio_bearing bearing = dio_bearing_of(venue.movers, venue.nodes, dio_lua_check_actor(L, 1));
    lua_pushinteger(L, (bearing.on_ground ? ON_GROUND : 0) | (bearing.drops ? DROPS : 0) |
                           (bearing.rides ? RIDES : 0));
    push_vec3(L, bearing.at);
    push_vec3(L, bearing.velocity);
    if (!bearing.platform.generation) {
        return 7;
    }
    dio_lua_push_node_object(L, bearing.platform.index);
    push_vec3(L, bearing.base);
    return 11;
}

static dio_bearing check_bearing(lua_State *L, int index)
{
    int flags = dio_lua_integer_in(L, index, "the flags", 0, ALL_FLAGS);
    dio_bearing bearing = {
        .on_ground = flags & ON_GROUND, .drops = flags & DROPS, .rides = flags & RIDES};
    bearing.at = check_vec3(L, index + 1, "a position");
    bearing.velocity = check_vec3(L, index + 4, "a velocity");
    if (!lua_isnoneornil(L, index + 7)) {
        bearing.platform =
            dio_slots_handle(&dio_lua_scene(L)->nodes.slots, dio_lua_check_actor(L, index + 7));
        bearing.base = check_vec3(L, index + 8, "a position");
    }
    return bearing;
}

// core.was_teleported(actor) -> whether it was, or was made, in this tick
static int l_was_teleported(lua_State *L)
{
    lua_pushboolean(L, dio_lua_scene(L)->nodes.items[dio_lua_check_actor(L, 1)].just_placed);
    return 1;
}

// core.new_trail(actor) -> trail
static int l_new_trail(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    forecast *held = lua_newuserdatauv(L, sizeof *held, 0);
    memset(held, 0, sizeof *held);
    luaL_setmetatable(L, TRAIL_TYPE);
    dio_venue venue = venue_of(L);
    dio_trail_start(&held->trail, &venue, node);
    return 1;
}

// core.resume_trail(trail), at the start of a tick
static int l_resume_trail(lua_State *L)
{
    forecast *held = check_forecast(L);
    dio_venue venue = venue_of(L);
    dio_disguise_take_off(&held->disguise, &venue, held->trail.node.index);
    dio_trail_begin_tick(&held->trail, &venue);
    return 0;
}

// core.note_step(trail) before the movers step, and core.note_step(trail, seconds) after
static int l_note_step(lua_State *L)
{
    forecast *held = check_forecast(L);
    dio_venue venue = venue_of(L);
    if (lua_isnoneornil(L, 2)) {
        dio_trail_before_step(&held->trail, &venue);
    } else {
        dio_trail_after_step(&held->trail, &venue, dio_lua_length(L, 2, "dt"));
    }
    return 0;
}

// core.close_trail(trail), when the tick's scripts have run
static int l_close_trail(lua_State *L)
{
    dio_venue venue = venue_of(L);
    dio_trail_end_tick(&check_forecast(L)->trail, &venue);
    return 0;
}

// core.correct_trail(trail, age, most_hidden, what core.bearing returns...)
static int l_correct_trail(lua_State *L)
{
    forecast *held = check_forecast(L);
    int age = dio_lua_integer_in(L, 2, "age", 0, INT_MAX);
    double most_hidden = dio_lua_length(L, 3, "the most that is hidden");
    dio_venue venue = venue_of(L);
    uint32_t node = held->trail.node.index;
    dio_vec3 was = venue.nodes->positions[node];
    if (!dio_trail_correct(&held->trail, &venue, age, check_bearing(L, 4))) {
        return 0;
    }
    dio_vec3 *error = &held->disguise.error;
    *error = dio_vec3_plus(*error, dio_vec3_minus(was, venue.nodes->positions[node]));
    if (dio_vec3_length(*error) > most_hidden || venue.nodes->items[node].just_placed) {
        dio_nodes_cut(venue.nodes, node);
    }
    return 0;
}

// core.disguise_trail(trail, seconds), last of all
static int l_disguise_trail(lua_State *L)
{
    forecast *held = check_forecast(L);
    dio_venue venue = venue_of(L);
    dio_disguise_put_on(&held->disguise, &venue, held->trail.node.index,
                        dio_lua_length(L, 2, "dt"));
    return 0;
}

// core.set_pace(share)
static int l_set_pace(lua_State *L)
{
    dio_lua_script(L)->state.haste =
        dio_lua_number_in(L, 1, "the pace", SLOWEST_PACE, FASTEST_PACE) - 1;
    return 0;
}

void dio_lua_open_trails(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"bearing", l_bearing},
        {"was_teleported", l_was_teleported},
        {"new_trail", l_new_trail},
        {"resume_trail", l_resume_trail},
        {"note_step", l_note_step},
        {"close_trail", l_close_trail},
        {"correct_trail", l_correct_trail},
        {"disguise_trail", l_disguise_trail},
        {"set_pace", l_set_pace},
        {NULL, NULL},
    };
    luaL_newmetatable(L, TRAIL_TYPE);
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
}
