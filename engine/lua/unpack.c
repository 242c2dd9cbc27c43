#include <math.h>
#include <string.h>

#include "lua/plain.h"

typedef struct unpacker {
    lua_State *L;
    const uint8_t *at, *end;
    int tables_at; // Those that have ended, in order. So no reference can make a cycle.
    lua_Integer table_count;
    bool is_message;
} unpacker;

static bool take_count(unpacker *from, uint64_t *count)
{
    *count = 0;
    for (int shift = 0; shift < 64 && from->at < from->end; shift += 7) {
        *count |= (uint64_t)(*from->at & 127) << shift;
        if (*from->at++ < 128) {
            return true;
        }
    }
    return false;
}

static bool push_float(unpacker *from)
{
    if (from->end - from->at < 8) {
        return false;
    }
    uint64_t bits = 0;
    for (int i = 0; i < 8; i++) {
        bits |= (uint64_t)*from->at++ << 8 * i;
    }
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    lua_pushnumber(from->L, number);
    return true;
}

// One that means nothing here, such as an actor that has since ended, is nil.
static void push_object(lua_State *L, uint64_t number)
{
    if (lua_getfield(L, LUA_REGISTRYINDEX, DIO_LUA_OBJECT_OF) != LUA_TNIL) {
        lua_pushinteger(L, (lua_Integer)number);
        lua_call(L, 1, 1);
    }
}

static bool push_counted(unpacker *from, dio_plain_tag tag)
{
    uint64_t count = 0;
    if (!take_count(from, &count)) {
        return false;
    }
    if (tag == DIO_PLAIN_INTEGER) {
        lua_pushinteger(from->L, (lua_Integer)(count >> 1 ^ (count & 1 ? UINT64_MAX : 0)));
        return true;
    }
    if (tag == DIO_PLAIN_SAME_TABLE) {
        return !from->is_message &&
               lua_rawgeti(from->L, from->tables_at, (lua_Integer)count) == LUA_TTABLE;
    }
    if (tag == DIO_PLAIN_REFERENCE) {
        if (from->is_message) {
            push_object(from->L, count);
        }
        return from->is_message;
    }
    if (count > (uint64_t)(from->end - from->at)) {
        return false;
    }
    lua_pushlstring(from->L, (const char *)from->at, count);
    from->at += count;
    return true;
}

static bool can_be_key(lua_State *L)
{
    return !lua_istable(L, -1) && !(lua_type(L, -1) == LUA_TNUMBER && isnan(lua_tonumber(L, -1)));
}

static bool push_value(unpacker *from, int depth);

static bool push_table(unpacker *from, int depth) // NOLINT(misc-no-recursion): the depth is limited
{
    lua_State *L = from->L;
    bool is_too_much = from->is_message ? depth == DIO_DEEPEST_MESSAGE ||
                                              ++from->table_count > DIO_MOST_MESSAGE_TABLES
                                        : depth == DIO_DEEPEST_PLAIN_DATA;
    if (is_too_much || !lua_checkstack(L, 5)) {
        return false;
    }
    lua_newtable(L);
    while (from->at < from->end && *from->at != DIO_PLAIN_REFERENCE &&
           push_value(from, depth + 1)) {
        if (lua_isnil(L, -1) && from->is_message) {
            lua_pop(L, 1);
            return true;
        }
        if (lua_isnil(L, -1)) {
            lua_copy(L, -2, -1);
            lua_rawseti(L, from->tables_at, ++from->table_count);
            return true;
        }
        if (!can_be_key(L) || !push_value(from, depth + 1)) {
            break;
        }
        lua_rawset(L, -3);
    }
    return false;
}

static bool push_value(unpacker *from, int depth) // NOLINT(misc-no-recursion)
{
    if (from->at == from->end) {
        return false;
    }
    dio_plain_tag tag = *from->at++;
    switch (tag) {
    case DIO_PLAIN_NIL:
        lua_pushnil(from->L);
        return true;
    case DIO_PLAIN_FALSE:
    case DIO_PLAIN_TRUE:
        lua_pushboolean(from->L, tag == DIO_PLAIN_TRUE);
        return true;
    case DIO_PLAIN_FLOAT:
        return push_float(from);
    case DIO_PLAIN_INTEGER:
    case DIO_PLAIN_STRING:
    case DIO_PLAIN_SAME_TABLE:
    case DIO_PLAIN_REFERENCE:
        return push_counted(from, tag);
    case DIO_PLAIN_TABLE:
        return push_table(from, depth);
    default:
        return false;
    }
}

bool dio_lua_unpack(lua_State *L, const char *data, size_t size, dio_error *err)
{
    const uint8_t *start = (const uint8_t *)data;
    lua_newtable(L);
    unpacker from = {L, start, start + size, lua_gettop(L), 0, false};
    if (!push_value(&from, 0) || from.at != from.end) {
        lua_settop(L, from.tables_at - 1);
        return dio_fail(err, "its contents make no sense at byte %td", from.at - start);
    }
    lua_remove(L, from.tables_at);
    return true;
}

static int decode(lua_State *L, const char *data, size_t size, int most, dio_error *err)
{
    const uint8_t *start = (const uint8_t *)data;
    unpacker from = {.L = L, .at = start, .end = start + size, .is_message = true};
    int top = lua_gettop(L);
    bool is_sound = size > 0 && lua_checkstack(L, most + 2);
    while (is_sound && from.at < from.end) {
        is_sound = lua_gettop(L) - top < most && push_value(&from, 0);
    }
    if (!is_sound) {
        lua_settop(L, top);
        dio_error_set(err, "it makes no sense at byte %td", from.at - start);
        return -1;
    }
    return lua_gettop(L) - top;
}

bool dio_lua_decode(lua_State *L, const char *data, size_t size, dio_error *err)
{
    return decode(L, data, size, 1, err) == 1;
}

int dio_lua_decode_all(lua_State *L, const char *data, size_t size, dio_error *err)
{
    return decode(L, data, size, DIO_MOST_MESSAGE_VALUES, err);
}
