#include <stdio.h>

#include "atlas/pages.h"
#include "base/random.h"
#include "game_folder.h"

static const dio_grid whole = {0};

static uint32_t pictures_held(const game *g)
{
    dio_layout layout = dio_atlas_layout(g->atlas);
    uint32_t count = 0;
    for (uint32_t i = 0; i < layout.placement_count; i++) {
        count += layout.placements[i].picture.rgba != NULL;
    }
    return count - 1; // The white pixel.
}

static void a_loaded_sheet_is_acquired_without_its_file(void **state)
{
    game *g = *state;
    put_picture("art/a.png", 4, 4);
    const dio_sheet *sheet = acquire(g, "ART\\a.png", whole);
    assert_string_equal(sheet->path, "art/a.png");
    assert_ptr_equal(acquire(g, "./art/a.png", whole), sheet);
    assert_int_equal(remove("art/a.png"), 0);
    uint64_t version = dio_atlas_layout(g->atlas).version;
    assert_ptr_equal(acquire(g, "art/a.png", whole), sheet);
    assert_ptr_equal(acquire(g, "ART\\a.png", whole), sheet);
    assert_int_equal(dio_atlas_layout(g->atlas).version, version);
}

static void sheets_share_a_picture_until_the_last_is_swept(void **state)
{
    game *g = *state;
    put_picture("a.png", 4, 4);
    put_json("a.json", "{'frames': [{'frame': {'x': 1, 'y': 1, 'w': 1, 'h': 1}}]}");
    const dio_sheet *sheets[] = {acquire(g, "a.png", whole), acquire(g, "a.png", whole),
                                 acquire(g, "a.png", (dio_grid){2, 2, .margin = 0}),
                                 acquire(g, "a.json", whole)};
    for (size_t i = 0; i < DIO_COUNT(sheets); i++) {
        dio_atlas_sweep(g->atlas);
        dio_atlas_release(g->atlas, sheets[i]);
        assert_int_equal(pictures_held(g), 1);
    }
    dio_atlas_sweep(g->atlas);
    assert_int_equal(pictures_held(g), 0);
}

static void a_failure_changes_nothing(void **state)
{
    game *g = *state;
    put_picture("a.png", 4, 4);
    put_json("a.json", "{'frames': [{'frame': {'x': 4, 'y': 0, 'w': 1, 'h': 1}}]}");
    uint64_t version = dio_atlas_layout(g->atlas).version;
    assert_null(dio_atlas_acquire(g->atlas, "a.json", whole, &g->err));
    assert_null(dio_atlas_acquire(g->atlas, "a.png", (dio_grid){3, 3, .margin = 0}, &g->err));
    expect_refusal(g, "a.json", (dio_grid){1, 1, .margin = 0},
                   "a.json: lists its own frames, expected a PNG or JPEG to cut into a grid");
    assert_int_equal(dio_atlas_layout(g->atlas).version, version);
    put_picture("a.png", 5, 4);
    acquire(g, "a.json", whole);
}

static void unheld_sheets_give_way_before_the_atlas_grows(void **state)
{
    game *g = *state;
    put_picture("kept.png", 8, 8);
    acquire(g, "kept.png", whole);
    for (int i = 0; i < 12; i++) {
        char path[32];
        snprintf(path, sizeof path, "%d.png", i);
        bool too_wide = i >= 8;
        put_picture(path, DIO_PAGE_SIDE + too_wide, too_wide ? 1 : 700);
        const dio_sheet *sheet = acquire(g, path, whole);
        assert_int_equal(sheet->texture, too_wide);
        dio_atlas_release(g->atlas, sheet);
    }
    dio_layout layout = dio_atlas_layout(g->atlas);
    assert_int_equal(layout.page_count, 1);
    assert_in_range(layout.placement_count, 3, 4);
    assert_in_range(layout.region_count, 3, 4);
}

static void a_flip_book_is_loaded_once_while_sweeps_are_put_off(void **state)
{
    game *g = *state;
    const char *paths[] = {"a.png", "b.png", "c.png"};
    dio_atlas_put_off_sweeps(g->atlas, (size_t)3 * (DIO_PAGE_SIDE + 1) + 1);
    for (size_t i = 0; i < DIO_COUNT(paths); i++) {
        put_picture(paths[i], DIO_PAGE_SIDE + 1, 1);
        dio_atlas_release(g->atlas, acquire(g, paths[i], whole));
    }
    uint64_t version = dio_atlas_layout(g->atlas).version;
    for (size_t i = 0; i < DIO_COUNT(paths); i++) {
        dio_atlas_release(g->atlas, acquire(g, paths[i], whole));
    }
    assert_int_equal(dio_atlas_layout(g->atlas).version, version);

    put_picture("d.png", DIO_PAGE_SIDE + 1, 1);
    assert_in_range(acquire(g, "d.png", whole)->texture, 1, 3);
}

static void frames_in_use_are_limited(void **state)
{
    game *g = *state;
    const dio_grid dots = {.cell_width = 1, .cell_height = 1};
    const dio_sheet *last = NULL;
    for (int i = 0; i < DIO_MOST_REGIONS / DIO_SHEET_MOST_FRAMES - 1; i++) {
        char path[32];
        snprintf(path, sizeof path, "%d.png", i);
        put_picture(path, 256, 256);
        last = acquire(g, path, dots);
    }
    put_picture("a.png", 256, 256);
    expect_refusal(g, "a.png", dots,
                   "a.png: there is no room for it: expected at most 1048576 frames in all the "
                   "sheets in use");
    dio_atlas_release(g->atlas, last);
    acquire(g, "a.png", dots);
}

// The pages never look at pixels, so a picture of any size can do with one byte.
static bool place(dio_pages *pages, int width, int height, uint32_t *placement, dio_error *err)
{
    dio_picture picture = {width, height, dio_alloc(1, 1)};
    if (dio_pages_fit(pages, picture, placement) ||
        dio_pages_make_room(pages, picture, placement, err)) {
        return true;
    }
    free(picture.rgba);
    return false;
}

static void expect_room_for(int count, int width, int height, const char *message)
{
    dio_pages *pages = dio_pages_create();
    dio_error err;
    uint32_t placement = 0;
    for (int i = 0; i < count; i++) {
        assert_true(place(pages, width, height, &placement, &err));
    }
    assert_false(place(pages, width, height, &placement, &err));
    assert_string_equal(err.message, message);
    dio_pages_remove(pages, 0);
    assert_true(place(pages, width, height, &placement, &err));
    dio_pages_destroy(pages);
}

static void pixels_pages_and_textures_are_limited(void **state)
{
    (void)state;
    expect_room_for(8, 8192, 8192,
                    "the images in use would take 2304 MiB, expected at most 2048 MiB");
    expect_room_for(256, 1025, 1025,
                    "all 256 pages of 2048x2048 pixels are full, expected fewer images in use");
    expect_room_for(255, 2049, 1,
                    "expected at most 255 images in use that are over 2048 pixels a side");
}

enum { KEPT = 200 };

typedef struct kept {
    uint32_t placement, region;
    dio_placement copied; // As a renderer last saw it.
} kept;

static bool overlap(dio_region a, dio_region b)
{
    return a.page == b.page && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void check_layout(dio_layout layout, kept *pictures, int count)
{
    for (int i = 0; i < count; i++) {
        dio_placement now = layout.placements[pictures[i].placement];
        dio_placement before = pictures[i].copied;
        assert_true(now.version > before.version || (now.x == before.x && now.y == before.y));
        pictures[i].copied = now;

        dio_region region = layout.regions[pictures[i].region];
        assert_true(region.x == now.x && region.y == now.y && region.page == now.page);
        assert_true(region.x + region.width <= DIO_PAGE_SIDE);
        assert_true(region.y + region.height <= DIO_PAGE_SIDE);
        for (int j = 0; j < i; j++) {
            assert_false(overlap(region, layout.regions[pictures[j].region]));
        }
    }
}

// The pictures kept at any time would fill about two pages, and a hundred times as many pass by.
static void endless_loading_and_dropping_keeps_memory_flat(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(1);
    dio_pages *pages = dio_pages_create();
    kept pictures[KEPT] = {0};
    for (int round = 0; round < 100 * KEPT; round++) {
        kept *k = &pictures[round < KEPT ? (uint64_t)round : dio_random_up_to(&random, KEPT - 1)];
        if (round >= KEPT) {
            dio_pages_remove_region(pages, k->region);
            dio_pages_remove(pages, k->placement);
        }
        dio_area area = {.width = 1 + (int)dio_random_up_to(&random, 400),
                         .height = 1 + (int)dio_random_up_to(&random, 400)};
        assert_true(place(pages, area.width, area.height, &k->placement, &(dio_error){""}));
        k->region = dio_pages_add_region(pages, k->placement, area);
        if (round >= KEPT && round % 50 == 0) {
            check_layout(dio_pages_layout(pages), pictures, KEPT);
        }
    }
    dio_layout layout = dio_pages_layout(pages);
    assert_in_range(layout.page_count, 2, 4);
    assert_int_equal(layout.placement_count, KEPT);
    assert_int_equal(layout.region_count, KEPT);
    dio_pages_destroy(pages);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_loaded_sheet_is_acquired_without_its_file),
        GAME_TEST(sheets_share_a_picture_until_the_last_is_swept),
        GAME_TEST(a_failure_changes_nothing),
        GAME_TEST(unheld_sheets_give_way_before_the_atlas_grows),
        GAME_TEST(a_flip_book_is_loaded_once_while_sweeps_are_put_off),
        GAME_TEST(frames_in_use_are_limited),
        cmocka_unit_test(pixels_pages_and_textures_are_limited),
        cmocka_unit_test(endless_loading_and_dropping_keeps_memory_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
