// Replacements for the parts of Lua's library whose results differ from run to run.
#ifndef DIO_LUA_DETERMINISM_H
#define DIO_LUA_DETERMINISM_H

#include "lua/context.h"

// Keys come in one order: positive integers, other integers, floats, strings and booleans, each
// ascending, and then objects as they were made. The engine's own keys never come.
int dio_lua_pairs(lua_State *L);
int dio_lua_next(lua_State *L); // Its upvalue is a table with weak keys.

int dio_lua_sort(lua_State *L); // Stable.

int dio_lua_random(lua_State *L);
int dio_lua_randomseed(lua_State *L);

#endif
