// Draws a layer from far to near, and before each card, depth first, whatever belongs behind it.
// A link gives way only when it closes a cycle on which none is weaker. Private to the sorter.
#ifndef DIO_ORDER_WALK_H
#define DIO_ORDER_WALK_H

#include "order/graph.h"

typedef struct dio_walk_card dio_walk_card;
typedef struct dio_walk_frame dio_walk_frame;

// {0} is empty.
typedef struct dio_walk {
    dio_graph *graph;
    // The cards whose links could not be afforded. They were drawn as if they had none, and need
    // the fallback.
    dio_ranks dense;
    dio_ranks key_cycle;  // The first that was met.
    dio_walk_card *cards; // By rank.
    uint32_t capacity;
    dio_ranks searched; // Few cards are, and the rest are left untouched.
    DIO_ARRAY(dio_walk_frame) stack;
    dio_entries links; // Of every card on the stack.
    dio_entries spare;
} dio_walk;

// Borrows `graph`, which has just been reset.
void dio_walk_reset(dio_walk *walk, dio_graph *graph);
void dio_walk_free(dio_walk *walk);

// Draws whatever is left of the layer.
void dio_walk_layer(dio_walk *walk, dio_layer_span layer);

#endif
