// Lua's own records, read in place. Through its interface, each argument or field costs two or
// three calls, and a crowd's hooks spend most of their time in those. No other file knows these
// layouts, which all of Lua 5.4 shares; `dio_lua_check_innards` holds them against the real one.
//
// Only the stack is ever written. A pointer into it or into a table is good until Lua next runs or
// allocates.
#ifndef DIO_LUA_INNARDS_H
#define DIO_LUA_INNARDS_H

#include <lua.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

_Static_assert(LUA_VERSION_NUM == 504, "check these against the new Lua's lobject.h and lstate.h");

// A type, then a variant of it, then whether it is collected.
enum {
    DIO_TAG_TYPE_MASK = 0x0f,
    DIO_TAG_POINTER = LUA_TLIGHTUSERDATA,
    DIO_TAG_INTEGER = LUA_TNUMBER,
    DIO_TAG_FLOAT = LUA_TNUMBER | 0x10,
    DIO_TAG_NAME = LUA_TSTRING | 0x40,
    DIO_TAG_TABLE = LUA_TTABLE | 0x40,
    DIO_TAG_C_CLOSURE = LUA_TFUNCTION | 0x20 | 0x40,
};

// A short string. Lua keeps one of each, so two are equal only if they are the same.
typedef struct dio_name {
    const void *next;
    uint8_t tag, marked, extra, length;
    unsigned hash;
} dio_name;

typedef union dio_payload {
    const dio_name *name;
    const struct dio_raw_table *table;
    const struct dio_closure *closure;
    const void *pointer;
    lua_Integer integer;
    lua_Number number;
} dio_payload;

typedef struct dio_value {
    dio_payload as;
    uint8_t tag;
} dio_value;

typedef struct dio_raw_entry {
    dio_payload value;
    uint8_t value_tag, key_tag;
    int next; // The distance to another whose key has the same place, or 0.
    dio_payload key;
} dio_raw_entry;

typedef struct dio_raw_table {
    const void *next;
    uint8_t tag, marked, flags, entry_bits;
    unsigned array_limit;
    const void *array;
    const dio_raw_entry *entries, *last_free;
    const struct dio_raw_table *metatable;
} dio_raw_table;

// Of a C function.
typedef struct dio_closure {
    const void *next;
    uint8_t tag, marked, upvalue_count;
    const void *gray_list;
    lua_CFunction function;
    dio_value upvalues[];
} dio_closure;

typedef struct dio_thread {
    const void *next;
    uint8_t tag, marked, status, allows_hooks;
    unsigned short calls;
    dio_value *top;
    const void *shared;
    const struct dio_call {
        dio_value *function; // Its arguments follow it.
    } * call;
} dio_thread;

// Raises if this Lua is not laid out as above.
void dio_lua_check_innards(lua_State *L);

static inline int dio_value_type(dio_value value)
{
    return value.tag & DIO_TAG_TYPE_MASK;
}

static inline bool dio_value_is_nil(dio_value value)
{
    return dio_value_type(value) == LUA_TNIL;
}

// Nil above the top. The index is not a pseudo-index.
static inline dio_value dio_lua_peek(lua_State *L, int index)
{
    const dio_thread *thread = (const dio_thread *)L;
    const dio_value *at = index > 0 ? thread->call->function + index : thread->top + index;
    return at < thread->top ? (dio_value){at->as, at->tag} : (dio_value){0};
}

// Of the running C closure, counted from 1.
static inline dio_value dio_lua_upvalue(lua_State *L, int number)
{
    return ((const dio_thread *)L)->call->function->as.closure->upvalues[number - 1];
}

// The index is from 1 to the top.
static inline void dio_lua_put(lua_State *L, int index, dio_value value)
{
    // Lua keeps other things in what looks like a value's padding.
    dio_value *at = ((dio_thread *)L)->call->function + index;
    at->as = value.as;
    at->tag = value.tag;
}

static inline void dio_lua_push(lua_State *L, dio_value value)
{
    dio_value *at = ((dio_thread *)L)->top++;
    at->as = value.as;
    at->tag = value.tag;
}

static inline void dio_lua_push_float(lua_State *L, double number)
{
    dio_lua_push(L, (dio_value){{.number = number}, DIO_TAG_FLOAT});
}

// Like lua_settop, for a function that has no slot to be closed.
static inline void dio_lua_keep(lua_State *L, int count)
{
    dio_thread *thread = (dio_thread *)L;
    dio_value *top = thread->call->function + count + 1;
    for (dio_value *at = thread->top; at < top; at++) {
        at->tag = LUA_TNIL;
    }
    thread->top = top;
}

static inline size_t dio_raw_table_entry_count(const dio_raw_table *table)
{
    return (size_t)1 << table->entry_bits;
}

static inline dio_value dio_raw_entry_value(const dio_raw_entry *entry)
{
    // An entry that is empty holds a variant of nil that must not reach the stack.
    bool is_empty = (entry->value_tag & DIO_TAG_TYPE_MASK) == LUA_TNIL;
    return (dio_value){entry->value, is_empty ? LUA_TNIL : entry->value_tag};
}

// Like lua_rawget.
static inline dio_value dio_raw_table_get(const dio_raw_table *table, const dio_name *name)
{
    const dio_raw_entry *entry =
        &table->entries[name->hash & (dio_raw_table_entry_count(table) - 1)];
    for (; entry->key_tag != DIO_TAG_NAME || entry->key.name != name; entry += entry->next) {
        if (entry->next == 0) {
            return (dio_value){0};
        }
    }
    return dio_raw_entry_value(entry);
}

#endif
