#include "formats/unpacker.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };

struct dio_unpacker {
    dio_compression compression;
    ZSTD_inBuffer packed;
    bool ended;
    z_stream zlib;
    ZSTD_DStream *zstd;
};

dio_unpacker *dio_unpacker_create(dio_bytes packed, dio_compression compression)
{
    dio_unpacker *u = dio_alloc(1, sizeof *u);
    u->compression = compression;
    u->packed = (ZSTD_inBuffer){packed.data, packed.size, 0};
    u->zlib = (z_stream){.next_in = (Bytef *)packed.data, .avail_in = (uInt)packed.size};
    u->zstd = compression == DIO_ZSTD ? ZSTD_createDStream() : NULL;
    if ((compression == DIO_ZSTD && !u->zstd) ||
        (compression == DIO_DEFLATE && inflateInit2(&u->zlib, ZLIB_OR_GZIP) != Z_OK)) {
        dio_out_of_memory();
    }
    return u;
}

void dio_unpacker_destroy(dio_unpacker *unpacker)
{
    if (unpacker->compression == DIO_DEFLATE) {
        inflateEnd(&unpacker->zlib);
    }
    ZSTD_freeDStream(unpacker->zstd);
    free(unpacker);
}

static bool fail_as_damaged(dio_error *err, const char *cause)
{
    return dio_fail(err, "its compressed data is damaged: %s", cause ? cause : "it is cut short");
}

static bool step_plain(dio_unpacker *u, ZSTD_outBuffer *out)
{
    size_t left = u->packed.size - u->packed.pos;
    out->pos = left < out->size ? left : out->size;
    memcpy(out->dst, (const char *)u->packed.src + u->packed.pos, out->pos);
    u->packed.pos += out->pos;
    u->ended = out->pos == left;
    return true;
}

static bool step_deflate(dio_unpacker *u, ZSTD_outBuffer *out, dio_error *err)
{
    u->zlib.next_out = (Bytef *)out->dst + out->pos;
    u->zlib.avail_out = (uInt)(out->size - out->pos);
    int status = inflate(&u->zlib, Z_NO_FLUSH);
    out->pos = out->size - u->zlib.avail_out;
    u->ended = status == Z_STREAM_END;
    return u->ended || status == Z_OK || fail_as_damaged(err, u->zlib.msg);
}

static bool step_zstd(dio_unpacker *u, ZSTD_outBuffer *out, dio_error *err)
{
    size_t status = ZSTD_decompressStream(u->zstd, out, &u->packed);
    if (ZSTD_isError(status)) {
        return fail_as_damaged(err, ZSTD_getErrorName(status));
    }
    bool drained = u->packed.pos == u->packed.size;
    u->ended = drained && status == 0;
    return u->ended || !drained || out->pos == out->size || fail_as_damaged(err, NULL);
}

bool dio_unpacker_read(dio_unpacker *unpacker, void *out, uint32_t size, uint32_t *count,
                       dio_error *err)
{
    ZSTD_outBuffer buffer = {out, size, 0};
    bool sound = true;
    while (sound && !unpacker->ended && buffer.pos < size) {
        sound = unpacker->compression == DIO_DEFLATE ? step_deflate(unpacker, &buffer, err)
                : unpacker->compression == DIO_ZSTD  ? step_zstd(unpacker, &buffer, err)
                                                     : step_plain(unpacker, &buffer);
    }
    *count = (uint32_t)buffer.pos;
    return sound;
}
