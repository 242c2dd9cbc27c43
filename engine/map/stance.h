// Where in the world a map's pictures stand, which is what the draw order needs to know.
#ifndef DIO_MAP_STANCE_H
#define DIO_MAP_STANCE_H

#include "map/map.h"

// Cells of one standing thing. A taller column is cut at each row that is a multiple of this.
enum { DIO_TALLEST_STACK = 64 };

// As in a card: an upright one stands on the line `y`, and a raised one lies at `z`.
typedef struct dio_stance {
    dio_posture posture;
    double y, z;
} dio_stance;

// The cell has a tile.
dio_stance dio_map_cell_stance(const dio_map *map, const dio_layer *layer, int column, int row);
dio_stance dio_map_prop_stance(const dio_map *map, const dio_layer *layer, const dio_prop *prop);

// Whether a cell is sure to stand where the one below it does, unless either is `above`. It takes
// no search to tell.
bool dio_map_cell_is_carried(const dio_map *map, const dio_layer *layer, int column, int row);

#endif
