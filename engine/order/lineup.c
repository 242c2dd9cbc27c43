#include "order/lineup.h"

#include <float.h>
#include <math.h>

enum {
    LEAST_CROWD = 4096, // From this many upright cards, it pays to sort by rows first.
    TIES_AHEAD = 8,
    LOOK_AHEAD = 64,
};

// A band is the cards of one kind on one layer.
static uint32_t band_of(const dio_card *card)
{
    return (uint32_t)(card->layer - INT16_MIN) << 1 | !card->flat;
}

static void break_tie(dio_lineup *lineup, const dio_card *cards, dio_entry *tied, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const dio_card *card = &cards[tied[i].value];
        tied[i].key = card->flat ? card->grounded : dio_radix_key(card->z);
    }
    dio_radix_sort(tied, count, &lineup->spare);
}

// Every sort is stable, so age decides what is left.
static void sort_exactly(dio_lineup *lineup, const dio_card *cards, uint32_t *band, uint32_t count)
{
    DIO_RESIZE(lineup->entries, count);
    dio_entry *entries = lineup->entries.items;
    for (uint32_t i = 0; i < count; i++) {
        const dio_card *card = &cards[band[i]];
        entries[i] = (dio_entry){dio_radix_key(card->flat ? card->z : card->y), band[i]};
    }
    dio_radix_sort(entries, count, &lineup->spare);
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = dio_radix_run_end(entries, begin, count);
        if (end - begin > 1) {
            break_tie(lineup, cards, entries + begin, end - begin);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        band[i] = entries[i].value;
    }
}

// Leaves in `ties` where each run of one tag begins, and its length.
static void find_ties(dio_lineup *lineup, uint32_t *band, uint32_t count)
{
    lineup->ties.count = 0;
    for (uint32_t *end = band + count, *tie = band; (tie = dio_rows_find_tie(tie, end)) < end;) {
        uint32_t *first = tie;
        for (uint32_t tagged = *first; tie < end && dio_rows_share_tag(tagged, *tie); tie++) {
            *tie = dio_rows_index(*tie);
        }
        DIO_PUSH(lineup->ties, (dio_entry){(uint32_t)(first - band), (uint32_t)(tie - first)});
    }
}

static void sort_row(dio_lineup *lineup, const dio_card *cards, uint32_t *row, uint32_t count)
{
    uint32_t first = row[0];
    uint32_t second = row[1];
    if (count > 2 || cards[first].y == cards[second].y) {
        sort_exactly(lineup, cards, row, count);
        return;
    }
    bool swaps = cards[first].y > cards[second].y;
    row[swaps] = first;
    row[!swaps] = second;
}

// Rows are so thin that few cards share one, and only those need be read again.
static void sort_uprights(dio_lineup *lineup, const dio_card *cards, uint32_t *band, uint32_t count,
                          const float *depths)
{
    bool is_crowd = count >= LEAST_CROWD && lineup->indices.count <= 1U << DIO_ROW_INDEX_BITS;
    if (!is_crowd || !dio_rows_sort(&lineup->rows, depths, band, count)) {
        sort_exactly(lineup, cards, band, count);
        return;
    }
    find_ties(lineup, band, count);
    const dio_entry *ties = lineup->ties.items;
    for (uint32_t i = 0; i < lineup->ties.count; i++) {
        const uint32_t *later =
            band + ties[i + TIES_AHEAD < lineup->ties.count ? i + TIES_AHEAD : i].key;
        DIO_PREFETCH(&cards[later[0]].y);
        DIO_PREFETCH(&cards[later[1]].y);
        sort_row(lineup, cards, band + ties[i].key, ties[i].value);
    }
}

// Most flat cards lie on one floor, and so are in order already.
static void sort_flats(dio_lineup *lineup, const dio_card *cards, uint32_t *band, uint32_t count)
{
    const dio_card first = cards[band[0]];
    uint32_t alike = 1;
    while (alike < count && cards[band[alike]].z == first.z &&
           cards[band[alike]].grounded == first.grounded) {
        alike++;
    }
    if (alike < count) {
        sort_exactly(lineup, cards, band, count);
    }
}

static void sort_by_layers(dio_lineup *lineup, const dio_card *cards, uint32_t count)
{
    DIO_RESIZE(lineup->entries, count);
    dio_entry *entries = lineup->entries.items;
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (dio_entry){band_of(&cards[i]), i};
    }
    dio_radix_sort(entries, count, &lineup->spare);
    lineup->depths.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const dio_card *card = &cards[entries[i].value];
        lineup->indices.items[i] = entries[i].value;
        lineup->depths.items[lineup->depths.count] = card->y;
        lineup->depths.count += !card->flat;
    }
}

// The one pass that reads every card of a deck with one layer. Leaves `indices` sorted by band, and
// `depths` in that order.
static void sort_into_bands(dio_lineup *lineup, const dio_card *cards, uint32_t count)
{
    DIO_RESIZE(lineup->indices, count);
    DIO_RESIZE(lineup->depths, count);
    DIO_RESIZE(lineup->flats, count);
    uint32_t *indices = lineup->indices.items;
    uint32_t *flats = lineup->flats.items;
    float *depths = lineup->depths.items;
    size_t flat_count = 0;
    size_t upright_count = 0;
    int other_layers = 0;
    for (uint32_t i = 0; i < count; i++) {
        DIO_PREFETCH_AHEAD(&cards[i], LOOK_AHEAD);
        other_layers |= cards[i].layer ^ cards[0].layer;
        if (cards[i].flat) {
            flats[flat_count++] = i;
        } else {
            depths[upright_count] = cards[i].y;
            indices[upright_count++] = i;
        }
    }
    if (other_layers) {
        sort_by_layers(lineup, cards, count);
    } else if (flat_count > 0) {
        memmove(indices + flat_count, indices, upright_count * sizeof *indices);
        memcpy(indices, flats, flat_count * sizeof *indices);
    }
}

static uint32_t band_end(const uint32_t *indices, const dio_card *cards, uint32_t begin,
                         uint32_t end)
{
    uint32_t band = band_of(&cards[indices[begin]]);
    while (begin < end) {
        uint32_t middle = begin + (end - begin) / 2;
        if (band_of(&cards[indices[middle]]) == band) {
            begin = middle + 1;
        } else {
            end = middle;
        }
    }
    return end;
}

static void note_band(dio_lineup *lineup, const dio_card *cards, uint32_t begin, uint32_t end)
{
    const uint32_t *indices = lineup->indices.items;
    const dio_card *first = &cards[indices[begin]];
    if (begin > 0 && cards[indices[begin - 1]].layer == first->layer) {
        lineup->layers.items[lineup->layers.count - 1].end = end;
    } else {
        DIO_PUSH(lineup->layers, (dio_layer_span){begin, first->flat ? end : begin, .end = end});
    }
    lineup->has_flats |= first->flat;
}

void dio_lineup_sort(dio_lineup *lineup, const dio_deck *deck)
{
    uint32_t count = deck->card_count;
    sort_into_bands(lineup, deck->cards, count);
    const float *depths = lineup->depths.items;
    lineup->layers.count = 0;
    lineup->has_flats = false;
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = band_end(lineup->indices.items, deck->cards, begin, count);
        note_band(lineup, deck->cards, begin, end);
        uint32_t *band = lineup->indices.items + begin;
        if (deck->cards[*band].flat) {
            sort_flats(lineup, deck->cards, band, end - begin);
        } else {
            sort_uprights(lineup, deck->cards, band, end - begin, depths);
            depths += end - begin;
        }
    }
}

// Measures the upright cards on the way, while the processor waits for the next.
static void copy_layer(dio_lineup *lineup, const dio_card *from, dio_layer_span *layer)
{
    // High and low cards alternate at random, so a branch would often be guessed wrong.
    static const double HANDICAPS[] = {-INFINITY, 0};
    const uint32_t *indices = lineup->indices.items;
    dio_card *to = lineup->cards.items;
    float highest_flat = -FLT_MAX;
    for (uint32_t rank = layer->begin; rank < layer->uprights; rank++) {
        to[rank] = from[indices[rank]];
        highest_flat = to[rank].z;
    }
    float lowest = FLT_MAX;
    double tallest = -INFINITY;
    for (size_t rank = layer->uprights, end = layer->end; rank < end; rank++) {
        const dio_card *later = &from[indices[rank + LOOK_AHEAD < end ? rank + LOOK_AHEAD : rank]];
        DIO_PREFETCH(&later->bounds); // A card may lie across two cache lines.
        DIO_PREFETCH(&later->grounded);
        const dio_card *card = &from[indices[rank]];
        double height = (double)card->y - card->bounds.top + HANDICAPS[card->z < highest_flat];
        tallest = tallest > height ? tallest : height;
        lowest = dio_min(lowest, card->z);
        to[rank] = *card;
    }
    layer->lowest = lowest;
    layer->tallest = tallest;
}

void dio_lineup_copy_cards(dio_lineup *lineup, const dio_deck *deck)
{
    DIO_RESIZE(lineup->cards, deck->card_count);
    for (uint32_t i = 0; i < lineup->layers.count; i++) {
        copy_layer(lineup, deck->cards, &lineup->layers.items[i]);
    }
}

void dio_lineup_free(dio_lineup *lineup)
{
    free(lineup->indices.items);
    free(lineup->cards.items);
    free(lineup->layers.items);
    free(lineup->depths.items);
    free(lineup->entries.items);
    free(lineup->spare.items);
    free(lineup->flats.items);
    free(lineup->ties.items);
    dio_rows_free(&lineup->rows);
}
