#include "store/envelope.h"

#include <string.h>
#include <zlib.h>

static const char MAGIC[8] = {'D', 'I', 'O', 'S', 'A', 'V', 'E', '\n'};

// Each is four bytes, least significant first. The checksum covers all that follows it.
enum { CHECKSUM_AT = 8, VERSION_AT = 12, LENGTH_AT = 16 };

static void put_word(char *at, uint32_t word)
{
    for (int i = 0; i < 4; i++) {
        at[i] = (char)(word >> 8 * i);
    }
}

static uint32_t word_at(const char *at)
{
    uint32_t word = 0;
    for (int i = 0; i < 4; i++) {
        word |= (uint32_t)(unsigned char)at[i] << 8 * i;
    }
    return word;
}

static uint32_t checksum_of(dio_bytes file)
{
    return (uint32_t)crc32_z(0, (const Bytef *)file.data + VERSION_AT, file.size - VERSION_AT);
}

dio_bytes dio_envelope_seal(const void *contents, size_t size)
{
    dio_bytes file = {dio_alloc(DIO_ENVELOPE_SIZE + size + 1, 1), DIO_ENVELOPE_SIZE + size};
    memcpy(file.data, MAGIC, sizeof MAGIC);
    put_word(file.data + VERSION_AT, DIO_SAVE_VERSION);
    put_word(file.data + LENGTH_AT, (uint32_t)size);
    memcpy(file.data + DIO_ENVELOPE_SIZE, contents, size);
    put_word(file.data + CHECKSUM_AT, checksum_of(file));
    return file;
}

bool dio_envelope_check(dio_bytes file, uint32_t *version, dio_error *err)
{
    if (file.size < DIO_ENVELOPE_SIZE || memcmp(file.data, MAGIC, sizeof MAGIC) != 0) {
        return dio_fail(err, "it does not start as a save does");
    }
    size_t expected = (size_t)word_at(file.data + LENGTH_AT) + DIO_ENVELOPE_SIZE;
    if (file.size != expected) {
        return dio_fail(err, "it has %zu bytes, expected %zu", file.size, expected);
    }
    *version = word_at(file.data + VERSION_AT);
    return checksum_of(file) == word_at(file.data + CHECKSUM_AT) ||
           dio_fail(err, "its checksum is wrong");
}

bool dio_envelope_is_known(const char *path, uint32_t version, dio_error *err)
{
    return version == DIO_SAVE_VERSION ||
           dio_fail(err, "%s: is in format %u, from a newer Diorama; this one reads format %d",
                    path, version, DIO_SAVE_VERSION);
}
