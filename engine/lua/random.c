#include "lua/determinism.h"

// Drawing happens a different number of times on every machine, so it has a stream of its own.
static dio_random *current_stream(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    return script->phase == DIO_PHASE_SIMULATE ? &script->simulation_random
                                               : &script->drawing_random;
}

int dio_lua_random(lua_State *L)
{
    int count = lua_gettop(L);
    if (count == 0) {
        lua_pushnumber(L, dio_random_share(current_stream(L)));
        return 1;
    }
    luaL_argcheck(L, count <= 2, 3, "expected at most two arguments");
    lua_Integer least = count == 2 ? luaL_checkinteger(L, 1) : 1;
    lua_Integer most = luaL_checkinteger(L, count);
    if (count == 1 && most == 0) {
        least = LUA_MININTEGER;
        most = LUA_MAXINTEGER;
    }
    luaL_argcheck(L, least <= most, count, "interval is empty");
    uint64_t drawn = dio_random_up_to(current_stream(L), (uint64_t)most - (uint64_t)least);
    drawn += (uint64_t)least;
    lua_pushinteger(L, (lua_Integer)drawn);
    return 1;
}

int dio_lua_randomseed(lua_State *L)
{
    luaL_argcheck(L, !lua_isnone(L, 1), 1, "a seed is needed; the engine has already chosen one");
    uint64_t seed = (uint64_t)luaL_checkinteger(L, 1);
    uint64_t more = (uint64_t)luaL_optinteger(L, 2, 0);
    *current_stream(L) = dio_random_seeded(seed ^ (more << 32 | more >> 32));
    return 0;
}
