#include "paths/stride.h"
#include "unit.h"
#include "worlds.h"

// Whether a box is wholly to one side of a block's corners, along an axis.
static bool is_apart(const dio_block *block, dio_point at, dio_point half, dio_point axis)
{
    double least = INFINITY, most = -INFINITY;
    for (uint32_t i = 0; i < block->corner_count; i++) {
        double along = dio_dot(axis, dio_point_between(at, block->corners[i]));
        least = fmin(least, along);
        most = fmax(most, along);
    }
    double reach = fabs(axis.x) * half.x + fabs(axis.y) * half.y;
    return least >= reach || most <= -reach;
}

// Straight from the terrain's blocks, in a world where all of them are walls.
static bool box_fits(world *w, dio_point at, dio_point half)
{
    static dio_blocks blocks;
    dio_bounds box = {at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
    dio_terrain_find(w->terrain, box, &blocks);
    for (uint32_t i = 0; i < blocks.count; i++) {
        const dio_block *block = blocks.items[i];
        bool apart = false;
        for (uint32_t k = 0; block->corners && k < block->corner_count; k++) {
            dio_point side =
                dio_point_between(block->corners[k], block->corners[(k + 1) % block->corner_count]);
            apart |= is_apart(block, at, half, (dio_point){side.y, -side.x});
        }
        if (!apart) {
            return false;
        }
    }
    dio_bounds bounds = w->movers.bounds;
    return box.left >= bounds.left && box.top >= bounds.top && box.right <= bounds.right &&
           box.bottom <= bounds.bottom;
}

typedef DIO_ARRAY(dio_point) points;

// Every whole pixel that a box can reach from a first one, a pixel at a time.
static points flood(world *w, dio_point first, dio_point half)
{
    enum { SIDE = 300 };
    bool *seen = dio_alloc((size_t)SIDE * SIDE, sizeof *seen);
    points reached = {0};
    DIO_PUSH(reached, first);
    for (uint32_t i = 0; i < reached.count; i++) {
        for (int way = 0; way < 4; way++) {
            dio_point next = {reached.items[i].x + (way == 0) - (way == 1),
                              reached.items[i].y + (way == 2) - (way == 3)};
            bool *mark = &seen[(int)next.y * SIDE + (int)next.x];
            if (!*mark && box_fits(w, next, half)) {
                DIO_PUSH(reached, next);
            }
            *mark = true;
        }
    }
    free(seen);
    return reached;
}

static void assert_route_is_clear(world *w, const dio_route *route, dio_walker walker)
{
    dio_point half = {walker.width / 2 - 0.001, walker.depth / 2 - 0.001};
    for (uint32_t i = 1; i < route->count; i++) {
        dio_point from = dio_flat(route->items[i - 1]), to = dio_flat(route->items[i]);
        for (int step = 0; step < 2 * dio_distance(from, to); step++) {
            assert_true(box_fits(w, dio_along(from, dio_direction(from, to), step / 2.0), half));
        }
    }
}

static void there_is_a_clear_route_wherever_a_flood_of_pixels_reaches(void **state)
{
    (void)state;
    dio_planner planner = {0};
    for (uint64_t seed = 0; seed < 120; seed++) {
        world *w = world_strewn(seed, WATER);
        dio_walker walker = world_walker(w);
        dio_chart *chart = world_chart(w, walker, NULL);
        // Half a pixel more covers all that the box sweeps between two pixels.
        dio_point half = {walker.width / 2 + 0.5, walker.depth / 2 + 0.5}, first;
        do {
            dio_vec3 place = world_place(w, chart);
            first = (dio_point){round(place.x), round(place.y)};
        } while (!box_fits(w, first, half));
        points reached = flood(w, first, half);
        for (int i = 0; i < 20; i++) {
            dio_point to = reached.items[dio_random_up_to(&w->random, reached.count - 1)];
            assert_int_equal(
                plan(&planner, chart, (dio_vec3){first.x, first.y, 0}, (dio_vec3){to.x, to.y, 0}),
                DIO_FOUND);
            assert_true(dio_distance(dio_flat(planner.goal), to) == 0);
            assert_route_is_clear(w, &planner.route, walker);
        }
        free(reached.items);
        dio_chart_destroy(chart);
        world_destroy(w);
    }
    dio_planner_free(&planner);
}

typedef struct label {
    dio_neighbour spot;
    double cost;
} label;

static bool is_next_to(const dio_chart *chart, dio_vec3 a, dio_vec3 b)
{
    return abs(dio_chart_lane(chart, a.x) - dio_chart_lane(chart, b.x)) <= 1 &&
           abs(dio_chart_lane(chart, a.y) - dio_chart_lane(chart, b.y)) <= 1;
}

static double step_cost(dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    return is_next_to(chart, from, to) ? dio_walk_cost(chart, from, to) : INFINITY;
}

// Takes the cheapest of all the spots in turn, with no heap, no estimate and no stored link.
static double least_cost(dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    DIO_ARRAY(label) open = {0};
    for (int row = 0; row <= dio_chart_lane(chart, chart->room.bottom); row++) {
        for (int column = 0; column <= dio_chart_lane(chart, chart->room.right); column++) {
            for (uint32_t i = 0; i < dio_spots_in(chart, column, row).count; i++) {
                dio_vec3 at = dio_spots_in(chart, column, row).items[i].at;
                DIO_PUSH(open, (label){{0, at}, step_cost(chart, from, at)});
            }
        }
    }
    double least = step_cost(chart, from, to);
    while (open.count > 0) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < open.count; i++) {
            best = open.items[i].cost < open.items[best].cost ? i : best;
        }
        label taken = open.items[best];
        open.items[best] = open.items[--open.count];
        least = fmin(least, taken.cost + step_cost(chart, taken.spot.at, to));
        for (uint32_t i = 0; i < open.count; i++) {
            label *other = &open.items[i];
            other->cost =
                fmin(other->cost, taken.cost + step_cost(chart, taken.spot.at, other->spot.at));
        }
    }
    free(open.items);
    return least;
}

static void routes_over_heights_cost_about_the_least_that_any_can(void **state)
{
    (void)state;
    dio_planner planner = {0};
    int found = 0, cut_off = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        world *w = world_strewn(seed, STAIRS);
        dio_chart *chart = world_chart(w, world_walker(w), NULL);
        dio_vec3 from = world_place(w, chart), to = world_place(w, chart);
        double least = least_cost(chart, from, to);
        if (plan(&planner, chart, from, to) == DIO_FOUND) {
            found++;
            // The estimate is of eight directions, and so up to 8.3% over.
            assert_true(planner.cost <= least * 1.084);
            assert_true(planner.cost >= least * 0.9999 || planner.route.count == 2);
            for (uint32_t i = 1; i < planner.route.count; i++) {
                assert_true(dio_walk_cost(chart, planner.route.items[i - 1],
                                          planner.route.items[i]) < INFINITY);
            }
        } else {
            cut_off++;
            assert_true(least == INFINITY);
        }
        dio_chart_destroy(chart);
        world_destroy(w);
    }
    assert_true(found > 50 && cut_off > 10);
    dio_planner_free(&planner);
}

static void a_chart_that_has_followed_changes_answers_as_a_new_one(void **state)
{
    (void)state;
    dio_planner old = {0}, fresh = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        world *w = world_create(
            (dio_lattice){.cells = {0, 0, 28, 28}, .cell_width = 16, .cell_height = 16},
            (dio_point){(double)seed, 0});
        w->random = dio_random_seeded(seed);
        dio_walker walker = world_walker(w);
        dio_chart *chart = world_chart(w, walker, NULL);
        for (int round = 0; round < 60; round++) {
            for (int i = round == 0 ? 150 : 1; i > 0; i--) {
                world_strew(w, STAIRS);
            }
            world_chart(w, walker, chart);
            dio_chart *new_chart = dio_chart_create(&w->land, walker);
            dio_vec3 from = world_place(w, new_chart), to = world_place(w, new_chart);
            assert_int_equal(plan(&old, chart, from, to), plan(&fresh, new_chart, from, to));
            assert_int_equal(old.route.count, fresh.route.count);
            assert_memory_equal(old.route.items, fresh.route.items,
                                old.route.count * sizeof(dio_vec3));
            dio_chart_destroy(new_chart);
        }
        dio_chart_destroy(chart);
        world_destroy(w);
    }
    dio_planner_free(&old);
    dio_planner_free(&fresh);
}

static const dio_lattice VAST = {.cells = {0, 0, 4096, 4096}, .cell_width = 16, .cell_height = 16};
static const dio_walker PLAIN = {.width = 10, .depth = 10, .height = 10, .step_height = 8};

static dio_vec3 centre(int column, int row)
{
    return (dio_vec3){column * 16 + 8, row * 16 + 8, 0};
}

static uint32_t tracts_held(const dio_chart *chart)
{
    uint32_t held = 0;
    for (uint32_t i = 0; i < chart->tracts.count; i++) {
        held += chart->tracts.items[i] != NULL;
    }
    return held;
}

static void work_on_a_vast_map_is_in_proportion_to_the_way(void **state)
{
    (void)state;
    world *w = world_create(VAST, (dio_point){0, 0});
    for (int i = 0; i < 9; i++) {
        world_set(w, 4000 + i % 3, 3000 + i / 3, i == 4 ? EMPTY : WALL);
    }
    dio_chart *chart = world_chart(w, PLAIN, NULL);
    dio_planner planner = {0};
    assert_int_equal(plan(&planner, chart, centre(1, 1), centre(4001, 3001)), DIO_CUT_OFF);
    assert_in_range(planner.outwards.settled_count, 1, 20);
    assert_int_equal(plan(&planner, chart, centre(1, 1), centre(4005, 3004)), DIO_FOUND);
    assert_in_range(planner.outwards.settled_count, 4000, 5000);
    assert_in_range(planner.route.count, 3, 4);

    uint32_t before = tracts_held(chart);
    assert_in_range(before, 500, 4000);
    world_set(w, 1, 3, WALL);
    world_chart(w, PLAIN, chart);
    assert_in_range(before - tracts_held(chart), 1, 16);
    dio_planner_free(&planner);
    dio_chart_destroy(chart);
    world_destroy(w);
}

static void a_search_between_two_vast_halves_gives_up(void **state)
{
    (void)state;
    world *w = world_create(VAST, (dio_point){0, 0});
    for (int row = 0; row < 4096; row++) {
        world_set(w, 2048, row, WALL);
    }
    dio_chart *chart = world_chart(w, PLAIN, NULL);
    dio_planner planner = {0};
    assert_int_equal(plan(&planner, chart, centre(2040, 2000), centre(2050, 2000)), DIO_TOO_FAR);
    assert_int_equal(planner.outwards.settled_count, DIO_LONGEST_SEARCH);
    dio_planner_free(&planner);
    dio_chart_destroy(chart);
    world_destroy(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_a_clear_route_wherever_a_flood_of_pixels_reaches),
        cmocka_unit_test(routes_over_heights_cost_about_the_least_that_any_can),
        cmocka_unit_test(a_chart_that_has_followed_changes_answers_as_a_new_one),
        cmocka_unit_test(work_on_a_vast_map_is_in_proportion_to_the_way),
        cmocka_unit_test(a_search_between_two_vast_halves_gives_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
