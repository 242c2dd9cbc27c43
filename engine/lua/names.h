// Values as text, with no address in it: an address differs from run to run.
#ifndef DIO_LUA_NAMES_H
#define DIO_LUA_NAMES_H

#include "lua/context.h"

// Pushes what the game's tostring gives.
const char *dio_lua_push_text(lua_State *L, int index);

// Pushes a value as an error message shows it. Runs none of the game's code.
const char *dio_lua_push_description(lua_State *L, int index);

// The game's tostring, print and string.format. The last has Lua's own as its upvalue.
int dio_lua_tostring(lua_State *L);
int dio_lua_print(lua_State *L);
int dio_lua_format(lua_State *L);

#endif
