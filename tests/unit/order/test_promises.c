// Random scenes, held against the oracle. The state is one sorter, which every scene shares.
#include "oracle.h"
#include "scenes.h"
#include "unit.h"

enum { PILE_SIZE = 3000 }; // Enough to need the fallback.

static judgement judge(const scene *s, dio_order order)
{
    oracle o = oracle_read(scene_deck(s));
    judgement result = oracle_judge(&o, order);
    oracle_free(&o);
    return result;
}

static dio_order sort(void **state, const scene *s)
{
    dio_deck deck = scene_deck(s);
    return dio_sorter_sort(*state, &deck);
}

static void check(void **state, scene_maker *maker, uint32_t size, unsigned seeds,
                  double most_giving_way)
{
    for (unsigned seed = 1; seed <= seeds; seed++) {
        scene s = scene_make(maker, size, seed);
        dio_order order = sort(state, &s);
        judgement j = judge(&s, order);
        if (!j.well_formed || !j.key_cycle_right || order.fallback_cards > 0 ||
            j.faults[BY_KEY] + j.faults[BY_FLOOR] + j.faults[BY_RULE] > 0 ||
            j.gave_way > most_giving_way * j.pairs) {
            fail_msg("size %u, seed %u: well formed %d, key cycle right %d, %u fell back; faults: "
                     "%u key, %u floor, %u rule; %u of %u pairs gave way",
                     size, seed, j.well_formed, j.key_cycle_right, order.fallback_cards,
                     j.faults[BY_KEY], j.faults[BY_FLOOR], j.faults[BY_RULE], j.gave_way, j.pairs);
        }
        scene_free(&s);
    }
}

static void crowds_and_bridges_are_exact(void **state)
{
    check(state, small_crowd, 1500, 2, 0);
    check(state, small_bridge, 500, 10, 0);
    check(state, bridges_with_shadows, 600, 1, 0.001);
    check(state, all_at_one_y, 1500, 1, 0.01);
    check(state, flat_pile, 1000, 1, 0);
}

static void few_pairs_give_way(void **state)
{
    check(state, small_stairs, 200, 20, 0.015);
    check(state, small_heroes, 500, 10, 0.018);
    check(state, small_jumble, 400, 20, 0.015);
    check(state, hero_pile, 600, 2, 0.018);
}

static void pits_and_keyed_shadows_keep_their_place(void **state)
{
    check(state, small_pits, 100, 100, 0.05);
    check(state, small_pits, 600, 10, 0.005);
}

static void keys_and_floors_hold_on_any_cycle(void **state)
{
    for (uint32_t size = 2; size <= 512; size *= 2) {
        check(state, keyed_jumble, size, 8000 / size, 1);
        check(state, tangled_keys, size, 8000 / size, 1);
    }
}

static void layers_come_before_keys(void **state)
{
    check(state, layered_jumble, 12, 500, 1);
    check(state, layered_jumble, 500, 10, 1);
    check(state, many_layers, 1000, 1, 1);
}

static void size_and_distance_make_no_difference(void **state)
{
    check(state, far_flung_jumble, 400, 20, 1);
    check(state, far_flung_clusters, 1500, 1, 1);
    check(state, every_size, 400, 5, 1);
    check(state, crossing_strips, 400, 5, 1);
}

static void assert_order_is_repeatable(void **state, scene *s)
{
    dio_sorter *fresh = dio_sorter_create();
    dio_deck deck = scene_deck(s);
    dio_order expected = dio_sorter_sort(fresh, &deck);
    for (uint32_t i = 0; i < deck.mark_count; i++) {
        dio_mark *other = &s->marks.items[below(s, i + 1)];
        dio_mark mark = s->marks.items[i];
        s->marks.items[i] = *other;
        *other = mark;
    }
    assert_memory_equal(sort(state, s).cards, expected.cards, deck.card_count * sizeof(uint32_t));
    dio_sorter_destroy(fresh);
    scene_free(s);
}

static void neither_earlier_decks_nor_the_order_of_marks_matter(void **state)
{
    for (uint32_t seed = 1; seed <= 60; seed++) {
        scene s = seed % 20 ? scene_make(layered_jumble, 10 + seed * 37 % 500, seed)
                            : scene_make(keyed_floor_pile, PILE_SIZE, seed);
        assert_order_is_repeatable(state, &s);
    }
}

static judgement check_fallback(void **state, scene_maker *maker)
{
    scene s = scene_make(maker, PILE_SIZE, 1);
    dio_order order = sort(state, &s);
    judgement j = judge(&s, order);
    assert_true(order.fallback_cards > 0);
    assert_true(j.well_formed);
    assert_true(j.key_cycle_right);
    assert_int_equal(j.faults[BY_KEY], 0);
    scene_free(&s);
    return j;
}

// Order by y alone would draw these cards under their floors.
static void hanging_pile(scene *s, uint32_t size)
{
    mixed_pile(s, size);
    for (uint32_t i = 0; i < size; i++) {
        s->cards.items[i].y -= s->cards.items[i].flat ? 0 : 30;
    }
}

// Tiers of some hundreds, each keyed over the next. Order by y would reverse them.
static void pile_in_tiers(scene *s, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t tier = 1 + i % 10;
        dio_vec2 at = point_in(s, 24, 24);
        add_upright(s, at.x, at.y + 30 * (float)tier, 30 * (float)tier, 16, 16);
        add_mark(s, i, tier, false);
        add_mark(s, i, tier + 1, true);
    }
}

// Every upright card is keyed over those a few keys down.
static void pile_with_shared_keys(scene *s, uint32_t size)
{
    hanging_pile(s, size);
    for (uint32_t i = 0; i < size; i++) {
        uint32_t key = 1 + below(s, 200);
        add_mark(s, i, key, false);
        if (!s->cards.items[i].flat) {
            add_mark(s, i, key + 1 + below(s, 3), true);
        }
    }
}

// Keys that agree with the floors: both put the higher card in front.
static void pile_with_keyed_floors(scene *s, uint32_t size)
{
    hanging_pile(s, size);
    for (uint32_t i = 0; i < size; i += 2) {
        uint32_t key = 1 + (uint32_t)s->cards.items[i].z;
        add_mark(s, i, key, true);
        add_mark(s, i, key + 1, false);
    }
}

static void pile_with_one_long_key_cycle(scene *s, uint32_t size)
{
    key_chain(s, size);
    key_over(s, size - 1, size / 2);
}

static void the_fallback_keeps_keys_and_floors(void **state)
{
    scene_maker *const makers[] = {
        mixed_pile, hanging_pile,          pile_in_tiers,          key_chain,
        key_knot,   pile_with_shared_keys, pile_with_keyed_floors, pile_with_one_long_key_cycle};
    for (size_t i = 0; i < DIO_COUNT(makers); i++) {
        assert_int_equal(check_fallback(state, makers[i]).faults[BY_FLOOR], 0);
    }
}

static void the_fallback_keeps_keys_that_contradict_floors(void **state)
{
    check_fallback(state, keyed_floor_pile);
}

static void a_pile_does_not_spoil_a_bridge_beside_it(void **state)
{
    scene bridge = scene_make(small_bridge, 500, 1);
    scene both = scene_make(small_bridge, 500, 1);
    mixed_pile(&both, 20000);
    for (uint32_t i = bridge.cards.count; i < both.cards.count; i++) {
        dio_card *card = &both.cards.items[i]; // To the left of the bridge, on the same rows.
        card->bounds = (dio_rect){card->bounds.left - 40, card->bounds.top + 170,
                                  card->bounds.right - 40, card->bounds.bottom + 170};
        card->y += 170;
    }
    dio_order order = sort(state, &both);
    assert_in_range(order.fallback_cards, 1, 20000);

    DIO_ARRAY(uint32_t) outside = {0};
    for (uint32_t i = 0; i < both.cards.count; i++) {
        if (order.cards[i] < bridge.cards.count) {
            DIO_PUSH(outside, order.cards[i]);
        }
    }
    judgement j = judge(&bridge, (dio_order){.cards = outside.items});
    assert_true(j.well_formed);
    assert_int_equal(j.gave_way + j.faults[BY_RULE] + j.faults[BY_FLOOR], 0);
    free(outside.items);
    scene_free(&bridge);
    scene_free(&both);
}

static int create_sorter(void **state)
{
    *state = dio_sorter_create();
    return 0;
}

static int destroy_sorter(void **state)
{
    dio_sorter_destroy(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowds_and_bridges_are_exact),
        cmocka_unit_test(few_pairs_give_way),
        cmocka_unit_test(pits_and_keyed_shadows_keep_their_place),
        cmocka_unit_test(keys_and_floors_hold_on_any_cycle),
        cmocka_unit_test(layers_come_before_keys),
        cmocka_unit_test(size_and_distance_make_no_difference),
        cmocka_unit_test(neither_earlier_decks_nor_the_order_of_marks_matter),
        cmocka_unit_test(the_fallback_keeps_keys_and_floors),
        cmocka_unit_test(the_fallback_keeps_keys_that_contradict_floors),
        cmocka_unit_test(a_pile_does_not_spoil_a_bridge_beside_it),
    };
    return cmocka_run_group_tests(tests, create_sorter, destroy_sorter);
}
