// What goes into messages: values as bytes, and files as numbers.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/net.h"
#include "lua/plain.h"
#include "net/words.h"

const dio_catalog *dio_lua_catalog(lua_State *L, dio_error *err)
{
    dio_script *script = dio_lua_script(L);
    if (!script->online->catalog) {
        script->online->catalog =
            dio_catalog_make(script->engine.files, script->game_name.text, err);
    }
    return script->online->catalog;
}

static const dio_catalog *check_catalog(lua_State *L)
{
    dio_error err;
    const dio_catalog *catalog = dio_lua_catalog(L, &err);
    if (!catalog) {
        dio_lua_raise(L, "%s", err.message);
    }
    return catalog;
}

uint64_t dio_lua_file_number(lua_State *L, const char *path)
{
    return dio_catalog_number(check_catalog(L), dio_lua_script(L)->engine.files, path);
}

const char *dio_lua_file_path(lua_State *L, uint64_t number)
{
    return dio_catalog_path(check_catalog(L), number);
}

// core.file_number(path) -> number | nil
static int l_file_number(lua_State *L)
{
    uint64_t number = dio_lua_file_number(L, dio_lua_string(L, 1, "a path"));
    if (number > 0) {
        lua_pushinteger(L, (lua_Integer)number);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

// core.file_path(number) -> path | nil
static int l_file_path(lua_State *L)
{
    lua_Integer number = lua_isinteger(L, 1) ? lua_tointeger(L, 1) : 0;
    lua_pushstring(L, dio_lua_file_path(L, (uint64_t)number));
    return 1;
}

// core.encode(name, most_bytes?, ...) -> bytes
static int l_encode(lua_State *L)
{
    const char *name = dio_lua_string(L, 1, "a name");
    luaL_checkany(L, 3);
    int most = lua_isnil(L, 2) ? DIO_LARGEST_SERVER_MESSAGE
                               : dio_lua_integer_in(L, 2, "a size", 1, DIO_LARGEST_SERVER_MESSAGE);
    dio_lua_encode_all(L, 3, name, (size_t)most);
    return 1;
}

// core.decode(bytes) -> true, ... | false, message
static int l_decode(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TSTRING);
    lua_pushboolean(L, true);
    dio_error err;
    int count = dio_lua_decode_all(L, lua_tostring(L, 1), lua_rawlen(L, 1), &err);
    if (count < 0) {
        lua_pushboolean(L, false);
        lua_pushstring(L, err.message);
        return 2;
    }
    return 1 + count;
}

// core.set_references(number_of, object_of)
static int l_set_references(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TFUNCTION);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    lua_settop(L, 2);
    lua_setfield(L, LUA_REGISTRYINDEX, DIO_LUA_OBJECT_OF);
    lua_setfield(L, LUA_REGISTRYINDEX, DIO_LUA_NUMBER_OF);
    return 0;
}

// core.is_clean_text(value) -> boolean
static int l_is_clean_text(lua_State *L)
{
    lua_pushboolean(L, lua_type(L, 1) == LUA_TSTRING &&
                           dio_words_are_clean(lua_tostring(L, 1), lua_rawlen(L, 1)));
    return 1;
}

void dio_lua_open_codec(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"file_number", l_file_number},
        {"file_path", l_file_path},
        {"encode", l_encode},
        {"decode", l_decode},
        {"set_references", l_set_references},
        {"is_clean_text", l_is_clean_text},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
