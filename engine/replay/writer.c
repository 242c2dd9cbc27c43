#include "replay/writer.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { FULL_BLOCK = 256 << 10 };

struct dio_tape_writer {
    FILE *file;
    const char *path;
    dio_tape_bytes plain, packed;
    int failure; // The first errno.
};

static void put(dio_tape_writer *writer, const char *data, size_t size)
{
    if (!writer->failure && fwrite(data, 1, size, writer->file) != size) {
        writer->failure = errno;
    }
}

dio_tape_writer *dio_tape_writer_open(const char *path, dio_error *err)
{
    FILE *file = fopen(path, "wb");
    if (!file) {
        dio_error_set(err, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    setvbuf(file, NULL, _IONBF, 0);
    dio_tape_writer *writer = dio_alloc(1, sizeof *writer);
    *writer = (dio_tape_writer){.file = file, .path = path};
    char header[DIO_TAPE_MAGIC_SIZE + 4] = DIO_TAPE_MAGIC;
    dio_tape_put_word(header + DIO_TAPE_MAGIC_SIZE, DIO_TAPE_VERSION, 4);
    put(writer, header, sizeof header);
    return writer;
}

void dio_tape_write(dio_tape_writer *writer, dio_tape_entry entry)
{
    dio_tape_encode(&entry, &writer->plain);
    if (writer->plain.count >= FULL_BLOCK) {
        dio_tape_flush(writer);
    }
}

void dio_tape_flush(dio_tape_writer *writer)
{
    uint32_t plain_size = writer->plain.count;
    if (plain_size == 0) {
        return;
    }
    uLongf size = compressBound(plain_size);
    DIO_RESERVE(writer->packed, 8 + size);
    char *block = writer->packed.items;
    if (compress((Bytef *)block + 8, &size, (const Bytef *)writer->plain.items, plain_size) !=
        Z_OK) {
        dio_out_of_memory();
    }
    dio_tape_put_word(block, size, 4);
    dio_tape_put_word(block + 4, plain_size, 4);
    put(writer, block, 8 + size);
    writer->plain.count = 0;
}

bool dio_tape_has_failed(const dio_tape_writer *writer)
{
    return writer->failure != 0;
}

bool dio_tape_writer_close(dio_tape_writer *writer, dio_error *err)
{
    dio_tape_flush(writer);
    if (fclose(writer->file) != 0 && !writer->failure) {
        writer->failure = errno;
    }
    bool written = !writer->failure ||
                   dio_fail(err, "cannot write %s: %s", writer->path, strerror(writer->failure));
    free(writer->plain.items);
    free(writer->packed.items);
    free(writer);
    return written;
}
