// Stand-ins for those of Lua's functions that could escape the guard. Each has Lua's own as its
// upvalue.
#ifndef DIO_LUA_GUARDED_H
#define DIO_LUA_GUARDED_H

#include <lua.h>

// A hook is set on one coroutine, so the guard must know which is running.
int dio_lua_resume(lua_State *L);
int dio_lua_wrap(lua_State *L);
int dio_lua_close(lua_State *L);

// No hook runs in the handler of an error that a hook raised.
int dio_lua_xpcall(lua_State *L);

// These could loop in C for ever, with no call and no allocation.
int dio_lua_rep(lua_State *L);
int dio_lua_move(lua_State *L);
int dio_lua_insert(lua_State *L);
int dio_lua_remove(lua_State *L);

#endif
