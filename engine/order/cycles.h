// Finds where the rule contradicted itself, for the overlay. Slower than sorting.
#ifndef DIO_ORDER_CYCLES_H
#define DIO_ORDER_CYCLES_H

#include "base/memory.h"
#include "order/card.h"

// Cycle i is `cards` from `ends[i - 1]`, or 0, up to `ends[i]`. Each card belongs in front of the
// next, and the last in front of the first: that last pair is the one that gave way.
// {0} is empty.
typedef struct dio_cycles {
    DIO_ARRAY(uint32_t) cards;
    DIO_ARRAY(uint32_t) ends;
    bool incomplete; // The search met its limit of work or of cycles.
} dio_cycles;

// Replaces `cycles` with a shortest cycle through each pair that `order` draws the wrong way round.
void dio_cycles_find(dio_cycles *cycles, const dio_deck *deck, const uint32_t *order);

void dio_cycles_free(dio_cycles *cycles);

#endif
