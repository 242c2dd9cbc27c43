// The way into Lua, for the tools in this folder that have entries of their own.
#ifndef DIO_LUA_ENTRY_H
#define DIO_LUA_ENTRY_H

#include "lua/context.h"

// Runs `entry` under the guard, with `argument` as a light userdata at index 1. It may change the
// game, as a tick may.
bool dio_script_simulate(dio_script *script, lua_CFunction entry, const void *argument);

// Of diorama.runtime, which must have been opened.
void dio_lua_push_runtime_function(lua_State *L, const char *name);

// On a tool's behalf: a failure goes to `err`, and the game's own error, or lack of one, stays.
bool dio_script_enter_aside(dio_script *script, dio_phase phase, lua_CFunction entry,
                            const void *argument, dio_error *err);

// Once, for a command that takes the place of a run.
void dio_lua_open_runtime(lua_State *L);

#endif
