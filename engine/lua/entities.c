#include "lua/entities.h"

#include "lua/errors.h"
#include "lua/lookup.h"
#include "lua/names.h"

// The tables are kept in pages, since Lua doubles a list to grow it and marks one in a single step.
enum { PAGE_SIZE = 1024, MOST_SLOTS = 1 << DIO_HEAP_SLOT_BITS };

dio_entities dio_entities_create(void)
{
    dio_entities entities = {0};
    DIO_PUSH(entities.records, (dio_entity){0});
    return entities;
}

void dio_entities_free(dio_entities *entities)
{
    free(entities->records.items);
    free(entities->pages.items);
    free(entities->by_node.items);
}

static void push_page(lua_State *L, uint32_t slot)
{
    dio_entities *entities = &dio_lua_script(L)->entities;
    if (slot / PAGE_SIZE == entities->pages.count) {
        lua_createtable(L, PAGE_SIZE, 0);
        dio_value page = dio_lua_peek(L, -1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, page.as.pointer);
        DIO_PUSH(entities->pages, page);
    }
    dio_lua_push(L, entities->pages.items[slot / PAGE_SIZE]);
}

static void keep_in_page(lua_State *L, uint32_t slot, dio_value value)
{
    push_page(L, slot);
    dio_lua_push(L, value);
    lua_rawseti(L, -2, slot % PAGE_SIZE + 1);
    lua_pop(L, 1);
}

void dio_lua_push_entity(lua_State *L, uint32_t slot)
{
    if (slot == 0) {
        lua_pushboolean(L, false);
        return;
    }
    push_page(L, slot);
    lua_rawgeti(L, -1, slot % PAGE_SIZE + 1);
    lua_replace(L, -2);
}

static void take_metatable(lua_State *L)
{
    dio_value table = dio_lua_peek(L, 1);
    bool is_new = table.tag == DIO_TAG_TABLE && !table.as.table->metatable;
    luaL_argexpected(L, is_new && !dio_heap_was_enlisted(table.as.table), 1, "a new table");
    bool is_safe = dio_lua_peek(L, -1).tag == DIO_TAG_TABLE && !dio_lua_has_finalizer(L, -1);
    luaL_argexpected(L, is_safe, 2, "a metatable with no __gc");
    lua_setmetatable(L, 1);
}

void dio_lua_enlist(lua_State *L, uint32_t owner)
{
    dio_lua_require_simulation(L, owner ? "adding a component" : "spawning an actor");
    take_metatable(L);
    dio_entities *entities = &dio_lua_script(L)->entities;
    uint32_t slot = entities->vacant ? entities->vacant : entities->records.count;
    if (slot == MOST_SLOTS) {
        dio_lua_raise(L, "a game has at most %d actors and components at once", MOST_SLOTS - 1);
    }
    keep_in_page(L, slot, dio_lua_peek(L, 1)); // The one step that can fail.
    if (entities->vacant) {
        entities->vacant = entities->records.items[slot].next;
    } else {
        DIO_PUSH(entities->records, (dio_entity){0});
    }
    dio_entity *records = entities->records.items;
    uint32_t next = owner ? owner : slot;
    uint32_t previous = owner ? records[owner].previous : slot;
    records[slot] = (dio_entity){
        .next = next, .previous = previous, .stage = DIO_MADE, .is_component = owner != 0};
    records[previous].next = records[next].previous = slot;
    dio_heap_enlist(&dio_lua_script(L)->heap, lua_topointer(L, 1), slot);
}

void dio_lua_discharge(lua_State *L, uint32_t slot)
{
    dio_entities *entities = &dio_lua_script(L)->entities;
    dio_entity *records = entities->records.items;
    records[records[slot].previous].next = records[slot].next;
    records[records[slot].next].previous = records[slot].previous;
    records[slot] = (dio_entity){.next = entities->vacant};
    entities->vacant = slot;
    dio_lua_push_entity(L, slot);
    dio_heap_discharge(lua_topointer(L, -1));
    lua_pop(L, 1);
    keep_in_page(L, slot, (dio_value){0});
}

void dio_lua_refuse_destroyed(lua_State *L, int index)
{
    dio_lua_raise(L, "%s was destroyed; ask is_valid() first", dio_lua_push_description(L, index));
}

void dio_lua_refuse_entity(lua_State *L, int index, const char *expected)
{
    bool is_table = lua_istable(L, index);
    if (is_table && dio_heap_was_enlisted(lua_topointer(L, index)) && !dio_lua_slot(L, index)) {
        dio_lua_refuse_destroyed(L, index);
    }
    bool colon_forgotten = index == 1 && dio_lua_slot(L, index) == 0;
    dio_lua_raise(L, "expected %s, got %s%s", expected, dio_lua_push_description(L, index),
                  colon_forgotten ? "; call a method with a colon, as in object:method()" : "");
}
