// A file in memory, read as the decoding libraries expect to read one. Private to this folder.
#ifndef DIO_AUDIO_CURSOR_H
#define DIO_AUDIO_CURSOR_H

#include <stdio.h>
#include <string.h>

#include "files/files.h"

typedef struct dio_cursor {
    dio_bytes file;
    size_t at;
} dio_cursor;

static inline size_t dio_cursor_read(dio_cursor *cursor, void *out, size_t wanted)
{
    size_t left = cursor->file.size - cursor->at;
    size_t count = wanted < left ? wanted : left;
    memcpy(out, cursor->file.data + cursor->at, count);
    cursor->at += count;
    return count;
}

// As lseek, but never beyond the end.
static inline int64_t dio_cursor_seek(dio_cursor *cursor, int64_t offset, int whence)
{
    int64_t size = (int64_t)cursor->file.size;
    int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? (int64_t)cursor->at : size;
    if (offset < -from || offset > size - from) {
        return -1;
    }
    cursor->at = (size_t)(from + offset);
    return from + offset;
}

#endif
