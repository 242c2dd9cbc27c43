#include <stdio.h>
#include <string.h>

#include "game_folder.h"

#define DOT "'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}"
#define FOUR_FRAMES "'frames': {'d': {" DOT "}, 'c': {" DOT "}, 'b': {" DOT "}, 'a': {" DOT "}}"

static const dio_grid whole = {0};

static void expect_area(dio_area actual, dio_area expected)
{
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void expect_rect(dio_rect actual, dio_rect expected)
{
    assert_memory_equal(&actual, &expected, sizeof actual);
}

static void expect_pivot(const dio_frame *frame, float x, float y)
{
    assert_true(frame->has_pivot);
    assert_float_equal(frame->pivot.x, x, 0);
    assert_float_equal(frame->pivot.y, y, 0);
}

// Loads it afresh as a.json. It is valid until the next one.
static const dio_sheet *sheet_of(game *g, const char *json)
{
    dio_atlas_sweep(g->atlas);
    put_json("a.json", json);
    const dio_sheet *sheet = acquire(g, "a.json", whole);
    dio_atlas_release(g->atlas, sheet);
    return sheet;
}

static void expect_bad_json(game *g, const char *json, const char *message)
{
    put_json("a.json", json);
    expect_refusal(g, "a.json", whole, message);
}

static void a_grid_counts_along_its_rows(void **state)
{
    game *g = *state;
    // With and without a margin, or one more spacing, after the last cell.
    const int widths[] = {17, 18, 19, 20};
    for (size_t i = 0; i < DIO_COUNT(widths); i++) {
        put_picture("a.png", widths[i], 10);
        const dio_sheet *sheet = acquire(g, "a.png", (dio_grid){4, 3, .margin = 1, .spacing = 2});
        assert_int_equal(sheet->frame_count, 6);
        expect_area(sheet->frames[5].stored, (dio_area){13, 6, 4, 3});
        dio_atlas_release(g->atlas, sheet);
        dio_atlas_sweep(g->atlas);
    }
}

static void a_grid_must_fit(void **state)
{
    game *g = *state;
    put_picture("a.png", 512, 260);
    expect_refusal(g, "a.png", (dio_grid){16, 16, .margin = 0},
                   "a.png: a grid of 16x16 cells does not fit its 512x260 pixels: 4 pixels are "
                   "left over at the bottom, expected whole cells");
    expect_refusal(g, "a.png", (dio_grid){512, 16, .margin = 1},
                   "a.png: a grid of 512x16 cells with margin 1 and spacing 0 does not fit its "
                   "512x260 pixels: expected room for at least one cell");
    put_picture("b.png", 1024, 513);
    expect_refusal(g, "b.png", (dio_grid){1, 1, .margin = 0},
                   "b.png: a grid of 1x1 cells does not fit its 1024x513 pixels: it makes 525312 "
                   "cells, expected at most 524288");
    expect_refusal(g, "a.png", (dio_grid){0, INT32_MAX, .margin = 0},
                   "a.png: a grid of 0x2147483647 cells does not fit its 512x260 pixels: expected "
                   "cells of 1 to 16384 pixels, and gaps of 0 to 16384");
}

static void a_loose_grid_ignores_a_strip_but_needs_a_cell(void **state)
{
    game *g = *state;
    put_picture("a.png", 23, 9);
    const dio_sheet *sheet = acquire(g, "a.png", (dio_grid){4, 4, 1, 2, .loose = true});
    assert_int_equal(sheet->frame_count, 4);
    expect_area(sheet->frames[3].stored, (dio_area){19, 1, 4, 4});
    expect_refusal(g, "a.png", (dio_grid){4, 10, .loose = true},
                   "a.png: a grid of 4x10 cells does not fit its 23x9 pixels: expected room for at "
                   "least one cell");
}

static void a_color_key_clears_its_own_copy_of_the_picture(void **state)
{
    game *g = *state;
    put_picture("a.png", 2, 2);
    const dio_sheet *plain = acquire(g, "a.png", (dio_grid){.color_key = DIO_WHITE});
    const dio_sheet *keyed = acquire(g, "a.png", (dio_grid){.keyed = true, .color_key = DIO_WHITE});
    const dio_sheet *missed = acquire(g, "a.png", (dio_grid){.keyed = true});
    assert_ptr_equal(plain, acquire(g, "a.png", whole));
    expect_rect(plain->frames[0].opaque, (dio_rect){0, 0, 2, 2});
    expect_rect(missed->frames[0].opaque, (dio_rect){0, 0, 2, 2});
    assert_true(dio_rect_is_empty(keyed->frames[0].opaque));
}

static void a_part_may_run_over_the_edge_but_not_start_there(void **state)
{
    game *g = *state;
    put_picture("a.png", 8, 8);
    const dio_frame *frame = acquire(g, "a.png", (dio_grid){.part = {6, 2, 4, 3}})->frames;
    expect_area(frame->stored, (dio_area){6, 2, 2, 3});
    expect_rect(frame->content, (dio_rect){0, 0, 2, 3});
    assert_float_equal(frame->size.x, 4, 0);
    frame = acquire(g, "a.png", (dio_grid){2, 2, .part = {2, 4, 4, 4}})->frames;
    expect_area(frame[3].stored, (dio_area){4, 6, 2, 2});
    expect_refusal(g, "a.png", (dio_grid){.part = {8, 0, 1, 1}},
                   "a.png: has no part of 1x1 pixels at 8, 0, expected one within its 8x8");
}

// The first few parts are scanned, and the rest are bisected.
static void every_part_of_a_picture_knows_its_margins(void **state)
{
    game *g = *state;
    put_drawing("a.png", 6,
                "......"
                "......"
                "...#.."
                "....#."
                "......");
    for (int i = 0; i < 48; i++) {
        dio_area part = {i % 4, i / 4 % 3, 6 + i / 12, 5};
        const dio_frame *frame = acquire(g, "a.png", (dio_grid){.part = part})->frames;
        expect_rect(frame->opaque, dio_rect_of_area((dio_area){3 - part.x, 2 - part.y, 2, 2}));
    }
    assert_int_equal(dio_atlas_layout(g->atlas).placement_count, 2);
}

static void a_trimmed_and_rotated_frame_knows_where_its_pixels_belong(void **state)
{
    game *g = *state;
    put_drawing("a.png", 5,
                "#...."
                "#.##."
                "#...."
                "#....");
    const dio_frame *frame =
        sheet_of(g, "{'frames': [{'frame': {'x': 1, 'y': 0, 'w': 4, 'h': 4}},"
                    "{'frame': {'x': 2, 'y': 0, 'w': 4, 'h': 3}, 'rotated': true,"
                    " 'spriteSourceSize': {'x': 10, 'y': 20}, 'sourceSize': {'w': 30, 'h': 40}},"
                    "{'frame': {'x': 1, 'y': 2, 'w': 4, 'h': 2}}]}")
            ->frames;
    expect_rect(frame[0].opaque, (dio_rect){1, 1, 3, 2});
    expect_area(frame[1].stored, (dio_area){2, 0, 3, 4});
    expect_rect(frame[1].content, (dio_rect){10, 20, 14, 23});
    expect_rect(frame[1].opaque, (dio_rect){11, 21, 12, 23});
    assert_true(dio_rect_is_empty(frame[2].opaque));
}

static void inner_padding_is_left_out(void **state)
{
    game *g = *state;
    put_picture("a.png", 8, 8);
    const dio_sheet *sheet = sheet_of(
        g, "{'frames': [{'frame': {'x': 1, 'y': 0, 'w': 5, 'h': 6}, 'sourceSize': {'w': 9, 'h': 9},"
           "'spriteSourceSize': {'x': 2, 'y': 5, 'w': 3, 'h': 4}}]}");
    expect_area(sheet->frames[0].stored, (dio_area){2, 1, 3, 4});
    expect_rect(sheet->frames[0].content, (dio_rect){2, 5, 5, 9});
}

static void pivots_come_from_frames_and_from_slices(void **state)
{
    game *g = *state;
    put_picture("a.png", 1, 1);
    const dio_sheet *sheet = sheet_of(
        g,
        "{'frames': [{" DOT "}, {" DOT ", 'pivot': {'x': 0.25, 'y': 1}},"
        "{" DOT ", 'sourceSize': {'w': 8, 'h': 16}}, {" DOT ", 'anchor': {'x': 0, 'y': 0.5}},"
        "{" DOT "}], 'meta': {'slices': [{'keys': [{'frame': 0}]}, {'keys': ["
        "{'frame': 1, 'bounds': {'x': 2, 'y': 4}, 'pivot': {'x': 4, 'y': 4}}, {'frame': 4}]}]}}");
    assert_false(sheet->frames[0].has_pivot);
    expect_pivot(&sheet->frames[1], 0.25F, 1);
    expect_pivot(&sheet->frames[2], 0.75F, 0.5F);
    expect_pivot(&sheet->frames[3], 0, 0.5F);
    assert_false(sheet->frames[4].has_pivot);
}

// `shown` has a digit for each frame, until the animation rests or has shown nine.
static void expect_tag(game *g, const char *fields, const char *shown)
{
    char json[512];
    snprintf(json, sizeof json, "{" FOUR_FRAMES ", 'meta': {'frameTags': [{'name': 't', %s}]}}",
             fields);
    const dio_animation *animation = sheet_of(g, json)->animations;
    char played[10] = "";
    for (uint32_t step = 0; step < (animation->step_limit ? animation->step_limit : 9); step++) {
        played[step] = (char)('0' + animation->lap[step % animation->lap_length]);
    }
    assert_string_equal(played, shown);
}

static void tags_play_in_every_direction(void **state)
{
    game *g = *state;
    put_picture("a.png", 1, 1);
    expect_tag(g, "'from': 1, 'to': 3", "123123123");
    expect_tag(g, "'from': 1, 'to': 3, 'direction': 'reverse'", "321321321");
    expect_tag(g, "'from': 1, 'to': 3, 'direction': 'pingpong'", "123212321");
    expect_tag(g, "'from': 1, 'to': 3, 'direction': 'pingpong_reverse'", "321232123");
    expect_tag(g, "'from': 1, 'to': 3, 'repeat': '2'", "123123");
    expect_tag(g, "'from': 1, 'to': 3, 'direction': 'pingpong', 'repeat': 1", "123");
    expect_tag(g, "'from': 1, 'to': 3, 'direction': 'pingpong', 'repeat': '3'", "1232123");
    expect_tag(g, "'from': 2, 'to': 2, 'direction': 'pingpong', 'repeat': '2'", "22");
}

static void frames_and_animations_are_found_by_name(void **state)
{
    game *g = *state;
    put_picture("a.png", 1, 1);
    const dio_sheet *sheet = sheet_of(
        g, "\xef\xbb\xbf{'frames': {'up': {" DOT "},\r\n'down': {" DOT ", 'duration': 250}},\r\n"
           "'animations': {'idle': ['up'], 'walk': ['down', 'up', 'down']}}");
    uint32_t found = 0;
    assert_true(dio_sheet_find_frame(sheet, "down", &found, &g->err));
    assert_int_equal(found, 1);
    assert_true(dio_sheet_find_animation(sheet, "walk", &found, &g->err));
    assert_memory_equal(sheet->animations[found].lap, ((uint32_t[]){1, 0, 1}), 12);
    assert_float_equal(sheet->animations[found].lap_seconds, 0.6, 1e-6);
    assert_false(dio_sheet_find_animation(sheet, "wlak", &found, &g->err));
    assert_string_equal(g->err.message,
                        "a.json: has no animation named \"wlak\"; did you mean \"walk\"?");
}

// The frame is too wide for every candidate, and the complaint ends with the one chosen.
static void expect_picture(game *g, const char *image, const char *expected)
{
    char json[256];
    snprintf(json, sizeof json,
             "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}], 'meta': {'image': %s}}",
             image);
    put_json("art/hero.ase.JSON", json);
    assert_null(dio_atlas_acquire(g->atlas, "art/hero.ase.json", whole, &g->err));
    assert_string_equal(strrchr(g->err.message, ' ') + 1, expected);
}

static void the_picture_is_sought_where_named_and_then_beside_the_json(void **state)
{
    game *g = *state;
    put_picture("art/hero.png", 1, 1);
    put_picture("art/x.png", 1, 1);
    put_picture("pictures/x.png", 1, 1);
    expect_picture(g, "'../pictures/x.png'", "pictures/x.png");
    expect_picture(g, "'G:\\\\pictures\\\\x.png'", "art/x.png");
    expect_picture(g, "'../../x.png'", "art/x.png");
    expect_picture(g, "'y.png'", "art/hero.png");
    put_picture("art/hero.ase.jpeg", 1, 1);
    expect_picture(g, "null", "art/hero.ase.jpeg");
}

static void faults_in_json_say_where_they_are(void **state)
{
    game *g = *state;
    expect_bad_json(g, "{'frames': [{" DOT "}]}",
                    "a.json: names no picture in \"meta.image\", so expected \"a.png\" beside it");
    put_picture("a.png", 4, 2);
    expect_bad_json(g, "{\n'frames':\n[}", "a.json:3: invalid JSON: unexpected token near '}'");
    expect_bad_json(g, "[]",
                    "a.json: \"frames\" is missing, expected the frames of an Aseprite or "
                    "TexturePacker sheet");
    expect_bad_json(g, "{'frames': {'%n': {'frame': {'x': 0, 'y': 0, 'w': 1.5}}}}",
                    "a.json: frame \"%n\": in \"frame\", \"w\" is 1.5, expected a whole number "
                    "from 1 to 4194304");
    expect_bad_json(
        g, "{'frames': [{" DOT ", 'duration': '5'}]}",
        "a.json: frame 0: \"duration\" is \"5\", expected 1 to 1000000000 milliseconds");
    expect_bad_json(
        g, "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 2}, 'rotated': true}}}",
        "a.json: frame \"a\" is outside its picture: it takes 2x4 pixels at 0, 0, expected to fit "
        "in the 4x2 of a.png");
    expect_bad_json(g,
                    "{" FOUR_FRAMES ", 'meta': {'frameTags': [{'name': 't', 'from': 1, 'to': 4}]}}",
                    "a.json: tag \"t\": \"to\" is 4, expected a whole number from 1 to 3");
    expect_bad_json(g, "{'frames': {'up': {" DOT "}}, 'animations': {'t': ['upp']}}",
                    "a.json: animation \"t\": the sheet: has no frame named \"upp\"; did you mean "
                    "\"up\"?");
}

static void put_crowded_json(int frame_count, int tag_count)
{
    FILE *file = fopen("a.json", "w");
    assert_non_null(file);
    fputs("{\"frames\": [", file);
    for (int i = 0; i < frame_count; i++) {
        fprintf(file, "%s{\"frame\": {\"x\": %d, \"y\": %d, \"w\": 1700, \"h\": 1700}}",
                i > 0 ? "," : "", i % 300, i / 300);
    }
    fputs("], \"meta\": {\"frameTags\": [", file);
    for (int i = 0; i < tag_count; i++) {
        fprintf(file, "%s{\"name\": \"t\", \"from\": 0, \"to\": %d}", i > 0 ? "," : "",
                frame_count - 1);
    }
    fputs("]}}", file);
    assert_int_equal(fclose(file), 0);
}

// Scanning each of these clear frames would read 190,000 million pixels, and time the test out.
static void crowded_sheets_take_little_work(void **state)
{
    game *g = *state;
    dio_picture clear = {2000, 2000, dio_alloc((size_t)2000 * 2000, 4)};
    assert_true(dio_picture_write_png(&clear, "a.png", &g->err));
    free(clear.rgba);
    put_crowded_json(DIO_SHEET_MOST_FRAMES, 10000);
    expect_refusal(g, "a.json", whole,
                   "a.json: tag \"t\": the animations so far have 1114112 steps, expected at most "
                   "1048576 in all");
    put_crowded_json(DIO_SHEET_MOST_FRAMES, 16);
    assert_int_equal(acquire(g, "a.json", whole)->frame_count, DIO_SHEET_MOST_FRAMES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_grid_counts_along_its_rows),
        GAME_TEST(a_grid_must_fit),
        GAME_TEST(a_loose_grid_ignores_a_strip_but_needs_a_cell),
        GAME_TEST(a_color_key_clears_its_own_copy_of_the_picture),
        GAME_TEST(a_part_may_run_over_the_edge_but_not_start_there),
        GAME_TEST(every_part_of_a_picture_knows_its_margins),
        GAME_TEST(a_trimmed_and_rotated_frame_knows_where_its_pixels_belong),
        GAME_TEST(inner_padding_is_left_out),
        GAME_TEST(pivots_come_from_frames_and_from_slices),
        GAME_TEST(tags_play_in_every_direction),
        GAME_TEST(frames_and_animations_are_found_by_name),
        GAME_TEST(the_picture_is_sought_where_named_and_then_beside_the_json),
        GAME_TEST(faults_in_json_say_where_they_are),
        GAME_TEST(crowded_sheets_take_little_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
