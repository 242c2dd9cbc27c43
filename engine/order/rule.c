#include "order/rule.h"

#include "order/radix.h"

static dio_verdict decide(dio_rule_line line, bool a_in_front, uint32_t a, uint32_t b)
{
    return (dio_verdict){.line = line, .front = a_in_front ? a : b};
}

// The least key that one of the two is in front of and the other behind. Its `key` is 0 if none.
static dio_verdict by_keys(const dio_deck *deck, uint32_t a, uint32_t b)
{
    enum { A_BEHIND = 1, A_IN_FRONT = 2, B_BEHIND = 4, B_IN_FRONT = 8 };
    dio_entries marks = {0};
    for (uint32_t i = 0; i < deck->mark_count; i++) {
        dio_mark mark = deck->marks[i];
        if (mark.card == a) {
            DIO_PUSH(marks, (dio_entry){mark.key, mark.in_front ? A_IN_FRONT : A_BEHIND});
        } else if (mark.card == b) {
            DIO_PUSH(marks, (dio_entry){mark.key, mark.in_front ? B_IN_FRONT : B_BEHIND});
        }
    }
    dio_entries spare = {0};
    dio_radix_sort(marks.items, marks.count, &spare);

    dio_verdict verdict = {.line = DIO_RULE_KEY};
    for (uint32_t i = 0; i < marks.count && !verdict.key;) {
        uint32_t key = marks.items[i].key;
        uint32_t seen = 0;
        for (; i < marks.count && marks.items[i].key == key; i++) {
            seen |= marks.items[i].value;
        }
        bool a_over_b = (seen & A_IN_FRONT) && (seen & B_BEHIND);
        bool b_over_a = (seen & B_IN_FRONT) && (seen & A_BEHIND);
        if (a_over_b || b_over_a) {
            // A key that says both must give one answer, whichever card is named first.
            verdict.front = a_over_b && (!b_over_a || a > b) ? a : b;
            verdict.key = key;
        }
    }
    free(marks.items);
    free(spare.items);
    return verdict;
}

static dio_verdict both_upright(const dio_card *cards, uint32_t a, uint32_t b)
{
    if (cards[a].y != cards[b].y) {
        return decide(DIO_RULE_UPRIGHT_Y, cards[a].y > cards[b].y, a, b);
    }
    if (cards[a].z != cards[b].z) {
        return decide(DIO_RULE_UPRIGHT_Z, cards[a].z > cards[b].z, a, b);
    }
    return decide(DIO_RULE_UPRIGHT_AGE, a > b, a, b);
}

static dio_verdict both_flat(const dio_card *cards, uint32_t a, uint32_t b)
{
    if (cards[a].z != cards[b].z) {
        return decide(DIO_RULE_FLAT_Z, cards[a].z > cards[b].z, a, b);
    }
    if (cards[a].grounded != cards[b].grounded) {
        return decide(DIO_RULE_FLAT_GROUNDED, cards[a].grounded, a, b);
    }
    return decide(DIO_RULE_FLAT_AGE, a > b, a, b);
}

static dio_verdict one_of_each(const dio_card *cards, uint32_t upright, uint32_t flat)
{
    if (!dio_rule_upright_in_front(&cards[upright], &cards[flat])) {
        return (dio_verdict){.line = DIO_RULE_PASSES_UNDER, .front = flat};
    }
    bool stands = cards[upright].z >= cards[flat].z;
    return (dio_verdict){.line = stands ? DIO_RULE_STANDS_ON : DIO_RULE_RISES_ABOVE,
                         .front = upright};
}

dio_verdict dio_rule_explain(const dio_deck *deck, uint32_t a, uint32_t b)
{
    const dio_card *cards = deck->cards;
    if (cards[a].layer != cards[b].layer) {
        return decide(DIO_RULE_LAYER, cards[a].layer > cards[b].layer, a, b);
    }
    if (!dio_rect_overlaps(cards[a].bounds, cards[b].bounds)) {
        return (dio_verdict){.line = DIO_RULE_APART, .front = a};
    }
    dio_verdict keyed = by_keys(deck, a, b);
    if (keyed.key) {
        return keyed;
    }
    if (cards[a].flat != cards[b].flat) {
        return cards[a].flat ? one_of_each(cards, b, a) : one_of_each(cards, a, b);
    }
    return cards[a].flat ? both_flat(cards, a, b) : both_upright(cards, a, b);
}
