// Hands out compressed bytes a piece at a time, so that no more is made than the reader asks for.
#ifndef DIO_FORMATS_UNPACKER_H
#define DIO_FORMATS_UNPACKER_H

#include "files/files.h"

typedef enum dio_compression {
    DIO_UNCOMPRESSED,
    DIO_DEFLATE, // In a zlib or a gzip wrapper.
    DIO_ZSTD,
} dio_compression;

typedef struct dio_unpacker dio_unpacker;

// Borrows the bytes until it is destroyed.
dio_unpacker *dio_unpacker_create(dio_bytes packed, dio_compression compression);
void dio_unpacker_destroy(dio_unpacker *unpacker);

// `*count` is less than `size` only at the end. Fails if the bytes are damaged or cut short.
bool dio_unpacker_read(dio_unpacker *unpacker, void *out, uint32_t size, uint32_t *count,
                       dio_error *err);

#endif
