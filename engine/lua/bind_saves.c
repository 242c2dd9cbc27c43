// A game's saves and its player's preferences. Each binding's first argument says which.
#include <string.h>

#include "lua/answers.h"
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/guard.h"
#include "lua/plain.h"

#define REPLAYED "diorama.replayed_saves"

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

// In a recording these are the numbers of the answers.
typedef enum outcome { DONE = 0, FAILED = 1, NO_ROOM = 2, NO_SUCH_SLOT = 3 } outcome;

// What the disk has said, or in a replay once said. After a failure the bytes are the message.
typedef struct reply {
    int64_t outcome;
    const char *data;
    size_t size;
} reply;

static reply reply_of(outcome how, const dio_error *err)
{
    return (reply){how, err->message, how == DONE ? 0 : strlen(err->message)};
}

static const char *push_question(lua_State *L, const char *verb, const dio_store *store,
                                 const char *slot)
{
    return lua_pushfstring(L, "%s %s/%s", verb, store->folder, slot);
}

static bool recall(lua_State *L, const char *question, reply *out)
{
    const dio_tape_entry *answer = dio_lua_recall_answer(L, question);
    *out = answer ? (reply){answer->number, answer->data, answer->size} : (reply){DONE, "", 0};
    return answer != NULL;
}

static void record(lua_State *L, const char *question, reply said)
{
    dio_lua_record_answer(L, question, said.outcome, said.data, said.size);
}

// A game may ignore the result, and the player should still be able to find out.
static int push_failure(lua_State *L, const char *message)
{
    dio_log("diorama: warning: %s",
            dio_lua_is_replaying(L) ? dio_tape_quote(message).message : message);
    luaL_pushfail(L);
    lua_pushstring(L, message);
    return 2;
}

static int push_outcome(lua_State *L, reply said)
{
    lua_pushboolean(L, true);
    return said.outcome == DONE ? 1 : push_failure(L, said.data);
}

// A HUD's loads are in no recording. In a replay they find what the simulation last saw or saved.
static void keep_for_drawing(lua_State *L, const dio_store *store, const char *slot, reply contents)
{
    if (dio_lua_is_replaying(L)) {
        lua_getfield(L, LUA_REGISTRYINDEX, REPLAYED);
        push_question(L, "load", store, slot);
        lua_pushlstring(L, contents.data, contents.size);
        lua_rawset(L, -3);
        lua_pop(L, 1);
    }
}

static bool find_kept(lua_State *L, const char *question, reply *out)
{
    lua_getfield(L, LUA_REGISTRYINDEX, REPLAYED);
    if (lua_getfield(L, -1, question) != LUA_TSTRING) {
        return false;
    }
    *out = (reply){lua_rawlen(L, -1) ? DONE : NO_SUCH_SLOT, lua_tostring(L, -1), lua_rawlen(L, -1)};
    return true;
}

static outcome write_slot(lua_State *L, const dio_store *store, const char *slot, reply contents,
                          dio_error *err)
{
    if (!has_room(L, store, slot, contents.size, err)) {
        return NO_ROOM;
    }
    return dio_store_write(store, slot, contents.data, contents.size, err) ? DONE : FAILED;
}

// core.save(store, slot, value) -> true | nil, message
static int l_save(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.save");
    lua_settop(L, 3);
    dio_store store = check_store(L);
    const char *slot = check_slot(L);
    dio_lua_pack(L, 3, "value", DIO_LARGEST_SAVE);
    reply contents = {DONE, lua_tostring(L, -1), lua_rawlen(L, -1)}, said = {DONE, "", 0};
    const char *question = push_question(L, "save", &store, slot);
    bool is_games = strcmp(store.folder, "saves") == 0; // No script hears how the others went.
    dio_error err = {""};
    if (!dio_lua_is_replaying(L)) {
        said = reply_of(write_slot(L, &store, slot, contents, &err), &err);
    }
    if (is_games && dio_lua_is_replaying(L)) {
        recall(L, question, &said);
    } else if (is_games) {
        record(L, question, said);
    }
    if (is_games && said.outcome == NO_ROOM) {
        dio_lua_raise(L, "%s", dio_tape_quote(said.data).message);
    }
    dio_guard_charge(dio_lua_script(L)->guard, SYNC_MS);
    if (said.outcome == DONE) {
        keep_for_drawing(L, &store, slot, contents);
    }
    return push_outcome(L, said);
}

static reply read_slot(lua_State *L, const dio_store *store, const char *slot, dio_error *err)
{
    dio_bytes *bytes = &dio_lua_script(L)->loaded;
    if (!dio_store_read(store, slot, bytes, err)) {
        return reply_of(FAILED, err);
    }
    return (reply){bytes->data ? DONE : NO_SUCH_SLOT, bytes->data, bytes->size};
}

static void forget_loaded(lua_State *L)
{
    free(dio_lua_script(L)->loaded.data);
    dio_lua_script(L)->loaded = (dio_bytes){0};
}

// core.load(store, slot) -> value | nil, message
static int l_load(lua_State *L)
{
    dio_store store = check_store(L);
    const char *slot = check_slot(L);
    const char *question = push_question(L, "load", &store, slot);
    forget_loaded(L);
    dio_error err = {""};
    reply said;
    if (!recall(L, question, &said) && !find_kept(L, question, &said)) {
        said = read_slot(L, &store, slot, &err);
        record(L, question, said);
    }
    if (said.outcome == FAILED) {
        return push_failure(L, said.data);
    }
    keep_for_drawing(L, &store, slot, said);
    lua_pushnil(L);
    bool read = said.outcome == NO_SUCH_SLOT || dio_lua_unpack(L, said.data, said.size, &err) ||
                dio_fail(&err, "the save \"%s\" cannot be read: %s", slot, err.message);
    forget_loaded(L);
    return read ? 1 : push_failure(L, err.message);
}

// core.delete_save(store, slot) -> true | nil, message
static int l_delete_save(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.delete_save");
    dio_store store = check_store(L);
    const char *slot = check_slot(L);
    const char *question = push_question(L, "delete", &store, slot);
    dio_guard_charge(dio_lua_script(L)->guard, SYNC_MS);
    dio_error err = {""};
    reply said;
    if (!recall(L, question, &said) && !dio_lua_is_replaying(L)) {
        said = reply_of(dio_store_delete(&store, slot, &err) ? DONE : FAILED, &err);
        record(L, question, said);
    }
    if (said.outcome == DONE) {
        keep_for_drawing(L, &store, slot, (reply){NO_SUCH_SLOT, "", 0});
    }
    return push_outcome(L, said);
}

// The names, each with a zero after it. They stay on the stack.
static reply list_slots(lua_State *L, const dio_store *store)
{
    dio_listing *listing = &dio_lua_script(L)->listing;
    dio_listing_free(listing);
    dio_error err;
    if (!dio_store_list(store, listing, &err)) {
        dio_log("diorama: warning: %s", err.message);
    }
    luaL_Buffer names;
    luaL_buffinit(L, &names);
    for (uint32_t i = 0; i < listing->paths.count; i++) {
        luaL_addlstring(&names, listing->paths.items[i], strlen(listing->paths.items[i]) + 1);
    }
    luaL_pushresult(&names);
    return (reply){DONE, lua_tostring(L, -1), lua_rawlen(L, -1)};
}

// core.list_saves(store) -> slots
static int l_list_saves(lua_State *L)
{
    dio_store store = check_store(L);
    const char *question = push_question(L, "list", &store, "");
    reply said;
    if (!recall(L, question, &said)) {
        said = list_slots(L, &store);
        record(L, question, said);
    }
    lua_newtable(L);
    for (size_t at = 0, count = 0; at < said.size; at += strlen(said.data + at) + 1) {
        lua_pushstring(L, said.data + at);
        lua_rawseti(L, -2, (lua_Integer)++count);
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
    lua_newtable(L);
    lua_setfield(L, LUA_REGISTRYINDEX, REPLAYED);
}
