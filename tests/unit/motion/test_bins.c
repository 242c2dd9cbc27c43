// The bins, held against a look at every box.
#include <math.h>

#include "base/random.h"
#include "motion/bins.h"
#include "unit.h"

enum { BOXES = 400, PILE = 5000, MOST_IN_CELL = 24 };

static double between(dio_random *random, double least, double most)
{
    return least + (most - least) * dio_random_share(random);
}

static dio_bounds any_bounds(dio_random *random)
{
    double far = dio_random_share(random) < 0.02 ? 1e15 : 300;
    double x = between(random, -far, far);
    double y = between(random, -300, 300);
    double size = pow(2, between(random, -2, dio_random_share(random) < 0.05 ? 30 : 6));
    return (dio_bounds){x, y, x + size * dio_random_share(random), y + size};
}

static void finds_just_what_touches(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(1);
    dio_bins bins = {0};
    dio_indices found = {0};
    dio_bounds boxes[BOXES];
    dio_bin_kind kinds[BOXES];
    for (int turn = 0; turn < 20000; turn++) {
        if (turn % 5000 == 0) {
            dio_bins_clear(&bins, 10, 4);
            for (int i = 0; i < BOXES; i++) {
                kinds[i].group = 0;
            }
        }
        uint32_t id = (uint32_t)between(&random, 0, BOXES);
        if (turn % 7 == 0) {
            dio_bins_remove(&bins, id);
            kinds[id].group = 0;
        } else if (turn % 7 < 4 && kinds[id].group) {
            boxes[id] = dio_bounds_shift(boxes[id], 16, -32);
            dio_bins_move(&bins, id, (dio_box){.bounds = boxes[id]});
        } else {
            boxes[id] = any_bounds(&random);
            kinds[id] = (dio_bin_kind){1U << turn % 3, turn % 5 == 0, turn % 2};
            dio_bins_put(&bins, id, (dio_box){.bounds = boxes[id]}, kinds[id]);
        }
        dio_bin_search search = {any_bounds(&random), 1U << turn % 2, turn % 4, turn % 11 == 0, 0};
        dio_bins_find(&bins, &search, &found);
        int times[BOXES] = {0};
        for (uint32_t i = 0; i < found.count; i++) {
            times[found.items[i]]++;
        }
        for (int i = 0; i < BOXES; i++) {
            assert_int_equal(times[i], (kinds[i].group & ~search.ignores) &&
                                           !(kinds[i].ignores & search.group) &&
                                           (kinds[i].fixed || !search.only_fixed) &&
                                           dio_bounds_touch(boxes[i], search.bounds));
        }
    }
    free(found.items);
    dio_bins_free(&bins);
}

static void a_pile_gives_a_bounded_answer_and_hides_nothing_fixed(void **state)
{
    (void)state;
    dio_bins bins = {0};
    dio_indices found = {0};
    dio_bins_clear(&bins, PILE, 4);
    const dio_box box = {.bounds = {0, 0, 10, 10}};
    for (uint32_t id = 0; id < PILE; id++) {
        dio_bins_put(&bins, id, box, (dio_bin_kind){.group = 1, .fixed = id < 100});
    }
    dio_bins_find(&bins, &(dio_bin_search){.bounds = box.bounds, .most_in_cell = MOST_IN_CELL},
                  &found);
    assert_int_equal(found.count, 100 + MOST_IN_CELL);
    free(found.items);
    dio_bins_free(&bins);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_just_what_touches),
        cmocka_unit_test(a_pile_gives_a_bounded_answer_and_hides_nothing_fixed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
