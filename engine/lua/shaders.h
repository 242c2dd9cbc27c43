// Shaders, for the bindings of what wears one.
#ifndef DIO_LUA_SHADERS_H
#define DIO_LUA_SHADERS_H

#include "lua/context.h"

// Takes a Shader, a path, which makes a new one, or nil, which gives NULL. The result stays alive
// until the same wearer, which is any number that is its own, takes another.
const dio_shader *dio_lua_wear_shader(lua_State *L, int index, lua_Integer wearer);

// Pushes the Shader that a wearer took last, which must not have been nil.
void dio_lua_push_worn_shader(lua_State *L, lua_Integer wearer);

// Lets the wearer's shader go, if it has one.
void dio_lua_shed_shader(lua_State *L, lua_Integer wearer);

// A sprite's number is its index, and camera n's is DIO_LUA_FIRST_CAMERA_WEARER - n.
enum { DIO_LUA_VIEW_WEARER = -1, DIO_LUA_FIRST_CAMERA_WEARER = -2 };

#endif
