#include "paths/field.h"
#include "paths/stride.h"
#include "unit.h"
#include "worlds.h"

// Walks as the field says, asking again every few pixels. False if it is told to stay.
static bool follow(dio_field *field, dio_chart *chart, dio_vec3 at, double pace, double *walked)
{
    dio_bearing bearing = {0};
    *walked = 0;
    for (int asked = 0; asked < 1000; asked++) {
        dio_field_tick(field, chart, field->goal, 4096);
        bearing = dio_field_ask(field, chart, at, bearing);
        if (bearing.heading != DIO_TO_AIM) {
            *walked += dio_ground_distance(at, field->goal);
            return bearing.heading == DIO_TO_GOAL;
        }
        dio_point here = dio_flat(at), next = bearing.aim;
        if (dio_distance(here, next) > pace) {
            next = dio_along(here, dio_direction(here, next), pace);
        }
        dio_stride stride = dio_stride_towards(chart, at, next);
        assert_true(stride.clear);
        *walked += dio_distance(here, next);
        at = (dio_vec3){next.x, next.y, stride.z};
    }
    print_message("it goes round in circles near %g, %g, %g\n", at.x, at.y, at.z);
    return false;
}

static void a_field_leads_to_its_target_from_wherever_a_route_does(void **state)
{
    (void)state;
    dio_planner planner = {0};
    int found = 0, cut_off = 0;
    for (uint64_t seed = 0; seed < 160; seed++) {
        world *w = world_strewn(seed, seed % 7 < 3 ? WATER : STAIRS);
        dio_chart *chart = world_chart(w, world_walker(w), NULL);
        dio_field field = {.goal = world_place(w, chart)};
        for (int i = 0; i < 10; i++) {
            dio_vec3 from = world_place(w, chart);
            double walked;
            bool has_route = plan(&planner, chart, from, field.goal) == DIO_FOUND;
            bool arrived = follow(&field, chart, from, world_between(w, 2, 20), &walked);
            assert_int_equal(arrived, has_route);
            assert_true(!has_route || walked <= planner.cost * 1.25 + 2 * chart->side);
            found += has_route;
            cut_off += !has_route;
        }
        dio_field_free(&field);
        dio_chart_destroy(chart);
        world_destroy(w);
    }
    assert_true(found > 500 && cut_off > 50);
    dio_planner_free(&planner);
}

static const dio_lattice VAST = {.cells = {0, 0, 4096, 4096}, .cell_width = 16, .cell_height = 16};
static const dio_walker PLAIN = {.width = 10, .depth = 10, .height = 10, .step_height = 8};

static void a_field_spreads_by_its_allowance_and_only_as_far_as_it_is_asked(void **state)
{
    (void)state;
    world *w = world_create(VAST, (dio_point){0, 0});
    dio_chart *chart = world_chart(w, PLAIN, NULL);
    dio_field field = {0};
    const dio_vec3 target = {30000, 30000, 0}, chaser = {30000 - 600, 30000 - 170, 0};
    dio_bearing bearing = {0};
    uint32_t ticks = 0;
    do {
        dio_field_tick(&field, chart, target, 100);
        bearing = dio_field_ask(&field, chart, chaser, bearing);
        assert_in_range(field.fresh.search.settled_count, 100 * ticks, 100 * (ticks + 1));
        ticks++;
    } while (bearing.heading == DIO_STAY);
    // An octagon with a radius of 42 plots.
    assert_in_range(field.fresh.search.settled_count, 4500, 5500);
    dio_point way = dio_direction(dio_flat(chaser), bearing.aim);
    assert_float_equal(way.y / way.x, 170.0 / 600, 1e-6);

    // While a new wave spreads, the last one still shows the way.
    dio_field_tick(&field, chart, (dio_vec3){30000, 31000, 0}, 100);
    bearing = dio_field_ask(&field, chart, chaser, (dio_bearing){0});
    assert_true(bearing.is_waiting && bearing.heading == DIO_TO_AIM);
    dio_field_free(&field);
    dio_chart_destroy(chart);
    world_destroy(w);
}

static uint32_t ticks_to_reach(dio_tolls *tolls, dio_chart *chart, dio_vec3 target, dio_vec3 chaser)
{
    dio_field field = {.tolls = tolls};
    dio_bearing bearing = {0};
    uint32_t ticks = 0;
    for (; bearing.heading == DIO_STAY; ticks++) {
        dio_field_tick(&field, chart, target, 100);
        bearing = dio_field_ask(&field, chart, chaser, bearing);
    }
    dio_field_free(&field);
    return ticks;
}

static void new_ground_among_obstacles_counts_for_more_whatever_a_chart_holds(void **state)
{
    (void)state;
    world *w = world_create(VAST, (dio_point){0, 0});
    for (int i = 0; i < 40 * 40; i++) {
        world_set(w, i % 40 * 2 + 1, i / 40 * 2 + 1, WALL);
    }
    dio_chart *chart = world_chart(w, PLAIN, NULL);
    const dio_vec3 target = {648, 648, 0}, chaser = {1128, 648, 0};
    dio_tolls tolls = {0}, other_tolls = {0};
    uint32_t first = ticks_to_reach(&tolls, chart, target, chaser);
    uint32_t plain = ticks_to_reach(NULL, chart, target, chaser);
    assert_true(first > 3 * plain / 2);
    assert_in_range(ticks_to_reach(&tolls, chart, target, chaser), plain, plain + 1);
    assert_int_equal(ticks_to_reach(&other_tolls, chart, target, chaser), first);

    world_set(w, 1000, 1000, WALL);
    assert_int_equal(ticks_to_reach(&tolls, world_chart(w, PLAIN, chart), target, chaser), first);
    free(tolls.paid.entries);
    free(other_tolls.paid.entries);
    dio_chart_destroy(chart);
    world_destroy(w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_leads_to_its_target_from_wherever_a_route_does),
        cmocka_unit_test(a_field_spreads_by_its_allowance_and_only_as_far_as_it_is_asked),
        cmocka_unit_test(new_ground_among_obstacles_counts_for_more_whatever_a_chart_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
