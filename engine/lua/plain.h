// Plain Lua data as bytes, and back. docs/saves.md gives the format. No script runs in either.
#ifndef DIO_LUA_PLAIN_H
#define DIO_LUA_PLAIN_H

#include "lua/context.h"

enum { DIO_DEEPEST_PLAIN_DATA = 1000 };

typedef enum dio_plain_tag {
    DIO_PLAIN_NIL, // Also ends a table, in place of a key.
    DIO_PLAIN_FALSE,
    DIO_PLAIN_TRUE,
    DIO_PLAIN_INTEGER,
    DIO_PLAIN_FLOAT,
    DIO_PLAIN_STRING,
    DIO_PLAIN_TABLE,
    DIO_PLAIN_SAME_TABLE,
} dio_plain_tag;

// Pushes a value's bytes as a string. Raises, with the path from `name` to the cause, if it is not
// plain data or would take more than `most` bytes.
void dio_lua_pack(lua_State *L, int index, const char *name, size_t most);

// Pushes the value, and returns true; or returns false with the stack as it was. Any bytes are
// safe.
bool dio_lua_unpack(lua_State *L, const char *data, size_t size, dio_error *err);

#endif
