// A script's description of an effect, and the userdata that it is read into.
#ifndef DIO_LUA_EFFECTS_H
#define DIO_LUA_EFFECTS_H

#include "lua/context.h"

// core.make_effect(description, splash) -> effect
int dio_lua_make_effect(lua_State *L);

// Borrowed while the value is on the stack.
dio_effect *dio_lua_check_effect(lua_State *L, int index);

#endif
