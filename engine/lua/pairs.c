#include <string.h>

#include "lua/determinism.h"

typedef enum key_kind {
    KEY_POSITIVE_INTEGER,
    KEY_INTEGER,
    KEY_FLOAT,
    KEY_STRING,
    KEY_BOOLEAN,
    KEY_BUILT_IN_FUNCTION,
    KEY_OBJECT,
} key_kind;

typedef struct key {
    key_kind kind;
    int slot;           // In the cursor's table of keys.
    lua_Integer number; // A string's length, or whatever orders the kind.
    union {
        lua_Number real;
        const char *text;
    };
} key;

// A table's keys in order, as they were when a traversal began. Its user value holds the keys.
typedef struct cursor {
    int count, passed;
    key keys[];
} cursor;

static key describe(lua_State *L, int index)
{
    key described = {0};
    if (lua_isinteger(L, index)) {
        described.number = lua_tointeger(L, index);
        described.kind = described.number > 0 ? KEY_POSITIVE_INTEGER : KEY_INTEGER;
    } else if (lua_type(L, index) == LUA_TNUMBER) {
        described = (key){KEY_FLOAT, .real = lua_tonumber(L, index)};
    } else if (lua_type(L, index) == LUA_TSTRING) {
        described = (key){KEY_STRING, .number = (lua_Integer)lua_rawlen(L, index),
                          .text = lua_tostring(L, index)};
    } else if (lua_isboolean(L, index)) {
        described = (key){KEY_BOOLEAN, .number = lua_toboolean(L, index)};
    } else {
        described = (key){KEY_OBJECT, .number = (lua_Integer)dio_heap_serial(L, index)};
        if (described.number == 0) {
            // The loader moves a program's functions together, so their order stays.
            described = (key){KEY_BUILT_IN_FUNCTION, .number = (intptr_t)lua_topointer(L, index)};
        }
    }
    return described;
}

static int compare(const void *first, const void *second)
{
    const key *a = first;
    const key *b = second;
    if (a->kind != b->kind) {
        return a->kind < b->kind ? -1 : 1;
    }
    if (a->kind == KEY_FLOAT) {
        return (a->real > b->real) - (a->real < b->real);
    }
    int by_bytes = 0;
    if (a->kind == KEY_STRING) {
        by_bytes =
            memcmp(a->text, b->text, (size_t)(a->number < b->number ? a->number : b->number));
    }
    return by_bytes != 0 ? by_bytes : (a->number > b->number) - (a->number < b->number);
}

// Like lua_next, but leaves only the key, and passes over the engine's.
static bool next_key(lua_State *L, int table)
{
    while (lua_next(L, table)) {
        lua_pop(L, 1);
        if (!lua_islightuserdata(L, -1)) {
            return true;
        }
    }
    return false;
}

static cursor *push_cursor(lua_State *L, int table)
{
    int room = 0;
    for (lua_pushnil(L); next_key(L, table);) {
        room++;
    }
    cursor *made = lua_newuserdatauv(L, sizeof *made + (size_t)room * sizeof(key), 1);
    *made = (cursor){0};
    lua_createtable(L, room, 0);
    bool in_order = true;
    // A weak table may have shrunk since it was counted. No table can have grown.
    for (lua_pushnil(L); next_key(L, table);) {
        key *last = &made->keys[made->count++];
        *last = describe(L, -1);
        last->slot = made->count;
        in_order = in_order && (made->count == 1 || compare(last - 1, last) < 0);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, last->slot);
    }
    lua_setiuservalue(L, -2, 1);
    if (!in_order) {
        qsort(made->keys, (size_t)made->count, sizeof(key), compare);
    }
    return made;
}

// Pushes the next key that the table still has, and its value; or only nil.
static int advance(lua_State *L, int cursor_index, int table)
{
    cursor *at = lua_touserdata(L, cursor_index);
    lua_getiuservalue(L, cursor_index, 1);
    while (at->passed < at->count) {
        lua_rawgeti(L, -1, at->keys[at->passed++].slot);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL) {
            return 2;
        }
        lua_pop(L, 2);
    }
    lua_pushnil(L);
    return 1;
}

static int iterate(lua_State *L)
{
    return advance(L, lua_upvalueindex(1), lua_upvalueindex(2));
}

int dio_lua_pairs(lua_State *L)
{
    luaL_checkany(L, 1);
    if (luaL_getmetafield(L, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(L, 1);
        lua_call(L, 1, 3);
        return 3;
    }
    luaL_checktype(L, 1, LUA_TTABLE);
    push_cursor(L, 1);
    lua_pushvalue(L, 1);
    lua_pushcclosure(L, iterate, 2);
    lua_pushvalue(L, 1);
    lua_pushnil(L);
    return 3;
}

// Allocates nothing, since `next(t) == nil` is how Lua asks whether a table is empty.
static int push_first_entry(lua_State *L)
{
    lua_pushinteger(L, 1);
    if (lua_rawgeti(L, 1, 1) != LUA_TNIL) {
        return 2;
    }
    lua_settop(L, 2);
    key least = {0};
    for (lua_pushnil(L); next_key(L, 1);) {
        key one = describe(L, -1);
        if (lua_isnil(L, 2) || compare(&one, &least) < 0) {
            least = one;
            lua_copy(L, -1, 2);
        }
    }
    lua_pushvalue(L, 2);
    return lua_rawget(L, 1) == LUA_TNIL ? 1 : 2;
}

static void remember_cursor(lua_State *L, int cursor_index)
{
    lua_pushvalue(L, 1);
    lua_pushvalue(L, cursor_index);
    lua_rawset(L, lua_upvalueindex(1));
}

static const key *find_key(const cursor *in, const key *wanted)
{
    if (in->passed > 0 && compare(&in->keys[in->passed - 1], wanted) == 0) {
        return &in->keys[in->passed - 1];
    }
    return bsearch(wanted, in->keys, (size_t)in->count, sizeof *wanted, compare);
}

// Each table's last cursor is remembered, so that a loop over `next` sorts once.
int dio_lua_next(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 2);
    if (lua_isnil(L, 2)) {
        remember_cursor(L, 2);
        return push_first_entry(L);
    }
    key previous = describe(L, 2);
    lua_pushvalue(L, 1);
    lua_rawget(L, lua_upvalueindex(1));
    cursor *at = lua_touserdata(L, 3);
    const key *found = at ? find_key(at, &previous) : NULL;
    if (found) {
        at->passed = (int)(found - at->keys) + 1;
    }
    // Starting afresh at the end takes in keys that were added since.
    if (!found || at->passed == at->count) {
        lua_pop(L, 1);
        at = push_cursor(L, 1);
        while (at->passed < at->count && compare(&at->keys[at->passed], &previous) <= 0) {
            at->passed++;
        }
        remember_cursor(L, 3);
    }
    int results = advance(L, 3, 1);
    if (results == 1) {
        remember_cursor(L, lua_gettop(L));
    }
    return results;
}
