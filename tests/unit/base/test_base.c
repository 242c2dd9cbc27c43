#include <string.h>

#include "base/random.h"
#include "base/slots.h"
#include "base/suggest.h"
#include "base/utf8.h"
#include "unit.h"

static void a_released_handle_stays_stale_when_its_slot_is_reused(void **state)
{
    (void)state;
    dio_slots slots = {0};
    assert_false(dio_slots_holds(&slots, (dio_handle){0}));
    dio_handle first = dio_slots_take(&slots);
    dio_slots_release(&slots, first.index);
    dio_handle second = dio_slots_take(&slots);
    assert_int_equal(first.index, second.index);
    assert_false(dio_slots_holds(&slots, first));
    assert_true(dio_slots_holds(&slots, second));
    assert_int_equal(dio_slots_used(&slots), 1);
    dio_slots_free(&slots);
}

static void random_numbers_cover_their_range_evenly(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(1);
    int seen[6] = {0};
    for (int i = 0; i < 60000; i++) {
        seen[dio_random_up_to(&random, 5)]++;
    }
    for (int face = 0; face < 6; face++) {
        assert_in_range(seen[face], 9600, 10400);
    }
}

static void expect_suggestion(const char *wrong, const char *expected)
{
    const char *names[] = {"walk", "idle", "talk", "run", "walk"};
    dio_suggest suggest = {.wrong = wrong};
    for (size_t i = 0; i < DIO_COUNT(names); i++) {
        dio_suggest_offer(&suggest, names[i]);
    }
    assert_string_equal(dio_suggest_text(&suggest), expected);
}

static void suggestions_prefer_slips_of_the_hand(void **state)
{
    (void)state;
    expect_suggestion("wlak", "; did you mean \"walk\"?");
    expect_suggestion("IDLE", "; did you mean \"idle\"?");
    expect_suggestion("balk", "; did you mean \"talk\" or \"walk\"?");
    expect_suggestion("jump", "; the nearest are \"run\", \"idle\" and \"talk\"");
    assert_string_equal(dio_suggest_text(&(dio_suggest){.wrong = "walk"}), "");
}

static void invalid_utf8_costs_one_byte_each(void **state)
{
    (void)state;
    const char *text = "a\xe6\xa1\xa5\xc0\x80\xf0\x9f\x8c\x89\xe6";
    const char *end = text + strlen(text);
    const uint32_t expected[] = {'a', 0x6865, 0xfffd, 0xfffd, 0x1f309, 0xfffd};
    for (size_t i = 0; i < DIO_COUNT(expected); i++) {
        assert_int_equal(dio_utf8_next(&text, end), expected[i]);
    }
    assert_ptr_equal(text, end);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_handle_stays_stale_when_its_slot_is_reused),
        cmocka_unit_test(random_numbers_cover_their_range_evenly),
        cmocka_unit_test(suggestions_prefer_slips_of_the_hand),
        cmocka_unit_test(invalid_utf8_costs_one_byte_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
