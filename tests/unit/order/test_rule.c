#include "oracle.h"
#include "order/rule.h"
#include "scenes.h"
#include "unit.h"

// The verdict must not depend on which card is named first.
static dio_verdict expect(const scene *s, uint32_t front, uint32_t back, dio_rule_line line)
{
    dio_deck deck = scene_deck(s);
    dio_verdict verdict = dio_rule_explain(&deck, front, back);
    dio_verdict reversed = dio_rule_explain(&deck, back, front);
    assert_int_equal(verdict.line, line);
    assert_int_equal(reversed.line, line);
    if (line != DIO_RULE_APART) {
        assert_int_equal(verdict.front, front);
        assert_int_equal(reversed.front, front);
    }
    return verdict;
}

static void upright_cards_go_by_y_then_z_then_age(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t near = add_upright(&s, 0, 1, 0, 16, 16);
    uint32_t high = add_upright(&s, 0, 0, 2, 16, 16);
    uint32_t older = add_upright(&s, 0, 0, 0, 16, 16);
    uint32_t newer = add_upright(&s, 0, -0.0F, -0.0F, 16, 16);
    expect(&s, near, high, DIO_RULE_UPRIGHT_Y);
    expect(&s, high, newer, DIO_RULE_UPRIGHT_Z);
    expect(&s, newer, older, DIO_RULE_UPRIGHT_AGE);
    scene_free(&s);
}

static void flat_cards_go_by_z_then_grounding_then_age(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t high = add_flat(&s, 0, 0, 1, 16, 16);
    uint32_t shadow = add_flat(&s, 0, 0, 0, 16, 16);
    uint32_t older = add_flat(&s, 0, 4, 0, 16, 16);
    uint32_t newer = add_flat(&s, 0, 2, 0, 16, 16);
    s.cards.items[shadow].grounded = true;
    expect(&s, high, shadow, DIO_RULE_FLAT_Z);
    expect(&s, shadow, newer, DIO_RULE_FLAT_GROUNDED);
    expect(&s, newer, older, DIO_RULE_FLAT_AGE);
    scene_free(&s);
}

static void an_upright_card_stands_on_rises_above_or_passes_under(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t deck = add_flat(&s, 0, 100, 32, 64, 64);
    expect(&s, add_upright(&s, 0, 90, 32, 16, 24), deck, DIO_RULE_STANDS_ON);
    expect(&s, add_upright(&s, 0, 90, 40, 16, 24), deck, DIO_RULE_STANDS_ON);
    expect(&s, deck, add_upright(&s, 0, 90, 0, 16, 24), DIO_RULE_PASSES_UNDER);
    // These overlap the deck from row 80, or 81, to row 100.
    expect(&s, add_upright(&s, 0, 122, 0, 16, 42), deck, DIO_RULE_RISES_ABOVE);
    expect(&s, deck, add_upright(&s, 0, 122, 0, 16, 41), DIO_RULE_PASSES_UNDER);
    scene_free(&s);
}

static void a_key_beats_the_rule_but_not_a_layer_or_a_gap(void **state)
{
    (void)state;
    scene s = {0};
    uint32_t head = add_upright(&s, 0, 0, 0, 16, 16);
    uint32_t touching = add_upright(&s, 16, 1, 0, 16, 16);
    uint32_t body = add_upright(&s, 0, 1, 0, 16, 16);
    uint32_t cloud = add_upright(&s, 500, 0, 0, 16, 16);
    s.cards.items[cloud].layer = 1;
    key_over(&s, head, touching);
    key_over(&s, head, cloud);
    uint32_t key = key_over(&s, head, body);
    assert_int_equal(expect(&s, head, body, DIO_RULE_KEY).key, key);
    expect(&s, head, touching, DIO_RULE_APART);
    expect(&s, cloud, head, DIO_RULE_LAYER);

    key_over(&s, body, head);
    assert_int_equal(expect(&s, head, body, DIO_RULE_KEY).key, key);
    scene_free(&s);
}

static void assert_agrees(const oracle *o, uint32_t a, uint32_t b)
{
    dio_verdict verdict = dio_rule_explain(&o->deck, a, b);
    claim firmness = oracle_claim(o, verdict.front, a + b - verdict.front);
    assert_int_equal(firmness == BY_KEY, verdict.line == DIO_RULE_KEY);
    assert_int_equal(firmness == NO_CLAIM, verdict.line <= DIO_RULE_APART);
    if (firmness == NO_CLAIM) {
        assert_int_equal(oracle_claim(o, a + b - verdict.front, verdict.front), NO_CLAIM);
    }
}

static void every_verdict_agrees_with_the_oracle(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        scene s = scene_make(layered_jumble, 60, seed);
        oracle o = oracle_read(scene_deck(&s));
        for (uint32_t a = 0; a < s.cards.count; a++) {
            for (uint32_t b = 0; b < a; b++) {
                assert_agrees(&o, a, b);
            }
        }
        oracle_free(&o);
        scene_free(&s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(upright_cards_go_by_y_then_z_then_age),
        cmocka_unit_test(flat_cards_go_by_z_then_grounding_then_age),
        cmocka_unit_test(an_upright_card_stands_on_rises_above_or_passes_under),
        cmocka_unit_test(a_key_beats_the_rule_but_not_a_layer_or_a_gap),
        cmocka_unit_test(every_verdict_agrees_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
