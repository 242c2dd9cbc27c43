// Hashes of a game's own fields and of its files, for recordings. No script runs in any.
#include "files/mods.h"
#include "lua/arguments.h"
#include "lua/taping.h"
#include "net/catalog.h"

enum { NUMBERS_AT = 2, LEFT_OUT_AT = 4 };
enum { LARGEST_TABLE = 64, LARGEST_OBJECT = 256, LONGEST_STRING = 256 };

// Each gives 0 for what counts for nothing, so that a function or an engine's object in a field is
// the same as no field.

static uint64_t hash_scalar(lua_State *L, int index)
{
    size_t length = 0;
    switch (lua_type(L, index)) {
    case LUA_TBOOLEAN:
        return dio_hash_word('b', (uint64_t)lua_toboolean(L, index));
    case LUA_TNUMBER:
        return lua_isinteger(L, index) ? dio_hash_word('i', (uint64_t)lua_tointeger(L, index))
                                       : dio_hash_number('f', lua_tonumber(L, index));
    case LUA_TSTRING:
        length = lua_rawlen(L, index);
        return dio_hash_bytes(length, lua_tostring(L, index),
                              length < LONGEST_STRING ? length : LONGEST_STRING);
    default:
        return 0;
    }
}

static bool has_metafield(lua_State *L, int index, const char *name)
{
    bool has = luaL_getmetafield(L, index, name) != LUA_TNIL;
    lua_pop(L, has);
    return has;
}

static uint64_t hash_entries(lua_State *L, int table, bool is_object);

static uint64_t hash_value(lua_State *L, int index, bool looks_inside) // NOLINT(misc-no-recursion)
{
    if (!lua_istable(L, index)) {
        return hash_scalar(L, index);
    }
    lua_pushvalue(L, index);
    lua_rawget(L, NUMBERS_AT);
    lua_Integer actor = lua_tointeger(L, -1);
    lua_pop(L, 1);
    if (actor) {
        return dio_hash_word('a', (uint64_t)actor);
    }
    // The engine's objects have a name, and a weak table changes when the collector pleases.
    bool is_plain =
        looks_inside && !has_metafield(L, index, "__name") && !has_metafield(L, index, "__mode");
    return is_plain ? hash_entries(L, index, false) : 0;
}

// The engine may keep what it likes on an object, under any key but a name that a game could use.
static bool is_games_key(lua_State *L, int key, bool is_object)
{
    if (!is_object || lua_type(L, key) != LUA_TSTRING) {
        return !is_object && !lua_islightuserdata(L, key);
    }
    lua_pushvalue(L, key);
    bool is_left_out = lua_rawget(L, LEFT_OUT_AT) != LUA_TNIL;
    lua_pop(L, 1);
    return !is_left_out;
}

// A sum, since Lua's own order differs from run to run.
static uint64_t hash_entries(lua_State *L, int table, bool is_object) // NOLINT(misc-no-recursion)
{
    uint64_t sum = 0;
    int room = is_object ? LARGEST_OBJECT : LARGEST_TABLE;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int top = lua_gettop(L);
        if (!is_games_key(L, top - 1, is_object)) {
            continue;
        }
        if (room-- == 0) {
            lua_pop(L, 2);
            return 0;
        }
        uint64_t value = hash_value(L, top, is_object);
        uint64_t key = value ? hash_value(L, top - 1, false) : 0;
        sum += key ? dio_hash_word(key * 3, value) : 0;
    }
    return sum;
}

// core.hash_fields(object, numbers, salt, left_out) -> hash. `numbers` has one for each actor.
static int l_hash_fields(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checktype(L, NUMBERS_AT, LUA_TTABLE);
    uint64_t salt = (uint64_t)luaL_checkinteger(L, 3);
    luaL_checktype(L, LEFT_OUT_AT, LUA_TTABLE);
    uint64_t hash = hash_entries(L, 1, true) * (2 * salt + 1);
    lua_pushinteger(L, (lua_Integer)hash);
    return 1;
}

// core.report_fields(hash, has_meddled)
static int l_report_fields(lua_State *L)
{
    dio_taping *taping = dio_lua_script(L)->taping;
    luaL_argcheck(L, taping, 1, "there is no tape");
    taping->fields = (uint64_t)luaL_checkinteger(L, 1);
    taping->has_meddled = lua_toboolean(L, 2);
    return 0;
}

// core.hash_files(source) -> the fingerprint of one mod, or with 0 of the game alone
static int l_hash_files(lua_State *L)
{
    const dio_files *all = dio_lua_script(L)->engine.files;
    int number = dio_lua_integer_in(L, 1, "a mod's number", 0, (int)dio_files_mod_count(all));
    const dio_files *files =
        number ? dio_files_mod(all, (uint32_t)number - 1)->files : dio_files_alone(all);
    dio_fingerprint print;
    dio_error ignored; // Whatever needs the file will say so.
    bool read = files && dio_catalog_fingerprint(files, &print, &ignored);
    uint64_t hash = read ? dio_hash_bytes(0, (const char *)print.digests, sizeof print.digests) : 0;
    lua_pushinteger(L, (lua_Integer)hash);
    return 1;
}

void dio_lua_open_hashes(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"hash_fields", l_hash_fields},
        {"report_fields", l_report_fields},
        {"hash_files", l_hash_files},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
