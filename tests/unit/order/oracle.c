#include "oracle.h"

#include <math.h>

#include "base/memory.h"

static bool meet(const dio_card *a, const dio_card *b)
{
    return a->layer == b->layer &&
           fmaxf(a->bounds.left, b->bounds.left) < fminf(a->bounds.right, b->bounds.right) &&
           fmaxf(a->bounds.top, b->bounds.top) < fminf(a->bounds.bottom, b->bounds.bottom);
}

static bool upright_wins(const dio_card *upright, const dio_card *flat)
{
    double top = fmaxf(upright->bounds.top, flat->bounds.top);
    double bottom = fminf(upright->bounds.bottom, flat->bounds.bottom);
    return upright->z >= flat->z || upright->y - (top + bottom) / 2 >= flat->z;
}

static bool wins(const dio_card *a, const dio_card *b)
{
    if (a->flat != b->flat) {
        return a->flat ? !upright_wins(b, a) : upright_wins(a, b);
    }
    if (!a->flat && a->y != b->y) {
        return a->y > b->y;
    }
    if (a->z != b->z) {
        return a->z > b->z;
    }
    return a->flat && a->grounded != b->grounded ? a->grounded : a > b;
}

static uint8_t *claim_at(const oracle *o, uint32_t front, uint32_t back)
{
    return &o->claims[(size_t)front * o->deck.card_count + back];
}

claim oracle_claim(const oracle *o, uint32_t front, uint32_t back)
{
    return (claim)*claim_at(o, front, back);
}

static void read_keys(oracle *o)
{
    for (uint32_t i = 0; i < o->deck.mark_count; i++) {
        dio_mark a = o->deck.marks[i];
        for (uint32_t j = 0; a.in_front && j < o->deck.mark_count; j++) {
            dio_mark b = o->deck.marks[j];
            if (a.key == b.key && !b.in_front && a.card != b.card &&
                meet(&o->deck.cards[a.card], &o->deck.cards[b.card])) {
                *claim_at(o, a.card, b.card) = BY_KEY;
            }
        }
    }
}

static void read_pair(oracle *o, uint32_t a, uint32_t b)
{
    const dio_card *cards = o->deck.cards;
    if (meet(&cards[a], &cards[b]) && !*claim_at(o, a, b) && !*claim_at(o, b, a)) {
        uint32_t front = wins(&cards[a], &cards[b]) ? a : b;
        uint32_t back = a + b - front;
        bool stands = cards[a].flat != cards[b].flat && cards[a].z == cards[b].z;
        *claim_at(o, front, back) = stands ? BY_FLOOR : BY_RULE;
    }
}

// Kosaraju's two searches.
typedef struct flood {
    const oracle *o;
    claim least;
    bool backwards;
    uint32_t *labels;
    uint32_t *finished; // Filled in the first search only.
    uint32_t finished_count;
} flood;

static void spread(flood *f, uint32_t card, uint32_t label)
{
    f->labels[card] = label;
    for (uint32_t next = 0; next < f->o->deck.card_count; next++) {
        if (!f->labels[next] &&
            *claim_at(f->o, f->backwards ? next : card, f->backwards ? card : next) >= f->least) {
            spread(f, next, label);
        }
    }
    if (!f->backwards) {
        f->finished[f->finished_count++] = card;
    }
}

static uint32_t *find_knots(const oracle *o, claim least)
{
    uint32_t count = o->deck.card_count;
    flood f = {.o = o, .least = least};
    f.labels = dio_alloc(count, sizeof *f.labels);
    f.finished = dio_alloc(count, sizeof *f.finished);
    for (uint32_t card = 0; card < count; card++) {
        if (!f.labels[card]) {
            spread(&f, card, 1);
        }
    }
    free(f.labels);
    f.labels = dio_alloc(count, sizeof *f.labels);
    f.backwards = true;
    for (uint32_t i = count; i > 0; i--) {
        if (!f.labels[f.finished[i - 1]]) {
            spread(&f, f.finished[i - 1], i);
        }
    }
    free(f.finished);
    return f.labels;
}

oracle oracle_read(dio_deck deck)
{
    oracle o = {.deck = deck, .claims = dio_alloc((size_t)deck.card_count * deck.card_count, 1)};
    read_keys(&o);
    for (uint32_t a = 0; a < deck.card_count; a++) {
        for (uint32_t b = 0; b < a; b++) {
            read_pair(&o, a, b);
        }
    }
    for (claim least = BY_RULE; least <= BY_KEY; least++) {
        o.knots[least] = find_knots(&o, least);
    }
    return o;
}

void oracle_free(oracle *o)
{
    free(o->claims);
    for (claim least = BY_RULE; least <= BY_KEY; least++) {
        free(o->knots[least]);
    }
}

uint32_t *places_in(const uint32_t *order, uint32_t count)
{
    uint32_t *places = dio_alloc(count, sizeof *places);
    for (uint32_t i = 0; i < count; i++) {
        if (order[i] >= count || places[order[i]]) {
            free(places);
            return NULL;
        }
        places[order[i]] = i + 1;
    }
    return places;
}

static bool layers_ascend(const oracle *o, dio_order order)
{
    for (uint32_t i = 1; i < o->deck.card_count; i++) {
        if (o->deck.cards[order.cards[i - 1]].layer > o->deck.cards[order.cards[i]].layer) {
            return false;
        }
    }
    return true;
}

static bool is_key_cycle(const oracle *o, const uint32_t *cards, uint32_t length)
{
    for (uint32_t i = 0; i < length; i++) {
        if (oracle_claim(o, cards[i], cards[(i + 1) % length]) != BY_KEY) {
            return false;
        }
    }
    return length > 0;
}

judgement oracle_judge(const oracle *o, dio_order order)
{
    uint32_t *places = places_in(order.cards, o->deck.card_count);
    if (!places) {
        return (judgement){0};
    }
    judgement result = {.well_formed = layers_ascend(o, order)};
    bool keys_form_cycle = false;
    for (uint32_t front = 0; front < o->deck.card_count; front++) {
        for (uint32_t back = 0; back < o->deck.card_count; back++) {
            claim firmness = oracle_claim(o, front, back);
            if (firmness != NO_CLAIM) {
                bool on_cycle = o->knots[firmness][front] == o->knots[firmness][back];
                bool wrong = places[front] < places[back];
                keys_form_cycle |= on_cycle && firmness == BY_KEY;
                result.pairs++;
                result.gave_way += wrong && on_cycle;
                result.faults[firmness] += wrong && !on_cycle;
            }
        }
    }
    result.key_cycle_right = keys_form_cycle
                                 ? is_key_cycle(o, order.key_cycle, order.key_cycle_length)
                                 : order.key_cycle_length == 0;
    free(places);
    return result;
}
