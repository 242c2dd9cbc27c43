// The game's scripts. Nothing here reaches outside its folder, or gives a script a file's bytes.
#include <string.h>

#include "base/utf8.h"
#include "files/mods.h"
#include "lua/arguments.h"
#include "lua/errors.h"

static int push_failure(lua_State *L, const char *message)
{
    luaL_pushfail(L);
    lua_pushstring(L, message);
    return 2;
}

// Each binding's second argument may ask for just the game's own files, as 0, or for one mod's.
static const dio_files *files_of(lua_State *L)
{
    const dio_files *files = dio_lua_script(L)->engine.files;
    if (lua_isnoneornil(L, 2)) {
        return files;
    }
    int number = dio_lua_integer_in(L, 2, "a mod's number", 0, (int)dio_files_mod_count(files));
    files = number ? dio_files_mod(files, (uint32_t)number - 1)->files : dio_files_alone(files);
    luaL_argcheck(L, files, 2, "is a mod that could not be opened");
    return files;
}

// core.has_file(path, source) -> boolean
static int l_has_file(lua_State *L)
{
    dio_path found;
    lua_pushboolean(L, dio_files_has(files_of(L), dio_lua_string(L, 1, "a path"), &found));
    return 1;
}

// core.find_file(path, source) -> the path as the folder spells it | nil, message
static int l_find_file(lua_State *L)
{
    dio_path found;
    dio_error err;
    if (!dio_files_find(files_of(L), dio_lua_string(L, 1, "a path"), &found, &err)) {
        return push_failure(L, err.message);
    }
    lua_pushstring(L, found.text);
    return 1;
}

typedef bool lister(const dio_files *, const char *, dio_listing *, dio_error *);

static int push_listing(lua_State *L, lister *list)
{
    dio_listing *listing = &dio_lua_script(L)->listing;
    dio_listing_free(listing);
    dio_error err;
    if (!list(files_of(L), dio_lua_string(L, 1, "a folder"), listing, &err)) {
        return push_failure(L, err.message);
    }
    lua_createtable(L, (int)listing->paths.count, 0);
    for (uint32_t i = 0; i < listing->paths.count; i++) {
        lua_pushstring(L, listing->paths.items[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// core.list_files(folder, source) -> paths | nil, message
static int l_list_files(lua_State *L)
{
    return push_listing(L, dio_files_list);
}

// core.list_folder(folder, source) -> paths | nil, message
static int l_list_folder(lua_State *L)
{
    return push_listing(L, dio_files_list_folder);
}

// Why Lua could make nothing of these bytes, where its own message would not say.
static const char *why_not_source(dio_bytes bytes)
{
    if (bytes.data[0] == LUA_SIGNATURE[0]) {
        return "is bytecode; only Lua source is run";
    }
    bool utf16 = bytes.size >= 2 &&
                 (memcmp(bytes.data, "\xff\xfe", 2) == 0 || memcmp(bytes.data, "\xfe\xff", 2) == 0);
    return utf16 ? "is saved as UTF-16; save it as UTF-8" : NULL;
}

// core.compile(path, source, globals) -> function | nil, message
static int l_compile(lua_State *L)
{
    const char *path = dio_lua_string(L, 1, "a path");
    const dio_files *files = files_of(L);
    lua_settop(L, 3);
    const char *chunk_name = lua_pushfstring(L, "@%s", dio_files_address(files, path).text);
    dio_bytes bytes;
    dio_error err;
    if (!dio_files_read(files, path, &bytes, &err)) {
        return push_failure(L, err.message);
    }
    const char *why_not = why_not_source(bytes);
    size_t start = dio_utf8_bom_length(bytes.data, bytes.size);
    int status = luaL_loadbufferx(L, bytes.data + start, bytes.size - start, chunk_name, "t");
    free(bytes.data);
    if (status == LUA_OK && lua_istable(L, 3)) {
        lua_pushvalue(L, 3);
        lua_setupvalue(L, -2, 1);
    }
    if (status == LUA_OK) {
        return 1;
    }
    path = chunk_name + 1;
    const char *message = dio_lua_push_with_whole_path(L, lua_tostring(L, -1), path);
    if (why_not || status != LUA_ERRSYNTAX) {
        message = lua_pushfstring(L, "%s: %s", path, why_not ? why_not : message);
    }
    return push_failure(L, message);
}

void dio_lua_open_files(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"has_file", l_has_file},       {"find_file", l_find_file}, {"list_files", l_list_files},
        {"list_folder", l_list_folder}, {"compile", l_compile},     {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
