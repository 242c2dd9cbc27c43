#include "order/lineup.h"

#include <float.h>

enum {
    ROW_COUNT = 1 << 22,         // Two of the radix sort's digits, where a float has three.
    LEAST_CROWD = 4096,          // From this many upright cards, it pays to sort by rows first,
    MOST_CROWD = ROW_COUNT / 24, // and from this many, too many of them would share a row.
    LOOK_AHEAD = 64,
};

// The least and greatest y in a deck.
typedef struct y_range {
    float least, most;
} y_range;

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
static void sort_exactly(dio_lineup *lineup, const dio_card *cards, dio_entry *band, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        band[i].key = dio_radix_key(lineup->depths.items[band[i].value]);
    }
    dio_radix_sort(band, count, &lineup->spare);
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = dio_radix_run_end(band, begin, count);
        if (end - begin > 1) {
            break_tie(lineup, cards, band + begin, end - begin);
        }
    }
}

// Rows are so thin that few cards share one, and only those need be read again.
static void sort_by_rows(dio_lineup *lineup, const dio_card *cards, dio_entry *band, uint32_t count,
                         y_range range)
{
    const float *depths = lineup->depths.items;
    double rows_a_pixel = (ROW_COUNT - 1) / ((double)range.most - range.least);
    for (uint32_t i = 0; i < count; i++) {
        band[i].key =
            (uint32_t)(int32_t)(((double)depths[band[i].value] - range.least) * rows_a_pixel);
    }
    dio_radix_sort(band, count, &lineup->spare);
    for (uint32_t i = 0; i + 1 < count; i++) {
        if (band[i].key == band[i + 1].key) {
            uint32_t end = dio_radix_run_end(band, i, count);
            sort_exactly(lineup, cards, band + i, end - i);
            i = end - 1;
        }
    }
}

static void sort_band(dio_lineup *lineup, const dio_card *cards, dio_entry *band, uint32_t count,
                      y_range range)
{
    bool is_crowd = count >= LEAST_CROWD && count < MOST_CROWD && !cards[band[0].value].flat;
    if (is_crowd && range.least < range.most) {
        sort_by_rows(lineup, cards, band, count, range);
    } else {
        sort_exactly(lineup, cards, band, count);
    }
}

// The one pass that reads every card. Leaves `entries` sorted by band.
static y_range sort_into_bands(dio_lineup *lineup, const dio_card *cards, uint32_t count)
{
    DIO_RESIZE(lineup->entries, count);
    DIO_RESIZE(lineup->depths, count);
    dio_entry *entries = lineup->entries.items;
    float *depths = lineup->depths.items;
    y_range range = {FLT_MAX, -FLT_MAX};
    uint32_t last_band = 0;
    bool in_order = true;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t band = band_of(&cards[i]);
        float y = cards[i].y;
        entries[i] = (dio_entry){band, i};
        depths[i] = cards[i].flat ? cards[i].z : y;
        range = (y_range){dio_min(range.least, y), dio_max(range.most, y)};
        in_order &= band >= last_band;
        last_band = band;
    }
    if (!in_order) {
        dio_radix_sort(entries, count, &lineup->spare);
    }
    return range;
}

static uint32_t band_end(const dio_entry *entries, uint32_t begin, uint32_t end)
{
    uint32_t band = entries[begin].key;
    while (begin < end) {
        uint32_t middle = begin + (end - begin) / 2;
        if (entries[middle].key == band) {
            begin = middle + 1;
        } else {
            end = middle;
        }
    }
    return end;
}

static void note_band(dio_lineup *lineup, const dio_card *cards, uint32_t begin, uint32_t end)
{
    const dio_entry *entries = lineup->entries.items;
    const dio_card *first = &cards[entries[begin].value];
    if (begin > 0 && cards[entries[begin - 1].value].layer == first->layer) {
        lineup->layers.items[lineup->layers.count - 1].end = end;
    } else {
        DIO_PUSH(lineup->layers, (dio_layer_span){begin, first->flat ? end : begin, end});
    }
    lineup->has_flats |= first->flat;
}

void dio_lineup_sort(dio_lineup *lineup, const dio_deck *deck)
{
    uint32_t count = deck->card_count;
    y_range range = sort_into_bands(lineup, deck->cards, count);
    dio_entry *entries = lineup->entries.items;
    lineup->layers.count = 0;
    lineup->has_flats = false;
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = band_end(entries, begin, count);
        note_band(lineup, deck->cards, begin, end);
        sort_band(lineup, deck->cards, entries + begin, end - begin, range);
    }

    DIO_RESIZE(lineup->indices, count);
    for (uint32_t rank = 0; rank < count; rank++) {
        lineup->indices.items[rank] = entries[rank].value;
    }
}

void dio_lineup_copy_cards(dio_lineup *lineup, const dio_deck *deck)
{
    DIO_RESIZE(lineup->cards, deck->card_count);
    const uint32_t *indices = lineup->indices.items;
    const dio_card *from = deck->cards;
    dio_card *to = lineup->cards.items;
    for (uint32_t rank = 0, count = deck->card_count; rank < count; rank++) {
        const dio_card *later =
            &from[indices[rank + LOOK_AHEAD < count ? rank + LOOK_AHEAD : rank]];
        DIO_PREFETCH(&later->bounds); // A card may lie across two cache lines.
        DIO_PREFETCH(&later->grounded);
        to[rank] = from[indices[rank]];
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
}
