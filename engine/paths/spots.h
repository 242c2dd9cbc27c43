// The nodes that searches go through. A plot has a spot at its centre on each floor there. Where
// walls or floors are off the grid it has more: on narrow floors, along walls, and at the corners
// that cannot be rounded from centre to centre. So a gap is found wherever it lies.
#ifndef DIO_PATHS_SPOTS_H
#define DIO_PATHS_SPOTS_H

#include "paths/chart.h"

enum { DIO_MOST_PLOT_SPOTS = 32 };

typedef struct dio_spots {
    dio_spot *items;
    uint32_t count;
} dio_spots;

// Borrowed until spots are next asked for.
dio_spots dio_spots_in(dio_chart *chart, int column, int row);

// Borrowed likewise. NULL if the land has changed, and there is no longer such a spot.
dio_spot *dio_spot_named(dio_chart *chart, dio_spot_key key);

#endif
