// The part of actors/lifetime.lua that every spawn goes through.
#include "lua/lookup.h"
#include "lua/objects.h"

// The upvalues of `build` and `is_idle`, which are a class's.
enum { IDLE_HOOKS = 1, OWNERS_IDLE_HOOKS, METATABLE, MAKE, ASSIGN };

enum { ENTITY_AT = 1, OWNER_AT, FIELDS_AT, MAY_SETTLE_AT, ON_MADE_AT };

static dio_value find_in_lineage(const dio_lineage *lineage, const dio_name *name)
{
    dio_value found = {0};
    for (int i = 0; i < lineage->count && dio_value_is_nil(found); i++) {
        found = dio_raw_table_get(lineage->tables[i], name);
    }
    return found;
}

// Whether each name in `hooks` gives nil, or the same function as there. False when it cannot tell.
static bool lacks_hooks(lua_State *L, dio_value object, dio_value hooks)
{
    if (object.tag != DIO_TAG_TABLE || hooks.tag != DIO_TAG_TABLE) {
        return false;
    }
    dio_lineage lineage;
    lineage.tables[0] = object.as.table;
    lineage.count = 1;
    if (!dio_lua_trace_lineage(L, dio_lua_class_of(L, object.as.table), NULL, &lineage)) {
        return false;
    }
    for (size_t i = 0; i < dio_raw_table_entry_count(hooks.as.table); i++) {
        const dio_raw_entry *hook = &hooks.as.table->entries[i];
        dio_value found = hook->key_tag == DIO_TAG_NAME ? find_in_lineage(&lineage, hook->key.name)
                                                        : (dio_value){0};
        bool is_empty = dio_value_type(found) == LUA_TFUNCTION && found.tag == hook->value_tag &&
                        found.as.pointer == hook->value.pointer;
        if (!is_empty && !dio_value_is_nil(found)) {
            return false;
        }
    }
    return true;
}

static bool is_idle(lua_State *L)
{
    dio_value owners_hooks = dio_lua_upvalue(L, OWNERS_IDLE_HOOKS);
    return lacks_hooks(L, dio_lua_peek(L, ENTITY_AT), dio_lua_upvalue(L, IDLE_HOOKS)) &&
           (dio_value_is_nil(owners_hooks) ||
            lacks_hooks(L, dio_lua_peek(L, OWNER_AT), owners_hooks));
}

// is_idle(entity, owner?) -> whether it has nothing to do before it plays
static int l_is_idle(lua_State *L)
{
    lua_pushboolean(L, is_idle(L));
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

// Takes one that is idle past `init`; and past `begin_play`, unless it must wait for its owner.
static bool settle(lua_State *L, bool has_owner)
{
    dio_entity *entity = dio_lua_entity(L, ENTITY_AT);
    bool settles = entity->stage == DIO_MADE && is_idle(L);
    if (settles) {
        bool waits = has_owner && dio_lua_entity(L, OWNER_AT)->stage != DIO_PLAYING;
        entity->stage = waits ? DIO_READY : DIO_PLAYING;
    }
    return settles;
}

// build(table, owner?, fields?, may_settle, on_made?) -> whether it has settled
static int l_build(lua_State *L)
{
    dio_lua_keep(L, ON_MADE_AT);
    bool has_owner = !dio_value_is_nil(dio_lua_peek(L, OWNER_AT));
    if (has_owner) {
        dio_lua_check_actor(L, OWNER_AT);
    }
    dio_lua_push(L, dio_lua_upvalue(L, METATABLE));
    dio_lua_enlist(L, dio_lua_slot(L, OWNER_AT));
    // Its `__close` ends it, if one of these fails.
    dio_lua_push(L, dio_lua_peek(L, ENTITY_AT));
    lua_toclose(L, -1);
    call_with_entity(L, dio_lua_upvalue(L, MAKE), OWNER_AT);
    call_with_entity(L, dio_lua_peek(L, ON_MADE_AT), OWNER_AT);
    call_with_entity(L, dio_lua_upvalue(L, ASSIGN), FIELDS_AT);
    lua_pushboolean(L, lua_toboolean(L, MAY_SETTLE_AT) && settle(L, has_owner));
    return 1;
}

// core.make_builder(idle_hooks?, owners_idle_hooks?, metatable, make?, assign) -> build, is_idle
static int l_make_builder(lua_State *L)
{
    lua_settop(L, ASSIGN);
    lua_pushvalue(L, IDLE_HOOKS);
    lua_pushvalue(L, OWNERS_IDLE_HOOKS);
    lua_pushcclosure(L, l_is_idle, OWNERS_IDLE_HOOKS);
    lua_insert(L, 1);
    lua_pushcclosure(L, l_build, ASSIGN);
    lua_insert(L, 1);
    return 2;
}

void dio_lua_open_building(lua_State *L)
{
    lua_pushcfunction(L, l_make_builder);
    lua_setfield(L, -2, "make_builder");
}
