// Loads the framework that is compiled into the program.
#ifndef DIO_LUA_FRAMEWORK_H
#define DIO_LUA_FRAMEWORK_H

#include "lua/context.h"

// Makes the sandbox and the bindings, and pushes the module diorama.runtime.
void dio_lua_open_framework(lua_State *L);

#endif
