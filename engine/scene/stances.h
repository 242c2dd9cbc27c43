// Remembers where the cells that were lately seen stand, since finding a tall thing's foot is a
// search.
#ifndef DIO_SCENE_STANCES_H
#define DIO_SCENE_STANCES_H

#include "map/stance.h"
#include "terrain/terrain.h"

// {0} is empty. Its holder frees `known`.
typedef struct dio_stances {
    struct dio_known_stance *known;
} dio_stances;

// The same as dio_map_cell_stance.
dio_stance dio_stances_find(dio_stances *stances, dio_placed_map placed, dio_edit cell);

#endif
