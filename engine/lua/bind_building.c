// The part of actors/lifetime.lua that every spawn goes through. Most of a crowd, and most
// components, have no hooks: those are taken through their first stages with no Lua run.
#include "lua/lookup.h"
#include "lua/objects.h"

// The upvalues, which are a class's. Each of the first three is a table of empty hooks, or nil.
enum { INIT_HOOKS = 1, BEGIN_HOOKS, OWNERS_HOOKS, METATABLE, MAKE, ASSIGN };

enum { ENTITY_AT = 1, OWNER_AT, FIELDS_AT, ON_MADE_AT, STAYS_MADE_AT };

enum { MOST_HOOKS = 16 };

// Hooks that are still to be found.
typedef struct search {
    const dio_raw_entry *hooks[MOST_HOOKS];
    size_t count;
} search;

static bool look_for(lua_State *L, int upvalue, search *wanted)
{
    dio_value hooks = dio_lua_upvalue(L, upvalue);
    size_t count =
        hooks.tag == DIO_TAG_TABLE ? dio_raw_table_entry_count(hooks.as.table) : SIZE_MAX;
    if (count > MOST_HOOKS - wanted->count) {
        return false;
    }
    for (const dio_raw_entry *hook = hooks.as.table->entries; count > 0; count--, hook++) {
        wanted->hooks[wanted->count] = hook;
        wanted->count += hook->key_tag == DIO_TAG_NAME;
    }
    return true;
}

// Crosses off those that the table has. Fails if one is not the empty hook.
static bool cross_off(search *wanted, const dio_raw_table *table)
{
    size_t left = 0;
    for (size_t i = 0; i < wanted->count; i++) {
        const dio_raw_entry *hook = wanted->hooks[i];
        dio_value found = dio_raw_table_get(table, hook->key.name);
        if (dio_value_is_nil(found)) {
            wanted->hooks[left++] = hook;
        } else if (dio_value_type(found) != LUA_TFUNCTION || found.tag != hook->value_tag ||
                   found.as.pointer != hook->value.pointer) {
            return false;
        }
    }
    wanted->count = left;
    return true;
}

// Whether the object has only empty ones, of the hooks in a range of upvalues. False when only Lua
// could tell.
static bool lacks_hooks(lua_State *L, int object_at, int first, int last)
{
    search wanted;
    wanted.count = 0;
    for (int upvalue = first; upvalue <= last; upvalue++) {
        if (!look_for(L, upvalue, &wanted)) {
            return false;
        }
    }
    dio_value holder = dio_lua_peek(L, object_at);
    for (int depth = 0; wanted.count > 0; depth++) {
        if (holder.tag != DIO_TAG_TABLE || depth > DIO_MOST_BASES ||
            !cross_off(&wanted, holder.as.table)) {
            return false;
        }
        holder =
            depth == 0 ? dio_lua_class_of(L, holder.as.table) : dio_lua_base_of(L, holder.as.table);
    }
    return true;
}

static bool begins_unheard(lua_State *L, int first)
{
    return lacks_hooks(L, ENTITY_AT, first, BEGIN_HOOKS) &&
           lacks_hooks(L, OWNER_AT, OWNERS_HOOKS, OWNERS_HOOKS);
}

// skip_beginning(entity, owner?) -> whether it was READY, and having no hook for that is PLAYING
static int l_skip_beginning(lua_State *L)
{
    dio_entity *entity = dio_lua_entity(L, ENTITY_AT);
    bool skips = entity->stage == DIO_READY && begins_unheard(L, BEGIN_HOOKS);
    if (skips) {
        entity->stage = DIO_PLAYING;
    }
    lua_pushboolean(L, skips);
    return 1;
}

static void call_with_entity(lua_State *L, dio_value function, int argument_at)
{
    if (!dio_value_is_nil(function)) {
        dio_lua_push(L, function);
        dio_lua_push(L, dio_lua_peek(L, ENTITY_AT));
        dio_lua_push(L, dio_lua_peek(L, argument_at));
        lua_call(L, 2, 0);
    }
}

// Takes it past `init`, and past `begin_play` unless it must wait, if it has no hook for those.
static bool settle(lua_State *L, bool waits)
{
    dio_entity *entity = dio_lua_entity(L, ENTITY_AT);
    bool settles =
        entity->stage == DIO_MADE &&
        (waits ? lacks_hooks(L, ENTITY_AT, INIT_HOOKS, INIT_HOOKS) : begins_unheard(L, INIT_HOOKS));
    if (settles) {
        entity->stage = waits ? DIO_READY : DIO_PLAYING;
    }
    return settles;
}

// build(table, owner?, fields?, on_made?, stays_made?) -> whether it has settled. It never
// does with either of the last two.
static int l_build(lua_State *L)
{
    dio_lua_keep(L, STAYS_MADE_AT);
    uint32_t owner = dio_lua_slot(L, OWNER_AT);
    luaL_argexpected(L, !dio_lua_entity(L, OWNER_AT)->is_component, OWNER_AT, "an actor");
    dio_lua_push(L, dio_lua_upvalue(L, METATABLE));
    dio_lua_enlist(L, owner);
    // Its `__close` ends it, if one of these fails.
    dio_lua_push(L, dio_lua_peek(L, ENTITY_AT));
    lua_toclose(L, -1);
    call_with_entity(L, dio_lua_upvalue(L, MAKE), OWNER_AT);
    call_with_entity(L, dio_lua_peek(L, ON_MADE_AT), OWNER_AT);
    call_with_entity(L, dio_lua_upvalue(L, ASSIGN), FIELDS_AT);
    bool may_settle =
        dio_value_is_nil(dio_lua_peek(L, ON_MADE_AT)) && !lua_toboolean(L, STAYS_MADE_AT);
    bool waits = owner && dio_lua_entity(L, OWNER_AT)->stage != DIO_PLAYING;
    lua_pushboolean(L, may_settle && settle(L, waits));
    return 1;
}

// core.make_builder(init_hooks, begin_hooks?, owners_hooks, metatable, make?, assign)
// -> build, skip_beginning
static int l_make_builder(lua_State *L)
{
    lua_settop(L, ASSIGN);
    for (int i = 1; i <= OWNERS_HOOKS; i++) {
        lua_pushvalue(L, i);
    }
    lua_pushcclosure(L, l_skip_beginning, OWNERS_HOOKS);
    lua_insert(L, 1);
    lua_pushcclosure(L, l_build, ASSIGN);
    lua_insert(L, 1);
    return 2;
}

static int l_close(lua_State *L)
{
    if (!dio_value_is_nil(dio_lua_peek(L, 2))) {
        lua_pushvalue(L, lua_upvalueindex(1));
        lua_pushvalue(L, 1);
        lua_call(L, 1, 0);
    }
    return 0;
}

// core.make_closer(tidy) -> a `__close` that gives it the object, if an error is leaving the block
static int l_make_closer(lua_State *L)
{
    lua_settop(L, 1);
    lua_pushcclosure(L, l_close, 1);
    return 1;
}

void dio_lua_open_building(lua_State *L)
{
    lua_pushcfunction(L, l_make_closer);
    lua_setfield(L, -2, "make_closer");
    lua_pushcfunction(L, l_make_builder);
    lua_setfield(L, -2, "make_builder");
}
