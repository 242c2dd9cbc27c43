#include "lua/collector.h"

enum {
    STEP_BITS = 13, // One step does the work that is due for this many bytes, as a power of two.
    STEP_PACE = 4,  // A cycle ends before the heap has grown by about a third.
    SWEEPING_PRICE = 4, // Lua counts an object swept like a field marked, and it takes far longer.
    FRAMES_TO_PAY = 32,
    SMALLEST_ALLOWANCE = 8 << 20,
};

void dio_collector_start(lua_State *L)
{
    // Small steps: at the default pace, one step can be most of a cycle.
    lua_gc(L, LUA_GCINC, 200, STEP_PACE, STEP_BITS);
}

// A frame that makes far more than most, as one that loads a level does, must collect as it goes.
static size_t allowance(const dio_collector *collector)
{
    return SMALLEST_ALLOWANCE + collector->survivors / 2;
}

// This only sets a flag and a counter, so the allocator may call it.
static void wake(void *L)
{
    lua_gc(L, LUA_GCRESTART);
}

static void pay_share(dio_collector *collector, lua_State *L, const dio_heap *heap)
{
    uint64_t share = collector->owed / FRAMES_TO_PAY;
    uint64_t paid = 0;
    while (paid <= share) {
        uint64_t freed = heap->objects_freed;
        if (lua_gc(L, LUA_GCSTEP, 0)) {
            size_t unexamined = collector->swept_from ? heap->total - collector->swept_from : 0;
            size_t survivors =
                heap->bytes - (unexamined < heap->bytes / 2 ? unexamined : heap->bytes / 2);
            *collector = (dio_collector){.survivors = survivors};
            return;
        }
        if (!collector->swept_from && heap->objects_freed != freed) {
            collector->swept_from = heap->total;
        }
        paid += (uint64_t)(collector->swept_from ? SWEEPING_PRICE : 1) << STEP_BITS;
    }
    collector->owed -= paid < collector->owed ? paid : collector->owed;
}

void dio_collector_end_frame(dio_collector *collector, lua_State *L, dio_heap *heap)
{
    // If it was woken, it has kept up by itself.
    uint64_t made = lua_gc(L, LUA_GCISRUNNING) ? 0 : heap->total - collector->last_total;
    heap->alarm = NULL;
    lua_gc(L, LUA_GCSTOP);
    collector->collecting |= heap->bytes > 2 * collector->survivors;
    if (collector->collecting) {
        collector->owed += made;
        pay_share(collector, L, heap);
    }
    collector->last_total = heap->total;
    heap->alarm_at = heap->total + allowance(collector);
    heap->alarm_context = L;
    heap->alarm = wake;
}
