// Tile ids as level editors write them, row by row.
#ifndef DIO_FORMATS_CELL_TEXT_H
#define DIO_FORMATS_CELL_TEXT_H

#include "formats/unpacker.h"
#include "map/cells.h"

typedef struct dio_cell_text {
    const char *text; // A zero follows the `length` bytes.
    size_t length;
    bool base64; // Of four bytes a cell, the lowest first. Otherwise numbers parted by commas.
    dio_compression compression; // Within the base64.
    uint32_t highest;            // That a number may be.
    uint32_t added;              // To every id but 0.
} dio_cell_text;

// Fails unless the text has exactly the area's cells, and may have written some of them by then.
// The area's sides are from 1 to DIO_WIDEST_LAYER. Messages leave the file and layer to the caller.
bool dio_cell_text_read(dio_cell_text text, dio_area area, dio_cells *cells, dio_error *err);

#endif
