#include "lua/heap.h"

#include <stdlib.h>

// Comes before every block.
typedef union header {
    uint64_t serial;
    LUAI_MAXALIGN;
} header;

static const uint64_t FIRST_DRAWING_SERIAL = 1000000000000000;

void *dio_heap_allocate(void *heap, void *block, size_t old_size, size_t new_size)
{
    dio_heap *counts = heap;
    header *old = block ? (header *)block - 1 : NULL;
    size_t released = block ? old_size : 0;
    if (new_size == 0) {
        free(old);
        counts->bytes -= released;
        return NULL;
    }
    header *made = new_size < SIZE_MAX / 2 ? realloc(old, sizeof *made + new_size) : NULL;
    if (!made) {
        return NULL;
    }
    counts->bytes += new_size - released;
    // For a new object, Lua passes its type in place of an old size.
    if (!block &&
        (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION || old_size == LUA_TTHREAD)) {
        made->serial = ++counts->made[counts->drawing] + counts->drawing * FIRST_DRAWING_SERIAL;
    }
    return made + 1;
}

static bool is_light_function(lua_State *L, int index)
{
    if (!lua_iscfunction(L, index)) {
        return false;
    }
    bool has_upvalue = lua_getupvalue(L, index, 1) != NULL;
    lua_pop(L, has_upvalue);
    return !has_upvalue;
}

uint64_t dio_heap_serial(lua_State *L, int index)
{
    int type = lua_type(L, index);
    if ((type != LUA_TTABLE && type != LUA_TFUNCTION && type != LUA_TTHREAD) ||
        is_light_function(L, index)) {
        return 0;
    }
    // In Lua 5.4 a table's or closure's pointer is its block, and a thread's block starts with its
    // extra space.
    const void *block =
        type == LUA_TTHREAD ? lua_getextraspace(lua_tothread(L, index)) : lua_topointer(L, index);
    return ((const header *)block - 1)->serial;
}
