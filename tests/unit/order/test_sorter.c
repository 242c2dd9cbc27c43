// Scenes small enough to work out by hand.
#include <float.h>

#include "order/sorter.h"
#include "scenes.h"
#include "unit.h"

// Lists every card of the scene from back to front, and then frees the scene.
#define EXPECT_ORDER(s, ...) expect_order(s, (const uint32_t[]){__VA_ARGS__})

static void expect_order(scene *s, const uint32_t *expected)
{
    dio_sorter *sorter = dio_sorter_create();
    dio_deck deck = scene_deck(s);
    dio_order order = dio_sorter_sort(sorter, &deck);
    assert_memory_equal(order.cards, expected, deck.card_count * sizeof *expected);
    assert_int_equal(order.key_cycle_length, 0);
    assert_int_equal(order.fallback_cards, 0);
    dio_sorter_destroy(sorter);
    scene_free(s);
}

static void an_empty_deck_is_sorted(void **state)
{
    (void)state;
    dio_sorter *sorter = dio_sorter_create();
    assert_int_equal(dio_sorter_sort(sorter, &(dio_deck){0}).tests, 0);
    dio_sorter_destroy(sorter);
    dio_sorter_destroy(NULL);
}

static void the_two_zeroes_tie(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t first = add_upright(&s, 0, 0, 0, 16, 16);
    uint32_t second = add_upright(&s, 0, -0.0F, -0.0F, 16, 16);
    uint32_t farther = add_upright(&s, 0, -FLT_MIN, 0, 16, 16);
    EXPECT_ORDER(&s, farther, first, second);
}

static void a_bridge_passes_over_one_walker_and_under_another(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t above = add_upright(&s, 0, 80, 32, 16, 24);
    uint32_t deck = add_flat(&s, 0, 100, 32, 64, 64);
    uint32_t beneath = add_upright(&s, 0, 95, 0, 16, 24);
    EXPECT_ORDER(&s, beneath, deck, above);
}

static void a_floor_lies_under_what_hangs_over_its_far_edge(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t hanging = add_upright(&s, 0, 60, 32, 16, 24);
    s.cards.items[hanging].bounds.bottom += 12;
    uint32_t deck = add_flat(&s, 0, 100, 32, 64, 64);
    uint32_t beneath = add_upright(&s, 0, 95, 0, 16, 24);
    EXPECT_ORDER(&s, beneath, deck, hanging);
}

static void a_card_between_a_keyed_pair_gives_way(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t head = add_upright(&s, 0, 0, 8, 16, 16);
    uint32_t between = add_upright(&s, 0, 1, 0, 16, 16);
    uint32_t body = add_upright(&s, 0, 2, 0, 16, 16);
    key_over(&s, head, body);
    EXPECT_ORDER(&s, body, head, between);
}

static void a_card_that_overlaps_only_the_body_comes_forward_with_it(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t head = add_upright(&s, 0, 0, 8, 8, 16);
    uint32_t beside = add_upright(&s, 12, 1, 0, 16, 16);
    uint32_t body = add_upright(&s, 0, 2, 0, 16, 16);
    key_over(&s, head, body);
    EXPECT_ORDER(&s, beside, body, head);
}

static void a_key_can_force_a_floor_over_what_stands_on_it(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t floor = add_flat(&s, 0, 0, 0, 64, 64);
    uint32_t keyed = add_upright(&s, -20, 0, 0, 16, 16);
    uint32_t other = add_upright(&s, 20, -4, 0, 16, 16);
    key_over(&s, floor, keyed);
    EXPECT_ORDER(&s, keyed, floor, other);
}

static void keys_make_no_cycle_across_a_gap_or_a_layer_or_on_one_card(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t card = add_upright(&s, 0, 0, 0, 16, 16);
    uint32_t touching = add_upright(&s, 16, 1, 0, 16, 16);
    uint32_t lower_layer = add_upright(&s, 0, 2, 0, 16, 16);
    s.cards.items[lower_layer].layer = -1;
    for (uint32_t i = 0; i < s.cards.count; i++) {
        add_mark(&s, i, 1, true);
        add_mark(&s, i, 1, false);
    }
    EXPECT_ORDER(&s, lower_layer, card, touching);
}

static void the_largest_floats_are_no_trouble(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t sky = add_flat(&s, 0, 0, FLT_MAX, 1, 1);
    uint32_t wall = add_upright(&s, 0, -FLT_MAX, 0, 1, 1);
    uint32_t abyss = add_flat(&s, 0, 0, -FLT_MAX, 1, 1);
    for (uint32_t i = 0; i < s.cards.count; i++) {
        s.cards.items[i].bounds = (dio_rect){-FLT_MAX, -FLT_MAX, FLT_MAX, FLT_MAX};
    }
    EXPECT_ORDER(&s, abyss, wall, sky);
}

static void assert_in_order_of_y_then_z_then_age(const scene *s)
{
    dio_sorter *sorter = dio_sorter_create();
    dio_deck deck = scene_deck(s);
    const uint32_t *order = dio_sorter_sort(sorter, &deck).cards;
    for (uint32_t i = 1; i < deck.card_count; i++) {
        dio_card back = deck.cards[order[i - 1]];
        dio_card front = deck.cards[order[i]];
        assert_true(back.y != front.y   ? back.y < front.y
                    : back.z != front.z ? back.z < front.z
                                        : order[i - 1] < order[i]);
    }
    dio_sorter_destroy(sorter);
}

static void a_crowd_is_sorted_exactly_however_close_or_far_its_cards(void **state)
{
    (void)state;
    const float strays[] = {0, 1e-40F, -720, 1e9F, FLT_MAX, -FLT_MAX};
    const float steps[] = {0, 1e-44F, 1e-5F, 1};
    for (size_t step = 0; step < DIO_COUNT(steps); step++) {
        scene s = scene_make(crowd, 5000, step);
        for (uint32_t i = 0; i < s.cards.count; i++) {
            s.cards.items[i].y = whole(&s, -2000, 2000) * steps[step];
            s.cards.items[i].z = whole(&s, 0, 2);
        }
        for (size_t stray = 0; stray < DIO_COUNT(strays); stray++) {
            s.cards.items[stray].y = strays[stray];
            assert_in_order_of_y_then_z_then_age(&s);
        }
        scene_free(&s);
    }
}

static void a_key_cycle_is_reported_until_it_is_gone(void **state)
{
    (void)state;
    scene s = {0};
    for (uint32_t i = 0; i < 4; i++) {
        add_upright(&s, 0, (float)i, 0, 16, 16);
    }
    key_over(&s, 0, 1);
    key_over(&s, 1, 3);
    key_over(&s, 3, 2);
    key_over(&s, 2, 1);
    dio_sorter *sorter = dio_sorter_create();
    dio_deck deck = scene_deck(&s);
    dio_order order = dio_sorter_sort(sorter, &deck);
    const uint32_t cycle[] = {1, 3, 2};
    assert_int_equal(order.key_cycle_length, DIO_COUNT(cycle));
    assert_memory_equal(order.key_cycle, cycle, sizeof cycle);

    deck.mark_count--;
    assert_int_equal(dio_sorter_sort(sorter, &deck).key_cycle_length, 0);
    dio_sorter_destroy(sorter);
    scene_free(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_deck_is_sorted),
        cmocka_unit_test(the_two_zeroes_tie),
        cmocka_unit_test(a_bridge_passes_over_one_walker_and_under_another),
        cmocka_unit_test(a_floor_lies_under_what_hangs_over_its_far_edge),
        cmocka_unit_test(a_card_between_a_keyed_pair_gives_way),
        cmocka_unit_test(a_card_that_overlaps_only_the_body_comes_forward_with_it),
        cmocka_unit_test(a_key_can_force_a_floor_over_what_stands_on_it),
        cmocka_unit_test(keys_make_no_cycle_across_a_gap_or_a_layer_or_on_one_card),
        cmocka_unit_test(the_largest_floats_are_no_trouble),
        cmocka_unit_test(a_crowd_is_sorted_exactly_however_close_or_far_its_cards),
        cmocka_unit_test(a_key_cycle_is_reported_until_it_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
