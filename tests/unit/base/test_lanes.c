// Holds the lanes against the same sums done one at a time.
#include <float.h>

#include "base/lanes.h"
#include "base/memory.h"
#include "unit.h"

static const float NUMBERS[] = {-FLT_MAX, -2, -FLT_MIN, 0, 1e-44F, 1, 2, FLT_MAX};

static dio_rect rect_number(size_t number)
{
    const size_t count = DIO_COUNT(NUMBERS);
    return (dio_rect){NUMBERS[number % count], NUMBERS[number / count % count],
                      NUMBERS[number / count / count % count],
                      NUMBERS[number / count / count / count % count]};
}

static void a_probe_finds_just_the_rectangles_that_overlap(void **state)
{
    (void)state;
    int overlapping = 0;
    for (size_t i = 0; i < 4096; i += 37) {
        dio_probe probe = dio_probe_of(rect_number(i));
        for (size_t j = 0; j < 4096; j++) {
            dio_rect other = rect_number(j);
            bool overlaps = dio_rect_overlaps(rect_number(i), other);
            assert_int_equal(dio_probe_overlaps(probe, &other), overlaps);
            overlapping += overlaps;
        }
    }
    assert_true(overlapping > 1000);
}

static void each_lane_has_its_own_bit_least_and_most(void **state)
{
    (void)state;
    for (size_t i = 0; i < 4096; i++) {
        dio_rect rect = rect_number(i);
        dio_floats a = dio_floats_load(&rect);
        dio_floats b = {1, -2, 0, FLT_MAX};
        for (int lane = 0; lane < 4; lane++) {
            assert_int_equal(dio_truths_bits(a < b) >> lane & 1, a[lane] < b[lane]);
            assert_true(dio_floats_min(a, b)[lane] == dio_min(a[lane], b[lane]));
            assert_true(dio_floats_max(a, b)[lane] == dio_max(a[lane], b[lane]));
        }
    }
}

static void doubles_round_to_the_nearest_float(void **state)
{
    (void)state;
    dio_floats narrow = dio_doubles_narrow((dio_doubles){0.1, -16777219});
    assert_true(narrow[0] == 0.1F && narrow[1] == -16777220.0F && narrow[2] == 0 && narrow[3] == 0);
    dio_floats two = dio_floats_load_two(&(dio_vec2){3, 4});
    assert_true(two[0] == 3 && two[1] == 4 && two[2] == 0 && two[3] == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_probe_finds_just_the_rectangles_that_overlap),
        cmocka_unit_test(each_lane_has_its_own_bit_least_and_most),
        cmocka_unit_test(doubles_round_to_the_nearest_float),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
