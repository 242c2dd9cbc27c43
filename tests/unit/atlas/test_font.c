#include "atlas/font.h"
#include "game_folder.h"

static dio_bytes system_font(game *g)
{
    dio_files *fonts = dio_files_open_folder("/usr/share/fonts/truetype/dejavu", &g->err);
    dio_bytes bytes = {0};
    if (fonts) {
        dio_files_read(fonts, "DejaVuSans.ttf", &bytes, &g->err);
    }
    dio_files_close(fonts);
    if (!bytes.data) {
        skip();
    }
    return bytes;
}

static void glyphs_are_stored_once_and_stand_on_the_baseline(void **state)
{
    game *g = *state;
    dio_bytes bytes = system_font(g);
    dio_font *font = dio_font_create(g->atlas, "sans", bytes.data, bytes.size, &g->err);
    assert_non_null(font);
    assert_true(dio_font_ascent(font) > 0.5F && dio_font_line_height(font) > dio_font_ascent(font));

    dio_glyph letter = dio_font_glyph(font, 'H', 40);
    assert_int_equal(letter.area.y + letter.area.height, 0);
    assert_in_range(letter.area.height, 25, 35);
    assert_true(40 * dio_font_advance(font, 'H') >= (float)(letter.area.x + letter.area.width));
    assert_int_equal(dio_atlas_layout(g->atlas).regions[letter.region].width, letter.area.width);

    dio_atlas_sweep(g->atlas);
    assert_int_equal(dio_font_glyph(font, 'H', 40).region, letter.region);
    assert_int_not_equal(dio_font_glyph(font, 'H', 41).region, letter.region);

    dio_glyph space = dio_font_glyph(font, ' ', 40);
    assert_true(space.area.width == 0 && dio_font_advance(font, ' ') > 0);
    dio_glyph box = dio_font_glyph(font, 0x10fff0, 40);
    assert_true(box.area.width > 0 && dio_font_glyph(font, 0x10fff1, 40).region == box.region);
    dio_font_destroy(font);
    free(bytes.data);
}

static void other_data_is_refused(void **state)
{
    game *g = *state;
    assert_null(dio_font_create(g->atlas, "a.ttf", "letters", 7, &g->err));
    assert_string_equal(g->err.message,
                        "a.ttf: cannot be read, expected a TrueType or OpenType font");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(glyphs_are_stored_once_and_stand_on_the_baseline),
        GAME_TEST(other_data_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
