// Small blocks, from slabs of one size each. Objects that are made one after another lie side by
// side, and no block needs a word to say how large it is.
#ifndef DIO_LUA_SLABS_H
#define DIO_LUA_SLABS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/memory.h"

enum { DIO_SLAB_STEP = 8, DIO_LARGEST_IN_SLAB = 512, DIO_SLAB_SIZE = 64 << 10 };

// Starts a huge page, which is cut into slabs.
typedef struct dio_arena {
    struct dio_arena *earlier;
    unsigned slabs_used;
    bool is_marked[DIO_HUGE_PAGE / DIO_SLAB_SIZE];
} dio_arena;

// {0} is empty. A block is marked or not, as it was asked for.
typedef struct dio_slabs {
    struct dio_size_class {
        void *released; // A list through the blocks themselves.
        char *unused, *end;
    } classes[2][DIO_LARGEST_IN_SLAB / DIO_SLAB_STEP];
    dio_arena *latest;
    size_t arena_count;
} dio_slabs;

// Fails if the machine has no memory left.
bool dio_slabs_refill(dio_slabs *slabs, size_t size, bool marked);

void dio_slabs_free(dio_slabs *slabs);

static inline struct dio_size_class *dio_slabs_class(dio_slabs *slabs, size_t size, bool marked)
{
    return &slabs->classes[marked][(size - 1) / DIO_SLAB_STEP];
}

static inline size_t dio_slabs_round_up(size_t size)
{
    return (size + DIO_SLAB_STEP - 1) / DIO_SLAB_STEP * DIO_SLAB_STEP;
}

// Of any address within a block.
static inline bool dio_slabs_is_marked(const void *address)
{
    size_t offset = (uintptr_t)address % DIO_HUGE_PAGE;
    return ((const dio_arena *)((const char *)address - offset))->is_marked[offset / DIO_SLAB_SIZE];
}

// May be NULL.
static inline void *dio_slabs_take(dio_slabs *slabs, size_t size, bool marked)
{
    struct dio_size_class *class = dio_slabs_class(slabs, size, marked);
    void *block = class->released;
    if (block) {
        class->released = *(void **)block;
        DIO_PREFETCH(class->released);
    } else if (class->unused < class->end || dio_slabs_refill(slabs, size, marked)) {
        block = class->unused;
        class->unused += dio_slabs_round_up(size);
    }
    return block;
}

static inline void dio_slabs_release(dio_slabs *slabs, void *block, size_t size, bool marked)
{
    struct dio_size_class *class = dio_slabs_class(slabs, size, marked);
    *(void **)block = class->released;
    class->released = block;
}

#endif
