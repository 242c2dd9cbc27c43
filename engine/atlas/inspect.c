#include "atlas/inspect.h"

#include <inttypes.h>
#include <string.h>
#include <zlib.h>

#include "atlas/picture.h"

typedef struct image_file {
    const char *name;
    const uint8_t *data;
    size_t size;
    dio_image_header header;
    dio_error *err;
} image_file;

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool fail_as_truncated(const image_file *file)
{
    return dio_fail(file->err, "%s: is truncated after %zu bytes, expected a whole %s", file->name,
                    file->size, file->header.format);
}

static bool fail_as_damaged(const image_file *file, const char *cause)
{
    return dio_fail(file->err, "%s: is damaged (%s), expected a valid %s", file->name, cause,
                    file->header.format);
}

static bool declare_size(image_file *file, uint32_t width, uint32_t height)
{
    if (width == 0 || height == 0 || width > DIO_PICTURE_LONGEST_SIDE ||
        height > DIO_PICTURE_LONGEST_SIDE) {
        return dio_fail(file->err, "%s: is %" PRIu32 "x%" PRIu32 " pixels, expected 1 to %d a side",
                        file->name, width, height, DIO_PICTURE_LONGEST_SIDE);
    }
    if (width * height > DIO_PICTURE_MOST_PIXELS) {
        return dio_fail(file->err,
                        "%s: is %" PRIu32 "x%" PRIu32 " pixels, expected at most %d pixels in all",
                        file->name, width, height, DIO_PICTURE_MOST_PIXELS);
    }
    file->header.width = width;
    file->header.height = height;
    return true;
}

// A PNG is a signature and then chunks, each a length, a type, its data and a checksum.

enum { PNG_SIGNATURE_SIZE = 8, CHUNK_OVERHEAD = 12, OPTIONAL_CHUNK_BIT = 0x20 };

static bool inspect_png_chunks(const image_file *file)
{
    for (size_t at = PNG_SIGNATURE_SIZE; file->size - at >= CHUNK_OVERHEAD;) {
        uint32_t length = big_endian(file->data + at, 4);
        const uint8_t *type = file->data + at + 4;
        if (length > file->size - at - CHUNK_OVERHEAD) {
            break;
        }
        if (!(type[0] & OPTIONAL_CHUNK_BIT) &&
            crc32(0, type, length + 4) != big_endian(type + 4 + length, 4)) {
            return fail_as_damaged(file, "a checksum is wrong");
        }
        if (memcmp(type, "IEND", 4) == 0) {
            return true;
        }
        at += length + CHUNK_OVERHEAD;
    }
    return fail_as_truncated(file);
}

static bool inspect_png(image_file *file)
{
    if (file->size < PNG_SIGNATURE_SIZE + 16) {
        return fail_as_truncated(file);
    }
    const uint8_t *first = file->data + PNG_SIGNATURE_SIZE;
    if (memcmp(first + 4, "IHDR", 4) != 0) {
        return fail_as_damaged(file, "its header is not first");
    }
    return declare_size(file, big_endian(first + 8, 4), big_endian(first + 12, 4)) &&
           inspect_png_chunks(file);
}

// A JPEG is a run of markers, most with a length and a segment. Coded pixels follow each scan's.

enum {
    BASELINE_FRAME = 0xc0,
    PROGRESSIVE_FRAME = 0xc2,
    HUFFMAN_TABLES = 0xc4,
    LAST_FRAME_KIND = 0xcf,
    FIRST_RESTART = 0xd0,
    START_OF_IMAGE = 0xd8,
    END_OF_IMAGE = 0xd9,
    START_OF_SCAN = 0xda,
    MOST_SCANS = 64, // Encoders write about ten, and each costs a pass over the whole picture.
};

// Older versions of the decoder write past the end of a table with more than 256 codes.
static bool huffman_tables_fit(const uint8_t *segment, size_t length)
{
    enum { HEADER_SIZE = 17 };
    size_t at = 0;
    while (at + HEADER_SIZE <= length) {
        size_t codes = 0;
        for (size_t bits = 1; bits < HEADER_SIZE; bits++) {
            codes += segment[at + bits];
        }
        if (codes > 256) {
            return false;
        }
        at += HEADER_SIZE + codes;
    }
    return at == length;
}

static bool inspect_segment(image_file *file, int marker, const uint8_t *segment, size_t length)
{
    if (marker == HUFFMAN_TABLES) {
        return huffman_tables_fit(segment, length) || fail_as_damaged(file, "a bad code table");
    }
    if (marker < BASELINE_FRAME || marker > LAST_FRAME_KIND) {
        return true;
    }
    if (length < 5 || file->header.width > 0) {
        return fail_as_damaged(file, "a bad header");
    }
    if (marker > PROGRESSIVE_FRAME || segment[0] != 8) {
        return dio_fail(file->err,
                        "%s: is a lossless, arithmetic or 12-bit JPEG, expected a baseline or "
                        "progressive one of 8 bits",
                        file->name);
    }
    return declare_size(file, big_endian(segment + 3, 2), big_endian(segment + 1, 2));
}

// Steps past the next marker that has a segment or ends the image. 0 if the file ends first.
static int next_marker(const image_file *file, size_t *at)
{
    for (; *at + 1 < file->size; ++*at) {
        int marker = file->data[*at + 1];
        if (file->data[*at] == 0xff && marker != 0 && marker != 0xff &&
            (marker < FIRST_RESTART || marker > START_OF_IMAGE)) {
            *at += 2;
            return marker;
        }
    }
    return 0;
}

static bool inspect_jpeg(image_file *file)
{
    size_t at = 0;
    int scans = 0;
    for (int marker; (marker = next_marker(file, &at)) != END_OF_IMAGE;) {
        if (marker == 0 || file->size - at < 2 ||
            file->size - at < big_endian(file->data + at, 2)) {
            return fail_as_truncated(file);
        }
        size_t length = big_endian(file->data + at, 2);
        if (length < 2) {
            return fail_as_damaged(file, "a bad segment");
        }
        if (!inspect_segment(file, marker, file->data + at + 2, length - 2)) {
            return false;
        }
        scans += marker == START_OF_SCAN;
        at += length;
    }
    if (scans > MOST_SCANS) {
        return dio_fail(file->err, "%s: has %d scans, expected a JPEG with at most %d", file->name,
                        scans, MOST_SCANS);
    }
    return (scans > 0 && file->header.width > 0) || fail_as_damaged(file, "it has no pixels");
}

// A file that ends inside the signature counts, and is then reported as truncated.
static bool starts_like(const image_file *file, const char *signature)
{
    size_t length = strlen(signature);
    return memcmp(file->data, signature, file->size < length ? file->size : length) == 0;
}

bool dio_inspect_image(const char *name, const uint8_t *data, size_t size, dio_image_header *out,
                       dio_error *err)
{
    image_file file = {.name = name, .data = data, .size = size, .err = err};
    if (size == 0) {
        return dio_fail(err, "%s: is empty, expected a PNG or JPEG image", name);
    }
    bool is_png = starts_like(&file, "\x89PNG\r\n\x1a\n");
    if (!is_png && !starts_like(&file, "\xff\xd8\xff")) {
        return dio_fail(err, "%s: is in an unknown format, expected a PNG or JPEG image", name);
    }
    file.header.format = is_png ? "PNG" : "JPEG";
    if (!(is_png ? inspect_png(&file) : inspect_jpeg(&file))) {
        return false;
    }
    *out = file.header;
    return true;
}
