// The rule for one pair of cards.
#ifndef DIO_ORDER_RULE_H
#define DIO_ORDER_RULE_H

#include "order/card.h"

typedef enum dio_rule_line {
    DIO_RULE_LAYER,         // They are on different layers.
    DIO_RULE_APART,         // They do not overlap, and so have no order.
    DIO_RULE_KEY,           // One is in front of a key that the other is behind.
    DIO_RULE_UPRIGHT_Y,     // Both upright: greater y,
    DIO_RULE_UPRIGHT_Z,     // then greater z,
    DIO_RULE_UPRIGHT_AGE,   // then made later.
    DIO_RULE_FLAT_Z,        // Both flat: greater z,
    DIO_RULE_FLAT_GROUNDED, // then grounded,
    DIO_RULE_FLAT_AGE,      // then made later.
    DIO_RULE_STANDS_ON,     // The upright one stands on the flat one, or above it.
    DIO_RULE_RISES_ABOVE,   // It stands lower, but is the higher halfway down their overlap.
    DIO_RULE_PASSES_UNDER,  // It stands lower, and is the lower there too.
} dio_rule_line;

typedef struct dio_verdict {
    dio_rule_line line;
    uint32_t front; // One of the two cards. Means nothing with DIO_RULE_APART.
    uint32_t key;   // With DIO_RULE_KEY.
} dio_verdict;

// Which of two different cards belongs in front, and why. Reads every mark: for tools, not loops.
dio_verdict dio_rule_explain(const dio_deck *deck, uint32_t a, uint32_t b);

// Whether an upright card belongs in front of a flat one that it overlaps, keys aside.
static inline bool dio_rule_upright_in_front(const dio_card *upright, const dio_card *flat)
{
    double top = dio_max(upright->bounds.top, flat->bounds.top);
    double bottom = dio_min(upright->bounds.bottom, flat->bounds.bottom);
    return upright->z >= flat->z || upright->y >= (top + bottom) / 2 + flat->z;
}

#endif
