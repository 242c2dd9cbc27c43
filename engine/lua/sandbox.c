#include "lua/sandbox.h"

#include <lualib.h>
#include <string.h>

#include "base/suggest.h"
#include "lua/determinism.h"
#include "lua/errors.h"
#include "lua/guarded.h"
#include "lua/lookup.h"
#include "lua/names.h"

// A function of NULL keeps Lua's own. A replacement gets Lua's own as its upvalue.
typedef struct library {
    const char *name;
    lua_CFunction open;
    const luaL_Reg *allowed;
} library;

static int call_original(lua_State *L)
{
    return lua_tocfunction(L, lua_upvalueindex(1))(L);
}

// Bytecode is not verified, and can corrupt memory.
static int l_load(lua_State *L)
{
    luaL_argcheck(L, !dio_lua_is_framework_chunk(luaL_optstring(L, 2, "")), 2,
                  "that name is the engine's");
    lua_settop(L, lua_gettop(L) > 3 ? 4 : 3);
    lua_pushliteral(L, "t");
    lua_replace(L, 3);
    return call_original(L);
}

// The framework asks this of an object to learn its class, so that case is read in place.
static int l_getmetatable(lua_State *L)
{
    dio_value value = dio_lua_peek(L, 1);
    dio_value class =
        value.tag == DIO_TAG_TABLE ? dio_lua_class_of(L, value.as.table) : (dio_value){0};
    if (dio_value_is_nil(class)) {
        return call_original(L);
    }
    dio_lua_push(L, class);
    return 1;
}

// A finalizer runs when the collector pleases, and no hook can stop one.
static int l_setmetatable(lua_State *L)
{
    luaL_argcheck(L, !dio_lua_has_finalizer(L, 2), 2, "__gc is not available; use end_play");
    return call_original(L);
}

static int l_collectgarbage(lua_State *L)
{
    luaL_argcheck(L, strcmp(luaL_optstring(L, 1, "collect"), "collect") == 0, 1,
                  "only \"collect\" is available; --stats reports memory");
    return call_original(L);
}

// clang-format off
static const luaL_Reg BASE[] = {
    {"_VERSION", NULL}, {"assert", NULL}, {"collectgarbage", l_collectgarbage}, {"error", NULL},
    {"getmetatable", l_getmetatable}, {"ipairs", NULL}, {"load", l_load},
    {"pairs", dio_lua_pairs}, {"pcall", NULL}, {"print", dio_lua_print}, {"rawequal", NULL},
    {"rawget", NULL},
    {"rawlen", NULL}, {"rawset", NULL}, {"select", NULL}, {"setmetatable", l_setmetatable},
    {"tonumber", NULL}, {"tostring", dio_lua_tostring}, {"type", NULL},
    {"xpcall", dio_lua_xpcall}, {NULL, NULL},
};
static const luaL_Reg COROUTINE[] = {
    {"close", dio_lua_close}, {"create", NULL}, {"isyieldable", NULL}, {"resume", dio_lua_resume},
    {"running", NULL}, {"status", NULL}, {"wrap", dio_lua_wrap}, {"yield", NULL}, {NULL, NULL},
};
static const luaL_Reg MATH[] = {
    {"abs", NULL}, {"acos", NULL}, {"asin", NULL}, {"atan", NULL}, {"ceil", NULL}, {"cos", NULL},
    {"deg", NULL}, {"exp", NULL}, {"floor", NULL}, {"fmod", NULL}, {"huge", NULL}, {"log", NULL},
    {"max", NULL}, {"maxinteger", NULL}, {"min", NULL}, {"mininteger", NULL}, {"modf", NULL},
    {"pi", NULL}, {"rad", NULL}, {"random", dio_lua_random}, {"randomseed", dio_lua_randomseed},
    {"sin", NULL}, {"sqrt", NULL}, {"tan", NULL}, {"tointeger", NULL}, {"type", NULL},
    {"ult", NULL}, {NULL, NULL},
};
static const luaL_Reg STRING[] = {
    {"byte", NULL}, {"char", NULL}, {"find", NULL}, {"format", dio_lua_format}, {"gmatch", NULL},
    {"gsub", NULL}, {"len", NULL}, {"lower", NULL}, {"match", NULL}, {"pack", NULL},
    {"packsize", NULL}, {"rep", dio_lua_rep}, {"reverse", NULL}, {"sub", NULL},
    {"unpack", NULL}, {"upper", NULL}, {NULL, NULL},
};
static const luaL_Reg TABLE[] = {
    {"concat", NULL}, {"insert", dio_lua_insert}, {"move", dio_lua_move}, {"pack", NULL},
    {"remove", dio_lua_remove}, {"sort", dio_lua_sort}, {"unpack", NULL}, {NULL, NULL},
};
static const luaL_Reg UTF8[] = {
    {"char", NULL}, {"charpattern", NULL}, {"codepoint", NULL}, {"codes", NULL}, {"len", NULL},
    {"offset", NULL}, {NULL, NULL},
};
// clang-format on

static const library LIBRARIES[] = {
    {"coroutine", luaopen_coroutine, COROUTINE},
    {"math", luaopen_math, MATH},
    {"string", luaopen_string, STRING},
    {"table", luaopen_table, TABLE},
    {"utf8", luaopen_utf8, UTF8},
};

static const char *const WITHHELD[] = {"io", "os", "debug", "package", "dofile", "loadfile"};

// Pushes a new table of what is allowed from the one at `whole`.
static void push_allowed(lua_State *L, int whole, const luaL_Reg *allowed)
{
    lua_newtable(L);
    for (; allowed->name; allowed++) {
        lua_getfield(L, whole, allowed->name);
        if (allowed->func) {
            lua_pushcclosure(L, allowed->func, 1);
        }
        lua_setfield(L, -2, allowed->name);
    }
}

static int l_read_undeclared(lua_State *L)
{
    const char *name = dio_lua_push_text(L, 2);
    for (size_t i = 0; i < DIO_COUNT(WITHHELD); i++) {
        if (strcmp(name, WITHHELD[i]) == 0) {
            dio_lua_raise(L, "\"%s\" is not available: a game cannot reach the player's machine",
                          name);
        }
    }
    if (strcmp(name, "dio") == 0) {
        dio_lua_raise(L, "undeclared global \"dio\"; start the file with: "
                         "local dio = require \"diorama\"");
    }
    if (strcmp(name, "self") == 0) {
        dio_lua_raise(L, "undeclared global \"self\"; define a method with a colon, as in "
                         "function Class:method()");
    }
    dio_suggest suggest = {.wrong = name};
    luaL_checktype(L, 1, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) {
        if (lua_type(L, -2) == LUA_TSTRING) {
            dio_suggest_offer(&suggest, lua_tostring(L, -2));
        }
    }
    lua_Debug frame;
    const char *local = NULL;
    for (int i = 1; lua_getstack(L, 1, &frame) && (local = lua_getlocal(L, &frame, i)); i++) {
        dio_suggest_offer(&suggest, local);
        lua_pop(L, 1);
    }
    if (lua_getstack(L, 1, &frame) && lua_getinfo(L, "f", &frame)) {
        for (int i = 1; (local = lua_getupvalue(L, -1, i)); i++) {
            dio_suggest_offer(&suggest, local);
            lua_pop(L, 1);
        }
    }
    dio_lua_raise(L, "undeclared global \"%s\"%s", name,
                  dio_suggest_is_typo(&suggest) ? dio_suggest_text(&suggest) : "");
}

static int l_write_undeclared(lua_State *L)
{
    const char *name = dio_lua_push_text(L, 2);
    dio_lua_raise(L, "assignment to undeclared global \"%s\"; declare it with \"local %s\"", name,
                  name);
}

static void protect_metatable(lua_State *L)
{
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
}

static void push_next(lua_State *L)
{
    lua_newtable(L);
    lua_createtable(L, 0, 1);
    lua_pushliteral(L, "k");
    lua_setfield(L, -2, "__mode");
    lua_setmetatable(L, -2);
    lua_pushcclosure(L, dio_lua_next, 1);
}

// `whole` is a table of Lua's base functions and libraries.
static void push_globals(lua_State *L, int whole)
{
    push_allowed(L, whole, BASE);
    for (size_t i = 0; i < DIO_COUNT(LIBRARIES); i++) {
        lua_getfield(L, whole, LIBRARIES[i].name);
        push_allowed(L, lua_gettop(L), LIBRARIES[i].allowed);
        lua_setfield(L, -3, LIBRARIES[i].name);
        lua_pop(L, 1);
    }
    push_next(L);
    lua_setfield(L, -2, "next");
    lua_pushvalue(L, -1);
    lua_setfield(L, -2, "_G");

    static const luaL_Reg strict[] = {
        {"__index", l_read_undeclared}, {"__newindex", l_write_undeclared}, {NULL, NULL}};
    luaL_newlib(L, strict);
    protect_metatable(L);
    lua_setmetatable(L, -2);
}

// Every string reaches its methods, whatever the globals say, so they must be the allowed ones.
static void restrict_string_methods(lua_State *L, int globals)
{
    lua_pushliteral(L, "");
    lua_getmetatable(L, -1);
    lua_getfield(L, globals, "string");
    lua_setfield(L, -2, "__index");
    protect_metatable(L);
    lua_pop(L, 2);
}

void dio_lua_open_sandbox(lua_State *L)
{
    luaL_requiref(L, LUA_GNAME, luaopen_base, false);
    int whole = lua_gettop(L);
    for (size_t i = 0; i < DIO_COUNT(LIBRARIES); i++) {
        luaL_requiref(L, LIBRARIES[i].name, LIBRARIES[i].open, true);
        lua_pop(L, 1);
    }
    push_globals(L, whole);
    restrict_string_methods(L, lua_gettop(L));
    lua_rawseti(L, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    push_globals(L, whole);
    lua_getfield(L, whole, "next");
    lua_remove(L, whole);
}
