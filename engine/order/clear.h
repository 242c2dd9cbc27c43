// Draws the upright cards whose turn needs no search, just as the walk would. Private to the
// sorter.
#ifndef DIO_ORDER_CLEAR_H
#define DIO_ORDER_CLEAR_H

#include "order/graph.h"

// Draws from `rank` on, and returns the rank of the first card that the walk must see to, or the
// layer's end. Every upright card before `rank` must be drawn. With `takes_keys`, which is only for
// while no card has proved dense, a card that is simply keyed over another needs no walk either.
uint32_t dio_clear_draw(dio_graph *graph, uint32_t rank, bool takes_keys);

#endif
