// Works out a layer's derived fields, and keeps them true as its cells change.
#ifndef DIO_MAP_SURVEY_H
#define DIO_MAP_SURVEY_H

#include "map/map.h"

// Fails if a cell or a prop has an id that no tile has, or is stairs that cannot be built.
bool dio_survey_layer(const dio_map *map, dio_layer *layer, dio_error *err);

// Writes one cell, as dio_map_set_cell describes.
bool dio_survey_edit(const dio_map *map, dio_layer *layer, dio_edit where, dio_cell cell,
                     dio_bounds *stirred, dio_error *err);

#endif
