#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include "audio/codec.h"
#include "audio/cursor.h"

typedef struct vorbis {
    dio_cursor cursor;
    OggVorbis_File ogg;
} vorbis;

static size_t read_bytes(void *out, size_t size, size_t count, void *cursor)
{
    return dio_cursor_read(cursor, out, size * count) / size;
}

static int seek_bytes(void *cursor, ogg_int64_t offset, int whence)
{
    return dio_cursor_seek(cursor, offset, whence) < 0 ? -1 : 0;
}

static long tell_bytes(void *cursor)
{
    return (long)((dio_cursor *)cursor)->at;
}

static int read_vorbis(void *state, float *out, int frames)
{
    OggVorbis_File *ogg = &((vorbis *)state)->ogg;
    float **planes;
    long count;
    do {
        count = ov_read_float(ogg, &planes, frames, NULL);
    } while (count == OV_HOLE);
    int channels = ov_info(ogg, 0)->channels;
    for (long i = 0; i < count; i++) {
        for (int channel = 0; channel < channels; channel++) {
            *out++ = planes[channel][i];
        }
    }
    return count > 0 ? (int)count : 0;
}

static bool seek_vorbis(void *state, int64_t frame)
{
    return ov_pcm_seek(&((vorbis *)state)->ogg, frame) == 0;
}

static void close_vorbis(void *state)
{
    ov_clear(&((vorbis *)state)->ogg);
    free(state);
}

// An Ogg file may be several, end to end.
static bool is_uniform(OggVorbis_File *ogg)
{
    const vorbis_info *first = ov_info(ogg, 0);
    for (int link = 1; link < ov_streams(ogg); link++) {
        const vorbis_info *info = ov_info(ogg, link);
        if (info->rate != first->rate || info->channels != first->channels) {
            return false;
        }
    }
    return true;
}

bool dio_codec_open_vorbis(dio_bytes file, dio_codec *out, dio_error *err)
{
    static const char *const layouts[] = {[3] = "LCR", "LRlr",    "LCRlr",
                                          "LCRlr-",    "LCRlrC-", "LCRlrlr-"};
    vorbis *opened = dio_alloc(1, sizeof *opened);
    opened->cursor.file = file;
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(&opened->cursor, &opened->ogg, NULL, 0, callbacks) != 0) {
        free(opened);
        return dio_fail(err, "this Ogg file is damaged, or holds something other than Vorbis, "
                             "such as Opus");
    }
    if (!is_uniform(&opened->ogg)) {
        close_vorbis(opened);
        return dio_fail(err, "this Ogg file changes its rate or its channels part of the way in");
    }
    const vorbis_info *info = ov_info(&opened->ogg, 0);
    *out = (dio_codec){
        .state = opened,
        .rate = info->rate < INT32_MAX ? (int)info->rate : INT32_MAX,
        .channels = info->channels,
        .frames = ov_pcm_total(&opened->ogg, -1),
        .layout = (size_t)info->channels < DIO_COUNT(layouts) ? layouts[info->channels] : NULL,
        .read = read_vorbis,
        .seek = seek_vorbis,
        .close = close_vorbis,
    };
    return true;
}
