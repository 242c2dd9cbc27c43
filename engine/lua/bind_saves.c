// A game's saves and its player's preferences. Each binding's first argument says which.
#include <string.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/guard.h"
#include "lua/plain.h"

enum {
    SLOTS_A_MEGABYTE = 4, // Of the limit.
    SYNC_MS = 4, // Waiting for the disk takes no processor time, but a loop of it must end.
};

static dio_store check_store(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    bool preferences = dio_lua_choice(L, 1, "a store", "saves", "preferences");
    script->has_used_store = true;
    return (dio_store){script->game_name, preferences ? "preferences" : "saves"};
}

static const char *check_name(lua_State *L, int index, const char *what)
{
    dio_error err;
    const char *name = dio_lua_string(L, index, what);
    if (!dio_name_check(name, what, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return name;
}

static const char *check_slot(lua_State *L)
{
    if (lua_isinteger(L, 2)) {
        lua_tostring(L, 2);
    }
    return check_name(L, 2, "a slot's name");
}

// A game may ignore the result, and the player should still be able to find out.
static int push_failure(lua_State *L, const dio_error *err)
{
    dio_log("diorama: warning: %s", err->message);
    luaL_pushfail(L);
    lua_pushstring(L, err->message);
    return 2;
}

static int push_outcome(lua_State *L, bool succeeded, const dio_error *err)
{
    lua_pushboolean(L, true);
    return succeeded ? 1 : push_failure(L, err);
}

// core.set_game_id(id)
static int l_set_game_id(lua_State *L)
{
    dio_script *script = dio_lua_script(L);
    dio_stored_name name = dio_name_of_game(check_name(L, 1, "id"));
    if (*script->modding.game.text) {
        return 0;
    }
    if (script->has_used_store && strcmp(name.text, script->game_name.text) != 0) {
        dio_lua_raise(L, "saves were used before game.lua had given its id; use them from a hook, "
                         "such as the instance's on_start");
    }
    script->game_name = name;
    return 0;
}

static bool has_room(lua_State *L, const dio_store *store, const char *slot, size_t size,
                     dio_error *err)
{
    double megabytes = dio_guard_limits(dio_lua_script(L)->guard)->saved_megabytes;
    size_t most_slots = (size_t)(megabytes * SLOTS_A_MEGABYTE);
    dio_store_use use = dio_store_measure(store, slot, size);
    return (use.slots <= most_slots && (double)use.bytes <= megabytes * (1 << 20)) ||
           dio_fail(err,
                    "no room to save \"%s\": a game's %s may take %.10g MB in %zu slots; delete "
                    "some, or allow more with --save-limit %.10g",
                    slot, store->folder, megabytes, most_slots, 2 * megabytes);
}

// core.save(store, slot, value) -> true | nil, message
static int l_save(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.save");
    lua_settop(L, 3);
    dio_store store = check_store(L);
    const char *slot = check_slot(L);
    dio_lua_pack(L, 3, "value", DIO_LARGEST_SAVE);
    size_t size = lua_rawlen(L, -1);
    dio_error err;
    bool fits = has_room(L, &store, slot, size, &err);
    if (!fits && strcmp(store.folder, "saves") == 0) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_guard_charge(dio_lua_script(L)->guard, SYNC_MS);
    bool written = fits && dio_store_write(&store, slot, lua_tostring(L, -1), size, &err);
    return push_outcome(L, written, &err);
}

// core.load(store, slot) -> value | nil, message
static int l_load(lua_State *L)
{
    dio_store store = check_store(L);
    const char *slot = check_slot(L);
    dio_bytes *bytes = &dio_lua_script(L)->loaded;
    free(bytes->data);
    dio_error err;
    if (!dio_store_read(&store, slot, bytes, &err)) {
        return push_failure(L, &err);
    }
    lua_pushnil(L);
    bool read = !bytes->data || dio_lua_unpack(L, bytes->data, bytes->size, &err) ||
                dio_fail(&err, "the save \"%s\" cannot be read: %s", slot, err.message);
    free(bytes->data);
    *bytes = (dio_bytes){0};
    return read ? 1 : push_failure(L, &err);
}

// core.delete_save(store, slot) -> true | nil, message
static int l_delete_save(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.delete_save");
    dio_store store = check_store(L);
    dio_error err;
    dio_guard_charge(dio_lua_script(L)->guard, SYNC_MS);
    return push_outcome(L, dio_store_delete(&store, check_slot(L), &err), &err);
}

// core.list_saves(store) -> slots
static int l_list_saves(lua_State *L)
{
    dio_store store = check_store(L);
    dio_listing *listing = &dio_lua_script(L)->listing;
    dio_listing_free(listing);
    dio_error err;
    if (!dio_store_list(&store, listing, &err)) {
        dio_log("diorama: warning: %s", err.message);
    }
    lua_createtable(L, (int)listing->paths.count, 0);
    for (uint32_t i = 0; i < listing->paths.count; i++) {
        lua_pushstring(L, listing->paths.items[i]);
        lua_rawseti(L, -2, i + 1);
    }
    return 1;
}

void dio_lua_open_saves(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"set_game_id", l_set_game_id},
        {"save", l_save},
        {"load", l_load},
        {"delete_save", l_delete_save},
        {"list_saves", l_list_saves},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
