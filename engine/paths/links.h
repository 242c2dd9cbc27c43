// The straight walks between the spots of a plot and of the eight around it.
#ifndef DIO_PATHS_LINKS_H
#define DIO_PATHS_LINKS_H

#include "paths/spots.h"

typedef struct dio_links {
    const dio_link *items;
    uint32_t count;
    uint32_t intricacy; // The spot's.
} dio_links;

typedef struct dio_neighbour {
    dio_spot_key key;
    dio_vec3 at;
} dio_neighbour;

typedef struct dio_neighbours {
    dio_neighbour items[9 * DIO_MOST_PLOT_SPOTS];
    uint32_t count;
} dio_neighbours;

// The spots of the nine plots around a point.
void dio_spots_around(dio_chart *chart, dio_point at, dio_neighbours *out);

// Borrowed until links are next asked for. None, if there is no longer such a spot.
dio_links dio_links_of(dio_chart *chart, dio_spot_key key);

static inline dio_spot_key dio_link_end(dio_spot_key from, dio_link link)
{
    return dio_spot_key_of(dio_spot_column(from) + link.columns, dio_spot_row(from) + link.rows,
                           link.place);
}

#endif
