// A deck sorted by layer, then flat before upright, then as the rule orders two cards of a kind.
// A card's place in it is its *rank*, which is how the rest of the sorter names cards: between two
// flat cards or two upright ones, the greater rank is in front. Private to the sorter.
#ifndef DIO_ORDER_LINEUP_H
#define DIO_ORDER_LINEUP_H

#include "order/card.h"
#include "order/radix.h"
#include "order/rows.h"

// The ranks of one layer: flat from `begin`, and upright from `uprights` up to `end`.
typedef struct dio_layer_span {
    uint32_t begin, uprights, end;
    // Known once the cards are copied:
    float lowest;   // the least z of an upright card,
    double tallest; // and the greatest `y - top` of one that is lower than some flat card.
} dio_layer_span;

// {0} is empty.
typedef struct dio_lineup {
    dio_ranks indices;         // By rank, the card's index in the deck.
    DIO_ARRAY(dio_card) cards; // By rank, once copied.
    DIO_ARRAY(dio_layer_span) layers;
    bool has_flats;
    DIO_ARRAY(float) depths; // The `y` of each upright card.
    dio_ranks flats;
    dio_entries entries, ties, spare;
    dio_rows rows;
} dio_lineup;

// Fills all but `cards`.
void dio_lineup_sort(dio_lineup *lineup, const dio_deck *deck);

// Fills `cards`, which a deck of plain upright cards never needs.
void dio_lineup_copy_cards(dio_lineup *lineup, const dio_deck *deck);

void dio_lineup_free(dio_lineup *lineup);

#endif
