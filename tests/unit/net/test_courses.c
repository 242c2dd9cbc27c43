// A server's courses, as a client follows them.
#include <math.h>

#include "base/random.h"
#include "net/course.h"
#include "unit.h"

static dio_course carry(const dio_course *course, uint32_t now)
{
    uint8_t bytes[DIO_LONGEST_COURSE];
    dio_writer writer = dio_writer_of(bytes, sizeof bytes);
    dio_put_course(&writer, course, now);
    assert_false(writer.failed);
    dio_reader reader = dio_reader_of(bytes, writer.size);
    dio_course taken = dio_take_course(&reader, now);
    assert_true(dio_reader_is_done(&reader));
    return taken;
}

static void test_a_straight_line_is_told_once(void **state)
{
    (void)state;
    dio_tracker tracker = {0};
    int told = 0;
    for (uint32_t tick = 1; tick <= 60; tick++) {
        dio_sighting seen = {.at = {{1.37 * tick, -0.61 * tick, 0, 0, 1, 1}}, .tick = tick};
        told += dio_tracker_see(&tracker, &seen);
    }
    assert_int_equal(told, 2); // Where it starts, and how it goes.
}

static void test_a_client_is_close_while_it_moves_and_exact_at_rest(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(1);
    dio_tracker tracker = {0};
    dio_course known = {0};
    dio_sighting seen = {.parent = 7};
    dio_axes speed = {0};
    for (seen.tick = 1; seen.tick < 20000; seen.tick++) {
        bool rests = seen.tick % 50 >= 45;
        for (int i = 0; i < DIO_COURSE_AXES; i++) {
            if (dio_random_bits(&random) % 8 == 0) {
                double share = (double)(dio_random_bits(&random) % 2001) / 1000 - 1;
                speed.of[i] = share * share * share * (i < DIO_COURSE_ROTATION ? 20 : 0.1);
            }
            seen.at.of[i] += rests ? 0 : speed.of[i];
        }
        if (dio_tracker_see(&tracker, &seen)) {
            known = carry(&tracker.course, seen.tick + 3);
        }
        dio_axes shown = dio_course_at(&known, seen.tick);
        for (int i = 0; i < DIO_COURSE_AXES; i++) {
            double allowed = rests ? 0 : i < DIO_COURSE_ROTATION ? 0.25 : 0.004;
            assert_true(fabs(shown.of[i] - seen.at.of[i]) <= allowed);
        }
        assert_int_equal(known.parent, 7);
    }
}

static void test_any_bytes_give_finite_places(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(2);
    for (int round = 0; round < 20000; round++) {
        uint8_t bytes[DIO_LONGEST_COURSE];
        for (size_t i = 0; i < sizeof bytes; i++) {
            uint64_t bits = dio_random_bits(&random);
            bytes[i] = bits & 256 ? 255 : (uint8_t)bits;
        }
        dio_reader reader = dio_reader_of(bytes, dio_random_bits(&random) % sizeof bytes);
        dio_course course = dio_take_course(&reader, 100);
        dio_axes at = dio_course_at(&course, UINT32_MAX);
        for (int i = 0; i < DIO_COURSE_AXES; i++) {
            assert_true(fabs(at.of[i]) <= 1e10);
        }
        assert_true(course.tick <= 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_straight_line_is_told_once),
        cmocka_unit_test(test_a_client_is_close_while_it_moves_and_exact_at_rest),
        cmocka_unit_test(test_any_bytes_give_finite_places),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
