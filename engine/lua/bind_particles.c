// Bursts of particles, and an Emitter's fields.
#include "lua/arguments.h"
#include "lua/effects.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "platform/clock.h"

static dio_emitters *emitters_of(lua_State *L)
{
    return &dio_lua_scene(L)->emitters;
}

static dio_emitter *check_emitter(lua_State *L)
{
    uint32_t emitter = dio_lua_check_part(L, 1, DIO_LUA_EMITTER);
    return &emitters_of(L)->all.items[emitter];
}

static double number_or_zero(lua_State *L, int index, const char *what)
{
    return lua_isnoneornil(L, index) ? 0 : dio_lua_number(L, index, what);
}

// Also tells the particles which way is down, which may have changed since the tick began.
static int begin_burst(lua_State *L, int count_index)
{
    dio_lua_require_simulation(L, "burst");
    dio_lua_scene(L)->particles.air.side_view = dio_lua_script(L)->engine.movers->side_view;
    return lua_isnoneornil(L, count_index)
               ? -1
               : dio_lua_integer_in(L, count_index, "count", 0, DIO_MOST_PARTICLES);
}

// core.burst(effect, x, y, z, direction, count)
static int l_burst(lua_State *L)
{
    dio_burst burst = {.effect = dio_lua_check_effect(L, 1)};
    burst.at.x = dio_lua_number(L, 2, "x");
    burst.at.y = dio_lua_number(L, 3, "y");
    burst.at.z = number_or_zero(L, 4, "z");
    burst.direction = number_or_zero(L, 5, "direction");
    burst.count = begin_burst(L, 6);
    dio_particles_burst(&dio_lua_scene(L)->particles, burst);
    return 0;
}

// core.make_emitter(emitter), which has its node
static int l_make_emitter(lua_State *L)
{
    dio_lua_check_part(L, 1, DIO_LUA_NODE);
    dio_handle emitter;
    dio_error err;
    if (!dio_emitters_add(emitters_of(L), dio_lua_handle(L, 1, DIO_LUA_NODE), &emitter, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_lua_set_handle(L, 1, DIO_LUA_EMITTER, emitter);
    return 0;
}

// core.remove_emitter(emitter)
static int l_remove_emitter(lua_State *L)
{
    dio_handle emitter = dio_lua_handle(L, 1, DIO_LUA_EMITTER);
    if (dio_slots_holds(&emitters_of(L)->slots, emitter)) {
        dio_emitters_remove(emitters_of(L), emitter.index);
    }
    return 0;
}

// core.activate_emitter(emitter, active)
static int l_activate_emitter(lua_State *L)
{
    dio_emitter *emitter = check_emitter(L);
    emitter->active = lua_toboolean(L, 2);
    emitter->wait = emitter->active ? emitter->wait : 0;
    return 0;
}

// core.set_effect(emitter, effect or nil)
static int l_set_effect(lua_State *L)
{
    dio_lua_require_simulation(L, "setting effect");
    dio_emitter *emitter = check_emitter(L);
    dio_effect *effect = lua_isnoneornil(L, 2) ? NULL : dio_effect_hold(dio_lua_check_effect(L, 2));
    dio_effect_release(emitter->effect);
    emitter->effect = effect;
    return 0;
}

// core.burst_emitter(emitter, count)
static int l_burst_emitter(lua_State *L)
{
    uint32_t emitter = dio_lua_check_part(L, 1, DIO_LUA_EMITTER);
    dio_emitters_burst(emitters_of(L), emitter, begin_burst(L, 2));
    return 0;
}

// core.run_emitters()
static int l_run_emitters(lua_State *L)
{
    double started = dio_clock_seconds();
    dio_emitters_run(emitters_of(L));
    dio_lua_script(L)->state.seconds_in_lua -= dio_clock_seconds() - started;
    return 0;
}

static int get_rate(lua_State *L)
{
    lua_pushnumber(L, check_emitter(L)->rate);
    return 1;
}

static int set_rate(lua_State *L)
{
    dio_lua_require_simulation(L, "setting rate");
    double rate = dio_lua_number_in(L, 2, "rate", 0, 1e6);
    check_emitter(L)->rate = rate;
    return 0;
}

void dio_lua_open_particles(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_effect", dio_lua_make_effect},
        {"burst", l_burst},
        {"make_emitter", l_make_emitter},
        {"remove_emitter", l_remove_emitter},
        {"activate_emitter", l_activate_emitter},
        {"set_effect", l_set_effect},
        {"burst_emitter", l_burst_emitter},
        {"run_emitters", l_run_emitters},
        {NULL, NULL},
    };
    static const dio_lua_field fields[] = {{"rate", get_rate, set_rate, 0}, {0}};
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "emitter_fields", fields);
}
