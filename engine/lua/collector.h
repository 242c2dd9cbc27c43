// Paces Lua's collector by the frame. It rests while scripts run, and between frames does a share
// of what it owes, so a burst of garbage is paid for over many frames and not in its own.
#ifndef DIO_LUA_COLLECTOR_H
#define DIO_LUA_COLLECTOR_H

#include "lua/heap.h"

// {0} leaves Lua to pace itself, until the first frame ends.
typedef struct dio_collector {
    bool collecting;
    size_t survivors;    // The bytes that the last cycle found in use.
    size_t owed;         // Bytes allocated in this cycle, for which no work has yet been done.
    uint64_t swept_from; // The heap's total when this cycle began to sweep, or 0 before then.
    uint64_t last_total; // Of the heap, when the last frame ended.
} dio_collector;

void dio_collector_start(lua_State *L);
void dio_collector_end_frame(dio_collector *collector, lua_State *L, dio_heap *heap);

#endif
