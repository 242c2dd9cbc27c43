// With thousands of objects, a hook spends most of its time waiting for one table after another to
// come from memory. Asked for together, they come in little more time than one does.
#include <stdint.h>

#include "lua/context.h"

enum {
    BATCH = 32,
    MOST_TABLES = 8 * BATCH,
    MOST_ENTRY_BITS = 5, // A larger table is a collection, of which a hook reads little.
    HOLDS_TABLE = LUA_TTABLE | 1 << 6, // The bit is that of all that is collected.
};

// Lua's interface cannot tell where a table's entries are without waiting for them, so these follow
// its lobject.h. They are only ever read.
_Static_assert(LUA_VERSION_NUM == 504, "check these against the new Lua's tables");

typedef union value {
    const struct table *table;
    lua_Integer integer;
    lua_Number number;
} value;

typedef struct entry {
    value value;
    uint8_t value_tag, key_tag;
    int next;
    value key;
} entry;

typedef struct table {
    const void *next;
    uint8_t tag, marked, flags, entry_bits;
    unsigned array_limit;
    const void *array;
    const entry *entries;
} table;

// Breadth first, so that each table has had time to arrive when it is looked at.
typedef struct walk {
    const table *queue[MOST_TABLES];
    size_t count;
    const table *seen[61]; // Enough to notice what many share, such as the world.
} walk;

static void ask_for_table(walk *w, const table *wanted)
{
    const table **seen = &w->seen[(uintptr_t)wanted % DIO_COUNT(w->seen)];
    if (*seen != wanted && w->count < MOST_TABLES) {
        __builtin_prefetch(wanted);
        w->queue[w->count++] = *seen = wanted;
    }
}

static size_t entries_worth_fetching(const table *of)
{
    return of->entry_bits <= MOST_ENTRY_BITS ? (size_t)1 << of->entry_bits : 0;
}

static void ask_for_entries(const table *of)
{
    const char *bytes = (const char *)of->entries;
    size_t size = entries_worth_fetching(of) * sizeof(entry);
    for (size_t offset = 0; offset < size; offset += DIO_CACHE_LINE) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(bytes + size - (size > 0));
}

static void ask_for_tables_in(walk *w, const table *holder)
{
    for (size_t i = 0, count = entries_worth_fetching(holder); i < count; i++) {
        if (holder->entries[i].value_tag == HOLDS_TABLE) {
            ask_for_table(w, holder->entries[i].value.table);
        }
    }
}

// core.prefetch(list, first) -> the position after the last that it fetched
static int l_prefetch(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_Integer first = (uint32_t)luaL_checkinteger(L, 2);
    walk w = {0};
    for (int i = 0; i < BATCH && lua_rawgeti(L, 1, first + i) == LUA_TTABLE; i++) {
        ask_for_table(&w, lua_topointer(L, -1));
        lua_pop(L, 1);
    }
    for (size_t done = 0; done < w.count;) {
        size_t level_end = w.count;
        for (size_t i = done; i < level_end; i++) {
            ask_for_entries(w.queue[i]);
        }
        for (; done < level_end; done++) {
            ask_for_tables_in(&w, w.queue[done]);
        }
    }
    lua_pushinteger(L, first + BATCH);
    return 1;
}

void dio_lua_open_prefetch(lua_State *L)
{
    lua_pushcfunction(L, l_prefetch);
    lua_setfield(L, -2, "prefetch");
}
