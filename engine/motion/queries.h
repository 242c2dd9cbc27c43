// Asks what is where. No query changes what a step does, and no answer depends on earlier ones.
#ifndef DIO_MOTION_QUERIES_H
#define DIO_MOTION_QUERIES_H

#include "motion/movers.h"
#include "terrain/terrain.h"

// What is asked, which is borrowed, and memory that is kept from one query to the next.
typedef struct dio_querier {
    dio_movers *movers;
    const dio_nodes *nodes;
    dio_terrain *terrain;
    dio_indices found;
    dio_blocks blocks;
} dio_querier;

typedef struct dio_filter {
    double bottom,
        top; // It finds what is at `bottom`, or between the two. A ray has no use for them.
    dio_groups ignores;
    uint32_t skip; // A node, or DIO_NONE. What is attached to it is skipped too.
    bool skips_solid, skips_non_solid;
} dio_filter;

// All that is within `radius` of `bounds`: so a box, a circle or a point. Touching is not enough.
typedef struct dio_zone {
    dio_bounds bounds;
    double radius;
} dio_zone;

void dio_querier_free(dio_querier *querier);

// Leaves the nodes of the actors that are there in `found`, in spawn order.
void dio_query_actors(dio_querier *querier, dio_zone zone, const dio_filter *filter);

// Whether the terrain or a mover that stops others is there. A floor at `bottom` is not in the way.
bool dio_query_blocked(dio_querier *querier, dio_bounds bounds, const dio_filter *filter);

// The first thing that a ray meets. It meets no mover that it starts in, and no water.
bool dio_query_ray(dio_querier *querier, dio_vec3 from, dio_vec3 to, const dio_filter *filter,
                   dio_touch *touch);

// Leaves the movers whose footprints touch the bounds in `found`, whatever their heights.
void dio_query_movers(dio_querier *querier, dio_bounds bounds, const dio_filter *filter);

#endif
