// What a HUD keeps, and what it lets go of, over many frames.
#include <string.h>

#include "app/game.h"
#include "scene/lettering.h"
#include "unit.h"

// One white pixel.
static const unsigned char DOT[] =
    "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0\x3a\x7e\x9b\x55"
    "\0\0\0\nIDAT\x78\x9c\x63\xf8\x0f\0\1\1\1\0\xb1\x38\xf6\x14\0\0\0\0IEND\xae\x42\x60\x82";

static const char SOURCE[] =
    "local dio = require 'diorama' local Mode, Hud = dio.GameMode:extend(), dio.Hud:extend() "
    "local style, corners, count = { outline = 1, color = '#f00' }, { 0, 0, 9, 0, 0, 9 }, 0 "
    "function Hud:draw(c) count = count + 1 "
    "  c:push(1, 1, 0.5) c:clip(0, 0, 9, 9) c:text('Wave', c:anchor('top')) "
    "  c:text(count, 0, 0, style) c:polygon(corners) c:pop() dio.measure_text('Wave', style) "
    "  if count <= 100 then c:image('dot.png', 0, 0) c:nine_slice('dot.png', 0, 0, 9, 9) end "
    "end Mode.hud_class = Hud return { mode = Mode }";

static int open_game(void **state)
{
    static const struct dio_bundle_file files[] = {
        {"dot.png", DOT, sizeof DOT - 1},
        {"game.lua", (const unsigned char *)SOURCE, sizeof SOURCE - 1},
    };
    static const dio_bundle bundle = {DIO_COUNT(files), files};
    dio_game *game = *state = dio_game_open(dio_files_open_bundle(&bundle), 1);
    return !(dio_script_load(game->script, false) && dio_script_start(game->script, "") &&
             dio_script_tick(game->script) && dio_script_present(game->script, 0));
}

static int close_game(void **state)
{
    dio_game_close(*state);
    return 0;
}

static uint32_t pictures_in(const dio_atlas *atlas)
{
    dio_layout layout = dio_atlas_layout(atlas);
    uint32_t count = 0;
    for (uint32_t i = 0; i < layout.placement_count; i++) {
        count += layout.placements[i].picture.rgba != NULL;
    }
    return count;
}

static void drawing_makes_no_garbage(void **state)
{
    dio_game *game = *state;
    size_t before = game->state->heap_bytes;
    for (int frame = 0; frame < 50; frame++) {
        assert_true(dio_script_present(game->script, 0));
        assert_int_equal(game->state->heap_bytes, before);
    }
}

static void an_image_stays_loaded_while_it_is_drawn(void **state)
{
    dio_game *game = *state;
    uint64_t version = dio_atlas_layout(game->atlas).version;
    for (int frame = 2; frame <= 101; frame++) {
        assert_true(dio_script_present(game->script, 0));
        dio_atlas_sweep(game->atlas);
    }
    assert_int_equal(dio_atlas_layout(game->atlas).version, version);
    assert_int_equal(pictures_in(game->atlas), 2);
    assert_true(dio_script_present(game->script, 0));
    dio_atlas_sweep(game->atlas);
    assert_int_equal(pictures_in(game->atlas), 1);
}

static void letter(dio_game *game, const char *text, float size, dio_quads *quads)
{
    dio_text_block block =
        dio_typeset(game->typesetter, text, strlen(text), &(dio_text_style){.size = size});
    dio_lettering how = {.pen = {.across = {1, 0}, .down = {0, 1}}, .seen = {0, 0, 1e5F, 1e5F}};
    quads->count = 0;
    dio_letter_block(quads, dio_typesetter_glyphs(game->typesetter), &block, &how);
    assert_int_equal(quads->count, strlen(text));
}

// Kept for good, these glyphs would fill several pages.
static void glyphs_give_way_once_they_are_not_shown(void **state)
{
    dio_game *game = *state;
    dio_quads quads = {0};
    for (int size = 10; size < 500; size += 1 + size / 130 * 20) {
        letter(game, "ABCDEFGHKMNOPQRSUVWXYZabcdeghkmnopq", (float)size, &quads);
        uint64_t version = dio_atlas_layout(game->atlas).version;
        letter(game, "steady", 9, &quads);
        assert_true(size == 10 || dio_atlas_layout(game->atlas).version == version);
        dio_glyphs_end_frame(dio_typesetter_glyphs(game->typesetter));
        assert_true(size > 128 || dio_atlas_layout(game->atlas).page_count == 1);
    }
    assert_in_range(pictures_in(game->atlas), 1, 200);
    free(quads.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(drawing_makes_no_garbage, open_game, close_game),
        cmocka_unit_test_setup_teardown(an_image_stays_loaded_while_it_is_drawn, open_game,
                                        close_game),
        cmocka_unit_test_setup_teardown(glyphs_give_way_once_they_are_not_shown, open_game,
                                        close_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
