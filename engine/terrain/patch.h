// The blocks of one square of the world, listed by the smaller squares that they are in.
#ifndef DIO_TERRAIN_PATCH_H
#define DIO_TERRAIN_PATCH_H

#include "terrain/quarry.h"

enum { DIO_PATCH_SIDE = 16 }; // In squares of the terrain's grain.

typedef struct dio_patch {
    uint32_t block_count;
    dio_block *blocks;
    dio_point *corners;
    struct dio_listed *listed;
    uint32_t starts[DIO_PATCH_SIDE * DIO_PATCH_SIDE + 1]; // Of each square's part of `listed`.
} dio_patch;

// `origin` is its top left. NULL if it would hold nothing.
dio_patch *dio_patch_create(const dio_roughs *roughs, dio_point origin, double grain);
void dio_patch_destroy(dio_patch *patch); // Accepts NULL.

// Appends the blocks in some of its squares that touch `bounds`.
void dio_patch_find(const dio_patch *patch, dio_area squares, dio_bounds bounds, dio_blocks *out);

#endif
