// Plain Lua data as bytes, and back. docs/formats.md describes them. No script runs in either.
#ifndef DIO_LUA_PLAIN_H
#define DIO_LUA_PLAIN_H

#include "lua/context.h"

enum {
    DIO_DEEPEST_PLAIN_DATA = 1000,
    DIO_DEEPEST_MESSAGE = 32,
    DIO_MOST_MESSAGE_VALUES = 32,      // Side by side, as arguments are.
    DIO_MOST_MESSAGE_TABLES = 1 << 19, // Two bytes make one, which takes far more than that.
};

typedef enum dio_plain_tag {
    DIO_PLAIN_NIL, // Also ends a table, in place of a key.
    DIO_PLAIN_FALSE,
    DIO_PLAIN_TRUE,
    DIO_PLAIN_INTEGER,
    DIO_PLAIN_FLOAT,
    DIO_PLAIN_STRING,
    DIO_PLAIN_TABLE,
    DIO_PLAIN_SAME_TABLE, // Only in saves.
    DIO_PLAIN_REFERENCE,  // Only in messages.
} dio_plain_tag;

// Pushes a value's bytes as a string. Raises, with the path from `name` to the cause, if it is not
// plain data or would take more than `most` bytes.
void dio_lua_pack(lua_State *L, int index, const char *name, size_t most);

// Pushes the value, and returns true; or returns false with the stack as it was. Any bytes are
// safe.
bool dio_lua_unpack(lua_State *L, const char *data, size_t size, dio_error *err);

// Messages are the same, but that a table is written each time it is met, so that no small one can
// stand for a huge tree; and that an object is written as a number. The two functions in the
// registry under these names, which are the only scripts that run, turn one into the other.
#define DIO_LUA_NUMBER_OF "diorama.number_of"
#define DIO_LUA_OBJECT_OF "diorama.object_of"

void dio_lua_encode(lua_State *L, int index, const char *name, size_t most);
bool dio_lua_decode(lua_State *L, const char *data, size_t size, dio_error *err);

// For all the values from `first` to the top. Decoding returns how many it pushed, or -1.
void dio_lua_encode_all(lua_State *L, int first, const char *name, size_t most);
int dio_lua_decode_all(lua_State *L, const char *data, size_t size, dio_error *err);

#endif
