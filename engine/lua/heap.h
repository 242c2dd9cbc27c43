// Lua's allocator. It numbers tables, functions and coroutines as they are made, which gives them
// an order and a name that are the same in every run, where their addresses are not.
#ifndef DIO_LUA_HEAP_H
#define DIO_LUA_HEAP_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

#include "lua/slabs.h"

enum { DIO_HEAP_SLOT_BITS = 24 };

// Comes before each of those. Once a table is enlisted as an entity, its serial holds instead, from
// the top down: DIO_HEAP_ENLISTED, its number among the entities, and its slot.
typedef union dio_heap_header {
    uint64_t serial;
    LUAI_MAXALIGN;
} dio_heap_header;

#define DIO_HEAP_ENLISTED (UINT64_C(1) << 62)

// {0} is empty.
typedef struct dio_heap {
    dio_slabs slabs;
    size_t bytes;      // With what is held outside it.
    uint64_t total;    // All that it has ever grown by.
    uint64_t alarm_at; // When `total` passes this, any `alarm` is called, once.
    void (*alarm)(void *context);
    void *alarm_context;
    // Any `crowded` hears of all growth past `crowded_at`, and of what is refused past `full_at`.
    void (*crowded)(void *context, bool refused);
    void *crowded_context;
    size_t crowded_at, full_at;
    size_t refused_size; // Of the last request, if that was refused.
    bool apart; // What is made between ticks is numbered apart, so a headless run numbers the same.
    uint64_t made[2], enlisted;
    uint64_t objects_freed; // While this stands still, no table has been.
} dio_heap;

// A lua_Alloc over a dio_heap.
void *dio_heap_allocate(void *context, void *block, size_t old_size, size_t new_size);

// Counts memory that a value holds outside the heap. `counted` is what was last said for it.
void dio_heap_count_outside(dio_heap *heap, size_t *counted, size_t bytes);

// Once the state is closed.
void dio_heap_free(dio_heap *heap);

// The number of a table, function or coroutine. 0 for a C function that Lua never allocated.
// One that was enlisted has DIO_HEAP_ENLISTED added.
uint64_t dio_heap_serial(lua_State *L, int index);

void dio_heap_enlist(dio_heap *heap, const void *table, uint32_t slot);

// Its slot becomes 0.
void dio_heap_discharge(const void *table);

static inline bool dio_heap_was_enlisted(const void *table)
{
    return ((const dio_heap_header *)table - 1)->serial & DIO_HEAP_ENLISTED;
}

// 0 for a table that has none.
static inline uint32_t dio_heap_slot(const void *table)
{
    uint64_t serial = ((const dio_heap_header *)table - 1)->serial;
    return serial & DIO_HEAP_ENLISTED ? serial % (1 << DIO_HEAP_SLOT_BITS) : 0;
}

#endif
