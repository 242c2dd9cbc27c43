#include "oracle.h"
#include "order/cycles.h"
#include "scenes.h"
#include "unit.h"

// Returns the order, borrowed from the sorter.
static dio_order sort_and_find(dio_sorter *sorter, const scene *s, dio_cycles *cycles)
{
    dio_deck deck = scene_deck(s);
    dio_order order = dio_sorter_sort(sorter, &deck);
    dio_cycles_find(cycles, &deck, order.cards);
    return order;
}

// The number of cards on a shortest chain of claims, both ends included.
static uint32_t shortest_chain(const oracle *o, uint32_t from, uint32_t to)
{
    uint32_t count = o->deck.card_count;
    uint32_t *lengths = dio_alloc(count, sizeof *lengths);
    lengths[from] = 1;
    for (uint32_t length = 1; length < count && !lengths[to]; length++) {
        for (uint32_t a = 0; a < count; a++) {
            for (uint32_t b = 0; lengths[a] == length && b < count; b++) {
                lengths[b] = !lengths[b] && oracle_claim(o, a, b) ? length + 1 : lengths[b];
            }
        }
    }
    uint32_t shortest = lengths[to];
    free(lengths);
    return shortest;
}

static void check_cycles(const oracle *o, const dio_cycles *cycles, dio_order order)
{
    uint32_t *places = places_in(order.cards, o->deck.card_count);
    assert_false(cycles->incomplete);
    assert_int_equal(cycles->ends.count, oracle_judge(o, order).gave_way);
    for (uint32_t i = 0, begin = 0; i < cycles->ends.count; begin = cycles->ends.items[i++]) {
        const uint32_t *cards = cycles->cards.items + begin;
        uint32_t length = cycles->ends.items[i] - begin;
        for (uint32_t j = 0; j < length; j++) {
            assert_int_not_equal(oracle_claim(o, cards[j], cards[(j + 1) % length]), NO_CLAIM);
        }
        assert_true(places[cards[length - 1]] < places[cards[0]]);
        assert_int_equal(length, shortest_chain(o, cards[0], cards[length - 1]));
    }
    free(places);
}

static void each_pair_that_gave_way_gets_a_shortest_cycle(void **state)
{
    (void)state;
    scene_maker *const makers[] = {small_heroes, small_jumble,   small_stairs,
                                   tangled_keys, layered_jumble, small_crowd};
    dio_sorter *sorter = dio_sorter_create();
    dio_cycles cycles = {0};
    for (uint32_t seed = 0; seed < 60; seed++) {
        size_t kind = seed % DIO_COUNT(makers);
        scene s = scene_make(makers[kind], kind < 3 ? 300 : 50, seed);
        oracle o = oracle_read(scene_deck(&s));
        check_cycles(&o, &cycles, sort_and_find(sorter, &s, &cycles));
        oracle_free(&o);
        scene_free(&s);
    }
    dio_cycles_free(&cycles);
    dio_sorter_destroy(sorter);
}

static void a_huge_search_stops_and_says_so(void **state)
{
    (void)state;
    scene_maker *const makers[] = {mixed_pile, heroes};
    dio_sorter *sorter = dio_sorter_create();
    dio_cycles cycles = {0};
    for (size_t i = 0; i < DIO_COUNT(makers); i++) {
        scene s = scene_make(makers[i], 20000, 1);
        sort_and_find(sorter, &s, &cycles);
        assert_true(cycles.incomplete);
        scene_free(&s);
    }
    assert_true(cycles.ends.count > 0);

    sort_and_find(sorter, &(scene){0}, &cycles);
    assert_false(cycles.incomplete);
    assert_int_equal(cycles.ends.count, 0);
    dio_cycles_free(&cycles);
    dio_sorter_destroy(sorter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_that_gave_way_gets_a_shortest_cycle),
        cmocka_unit_test(a_huge_search_stops_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
