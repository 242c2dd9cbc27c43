// Flights of stairs. Stair tiles that touch and climb alike are one, and each of their cells keeps
// in its layer's `flights` how far away that flight's four sides are.
#ifndef DIO_MAP_FLIGHTS_H
#define DIO_MAP_FLIGHTS_H

#include "map/map.h"

enum { DIO_WIDEST_FLIGHT = 128 }; // In cells.

// Labels the flight that a cell is in, if it is stairs, and gives that flight's cells. Fails, and
// labels nothing, if it is too large.
bool dio_flight_label(const dio_map *map, dio_layer *layer, int column, int row, dio_area *cells,
                      dio_error *err);

// Around the cells of the flight that a cell was last found in. Has no width if there is none.
dio_area dio_flight_cells(const dio_layer *layer, int column, int row);

// The ground that a flight covers, in the world. `across` is its lowest edge, and `down` runs from
// there to the highest.
dio_spread dio_flight_of_cells(const dio_map *map, const dio_layer *layer, dio_area cells,
                               dio_form form);
dio_spread dio_flight_of_prop(const dio_map *map, const dio_layer *layer, const dio_prop *prop);

#endif
