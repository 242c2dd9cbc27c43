#include "lua/heap.h"

#include <stdlib.h>
#include <string.h>

typedef dio_heap_header header;

static const uint64_t FIRST_SERIAL_APART = 1000000000000000;

#ifndef __has_feature
#define __has_feature(name) 0
#endif

// AddressSanitizer can guard only what malloc hands out. GCC and Clang each have a way to tell.
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { LARGEST_SMALL_BLOCK = 0 };
#else
enum { LARGEST_SMALL_BLOCK = DIO_LARGEST_IN_SLAB - sizeof(header) };
#endif

// Lua does not say what it is freeing. So the small blocks that have a header lie in marked slabs,
// and every large block has one.
static bool is_small(size_t size)
{
    return size <= LARGEST_SMALL_BLOCK;
}

static inline void *take(dio_heap *heap, size_t size, bool is_numbered)
{
    size_t before = is_numbered || !is_small(size) ? sizeof(header) : 0;
    char *start = is_small(size) ? dio_slabs_take(&heap->slabs, before + size, is_numbered)
                                 : malloc(before + size);
    if (!start) {
        return NULL;
    }
    heap->bytes += before + size;
    return start + before;
}

static inline void release(dio_heap *heap, void *block, size_t size)
{
    bool has_header = !is_small(size) || dio_slabs_is_marked(block);
    size_t before = has_header ? sizeof(header) : 0;
    heap->bytes -= before + size;
    heap->objects_freed += has_header;
    if (is_small(size)) {
        dio_slabs_release(&heap->slabs, (char *)block - before, before + size, has_header);
    } else {
        free((char *)block - before);
    }
}

static void *resize(dio_heap *heap, void *block, size_t old_size, size_t new_size)
{
    if (!is_small(old_size) && !is_small(new_size)) {
        header *moved = realloc((header *)block - 1, sizeof *moved + new_size);
        heap->bytes += moved ? new_size - old_size : 0;
        return moved ? moved + 1 : NULL;
    }
    void *moved = take(heap, new_size, false);
    if (moved) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        release(heap, block, old_size);
    }
    return moved;
}

static inline void *make(dio_heap *heap, size_t type, size_t size)
{
    bool is_numbered = type == LUA_TTABLE || type == LUA_TFUNCTION || type == LUA_TTHREAD;
    header *made = take(heap, size, is_numbered);
    if (made && is_numbered) {
        made[-1].serial = ++heap->made[heap->apart] + heap->apart * FIRST_SERIAL_APART;
    }
    return made;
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
    return is_too_much || is_second_try || new_size >= SIZE_MAX / 2;
}

void dio_heap_count_outside(dio_heap *heap, size_t *counted, size_t bytes)
{
    heap->bytes += bytes - *counted;
    count_growth(heap, bytes > *counted ? bytes - *counted : 0);
    *counted = bytes;
}

// Kept out of line, so that the common cases need save no registers.
__attribute__((noinline)) static void *allocate_with_care(dio_heap *heap, void *block,
                                                          size_t old_size, size_t new_size)
{
    if (refuses(heap, block ? old_size : 0, new_size)) {
        return NULL;
    }
    size_t had = heap->bytes;
    void *made = block ? resize(heap, block, old_size, new_size) : make(heap, old_size, new_size);
    count_growth(heap, heap->bytes > had ? heap->bytes - had : 0);
    return made;
}

// For a new object, Lua passes its type in place of an old size.
void *dio_heap_allocate(void *context, void *block, size_t old_size, size_t new_size)
{
    dio_heap *heap = context;
    if (new_size == 0) {
        if (block) {
            release(heap, block, old_size);
        }
        return NULL;
    }
    bool is_calm = heap->bytes <= heap->crowded_at && !heap->refused_size &&
                   (heap->total <= heap->alarm_at || !heap->alarm);
    if (block || !is_small(new_size) || !is_calm) {
        return allocate_with_care(heap, block, old_size, new_size);
    }
    size_t had = heap->bytes;
    void *made = make(heap, old_size, new_size);
    heap->total += heap->bytes - had;
    return made;
}

void dio_heap_free(dio_heap *heap)
{
    dio_slabs_free(&heap->slabs);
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
