#include "lua/heap.h"

#include <stdlib.h>
#include <string.h>

typedef dio_heap_header header;

static const uint64_t FIRST_SERIAL_APART = 1000000000000000;

enum { SIZE_STEP = 16, SLAB_SIZE = 64 << 10 };

// AddressSanitizer can guard only what malloc hands out.
#if defined(__SANITIZE_ADDRESS__)
enum { LARGEST_SMALL_BLOCK = 0 };
#else
enum { LARGEST_SMALL_BLOCK = SIZE_STEP * DIO_HEAP_SIZE_CLASSES };
#endif

static bool is_small(size_t size)
{
    return size > 0 && size <= LARGEST_SMALL_BLOCK;
}

static void *take_small(dio_heap *heap, size_t size)
{
    size_t steps = (size + SIZE_STEP - 1) / SIZE_STEP;
    size_t block_size = steps * SIZE_STEP;
    struct dio_size_class *class = &heap->classes[steps - 1];
    void *block = class->released;
    if (block) {
        class->released = *(void **)block;
        return block;
    }
    if (class->unused == class->end) {
        // A table is as large as a cache line, and so lies in just one.
        char *slab = aligned_alloc(DIO_CACHE_LINE, SLAB_SIZE);
        if (!slab) {
            return NULL;
        }
        *(void **)slab = heap->slabs;
        heap->slabs = slab;
        class->unused = slab + DIO_CACHE_LINE;
        class->end = class->unused + (SLAB_SIZE - DIO_CACHE_LINE) / block_size * block_size;
    }
    block = class->unused;
    class->unused += block_size;
    return block;
}

static void release(dio_heap *heap, void *block, size_t size)
{
    if (!is_small(size)) {
        free(block);
    } else {
        struct dio_size_class *class = &heap->classes[(size - 1) / SIZE_STEP];
        *(void **)block = class->released;
        class->released = block;
    }
}

static void *resize(dio_heap *heap, void *block, size_t old_size, size_t new_size)
{
    if (!is_small(old_size) && !is_small(new_size)) {
        return realloc(block, new_size);
    }
    void *moved = is_small(new_size) ? take_small(heap, new_size) : malloc(new_size);
    if (moved && block) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        release(heap, block, old_size);
    }
    return moved;
}

static void count_growth(dio_heap *heap, size_t growth)
{
    heap->total += growth;
    if (heap->total > heap->alarm_at && heap->alarm) {
        heap->alarm(heap->alarm_context);
        heap->alarm = NULL;
    }
    if (heap->crowded && heap->bytes > heap->crowded_at && growth > 0) {
        heap->crowded(heap->crowded_context, false);
    }
}

// After a refusal Lua collects and asks again. That is refused too, since Lua 5.4.4 can by
// then have freed the very table that it is making room in.
static bool refuses(dio_heap *heap, size_t old_size, size_t new_size)
{
    size_t room = heap->full_at > heap->bytes ? heap->full_at - heap->bytes : 0;
    bool is_too_much = heap->crowded && new_size > old_size && new_size - old_size > room;
    bool is_second_try = new_size == heap->refused_size;
    heap->refused_size = is_too_much && !is_second_try ? new_size : 0;
    if (is_too_much) {
        heap->crowded(heap->crowded_context, true);
    }
    return is_too_much || is_second_try;
}

void dio_heap_count_outside(dio_heap *heap, size_t *counted, size_t bytes)
{
    heap->bytes += bytes - *counted;
    count_growth(heap, bytes > *counted ? bytes - *counted : 0);
    *counted = bytes;
}

void *dio_heap_allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    dio_heap *heap = context;
    header *old = block ? (header *)block - 1 : NULL;
    size_t had = block ? sizeof(header) + old_size : 0;
    if (new_size == 0) {
        release(heap, old, had);
        heap->bytes -= had;
        return NULL;
    }
    if (refuses(heap, block ? old_size : 0, new_size)) {
        return NULL;
    }
    header *made = new_size < SIZE_MAX / 2 ? resize(heap, old, had, sizeof *made + new_size) : NULL;
    if (!made) {
        return NULL;
    }
    heap->bytes += sizeof *made + new_size - had;
    count_growth(heap, sizeof *made + new_size > had ? sizeof *made + new_size - had : 0);
    // For a new object, Lua passes its type in place of an old size.
    if (!block &&
        (old_size == LUA_TTABLE || old_size == LUA_TFUNCTION || old_size == LUA_TTHREAD)) {
        made->serial = ++heap->made[heap->apart] + heap->apart * FIRST_SERIAL_APART;
    }
    return made + 1;
}

void dio_heap_free(dio_heap *heap)
{
    while (heap->slabs) {
        void *slab = heap->slabs;
        heap->slabs = *(void **)slab;
        free(slab);
    }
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
    uint64_t serial = ((const header *)block - 1)->serial;
    uint64_t enlisted = serial & DIO_HEAP_ENLISTED;
    return enlisted ? enlisted | (serial - enlisted) >> DIO_HEAP_SLOT_BITS : serial;
}

void dio_heap_enlist(dio_heap *heap, const void *table, uint32_t slot)
{
    uint64_t number = (++heap->enlisted << DIO_HEAP_SLOT_BITS) % DIO_HEAP_ENLISTED;
    ((header *)table - 1)->serial = DIO_HEAP_ENLISTED | number | slot;
}

void dio_heap_discharge(const void *table)
{
    ((header *)table - 1)->serial -= dio_heap_slot(table);
}
