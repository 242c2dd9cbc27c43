// The input is tried as a save's contents, as a whole save, and as the name of a slot or its file.
#include <math.h>
#include <string.h>

#include "lua/plain.h"
#include "target.h"

static void try_envelope(const char *data, size_t size)
{
    uint32_t version = 0;
    dio_error err;
    dio_bytes file = {dio_copy_text(data, size), size};
    REQUIRE(!dio_envelope_check(file, &version, &err) || size >= DIO_ENVELOPE_SIZE);
    free(file.data);

    file = dio_envelope_seal(data, size);
    REQUIRE(dio_envelope_check(file, &version, &err) && version == DIO_SAVE_VERSION);
    REQUIRE(!dio_envelope_check((dio_bytes){file.data, file.size - 1}, &version, &err));
    file.data[(size ? (unsigned char)data[0] : 0) % file.size] ^= 1;
    REQUIRE(!dio_envelope_check(file, &version, &err));
    free(file.data);
}

static void check_file_name(const char *name)
{
    REQUIRE(*name && *name != '.' && name[strlen(name) - 1] != '.');
    REQUIRE(!strpbrk(name, "/\\:*?\"<>| "));
}

static void try_name(const char *name)
{
    dio_error err;
    dio_stored_name slot;
    check_file_name(dio_name_of_game(name).text);
    if (dio_name_check(name, "a slot", &err)) {
        dio_stored_name file = dio_name_of_slot(name);
        check_file_name(file.text);
        REQUIRE(!strpbrk(file.text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
        REQUIRE(dio_slot_of_name(file.text, strlen(file.text), &slot));
        REQUIRE(strcmp(slot.text, name) == 0);
    }
    if (dio_slot_of_name(name, strlen(name), &slot)) {
        REQUIRE(strcmp(dio_name_of_slot(slot.text).text, name) == 0);
    }
}

enum { PAIRED_AT = 1 }; // Each table of the first value, and its twin in the second.

static lua_Integer count_keys(lua_State *L, int table)
{
    lua_Integer count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        count++;
    }
    return count;
}

// Compares the two values on top of the stack. A table that is shared in one is so in the other.
static void check_same(lua_State *L) // NOLINT(misc-no-recursion)
{
    int second = lua_gettop(L);
    int first = second - 1;
    REQUIRE(lua_checkstack(L, 8) && lua_isinteger(L, first) == lua_isinteger(L, second));
    if (!lua_istable(L, first)) {
        REQUIRE(lua_rawequal(L, first, second) ||
                (isnan(lua_tonumber(L, first)) && isnan(lua_tonumber(L, second))));
        return;
    }
    if (lua_rawgetp(L, PAIRED_AT, lua_topointer(L, first)) != LUA_TNIL) {
        REQUIRE(lua_rawequal(L, -1, second));
        return;
    }
    lua_copy(L, second, -1);
    lua_rawsetp(L, PAIRED_AT, lua_topointer(L, first));
    REQUIRE(lua_istable(L, second) && count_keys(L, first) == count_keys(L, second));
    for (lua_pushnil(L); lua_next(L, first); lua_settop(L, second + 1)) {
        lua_pushvalue(L, -2);
        lua_rawget(L, second);
        check_same(L);
    }
}

// What was loaded can be saved, and loads as the same. An error here reaches Lua's panic.
static bool try_contents(const char *data, size_t size, dio_error *err)
{
    lua_State *L = luaL_newstate();
    lua_newtable(L);
    bool unpacked = dio_lua_unpack(L, data, size, err);
    REQUIRE(lua_gettop(L) == PAIRED_AT + unpacked);
    if (unpacked) {
        dio_lua_pack(L, -1, "value", DIO_LARGEST_SAVE);
        REQUIRE(dio_lua_unpack(L, lua_tostring(L, -1), lua_rawlen(L, -1), err));
        lua_remove(L, -2);
        check_same(L);
    }
    lua_close(L);
    return unpacked;
}

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    char *name = dio_copy_text(data, size);
    try_name(name);
    free(name);
    try_envelope(data, size);
    return try_contents(data, size, err);
}
