#include <mpg123.h>

#include "audio/codec.h"
#include "audio/cursor.h"

// A frame may borrow bits from this many before it, and a seek must decode those to be exact.
enum { FRAMES_BEFORE_SEEK = 16 };

typedef struct mp3 {
    dio_cursor cursor;
    mpg123_handle *handle;
    size_t frame_size;
} mp3;

static ssize_t read_bytes(void *cursor, void *out, size_t size)
{
    return (ssize_t)dio_cursor_read(cursor, out, size);
}

static off_t seek_bytes(void *cursor, off_t offset, int whence)
{
    return (off_t)dio_cursor_seek(cursor, offset, whence);
}

static int read_mp3(void *state, float *out, int frames)
{
    mp3 *file = state;
    size_t size = 0;
    int status;
    do {
        status = mpg123_read(file->handle, out, (size_t)frames * file->frame_size, &size);
    } while (status == MPG123_NEW_FORMAT && size == 0);
    return (int)(size / file->frame_size);
}

static bool seek_mp3(void *state, int64_t frame)
{
    return mpg123_seek(((mp3 *)state)->handle, (off_t)frame, SEEK_SET) >= 0;
}

static void close_mp3(void *state)
{
    mpg123_delete(((mp3 *)state)->handle);
    free(state);
}

// Finds the format of the first frame, and holds the rest to it.
static bool start(mp3 *file, long *rate, int *channels)
{
    mpg123_handle *handle = file->handle;
    // GAPLESS drops the silence that an encoder adds, where its header says how much that is.
    mpg123_param(handle, MPG123_ADD_FLAGS,
                 MPG123_QUIET | MPG123_GAPLESS | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
    mpg123_param(handle, MPG123_PREFRAMES, FRAMES_BEFORE_SEEK, 0);
    mpg123_replace_reader_handle(handle, read_bytes, seek_bytes, NULL);
    struct mpg123_frameinfo info;
    return mpg123_open_handle(handle, &file->cursor) == MPG123_OK &&
           mpg123_getformat(handle, rate, channels, NULL) == MPG123_OK &&
           mpg123_info(handle, &info) == MPG123_OK && info.layer == 3 &&
           mpg123_format_none(handle) == MPG123_OK &&
           mpg123_format(handle, *rate, *channels, MPG123_ENC_FLOAT_32) == MPG123_OK &&
           mpg123_scan(handle) == MPG123_OK;
}

bool dio_codec_open_mp3(dio_bytes file, dio_codec *out, dio_error *err)
{
    mp3 *opened = dio_alloc(1, sizeof *opened);
    opened->cursor.file = file;
    opened->handle = mpg123_new(NULL, NULL);
    if (!opened->handle) {
        dio_out_of_memory();
    }
    long rate;
    int channels;
    if (!start(opened, &rate, &channels)) {
        close_mp3(opened);
        return dio_fail(err, "this MP3 file is damaged, or holds another kind of sound");
    }
    opened->frame_size = (size_t)channels * sizeof(float);
    *out = (dio_codec){
        .state = opened,
        .rate = (int)rate,
        .channels = channels,
        .frames = mpg123_length(opened->handle),
        .read = read_mp3,
        .seek = seek_mp3,
        .close = close_mp3,
    };
    return true;
}
