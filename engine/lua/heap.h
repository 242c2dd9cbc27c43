// Lua's allocator. It numbers tables, functions and coroutines as they are made, which gives them
// an order and a name that are the same in every run, where their addresses are not.
#ifndef DIO_LUA_HEAP_H
#define DIO_LUA_HEAP_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct dio_heap {
    size_t bytes;
    bool drawing; // What drawing makes is numbered apart, so a headless run numbers the same.
    uint64_t made[2];
} dio_heap;

// A lua_Alloc over a dio_heap.
void *dio_heap_allocate(void *heap, void *block, size_t old_size, size_t new_size);

// The number of a table, function or coroutine. 0 for a C function that Lua never allocated.
uint64_t dio_heap_serial(lua_State *L, int index);

#endif
