// A tile, a block of tiles or an actor that the generator places, and what it does to the cells
// around it. That is measured on a real map, so the generator knows nothing of height properties.
#ifndef DIO_GENERATE_PIECE_H
#define DIO_GENERATE_PIECE_H

#include "map/map.h"

enum {
    DIO_LONGEST_PIECE = 16, // A side, in cells.
    DIO_LONGEST_REACH = 64, // The same, of all that it blocks and hides.
};

// What a piece does to a cell, and to a mover in the middle of it.
enum { DIO_TAKEN = 1, DIO_BLOCKED = 2, DIO_HIDDEN = 4 };

typedef struct dio_piece {
    int columns, rows;
    dio_cell *tiles; // Owned, row by row. NULL for an actor, which blocks and hides all its cells.

    // Measured.
    dio_area reach;   // From its top left cell.
    uint8_t *marks;   // Owned. One for each cell of `reach`.
    uint8_t any_mark; // All of those together.
} dio_piece;

// The size of a mover, in pixels.
typedef struct dio_girth {
    double width, depth, height;
} dio_girth;

// Lays the piece on the first layer of an empty, orthogonal map, and takes it off again. The map
// has room for it, and is in no terrain.
bool dio_piece_measure(dio_piece *piece, dio_map *map, dio_girth mover, dio_error *err);

void dio_piece_free(dio_piece *piece);

#endif
