// Gives dense cards back their keys and floors. The walk left them in order of y; this draws
// before each, depth first, whatever it is keyed over or stands on. Unlike the walk it lists no
// links and never backs out, so it needs no budget. Private to the sorter.
#ifndef DIO_ORDER_FALLBACK_H
#define DIO_ORDER_FALLBACK_H

#include "order/walk.h"

typedef struct dio_fallback_frame dio_fallback_frame;

// Working memory. {0} is empty.
typedef struct dio_fallback {
    dio_walk *walk;
    dio_forest forest;
    bool keyed_floors;           // Whether this pass counts floors that are keyed over something.
    DIO_ARRAY(bool) dense, gone; // By rank.
    dio_ranks depths;            // By rank, its place on the stack counted from 1, or 0.
    DIO_ARRAY(dio_index) groups; // The members of each group of keys.
    DIO_ARRAY(dio_index) levels; // The floors of each layer and height, ascending.
    dio_ranks floors;            // What `levels` lists.
    DIO_ARRAY(dio_fallback_frame) stack;
    uint32_t found;
    dio_ranks before; // The order that is being corrected.
} dio_fallback;

// Rewrites the order of a finished walk. Adds the cards that it moves to the walk's dense ones, and
// a key cycle if it meets the first.
void dio_fallback_apply(dio_fallback *fallback, dio_walk *walk);

void dio_fallback_free(dio_fallback *fallback);

#endif
