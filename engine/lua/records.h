// Reads the named fields of a table that a script passes. No metamethod runs, so no script can
// while a binding holds a pointer. Each raises with the field's name.
#ifndef DIO_LUA_RECORDS_H
#define DIO_LUA_RECORDS_H

#include "lua/context.h"

// Pushes the field, and says whether it is there. `table` counts from the bottom of the stack.
bool dio_lua_push_member(lua_State *L, int table, const char *name);

// These leave the stack as it was. One that is absent is `otherwise`.
double dio_lua_member_number(lua_State *L, int table, const char *name, double least, double most,
                             double otherwise);
int dio_lua_member_integer(lua_State *L, int table, const char *name, int least, int most,
                           int otherwise);
bool dio_lua_member_boolean(lua_State *L, int table, const char *name, bool otherwise);
dio_color dio_lua_member_color(lua_State *L, int table, const char *name, dio_color otherwise);
dio_point dio_lua_member_point(lua_State *L, int table, const char *name, dio_point otherwise);

// Its place in `choices`, which a NULL ends. One that is absent is 0.
int dio_lua_member_choice(lua_State *L, int table, const char *name, const char *const *choices);

// { 1, 2 }.
dio_point dio_lua_point(lua_State *L, int index, const char *what);

#endif
