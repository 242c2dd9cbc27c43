#include "atlas/picture.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "atlas/inspect.h"
#include "atlas/stb.h"
#include "base/memory.h"

static size_t byte_count(const dio_picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height * 4;
}

static void premultiply(dio_picture *picture)
{
    const uint8_t *end = picture->rgba + byte_count(picture);
    for (uint8_t *pixel = picture->rgba; pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] != 255; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
}

// The caller frees the copy.
static uint8_t *with_straight_alpha(const dio_picture *picture)
{
    size_t size = byte_count(picture);
    uint8_t *copy = memcpy(dio_alloc(size, 1), picture->rgba, size);
    for (uint8_t *pixel = copy; pixel < copy + size; pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] != 0; channel++) {
            // Added light can make a colour brighter than its alpha.
            int value = (pixel[channel] * 255 + pixel[3] / 2) / pixel[3];
            pixel[channel] = (uint8_t)(value < 255 ? value : 255);
        }
    }
    return copy;
}

// What an honest file can need at once: a copy of itself, or its pixels at eight bytes each and
// padded to whole JPEG blocks, in a buffer that grows by doubling.
static size_t largest_honest_block(dio_image_header header, size_t file_size)
{
    size_t padded_pixels = ((size_t)header.width + 32) * ((size_t)header.height + 32);
    return 2 * (file_size + 8 * padded_pixels) + (64 << 10);
}

static bool fail_to_decode(const char *name, dio_image_header header, dio_error *err)
{
    if (dio_stb_limit.exceeded) {
        return dio_fail(err,
                        "%s: unpacks to more than %zu bytes, far more than expected for its "
                        "%" PRIu32 "x%" PRIu32 " pixels",
                        name, dio_stb_limit.largest_block, header.width, header.height);
    }
    const char *reason = stbi_failure_reason();
    return dio_fail(err, "%s: is damaged (%s), expected a valid %s", name,
                    reason && *reason ? reason : "bad pixel data", header.format);
}

bool dio_picture_decode(const char *name, const void *data, size_t size, dio_picture *out,
                        dio_error *err)
{
    if (size > INT_MAX) {
        return dio_fail(err, "%s: has %zu bytes, expected at most %d", name, size, INT_MAX);
    }
    dio_image_header header;
    if (!dio_inspect_image(name, data, size, &header, err)) {
        return false;
    }
    dio_stb_limit = (dio_decoder_limit){.largest_block = largest_honest_block(header, size)};
    dio_picture picture = {0};
    picture.rgba = stbi_load_from_memory(data, (int)size, &picture.width, &picture.height, NULL, 4);
    if (!picture.rgba) {
        return fail_to_decode(name, header, err);
    }
    premultiply(&picture);
    *out = picture;
    return true;
}

void dio_picture_key_out(dio_picture *picture, dio_color key)
{
    const uint8_t keyed[4] = {key.red, key.green, key.blue, 255};
    const uint8_t *end = picture->rgba + byte_count(picture);
    for (uint8_t *pixel = picture->rgba; pixel < end; pixel += 4) {
        if (memcmp(pixel, keyed, sizeof keyed) == 0) {
            memset(pixel, 0, sizeof keyed);
        }
    }
}

static void write_to_file(void *file, void *data, int size)
{
    fwrite(data, 1, (size_t)size, file);
}

static bool encode_and_close(const dio_picture *picture, FILE *file)
{
    uint8_t *rgba = with_straight_alpha(picture);
    bool written =
        stbi_write_png_to_func(write_to_file, file, picture->width, picture->height, 4, rgba, 0) &&
        !ferror(file);
    free(rgba);
    // A full disk may show only when the last bytes are flushed.
    return fclose(file) == 0 && written;
}

bool dio_picture_write_png(const dio_picture *picture, const char *path, dio_error *err)
{
    FILE *file = fopen(path, "wb");
    if (!file || !encode_and_close(picture, file)) {
        return dio_fail(err, "%s: cannot be written: %s", path, strerror(errno));
    }
    return true;
}
