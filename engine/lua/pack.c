#include <ctype.h>
#include <string.h>

#include "lua/errors.h"
#include "lua/names.h"
#include "lua/plain.h"

enum { KEYS_SHOWN = 12, FIRST_CAPACITY = 1280 };

// Bytes that outgrow the C stack are a userdata, so that an error cannot leak them.
typedef struct packer {
    lua_State *L;
    const char *name;
    bool is_message;
    char *bytes;
    size_t size, capacity, most;
    int root_at, bytes_at;
    int tables_at; // Gives each table's number once it is written, and minus its depth until then.
    lua_Integer table_count;
    int depth;
    int *keys_at; // On the stack: the way to the present value.
} packer;

static bool is_identifier(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (!isalnum((unsigned char)text[i]) && text[i] != '_') {
            return false;
        }
    }
    return length > 0 && length <= 40 && !isdigit((unsigned char)text[0]);
}

// Pushes the first `depth` keys as they would be written, as in value.party[2].name.
static const char *push_path(const packer *pack, int depth)
{
    lua_State *L = pack->L;
    dio_error path;
    dio_error_set(&path, "%s", pack->name);
    for (int i = 0; i < depth && i < KEYS_SHOWN; i++) {
        int key = pack->keys_at[i];
        if (lua_type(L, key) == LUA_TSTRING &&
            is_identifier(lua_tostring(L, key), lua_rawlen(L, key))) {
            dio_error_set(&path, "%s.%s", path.message, lua_tostring(L, key));
        } else {
            dio_error_set(&path, "%s[%s]", path.message, dio_lua_push_description(L, key));
            lua_pop(L, 1);
        }
    }
    return lua_pushfstring(L, "%s%s", path.message, depth > KEYS_SHOWN ? "..." : "");
}

_Noreturn static void refuse(const packer *pack, const char *cause)
{
    dio_lua_raise(pack->L, "%s %s", push_path(pack, pack->depth), cause);
}

static void put_bytes(packer *pack, const void *data, size_t size)
{
    if (size > pack->most - pack->size) {
        dio_lua_raise(pack->L, "%s is too large: it may take at most %d bytes", pack->name,
                      (int)pack->most);
    }
    if (pack->size + size > pack->capacity) {
        pack->capacity = 2 * pack->size + size + 256;
        char *larger = lua_newuserdatauv(pack->L, pack->capacity, 0);
        pack->bytes = pack->size ? memcpy(larger, pack->bytes, pack->size) : larger;
        lua_replace(pack->L, pack->bytes_at);
    }
    memcpy(pack->bytes + pack->size, data, size);
    pack->size += size;
}

// Seven bits a byte, least significant first. The top bit says that more follow.
static void put_counted(packer *pack, dio_plain_tag tag, uint64_t count)
{
    uint8_t bytes[11] = {(uint8_t)tag};
    size_t length = 1;
    do {
        bytes[length++] = (uint8_t)((count & 127) | (count > 127 ? 128 : 0));
        count >>= 7;
    } while (count > 0);
    put_bytes(pack, bytes, length);
}

static void put_tag(packer *pack, dio_plain_tag tag)
{
    put_bytes(pack, &(uint8_t){(uint8_t)tag}, 1);
}

static void put_number(packer *pack, int index)
{
    if (lua_isinteger(pack->L, index)) {
        lua_Integer integer = lua_tointeger(pack->L, index);
        put_counted(pack, DIO_PLAIN_INTEGER,
                    (uint64_t)integer << 1 ^ (integer < 0 ? UINT64_MAX : 0));
        return;
    }
    double number = lua_tonumber(pack->L, index);
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    uint8_t bytes[9] = {DIO_PLAIN_FLOAT};
    for (int i = 0; i < 8; i++) {
        bytes[i + 1] = (uint8_t)(bits >> 8 * i);
    }
    put_bytes(pack, bytes, sizeof bytes);
}

// Returns false, and writes nothing, for any other value.
static bool put_scalar(packer *pack, int index)
{
    switch (lua_type(pack->L, index)) {
    case LUA_TNIL:
        put_tag(pack, DIO_PLAIN_NIL);
        return true;
    case LUA_TBOOLEAN:
        put_tag(pack, lua_toboolean(pack->L, index) ? DIO_PLAIN_TRUE : DIO_PLAIN_FALSE);
        return true;
    case LUA_TNUMBER:
        put_number(pack, index);
        return true;
    case LUA_TSTRING:
        put_counted(pack, DIO_PLAIN_STRING, lua_rawlen(pack->L, index));
        put_bytes(pack, lua_tostring(pack->L, index), lua_rawlen(pack->L, index));
        return true;
    default:
        return false;
    }
}

static void note_table(packer *pack, int index, lua_Integer mark)
{
    lua_pushvalue(pack->L, index);
    lua_pushinteger(pack->L, mark);
    lua_rawset(pack->L, pack->tables_at);
}

// Returns false for a table that is met for the first time.
static bool put_same_table(packer *pack, int index)
{
    lua_State *L = pack->L;
    lua_pushvalue(L, index);
    lua_rawget(L, pack->tables_at);
    lua_Integer mark = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (mark < 0) {
        refuse(pack, lua_pushfstring(L, "is a cycle: it leads back to %s",
                                     push_path(pack, (int)-mark - 1)));
    }
    if (mark > 0) {
        put_counted(pack, DIO_PLAIN_SAME_TABLE, (uint64_t)mark);
    }
    return mark > 0;
}

// Returns false, and writes nothing, unless it is an object.
static bool put_reference(packer *pack, int index)
{
    lua_State *L = pack->L;
    int top = lua_gettop(L);
    if (lua_istable(L, index) && lua_getmetatable(L, index) &&
        lua_getfield(L, LUA_REGISTRYINDEX, DIO_LUA_NUMBER_OF) == LUA_TFUNCTION) {
        lua_pushvalue(L, index);
        lua_call(L, 1, 1);
        if (lua_isinteger(L, -1)) {
            put_counted(pack, DIO_PLAIN_REFERENCE, (uint64_t)lua_tointeger(L, -1));
        } else if (lua_isboolean(L, -1)) {
            put_tag(pack, DIO_PLAIN_NIL);
        } else {
            refuse(pack, "has a metatable and is no actor or component that both machines have, so "
                         "it cannot be sent");
        }
        lua_settop(L, top);
        return true;
    }
    lua_settop(L, top);
    return false;
}

// The tables that are open lie on the stack, each just above its key.
static void check_message_table(packer *pack, int index)
{
    lua_State *L = pack->L;
    for (int depth = 0; depth < pack->depth; depth++) {
        if (lua_rawequal(L, index, depth ? pack->keys_at[depth - 1] + 1 : pack->root_at)) {
            refuse(pack,
                   lua_pushfstring(L, "is a cycle: it leads back to %s", push_path(pack, depth)));
        }
    }
    if (++pack->table_count > DIO_MOST_MESSAGE_TABLES) {
        dio_lua_raise(L, "%s is too large: it may have at most %d tables", pack->name,
                      DIO_MOST_MESSAGE_TABLES);
    }
}

static void check_table(const packer *pack, int index)
{
    lua_State *L = pack->L;
    if (!lua_istable(L, index)) {
        refuse(pack,
               lua_pushfstring(L, "is a %s, which is not plain data", luaL_typename(L, index)));
    }
    if (lua_getmetatable(L, index)) {
        refuse(pack,
               "has a metatable, as an actor or any other object does, so it is not plain data");
    }
    int deepest = pack->is_message ? DIO_DEEPEST_MESSAGE : DIO_DEEPEST_PLAIN_DATA;
    if (pack->depth == deepest) {
        refuse(pack, lua_pushfstring(L, "is more than %d tables deep", deepest));
    }
}

static void put_value(packer *pack, int index);

static void put_table(packer *pack, int index) // NOLINT(misc-no-recursion): the depth is limited
{
    lua_State *L = pack->L;
    put_tag(pack, DIO_PLAIN_TABLE);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
        int key = lua_gettop(L) - 1;
        if (!put_scalar(pack, key)) {
            refuse(pack,
                   lua_pushfstring(L, "has a %s as a key, expected a number, string or boolean",
                                   luaL_typename(L, key)));
        }
        pack->keys_at[pack->depth++] = key;
        put_value(pack, key + 1);
        pack->depth--;
    }
    put_tag(pack, DIO_PLAIN_NIL);
}

static void put_value(packer *pack, int index) // NOLINT(misc-no-recursion)
{
    if (put_scalar(pack, index)) {
        return;
    }
    luaL_checkstack(pack->L, 16, NULL);
    if (pack->is_message && put_reference(pack, index)) {
        return;
    }
    check_table(pack, index);
    if (pack->is_message) {
        check_message_table(pack, index);
        put_table(pack, index);
    } else if (!put_same_table(pack, index)) {
        note_table(pack, index, -1 - pack->depth);
        put_table(pack, index);
        note_table(pack, index, ++pack->table_count);
    }
}

static void push_packed(packer pack, int first, int last)
{
    lua_State *L = pack.L;
    char bytes[FIRST_CAPACITY];
    int keys_at[DIO_DEEPEST_PLAIN_DATA];
    pack.bytes = bytes;
    pack.capacity = sizeof bytes;
    pack.keys_at = keys_at;
    pack.bytes_at = lua_gettop(L) + 1;
    pack.tables_at = pack.bytes_at + 1;
    luaL_checkstack(L, 4, NULL);
    lua_pushnil(L);
    if (!pack.is_message) {
        lua_newtable(L);
    }
    for (pack.root_at = first; pack.root_at <= last; pack.root_at++) {
        put_value(&pack, pack.root_at);
    }
    lua_pushlstring(L, pack.bytes, pack.size);
    lua_replace(L, pack.bytes_at);
    lua_settop(L, pack.bytes_at);
}

void dio_lua_pack(lua_State *L, int index, const char *name, size_t most)
{
    index = lua_absindex(L, index);
    push_packed((packer){.L = L, .name = name, .most = most}, index, index);
}

void dio_lua_encode(lua_State *L, int index, const char *name, size_t most)
{
    index = lua_absindex(L, index);
    push_packed((packer){.L = L, .name = name, .most = most, .is_message = true}, index, index);
}

void dio_lua_encode_all(lua_State *L, int first, const char *name, size_t most)
{
    if (lua_gettop(L) - first >= DIO_MOST_MESSAGE_VALUES) {
        dio_lua_raise(L, "%s has more than %d values", name, DIO_MOST_MESSAGE_VALUES);
    }
    push_packed((packer){.L = L, .name = name, .most = most, .is_message = true}, first,
                lua_gettop(L));
}
