// Hashes of a game's own fields and of its files, for recordings. No script runs in any.
#include <string.h>

#include "base/utf8.h"
#include "files/mods.h"
#include "files/path.h"
#include "lua/arguments.h"
#include "lua/taping.h"

enum { NUMBERS_AT = 2, LARGEST_TABLE = 64, LARGEST_OBJECT = 256, LONGEST_STRING = 256 };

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

// A sum, since Lua's own order differs from run to run.
static uint64_t hash_entries(lua_State *L, int table, bool is_object) // NOLINT(misc-no-recursion)
{
    uint64_t sum = 0;
    int room = is_object ? LARGEST_OBJECT : LARGEST_TABLE;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int top = lua_gettop(L);
        if (!lua_islightuserdata(L, top - 1) && room-- == 0) {
            lua_pop(L, 2);
            return 0;
        }
        uint64_t value = hash_value(L, top, is_object);
        uint64_t key = value ? hash_value(L, top - 1, false) : 0;
        sum += key ? dio_hash_word(key * 3, value) : 0;
    }
    return sum;
}

// core.hash_fields(object, numbers, salt) -> hash. `numbers` has one for each actor.
static int l_hash_fields(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    luaL_checktype(L, NUMBERS_AT, LUA_TTABLE);
    uint64_t salt = (uint64_t)luaL_checkinteger(L, 3);
    lua_pushinteger(L, (lua_Integer)(hash_entries(L, 1, true) * (2 * salt + 1)));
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

static bool holds_rules(const char *path)
{
    static const char *const ENDINGS[] = {".lua", ".tmx", ".tsx",  ".tx",   ".tmj",
                                          ".tsj", ".tj",  ".json", ".ldtk", ".ldtkl"};
    const char *ending = strrchr(path, '.');
    if (!ending || strncmp(path, "tests/", 6) == 0 || strncmp(path, "mods/", 5) == 0) {
        return false;
    }
    for (size_t i = 0; i < DIO_COUNT(ENDINGS); i++) {
        if (dio_path_compare_letters(ending, ENDINGS[i]) == 0) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_file(uint64_t hash, const dio_files *files, const char *path)
{
    dio_bytes text = {0};
    dio_error ignored;
    dio_files_read(files, path, &text, &ignored);
    size_t kept = 0;
    for (size_t i = dio_utf8_bom_length(text.data, text.size); i < text.size; i++) {
        text.data[kept] = text.data[i];
        kept += text.data[i] != '\r';
    }
    hash = dio_hash_bytes(dio_hash_bytes(hash, path, strlen(path)), text.data, kept);
    free(text.data);
    return hash;
}

// core.hash_files(source) -> hash. Of the scripts, levels and sheets of one mod, or with 0 of the
// game alone.
static int l_hash_files(lua_State *L)
{
    const dio_files *all = dio_lua_script(L)->engine.files;
    int number = dio_lua_integer_in(L, 1, "a mod's number", 0, (int)dio_files_mod_count(all));
    const dio_files *files =
        number ? dio_files_mod(all, (uint32_t)number - 1)->files : dio_files_alone(all);
    dio_listing listing = {0};
    dio_error ignored;
    uint64_t hash = 0;
    bool listed = files && dio_files_list(files, "", &listing, &ignored);
    for (uint32_t i = 0; listed && i < listing.paths.count; i++) {
        const char *path = listing.paths.items[i];
        hash = holds_rules(path) ? hash_file(hash, files, path) : hash;
    }
    dio_listing_free(&listing);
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
