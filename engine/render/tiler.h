// Draws the coats of a camera's scenery, and keeps the tiles that it has lately drawn on the card.
#ifndef DIO_RENDER_TILER_H
#define DIO_RENDER_TILER_H

#include "render/batcher.h"
#include "scene/scenery.h"

typedef struct dio_tiler dio_tiler;

// Borrows the batcher until it is destroyed. NULL on failure.
dio_tiler *dio_tiler_create(dio_batcher *batcher, const dio_bundle *assets, dio_error *err);
void dio_tiler_destroy(dio_tiler *tiler); // Accepts NULL.

// `camera` is from 0 to DIO_MOST_CAMERAS - 1. Fails if the card is out of memory.
bool dio_tiler_draw(dio_tiler *tiler, const dio_coats *coats, int camera, dio_projection projection,
                    dio_error *err);

// Drops all the tiles that it keeps.
void dio_tiler_forget(dio_tiler *tiler);

// Drops what has long gone unseen. Returns how many tiles and props the frame drew.
uint32_t dio_tiler_end_frame(dio_tiler *tiler);

#endif
