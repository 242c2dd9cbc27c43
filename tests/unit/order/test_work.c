// Counts the sorter's tests, which unlike its time are the same on every run.
#include "oracle.h"
#include "scenes.h"
#include "unit.h"

#define HOSTILE(maker, falls_back) \
    {                              \
#maker, maker, falls_back  \
    }

typedef struct work {
    double tests_a_card;
    uint32_t fallback_cards;
} work;

static work measure(scene_maker *maker, uint32_t size)
{
    scene s = scene_make(maker, size, 1);
    dio_sorter *sorter = dio_sorter_create();
    dio_deck deck = scene_deck(&s);
    dio_order order = dio_sorter_sort(sorter, &deck);
    uint32_t *places = places_in(order.cards, deck.card_count);
    assert_non_null(places);
    free(places);
    dio_sorter_destroy(sorter);
    scene_free(&s);
    return (work){(double)order.tests / deck.card_count, order.fallback_cards};
}

static void assert_cheap_and_exact(scene_maker *maker, uint32_t size, double most_tests_a_card)
{
    work done = measure(maker, size);
    assert_int_equal(done.fallback_cards, 0);
    if (done.tests_a_card > most_tests_a_card) {
        fail_msg("%.1f tests a card, expected at most %.1f", done.tests_a_card, most_tests_a_card);
    }
}

static void honest_scenes_never_fall_back(void **state)
{
    (void)state;
    assert_cheap_and_exact(crowd, 100000, 0);
    assert_cheap_and_exact(crowd_with_shadows, 20000, 0);
    assert_cheap_and_exact(heroes, 10000, 10);
    assert_cheap_and_exact(heroes, 50000, 40);
    assert_cheap_and_exact(bridges, 100000, 1);
    assert_cheap_and_exact(bridges_with_tall_walkers, 100000, 35);
    assert_cheap_and_exact(bridges_with_shadows, 100000, 70);
    assert_cheap_and_exact(bridges, 1000000, 1);
}

static void a_pit_delays_only_the_shadows_near_it(void **state)
{
    (void)state;
    assert_cheap_and_exact(crowd_with_shadows_and_a_pit, 20000, 2);
    assert_cheap_and_exact(heroes_and_a_pit, 10000, 12);
}

// With five times the cards, quadratic work would be five times as much for each.
static void hostile_scenes_take_near_linear_work(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        scene_maker *maker;
        bool may_fall_back;
    } SCENES[] = {
        HOSTILE(all_at_one_y, false),
        HOSTILE(flat_pile, false),
        HOSTILE(one_key_for_all, false),
        HOSTILE(one_key_for_two_piles, false),
        HOSTILE(one_card_with_every_key, false),
        HOSTILE(far_flung_clusters, false),
        HOSTILE(pile_between_crosses, false),
        HOSTILE(many_layers, false),
        HOSTILE(hero_pile, true),
        HOSTILE(mixed_pile, true),
        HOSTILE(key_chain, true),
        HOSTILE(key_knot, true),
        HOSTILE(keyed_floor_pile, true),
        HOSTILE(screen_sized_flats, true),
        HOSTILE(every_size, true),
        HOSTILE(crossing_strips, true),
    };
    for (size_t i = 0; i < DIO_COUNT(SCENES); i++) {
        work small = measure(SCENES[i].maker, 10000);
        work large = measure(SCENES[i].maker, 50000);
        if (large.tests_a_card > 2 * small.tests_a_card + 10 || large.tests_a_card > 800 ||
            (large.fallback_cards > 0 && !SCENES[i].may_fall_back)) {
            fail_msg("%s: %.1f tests a card, then %.1f with %u in the fallback", SCENES[i].name,
                     small.tests_a_card, large.tests_a_card, large.fallback_cards);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(honest_scenes_never_fall_back),
        cmocka_unit_test(a_pit_delays_only_the_shadows_near_it),
        cmocka_unit_test(hostile_scenes_take_near_linear_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
