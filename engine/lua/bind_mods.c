// The mods that were found. A script can choose among them, and cannot name any other place.
#include <string.h>

#include "files/mods.h"
#include "lua/arguments.h"
#include "lua/errors.h"

enum { LONGEST_NAME = 255 };

static void set_text(lua_State *L, const char *key, const char *text)
{
    lua_pushstring(L, text);
    lua_setfield(L, -2, key);
}

static void set_flag(lua_State *L, const char *key, bool flag)
{
    lua_pushboolean(L, flag);
    lua_setfield(L, -2, key);
}

// core.found_mods() -> { { name, place, is_asked_for, fault }, ..., strict, has_id, off,
// last_failure }
static int l_found_mods(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    lua_newtable(L);
    set_flag(L, "strict", script->modding.strict);
    set_flag(L, "has_id", *script->modding.game.text);
    set_flag(L, "off", script->modding.off);
    set_text(L, "last_failure", script->modding.last_failure);
    script->modding.last_failure = NULL;
    uint32_t count = script->has_mods ? dio_files_mod_count(script->engine.files) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const dio_mod *mod = dio_files_mod(script->engine.files, i);
        lua_newtable(L);
        set_text(L, "name", mod->name.text);
        set_text(L, "place", mod->place.text);
        set_text(L, "fault", mod->files ? NULL : mod->fault.message);
        set_flag(L, "is_asked_for", mod->is_asked_for);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

// core.lay_mod(number, name)
static int l_lay_mod(lua_State *L)
{
    dio_files *files = dio_lua_script(L)->engine.files;
    int number = dio_lua_integer_in(L, 1, "a mod's number", 1, (int)dio_files_mod_count(files));
    const char *name = dio_lua_string(L, 2, "a mod's name");
    if (strlen(name) > LONGEST_NAME || strpbrk(name, "/\\") ||
        !dio_files_lay_mod(files, (uint32_t)number - 1, name)) {
        dio_lua_raise(L, "the mod \"%s\" cannot be loaded", name);
    }
    return 0;
}

// core.address(path) -> what to call the file in a message
static int l_address(lua_State *L)
{
    const char *path = dio_lua_string(L, 1, "a path");
    lua_pushstring(L, dio_files_address(dio_lua_script(L)->engine.files, path).text);
    return 1;
}

void dio_lua_open_mods(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"found_mods", l_found_mods},
        {"lay_mod", l_lay_mod},
        {"address", l_address},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
