// What the bindings of a Sprite's other fields need to know of its animation.
#ifndef DIO_LUA_ANIMATIONS_H
#define DIO_LUA_ANIMATIONS_H

#include "lua/context.h"

// The Sprite at index 1, whose animation is about to change. If its actor listens then that is part
// of the game, and so this raises outside a tick.
uint32_t dio_lua_check_animated(lua_State *L);

#endif
