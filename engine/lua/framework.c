#include "lua/framework.h"

#include <string.h>

#include "lua/errors.h"
#include "lua/sandbox.h"

#define PACKAGE "diorama."

// The framework's `require`. A game has another, and so cannot reach these modules.
// Its upvalues are the loaded modules and the framework's globals.
static int l_require(lua_State *L)
{
    const char *name = luaL_checkstring(L, 1);
    if (lua_getfield(L, lua_upvalueindex(1), name) != LUA_TNIL) {
        return 1;
    }
    const char *below = strchr(name, '.');
    const char *path =
        lua_pushfstring(L, "%s.lua", below ? luaL_gsub(L, below + 1, ".", "/") : "init");
    const struct dio_bundle_file *file = dio_bundle_find(dio_lua_script(L)->engine.framework, path);
    if (!file) {
        return luaL_error(L, "the framework has no %s", path);
    }
    const char *chunk_name = lua_pushfstring(L, DIO_LUA_FRAMEWORK_CHUNK "%s", path);
    // This is the one place that takes bytecode, and it is the program's own.
    if (luaL_loadbufferx(L, (const char *)file->data, file->size, chunk_name, "bt") != LUA_OK) {
        return lua_error(L);
    }
    lua_pushvalue(L, lua_upvalueindex(2));
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 1);
    lua_pushvalue(L, -1);
    lua_setfield(L, lua_upvalueindex(1), name);
    return 1;
}

// Replaces Lua's own `next`, on top of the stack, with diorama.core.
static void open_core(lua_State *L)
{
    lua_newtable(L);
    lua_insert(L, -2);
    lua_setfield(L, -2, "unordered");
    lua_pushglobaltable(L);
    lua_setfield(L, -2, "game_globals");
    dio_lua_open_animations(L);
    dio_lua_open_building(L);
    dio_lua_open_canvas(L);
    dio_lua_open_cells(L);
    dio_lua_open_classes(L);
    dio_lua_open_codec(L);
    dio_lua_open_documents(L);
    dio_lua_open_contacts(L);
    dio_lua_open_entities(L);
    dio_lua_open_errors(L);
    dio_lua_open_files(L);
    dio_lua_open_generate(L);
    dio_lua_open_guard(L);
    dio_lua_open_hashes(L);
    dio_lua_open_hooks(L);
    dio_lua_open_keys(L);
    dio_lua_open_labels(L);
    dio_lua_open_ledger(L);
    dio_lua_open_lights(L);
    dio_lua_open_map_making(L);
    dio_lua_open_maps(L);
    dio_lua_open_mirrors(L);
    dio_lua_open_mods(L);
    dio_lua_open_movers(L);
    dio_lua_open_network(L);
    dio_lua_open_nodes(L);
    dio_lua_open_particles(L);
    dio_lua_open_paths(L);
    dio_lua_open_queries(L);
    dio_lua_open_reloading(L);
    dio_lua_open_revisions(L);
    dio_lua_open_run(L);
    dio_lua_open_saves(L);
    dio_lua_open_sound(L);
    dio_lua_open_shaders(L);
    dio_lua_open_sprites(L);
    dio_lua_open_stage(L);
    dio_lua_open_tape(L);
    dio_lua_open_text(L);
    dio_lua_open_trails(L);
    dio_lua_open_world(L);
}

// The registry keeps it from being collected.
static const dio_name *keep_name(lua_State *L, const char *text)
{
    lua_pushstring(L, text);
    const dio_name *name = dio_lua_peek(L, -1).as.name;
    lua_rawsetp(L, LUA_REGISTRYINDEX, name);
    return name;
}

static void keep_names(lua_State *L)
{
    dio_lua_script(L)->names = (dio_names){
        .index = keep_name(L, "__index"),
        .metatable = keep_name(L, "__metatable"),
        .gc = keep_name(L, "__gc"),
        .get = keep_name(L, "get"),
        .set = keep_name(L, "set"),
        .name = keep_name(L, "name"),
    };
}

void dio_lua_open_framework(lua_State *L)
{
    dio_lua_check_innards(L);
    keep_names(L);
    lua_newtable(L);
    int loaded = lua_gettop(L);
    int globals = loaded + 1;
    dio_lua_open_sandbox(L);
    open_core(L);
    lua_setfield(L, loaded, PACKAGE "core");

    lua_pushliteral(L, "require");
    lua_pushvalue(L, loaded);
    lua_pushvalue(L, globals);
    lua_pushcclosure(L, l_require, 2);
    lua_rawset(L, globals);

    lua_getfield(L, globals, "require");
    lua_pushliteral(L, PACKAGE "runtime");
    lua_call(L, 1, 1);
    lua_replace(L, loaded);
    lua_settop(L, loaded);
}
