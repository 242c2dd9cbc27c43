// What the sorter orders. docs/draw-order.md gives the rule and its promises.
#ifndef DIO_ORDER_CARD_H
#define DIO_ORDER_CARD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

// Every number is finite, and `bounds` is not empty.
typedef struct dio_card {
    dio_rect bounds; // Around what it shows, as (x, y - z), whatever the camera does.
    float y;         // The line that an upright card stands on.
    float z;
    int16_t layer;
    bool flat;
    bool grounded;
} dio_card;

typedef struct dio_mark {
    uint32_t card;
    uint32_t key;  // From 1 to the deck's `key_count`.
    bool in_front; // Otherwise behind.
} dio_mark;

// One view's cards. The arrays are borrowed, and may be NULL when they are empty.
typedef struct dio_deck {
    const dio_card *cards; // In the order they were made: a greater index is "made later".
    uint32_t card_count;
    const dio_mark *marks; // In any order, repeats allowed.
    uint32_t mark_count;
    uint32_t key_count;
} dio_deck;

#endif
