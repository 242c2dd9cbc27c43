// Cards in, draw order out. The order depends on the deck alone, never on an earlier call.
#ifndef DIO_ORDER_SORTER_H
#define DIO_ORDER_SORTER_H

#include "order/card.h"

// Keeps its working memory between calls, so a steady scene allocates nothing.
typedef struct dio_sorter dio_sorter;

// The arrays are borrowed from the sorter until its next call.
typedef struct dio_order {
    const uint32_t *cards; // Every card's index, from back to front.
    // The first cycle found among keys alone, each card keyed in front of the next and the last in
    // front of the first. Usually empty.
    const uint32_t *key_cycle;
    uint32_t key_cycle_length;
    uint32_t fallback_cards; // Those in a pile so dense that y order and keys had to do.
    uint64_t tests;          // The work done beyond the radix sort: cards and marks looked at.
} dio_order;

dio_sorter *dio_sorter_create(void);
void dio_sorter_destroy(dio_sorter *sorter); // Accepts NULL.

dio_order dio_sorter_sort(dio_sorter *sorter, const dio_deck *deck);

#endif
