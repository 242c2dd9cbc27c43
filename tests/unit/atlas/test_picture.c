#include <string.h>
#include <zlib.h>

#include "atlas/stb.h"
#include "game_folder.h"

typedef struct encoded {
    uint8_t data[1 << 15];
    size_t size;
} encoded;

static void append(encoded *file, const void *data, size_t size)
{
    assert_true(file->size + size <= sizeof file->data);
    memcpy(file->data + file->size, data, size);
    file->size += size;
}

static void append_number(encoded *file, uint32_t number)
{
    uint8_t bytes[] = {number >> 24, number >> 16, number >> 8, number};
    append(file, bytes, 4);
}

static void append_chunk(encoded *file, const char *type, const void *data, uint32_t size)
{
    append_number(file, size);
    append(file, type, 4);
    append(file, data, size);
    append_number(file, (uint32_t)crc32(0, file->data + file->size - size - 4, size + 4));
}

// A grey PNG that declares one size, whatever number of bytes it unpacks to.
static encoded png_of_zeroes(uint32_t width, uint32_t height, size_t unpacked_size)
{
    encoded header = {0};
    append_number(&header, width);
    append_number(&header, height);
    append(&header, "\x08\0\0\0\0", 5);

    uint8_t packed[1 << 14];
    uLongf packed_size = sizeof packed;
    uint8_t *zeroes = dio_alloc(unpacked_size, 1);
    assert_int_equal(compress(packed, &packed_size, zeroes, unpacked_size), Z_OK);
    free(zeroes);

    encoded file = {0};
    append(&file, "\x89PNG\r\n\x1a\n", 8);
    append_chunk(&file, "IHDR", header.data, (uint32_t)header.size);
    append_chunk(&file, "IDAT", packed, (uint32_t)packed_size);
    append_chunk(&file, "IEND", "", 0);
    return file;
}

static void append_segment(encoded *file, uint8_t marker, const void *data, uint8_t size)
{
    append(file, (uint8_t[]){0xff, marker, 0, size + 2}, 4);
    append(file, data, size);
}

// 24x16 pixels. Each code table has the one code 0, and two of those make a block of mid grey.
static encoded grey_jpeg(void)
{
    encoded file = {{0xff, 0xd8}, 2};
    append_segment(&file, 0xdb, (uint8_t[65]){0, 1}, 65);
    append_segment(&file, 0xc0, (uint8_t[]){8, 0, 16, 0, 24, 1, 1, 0x11, 0}, 9);
    append_segment(&file, 0xc4, (uint8_t[18]){0x00, 1}, 18);
    append_segment(&file, 0xc4, (uint8_t[18]){0x10, 1}, 18);
    append_segment(&file, 0xda, (uint8_t[]){1, 1, 0, 0, 63, 0}, 6);
    append(&file, "\x00\x0f\xff\xd9", 4);
    return file;
}

static uint8_t *find_marker(encoded *file, uint8_t marker)
{
    uint8_t *at = file->data;
    while (at[0] != 0xff || at[1] != marker) {
        at++;
    }
    return at;
}

// Decodes an exact copy, so that the sanitizer sees any read past its end.
static void expect_fault(encoded file, const char *cause)
{
    dio_error err;
    dio_picture picture = {0};
    void *copy = memcpy(dio_alloc(file.size, 1), file.data, file.size);
    assert_false(dio_picture_decode("a.png", copy, file.size, &picture, &err));
    free(copy);
    assert_null(picture.rgba);
    if (strncmp(err.message, "a.png: ", 7) != 0 || !strstr(err.message, cause)) {
        fail_msg("expected \"%s\" in \"%s\"", cause, err.message);
    }
}

static void a_written_picture_has_straight_alpha_and_reads_back_the_same(void **state)
{
    game *g = *state;
    uint8_t pixels[] = {10, 20, 30, 255, 51, 17, 0, 51, 0, 0, 0, 0};
    assert_true(dio_picture_write_png(&(dio_picture){3, 1, pixels}, "a.png", &g->err));
    dio_bytes file;
    assert_true(dio_files_read(g->files, "a.png", &file, &g->err));
    dio_picture picture;
    assert_true(dio_picture_decode("a.png", file.data, file.size, &picture, &g->err));
    assert_memory_equal(picture.rgba, pixels, sizeof pixels);

    uint8_t *straight = stbi_load_from_memory((uint8_t *)file.data, (int)file.size, &picture.width,
                                              &picture.height, NULL, 4);
    assert_memory_equal(straight + 4, "\xff\x55\x00\x33", 4);
    free(straight);
    free(picture.rgba);
    free(file.data);
}

static void a_failed_write_is_reported(void **state)
{
    game *g = *state;
    dio_picture picture = {1, 1, (uint8_t[4]){0}};
    assert_false(dio_picture_write_png(&picture, "missing/a.png", &g->err));
    assert_string_equal(g->err.message,
                        "missing/a.png: cannot be written: No such file or directory");
    assert_false(dio_picture_write_png(&picture, "/dev/full", &g->err));
    assert_string_equal(g->err.message, "/dev/full: cannot be written: No space left on device");
}

static void a_jpeg_is_opaque(void **state)
{
    game *g = *state;
    encoded file = grey_jpeg();
    dio_picture picture;
    assert_true(dio_picture_decode("a.jpg", file.data, file.size, &picture, &g->err));
    assert_int_equal(picture.width, 24);
    assert_int_equal(picture.height, 16);
    assert_int_equal(picture.rgba[0], 128);
    assert_int_equal(picture.rgba[3], 255);
    free(picture.rgba);
}

static void a_file_cut_anywhere_is_truncated(void **state)
{
    (void)state;
    encoded files[] = {png_of_zeroes(4, 4, 20), grey_jpeg()};
    for (size_t i = 0; i < DIO_COUNT(files); i++) {
        while (--files[i].size > 0) {
            expect_fault(files[i], "is truncated");
        }
        expect_fault(files[i], "is empty, expected a PNG or JPEG image");
    }
}

static void damage_is_named(void **state)
{
    (void)state;
    expect_fault((encoded){"GIF89a", 6}, "is in an unknown format, expected a PNG or JPEG image");
    expect_fault(png_of_zeroes(4, 4, 19), "is damaged (not enough pixels), expected a valid PNG");
    encoded png = png_of_zeroes(4, 4, 20);
    png.data[45] ^= 1;
    expect_fault(png, "is damaged (a checksum is wrong)");
    encoded jpeg = grey_jpeg();
    memset(find_marker(&jpeg, 0xc4) + 5, 255, 16);
    expect_fault(jpeg, "is damaged (a bad code table), expected a valid JPEG");
}

static void oversized_images_give_their_size_and_the_limit(void **state)
{
    (void)state;
    expect_fault(png_of_zeroes(16385, 1, 1), "is 16385x1 pixels, expected 1 to 16384 a side");
    expect_fault(png_of_zeroes(UINT32_MAX, 0, 1), "is 4294967295x0 pixels");
    expect_fault(png_of_zeroes(16384, 4097, 1), "expected at most 67108864 pixels in all");
    encoded jpeg = grey_jpeg();
    find_marker(&jpeg, 0xc0)[5] = 0x80;
    expect_fault(jpeg, "is 24x32784 pixels, expected 1 to 16384 a side");
}

static void a_small_picture_cannot_unpack_to_much_memory(void **state)
{
    (void)state;
    expect_fault(png_of_zeroes(1, 1, 8 << 20), "far more than expected for its 1x1 pixels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_written_picture_has_straight_alpha_and_reads_back_the_same),
        GAME_TEST(a_failed_write_is_reported),
        GAME_TEST(a_jpeg_is_opaque),
        cmocka_unit_test(a_file_cut_anywhere_is_truncated),
        cmocka_unit_test(damage_is_named),
        cmocka_unit_test(oversized_images_give_their_size_and_the_limit),
        cmocka_unit_test(a_small_picture_cannot_unpack_to_much_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
