#include "order/lineup.h"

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
static void sort_band(dio_lineup *lineup, const dio_card *cards, dio_entry *band, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const dio_card *card = &cards[band[i].value];
        band[i].key = dio_radix_key(card->flat ? card->z : card->y);
    }
    dio_radix_sort(band, count, &lineup->spare);
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = dio_radix_run_end(band, begin, count);
        if (end - begin > 1) {
            break_tie(lineup, cards, band + begin, end - begin);
        }
    }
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
    DIO_RESIZE(lineup->entries, count);
    dio_entry *entries = lineup->entries.items;
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = (dio_entry){band_of(&deck->cards[i]), i};
    }
    dio_radix_sort(entries, count, &lineup->spare);

    lineup->layers.count = 0;
    lineup->has_flats = false;
    for (uint32_t begin = 0, end; begin < count; begin = end) {
        end = dio_radix_run_end(entries, begin, count);
        note_band(lineup, deck->cards, begin, end);
        sort_band(lineup, deck->cards, entries + begin, end - begin);
    }

    DIO_RESIZE(lineup->indices, count);
    for (uint32_t rank = 0; rank < count; rank++) {
        lineup->indices.items[rank] = entries[rank].value;
    }
}

void dio_lineup_copy_cards(dio_lineup *lineup, const dio_deck *deck)
{
    DIO_RESIZE(lineup->cards, deck->card_count);
    for (uint32_t rank = 0; rank < deck->card_count; rank++) {
        lineup->cards.items[rank] = deck->cards[lineup->indices.items[rank]];
    }
}

void dio_lineup_free(dio_lineup *lineup)
{
    free(lineup->indices.items);
    free(lineup->cards.items);
    free(lineup->layers.items);
    free(lineup->entries.items);
    free(lineup->spare.items);
}
