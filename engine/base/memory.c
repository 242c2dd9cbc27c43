#define _DEFAULT_SOURCE // NOLINT(*-reserved-identifier,cert-dcl*): the C library names it.

#include "base/memory.h"

#include <string.h>
#include <sys/mman.h>

#include "base/error.h"

void dio_out_of_memory(void)
{
    dio_log("diorama: the machine is out of memory");
    exit(EXIT_FAILURE);
}

void *dio_alloc(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        dio_out_of_memory();
    }
    return memory;
}

void *dio_realloc(void *memory, size_t count, size_t size)
{
    void *moved = count <= SIZE_MAX / size ? realloc(memory, (count ? count : 1) * size) : NULL;
    if (!moved) {
        dio_out_of_memory();
    }
    return moved;
}

void dio_prefer_huge_pages(void *memory, size_t size)
{
#ifdef MADV_HUGEPAGE
    madvise(memory, size, MADV_HUGEPAGE);
#else
    (void)memory, (void)size;
#endif
}

char *dio_copy_text(const char *text, size_t length)
{
    return memcpy(dio_alloc(length + 1, 1), text, length);
}

void *dio_grow(void *items, uint32_t *capacity, size_t wanted, size_t size)
{
    if (wanted > UINT32_MAX / 2) {
        dio_out_of_memory();
    }
    *capacity = (uint32_t)(wanted + wanted / 2 + 8);
    return dio_realloc(items, *capacity, size);
}
