#include "replay/reader.h"

#include <inttypes.h>
#include <string.h>
#include <zlib.h>

enum {
    BEST_RATIO = 1032,            // That deflate can reach.
    MOST_ENTRIES_A_TICK = 1 << 20 // So that a small file cannot hold up one frame for long.
};

struct dio_tape_reader {
    FILE *file;
    size_t size, offset;
    dio_tape_bytes plain, packed;
    const char *at, *end; // What is left of `plain`.
    dio_tape_entry next;
    bool has_next, has_ended;
    uint32_t since_tick;
    dio_error damage;
};

static bool read_bytes(dio_tape_reader *reader, char *out, size_t size)
{
    reader->offset += size;
    return reader->offset <= reader->size && fread(out, 1, size, reader->file) == size;
}

static bool check_header(dio_tape_reader *reader, dio_error *err)
{
    char header[DIO_TAPE_MAGIC_SIZE + 4];
    if (!read_bytes(reader, header, sizeof header) ||
        memcmp(header, DIO_TAPE_MAGIC, DIO_TAPE_MAGIC_SIZE) != 0) {
        return dio_fail(err, "it does not start as a recording does");
    }
    uint64_t version = dio_tape_word_at(header + DIO_TAPE_MAGIC_SIZE, 4);
    return version == DIO_TAPE_VERSION ||
           dio_fail(err,
                    "it is in format %" PRIu64 ", from a newer Diorama; this one reads format %d",
                    version, DIO_TAPE_VERSION);
}

dio_tape_reader *dio_tape_reader_open(FILE *file, size_t size, dio_error *err)
{
    dio_tape_reader *reader = dio_alloc(1, sizeof *reader);
    *reader = (dio_tape_reader){.file = file, .size = size};
    if (!check_header(reader, err)) {
        dio_tape_reader_close(reader);
        return NULL;
    }
    return reader;
}

void dio_tape_reader_close(dio_tape_reader *reader)
{
    if (reader) {
        fclose(reader->file);
        free(reader->plain.items);
        free(reader->packed.items);
        free(reader);
    }
}

// A block that the file's end cuts short is no damage: its writer was stopped.
static bool read_block(dio_tape_reader *reader)
{
    size_t start = reader->offset;
    char sizes[8];
    if (!read_bytes(reader, sizes, sizeof sizes)) {
        return false;
    }
    uLong packed = dio_tape_word_at(sizes, 4), plain = dio_tape_word_at(sizes + 4, 4);
    if (plain == 0 || plain > DIO_LARGEST_TAPE_BLOCK || packed > compressBound(plain) ||
        plain / BEST_RATIO >= packed) {
        return dio_fail(&reader->damage, "the block at byte %zu has an impossible size", start);
    }
    if (packed > reader->size - reader->offset) {
        return false;
    }
    DIO_RESERVE(reader->packed, packed);
    DIO_RESERVE(reader->plain, plain);
    uLongf got = plain;
    if (!read_bytes(reader, reader->packed.items, packed) ||
        uncompress((Bytef *)reader->plain.items, &got, (Bytef *)reader->packed.items, packed) !=
            Z_OK ||
        got != plain) {
        return dio_fail(&reader->damage, "the block at byte %zu fails its checksum", start);
    }
    reader->at = reader->plain.items;
    reader->end = reader->at + plain;
    return true;
}

static bool read_entry(dio_tape_reader *reader)
{
    if ((reader->at == reader->end && !read_block(reader)) ||
        !dio_tape_decode(&reader->at, reader->end, &reader->next, &reader->damage)) {
        return false;
    }
    reader->since_tick = reader->next.kind == DIO_TAPE_TICK ? 0 : reader->since_tick + 1;
    return reader->since_tick <= MOST_ENTRIES_A_TICK ||
           dio_fail(&reader->damage, "one tick has more than %d entries", MOST_ENTRIES_A_TICK);
}

const dio_tape_entry *dio_tape_peek(dio_tape_reader *reader)
{
    if (!reader->has_next && !reader->has_ended) {
        reader->has_next = read_entry(reader);
        reader->has_ended = !reader->has_next;
    }
    return reader->has_next ? &reader->next : NULL;
}

const dio_tape_entry *dio_tape_take(dio_tape_reader *reader, dio_tape_kind kind)
{
    const dio_tape_entry *next = dio_tape_peek(reader);
    if (!next || next->kind != kind) {
        return NULL;
    }
    reader->has_next = false;
    return next;
}

const char *dio_tape_damage(const dio_tape_reader *reader)
{
    return *reader->damage.message ? reader->damage.message : NULL;
}
