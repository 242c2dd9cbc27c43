// Hits and groups, as the bindings of movers, contacts and queries all pass them.
#ifndef DIO_LUA_TOUCHES_H
#define DIO_LUA_TOUCHES_H

#include "lua/context.h"

// An integer with a bit for each.
dio_groups dio_lua_groups(lua_State *L, int index);

// Pushes a hit with its place, normal and actor, and for a tile its cell; then the serial of the
// map that it was on and the layer's index, or two nils.
void dio_lua_push_touch(lua_State *L, const dio_touch *touch, const char *measure, double amount);

#endif
