// What the steering has in hand, as lines for a picture. Reads, and derives nothing.
#ifndef DIO_PATHS_OUTLINE_H
#define DIO_PATHS_OUTLINE_H

#include <stdint.h>

#include "base/geometry.h"

struct dio_paths;

typedef enum dio_way_kind {
    DIO_WAY_FLOW,    // From a spot of a flow field to the next on the way to its target.
    DIO_WAY_CHASE,   // From a chaser to where it is making for.
    DIO_WAY_ROUTE,   // One leg of what is left of a route.
    DIO_WAY_WAITING, // From a mover that has no route yet to its goal.
} dio_way_kind;

typedef struct dio_way {
    dio_way_kind kind;
    dio_vec3 from, to;
    double step_height; // Of a route's walker.
    uint32_t field;     // Of a flow or a chase: which it is, from 0.
} dio_way;

typedef struct dio_way_counts {
    uint32_t routes, chasers, fields;
} dio_way_counts;

dio_way_counts dio_paths_outline(const struct dio_paths *paths,
                                 void (*visit)(void *context, dio_way way), void *context);

#endif
