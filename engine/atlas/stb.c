// The analyzer follows calls into system headers, and these are not ours to mend.
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#endif

#include "atlas/stb.h"

#include <stdlib.h>

_Thread_local dio_decoder_limit dio_stb_limit;

static bool allows(size_t size)
{
    dio_stb_limit.exceeded |= size > dio_stb_limit.largest_block;
    return !dio_stb_limit.exceeded;
}

// Zeroed, so that a damaged file cannot show what the memory held before.
void *dio_stb_alloc(size_t size)
{
    return allows(size) ? calloc(size, 1) : NULL;
}

void *dio_stb_realloc(void *memory, size_t size)
{
    return allows(size) ? realloc(memory, size) : NULL;
}
