// Cells, lattices, outlines and shelves, each against a slow and plain way to the same answer.
#include <math.h>

#include "base/random.h"
#include "map/map.h"
#include "unit.h"

static int between(dio_random *random, int least, int most)
{
    return least + (int)dio_random_up_to(random, (uint64_t)(most - least));
}

static double around(dio_random *random, double reach)
{
    return (dio_random_share(random) * 2 - 1) * reach;
}

// By the number of edges that a ray to the right crosses.
static bool encloses(const dio_point *corners, uint32_t count, dio_point point)
{
    bool inside = false;
    for (uint32_t i = 0; i < count; i++) {
        dio_point a = corners[i];
        dio_point b = corners[(i + 1) % count];
        inside ^= (a.y > point.y) != (b.y > point.y) &&
                  point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

static void cells_keep_what_is_written_in_any_order(void **state)
{
    (void)state;
    enum { SIDE = 300 };
    static dio_cell expected[SIDE][SIDE];
    dio_random random = dio_random_seeded(1);
    dio_cells cells = {0};
    dio_error err;
    for (int i = 0; i < 400; i++) {
        int x = between(&random, 0, SIDE - 1);
        int y = between(&random, 0, SIDE - 1);
        int count = between(&random, 1, SIDE - x);
        for (int k = 0; k < count; k++) {
            expected[y][x + k] = (dio_cell)between(&random, 0, i % 3);
        }
        assert_true(dio_cells_write(&cells, x - 150, y - 100, &expected[y][x], count, &err));
    }
    dio_cells copy = dio_cells_copy(&cells);
    dio_cells_free(&cells);
    dio_area extent = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        dio_area cell = {i % SIDE - 150, i / SIDE - 100, 1, 1};
        assert_int_equal(dio_cells_get(&copy, cell.x, cell.y), expected[i / SIDE][i % SIDE]);
        extent = expected[i / SIDE][i % SIDE] ? dio_area_union(extent, cell) : extent;
    }
    dio_area found = dio_cells_extent(&copy);
    assert_memory_equal(&found, &extent, sizeof extent);
    dio_cells_free(&copy);
}

static void cells_far_apart_cost_little_and_too_far_are_refused(void **state)
{
    (void)state;
    dio_cells cells = {0};
    dio_cell one = 1;
    dio_error err;
    assert_true(dio_cells_write(&cells, -16000, -16000, &one, 1, &err));
    assert_true(dio_cells_write(&cells, 16000, 16000, &one, 1, &err));
    assert_int_equal(cells.chunk_count, 2);
    assert_false(dio_cells_write(&cells, 20000, 0, &one, 1, &err));
    assert_string_equal(err.message, "a layer's tiles may be at most 32768 cells apart");
    dio_cells_free(&cells);
}

static dio_lattice random_lattice(dio_random *random)
{
    int side = 2 * between(random, 0, 3);
    return (dio_lattice){.orientation = (dio_orientation)between(random, 0, 3),
                         .cell_width = side + 2 * between(random, 1, 20),
                         .cell_height = side + 2 * between(random, 1, 20),
                         .hex_side = side,
                         .isometric_rows = between(random, 1, 9),
                         .stagger_x = between(random, 0, 1),
                         .stagger_even = between(random, 0, 1)};
}

static void every_point_is_in_one_cell_and_within_its_range(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(2);
    for (int trial = 0; trial < 300; trial++) {
        dio_lattice lattice = random_lattice(&random);
        dio_point point = {around(&random, 15), around(&random, 15)};
        dio_bounds bounds = {point.x, point.y, point.x + trial % 7, point.y + trial % 5};
        dio_area range = dio_lattice_range(&lattice, bounds);
        dio_area found = {0, 0, 1, 1};
        dio_lattice_cell_at(&lattice, point, &found.x, &found.y);
        for (int i = 0; i < 80 * 80; i++) {
            int column = i % 80 - 40;
            int row = i / 80 - 40;
            dio_point corners[6];
            uint32_t count = (uint32_t)dio_lattice_outline(&lattice, column, row, corners);
            assert_int_equal(encloses(corners, count, point), dio_area_holds(found, column, row));
            if (dio_bounds_touch(dio_lattice_box(&lattice, column, row), bounds)) {
                assert_true(dio_area_holds(range, column, row));
            }
        }
    }
}

static void assert_parts_cover(const dio_point *points, uint32_t count, dio_random *random)
{
    dio_outlines outlines = {0};
    dio_error err;
    assert_true(dio_outlines_add(&outlines, points, count, true, &err));
    for (int trial = 0; trial < 100; trial++) {
        dio_point point = {around(random, 100), around(random, 100)};
        int covering = 0;
        for (uint32_t i = 0; i < outlines.items.count; i++) {
            dio_outline part = outlines.items.items[i];
            const dio_point *corners = &outlines.corners.items[part.first_corner];
            assert_in_range(part.corner_count, 3, DIO_MOST_OUTLINE_CORNERS);
            for (uint32_t k = 0, n = part.corner_count; trial == 0 && k < n; k++) {
                assert_true(dio_turn(corners[k], corners[(k + 1) % n], corners[(k + 2) % n]) > 0);
            }
            covering += encloses(corners, part.corner_count, point);
        }
        assert_int_equal(covering, encloses(points, count, point));
    }
    dio_outlines_free(&outlines);
}

static void a_polygon_is_cut_into_convex_parts_that_cover_it_once(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(3);
    dio_point points[200] = {{0}};
    for (int trial = 0; trial < 200; trial++) {
        int count = between(&random, 3, trial % 10 ? 20 : 200);
        for (int i = 0; i < count; i++) {
            double angle = (trial % 2 ? 6.283185 : -6.283185) * i / count;
            double radius = trial % 7 ? between(&random, 20, 100) : 100;
            points[i] = (dio_point){cos(angle) * radius, sin(angle) * radius};
        }
        assert_parts_cover(points, (uint32_t)count, &random);
    }
    // A comb, as people draw them: with corners in line, and one clicked twice.
    const dio_point comb[] = {{-90, -90}, {-50, -90}, {-50, 50}, {-10, 50}, {-10, -90},
                              {30, -90},  {30, -90},  {30, 50},  {60, 50},  {60, -90},
                              {90, -90},  {90, 0},    {90, 90},  {0, 90},   {-90, 90}};
    assert_parts_cover(comb, DIO_COUNT(comb), &random);
}

static void a_polygon_that_crosses_itself_keeps_its_edges(void **state)
{
    (void)state;
    const dio_point bow[] = {{0, 0}, {10, 10}, {10, 0}, {0, 10}};
    dio_outlines outlines = {0};
    dio_error err;
    assert_true(dio_outlines_add(&outlines, bow, 4, true, &err));
    assert_int_equal(outlines.items.count, 4);
    assert_int_equal(outlines.corners.count, 8);
    dio_outlines_free(&outlines);
}

static dio_bounds random_bounds(dio_random *random)
{
    dio_point corner = {between(random, -500, 500), between(random, -500, 500)};
    return (dio_bounds){corner.x, corner.y, corner.x + between(random, 0, 90),
                        corner.y + between(random, 0, 90)};
}

static void a_shelf_finds_what_touches_in_order(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(4);
    dio_bounds all[500];
    dio_indices found = {0};
    for (uint32_t count = 0; count < DIO_COUNT(all); count += 1 + count / 4) {
        for (uint32_t i = 0; i < count; i++) {
            all[i] = random_bounds(&random);
        }
        dio_shelf shelf = dio_shelf_make(all, count);
        for (int trial = 0; trial < 50; trial++) {
            dio_bounds bounds = random_bounds(&random);
            dio_shelf_find(&shelf, bounds, &found);
            uint32_t next = 0;
            for (uint32_t i = 0; i < count; i++) {
                if (dio_bounds_touch(all[i], bounds)) {
                    assert_true(next < found.count && found.items[next++] == i);
                }
            }
            assert_int_equal(next, found.count);
        }
        dio_shelf_free(&shelf);
    }
    free(found.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_keep_what_is_written_in_any_order),
        cmocka_unit_test(cells_far_apart_cost_little_and_too_far_are_refused),
        cmocka_unit_test(every_point_is_in_one_cell_and_within_its_range),
        cmocka_unit_test(a_polygon_is_cut_into_convex_parts_that_cover_it_once),
        cmocka_unit_test(a_polygon_that_crosses_itself_keeps_its_edges),
        cmocka_unit_test(a_shelf_finds_what_touches_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
