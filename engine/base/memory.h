// Allocation and growable arrays. Whatever a game can ask for is held to a stated limit first, so
// a failure here means that the machine itself is out of memory: these say so and exit.
// Release with free().
#ifndef DIO_BASE_MEMORY_H
#define DIO_BASE_MEMORY_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define DIO_COUNT(fixed_array) (sizeof(fixed_array) / sizeof((fixed_array)[0]))

#define DIO_PREFETCH(address) __builtin_prefetch(address)

// Asks for the item that is `count` after this one, which may be past the end of the array.
#define DIO_PREFETCH_AHEAD(item, count) dio_prefetch_beyond(item, (count) * sizeof *(item))

static inline void dio_prefetch_beyond(const void *address, size_t bytes)
{
    DIO_PREFETCH((const void *)((uintptr_t)address + bytes)); // NOLINT(performance-no-int-to-ptr)
}

enum { DIO_CACHE_LINE = 64, DIO_HUGE_PAGE = 2 << 20 };

_Noreturn void dio_out_of_memory(void);

// Zeroed, and never NULL.
void *dio_alloc(size_t count, size_t size);

// Keeps the contents; what is added is not zeroed. `memory` may be NULL.
void *dio_realloc(void *memory, size_t count, size_t size);

// Where the system has them. The memory is not yet touched, and starts a page.
void dio_prefer_huge_pages(void *memory, size_t size);

// A copy of `length` bytes, with a zero after them.
char *dio_copy_text(const char *text, size_t length);

// A growable array. {0} is empty; free(array.items) ends it. Growing moves the items.
// The macros evaluate `array` more than once.
#define DIO_ARRAY(type)    \
    struct {               \
        type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

// Makes room for `wanted` items in all.
#define DIO_RESERVE(array, wanted)                                                                 \
    ((wanted) > (array).capacity                                                                   \
         ? (void)((array).items =                                                                  \
                      dio_grow((array).items, &(array).capacity, (wanted), sizeof *(array).items)) \
         : (void)0)

// Appends a value, which must not read the array's `count`.
#define DIO_PUSH(array, ...) \
    (DIO_RESERVE(array, (size_t)(array).count + 1), (array).items[(array).count++] = (__VA_ARGS__))

void *dio_grow(void *items, uint32_t *capacity, size_t wanted, size_t size);

#endif
