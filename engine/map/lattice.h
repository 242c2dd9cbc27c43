// Where a map's cells lie, in each of Tiled's four orientations. Pixels are the map's own, before
// any layer's offset.
#ifndef DIO_MAP_LATTICE_H
#define DIO_MAP_LATTICE_H

#include "base/geometry.h"

typedef enum dio_orientation {
    DIO_ORTHOGONAL,
    DIO_ISOMETRIC,
    DIO_STAGGERED,
    DIO_HEXAGONAL,
} dio_orientation;

typedef struct dio_lattice {
    dio_orientation orientation;
    dio_area cells;              // The map's own. Only an infinite map's start anywhere but 0, 0.
    int cell_width, cell_height; // At least 1, or 2 if staggered or hexagonal.
    int hex_side;                // From 0 to the cell's length along the staggered axis.
    int isometric_rows;          // Cell 0, 0 lies this many half cells, less one, from the left.
    bool stagger_x;              // Every other column is shifted. Otherwise every other row is.
    bool stagger_even;           // The even ones are shifted.
    bool draws_leftwards;        // The order of an orthogonal map's tiles. The others are drawn
    bool draws_upwards;          // from the top of the screen down, and from left to right.
} dio_lattice;

// The box around a cell. A tile's picture starts from its bottom left.
dio_bounds dio_lattice_box(const dio_lattice *lattice, int column, int row);

// Around the boxes of some cells. For the map's own, this is the level's size.
dio_bounds dio_lattice_bounds(const dio_lattice *lattice, dio_area cells);

// Holds every cell whose box touches `bounds`, whether or not the map has it.
dio_area dio_lattice_range(const dio_lattice *lattice, dio_bounds bounds);

// The cell that a point is in, whether or not the map has it.
void dio_lattice_cell_at(const dio_lattice *lattice, dio_point point, int *column, int *row);

// A cell's rectangle, diamond or hexagon, clockwise on the screen. Returns how many corners.
int dio_lattice_outline(const dio_lattice *lattice, int column, int row, dio_point corners[6]);

#endif
