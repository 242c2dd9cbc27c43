// The numbers that stand for a game's files in messages.
#ifndef DIO_LUA_NET_H
#define DIO_LUA_NET_H

#include "lua/context.h"
#include "lua/online.h"

// Made on first use. NULL, with `err` filled, if the game's files cannot be read.
const dio_catalog *dio_lua_catalog(lua_State *L, dio_error *err);

// From 1, or 0 for a file that has none. These raise if there can be no catalog.
uint64_t dio_lua_file_number(lua_State *L, const char *path);
const char *dio_lua_file_path(lua_State *L, uint64_t number); // Borrowed, or NULL.

#endif
