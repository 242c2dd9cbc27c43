// Copies quads into their drawing order, and finds the runs that one draw call can take.
#ifndef DIO_RENDER_BATCHES_H
#define DIO_RENDER_BATCHES_H

#include "scene/imprint.h"

// Quads as they are listed, or else those of some cards. All is borrowed for the call.
typedef struct dio_quad_list {
    const dio_quad *quads; // Without an order.
    uint32_t quad_count;
    const uint32_t *order; // Of the cards. May be NULL, and then the rest is not read.
    uint32_t card_count;
    dio_imprints imprints;
    const dio_shaded_quad *shaded; // Among the imprints' quads.
    uint32_t shaded_count;
} dio_quad_list;

// It ends where the next begins.
typedef struct dio_batch {
    uint32_t first_quad;
    uint32_t material;
    const dio_shader *shader; // May be NULL.
} dio_batch;

// {0} is empty. Keeps its memory from list to list.
typedef struct dio_batches {
    DIO_ARRAY(dio_batch) runs;
    DIO_ARRAY(uint32_t) shaded_places; // By quad: its place among the shaded, from 1, or 0.
} dio_batches;

// Both arrays have a place for every quad, but only those with a shader get a framing.
void dio_batches_write(dio_batches *batches, const dio_quad_list *list, dio_quad *quads,
                       dio_framing *framings);

void dio_batches_free(dio_batches *batches);

#endif
