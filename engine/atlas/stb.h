// The stb libraries, as this program compiles them. A system's ready-made libstb would bring every
// decoder, and no limit on memory.
#ifndef DIO_ATLAS_STB_H
#define DIO_ATLAS_STB_H

#include <stdbool.h>
#include <stddef.h>

// stb_image's allocator takes no context, so its limit is kept for each thread.
typedef struct dio_decoder_limit {
    size_t largest_block;
    bool exceeded;
} dio_decoder_limit;

extern _Thread_local dio_decoder_limit dio_stb_limit;

void *dio_stb_alloc(size_t size);
void *dio_stb_realloc(void *memory, size_t size);

#define STBI_MALLOC dio_stb_alloc
#define STBI_REALLOC dio_stb_realloc
#define STBI_FREE free
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_WRITE_NO_STDIO

#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_rect_pack.h>

#endif
