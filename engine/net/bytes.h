// Writing and reading packets. Running out of room or of bytes sets `failed` for good, and after
// that nothing is written and zeroes are read, so one test at the end is enough.
#ifndef DIO_NET_BYTES_H
#define DIO_NET_BYTES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { DIO_LONGEST_COUNT = 10 }; // In bytes.

// Starts with only `data` and `capacity` set.
typedef struct dio_writer {
    uint8_t *data;
    size_t capacity, size;
    bool failed;
} dio_writer;

typedef struct dio_reader {
    const uint8_t *at, *end;
    bool failed;
} dio_reader;

static inline dio_writer dio_writer_of(void *data, size_t capacity)
{
    return (dio_writer){.data = data, .capacity = capacity};
}

static inline void dio_put_bytes(dio_writer *to, const void *data, size_t size)
{
    to->failed |= size > to->capacity - to->size;
    if (!to->failed && size > 0) {
        memcpy(to->data + to->size, data, size);
        to->size += size;
    }
}

static inline void dio_put_byte(dio_writer *to, uint8_t byte)
{
    dio_put_bytes(to, &byte, 1);
}

// Seven bits a byte, least significant first. The top bit says that more follow.
static inline void dio_put_count(dio_writer *to, uint64_t count)
{
    for (; count > 127; count >>= 7) {
        dio_put_byte(to, (uint8_t)(count | 128));
    }
    dio_put_byte(to, (uint8_t)count);
}

static inline dio_reader dio_reader_of(const void *data, size_t size)
{
    return (dio_reader){data, size ? (const uint8_t *)data + size : data, false};
}

static inline size_t dio_reader_left(const dio_reader *from)
{
    return from->failed ? 0 : (size_t)(from->end - from->at);
}

// Whether exactly all of it was read.
static inline bool dio_reader_is_done(const dio_reader *from)
{
    return !from->failed && from->at == from->end;
}

// The next `size` bytes, where they are. NULL if there are too few.
static inline const uint8_t *dio_take_span(dio_reader *from, uint64_t size)
{
    from->failed |= size > dio_reader_left(from);
    if (from->failed || !from->at) {
        return NULL;
    }
    from->at += size;
    return from->at - size;
}

static inline void dio_take_bytes(dio_reader *from, void *out, size_t size)
{
    const uint8_t *span = dio_take_span(from, size);
    if (span) {
        memcpy(out, span, size);
    } else {
        memset(out, 0, size);
    }
}

static inline uint8_t dio_take_byte(dio_reader *from)
{
    const uint8_t *span = dio_take_span(from, 1);
    return span ? *span : 0;
}

static inline uint64_t dio_take_count(dio_reader *from)
{
    uint64_t count = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = dio_take_byte(from);
        count |= (uint64_t)(byte & 127) << shift;
        if (byte < 128) {
            return from->failed ? 0 : count;
        }
    }
    from->failed = true;
    return 0;
}

#endif
