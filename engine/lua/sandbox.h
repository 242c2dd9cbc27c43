// The globals that scripts get: an allow-list of Lua's library, and an error for any other name.
#ifndef DIO_LUA_SANDBOX_H
#define DIO_LUA_SANDBOX_H

#include "lua/context.h"

// Makes the state's globals, which are the game's. Pushes a copy of them for the framework, so that
// a game that changes `table.insert` changes only its own; and then Lua's own `next`.
void dio_lua_open_sandbox(lua_State *L);

#endif
