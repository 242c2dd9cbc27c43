// Draws the flat cards that have nothing behind them but each other. Most floors and shadows leave
// here, in order of rank, without a search. Private to the sorter.
#ifndef DIO_ORDER_GROUND_H
#define DIO_ORDER_GROUND_H

#include "order/graph.h"

// Working memory. {0} is empty.
typedef struct dio_ground {
    DIO_ARRAY(bool) held; // For each flat card in question, whether it has to wait.
    dio_ranks holders;    // The cards that may be behind a flat one which is not held yet.
} dio_ground;

// Nothing of the layer has been drawn yet.
void dio_ground_draw(dio_ground *ground, dio_graph *graph, dio_layer_span layer);

void dio_ground_free(dio_ground *ground);

#endif
