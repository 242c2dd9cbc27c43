#include "lua/slabs.h"

// A huge page is resident as a whole, which a small game should not pay for.
enum { ARENAS_OF_SMALL_PAGES = 3 };

_Static_assert(sizeof(dio_arena) <= DIO_CACHE_LINE, "it takes one line from the first slab");

static bool add_arena(dio_slabs *slabs)
{
    dio_arena *arena = aligned_alloc(DIO_HUGE_PAGE, DIO_HUGE_PAGE);
    if (!arena) {
        return false;
    }
    if (++slabs->arena_count > ARENAS_OF_SMALL_PAGES) {
        dio_prefer_huge_pages(arena, DIO_HUGE_PAGE);
    }
    *arena = (dio_arena){.earlier = slabs->latest};
    slabs->latest = arena;
    return true;
}

bool dio_slabs_refill(dio_slabs *slabs, size_t size, bool marked)
{
    bool has_room =
        slabs->latest && slabs->latest->slabs_used < DIO_COUNT(slabs->latest->is_marked);
    if (!has_room && !add_arena(slabs)) {
        return false;
    }
    dio_arena *arena = slabs->latest;
    char *slab = (char *)arena + (size_t)arena->slabs_used * DIO_SLAB_SIZE;
    // With its header a table is as large as a cache line, and so lies in just one.
    size_t skipped = arena->slabs_used == 0 ? DIO_CACHE_LINE : 0;
    size_t block_size = dio_slabs_round_up(size);
    arena->is_marked[arena->slabs_used++] = marked;
    struct dio_size_class *class = dio_slabs_class(slabs, size, marked);
    class->unused = slab + skipped;
    class->end = class->unused + (DIO_SLAB_SIZE - skipped) / block_size * block_size;
    return true;
}

void dio_slabs_free(dio_slabs *slabs)
{
    while (slabs->latest) {
        dio_arena *arena = slabs->latest;
        slabs->latest = arena->earlier;
        free(arena);
    }
}
