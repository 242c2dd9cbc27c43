// Finds where a walker can stand for a place that may be in a wall, out of bounds or in the air.
#ifndef DIO_PATHS_SNAP_H
#define DIO_PATHS_SNAP_H

#include "paths/chart.h"

// As the z of a place, this means the lowest floor there.
#define DIO_ANY_HEIGHT (-DIO_SKY)

// False if there is nowhere within a few plots.
bool dio_snap(dio_chart *chart, dio_vec3 place, dio_vec3 *out);

#endif
