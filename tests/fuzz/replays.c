// A recording, which is replayed in its game. An input that does not start as one is the entries of
// a single block, so that no checksum stands in the way.
#define _POSIX_C_SOURCE 200809L // NOLINT: for mkstemp and setenv

#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "app/run.h"
#include "fixture.h"
#include "replay/entry.h"
#include "target.h"

static void write_as_block(FILE *file, const char *data, size_t size)
{
    uLongf packed = compressBound(size);
    char *bytes = dio_alloc(12 + packed, 1);
    REQUIRE(compress((Bytef *)bytes + 12, &packed, (const Bytef *)data, size) == Z_OK);
    dio_tape_put_word(bytes, DIO_TAPE_VERSION, 4);
    dio_tape_put_word(bytes + 4, packed, 4);
    dio_tape_put_word(bytes + 8, size, 4);
    fputs(DIO_TAPE_MAGIC, file);
    fwrite(bytes, 1, 12 + packed, file);
    free(bytes);
}

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    char path[] = "/tmp/diorama-replay-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "wb");
    REQUIRE(file);
    if (size >= DIO_TAPE_MAGIC_SIZE && memcmp(data, DIO_TAPE_MAGIC, DIO_TAPE_MAGIC_SIZE) == 0) {
        fwrite(data, 1, size, file);
    } else {
        write_as_block(file, data, size);
    }
    fclose(file);
    setenv("XDG_DATA_HOME", path, true); // A file, below which there is nothing.
    dio_run *run = dio_run_begin((dio_options){
        .game = fuzz_formats_game, .replay = path, .headless = true, .limits.seconds = 1});
    while (dio_run_frame(run)) {
    }
    int status = dio_run_end(run);
    unlink(path);
    return status == 0 || dio_fail(err, "the replay ended with status %d", status);
}
