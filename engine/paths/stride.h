// What a mover would do: where it can stand, and how a straight walk would end. These follow the
// rules of engine/motion exactly along a line, with no sampling that a thin wall could slip past.
#ifndef DIO_PATHS_STRIDE_H
#define DIO_PATHS_STRIDE_H

#include "paths/chart.h"

// Heights that are closer than this are the same.
#define DIO_FLUSH 0.01

enum { DIO_MOST_FLOORS = 16 };

typedef struct dio_stride {
    bool clear;        // If not, the rest means nothing.
    bool uneven;       // The way back may be otherwise.
    double precarious; // How much of the way its centre is past the edge of the floor.
    double fall;       // In all, off edges that are more than a step high.
    double z;          // Where it ends.
} dio_stride;

// From the lowest up.
typedef struct dio_floors {
    double heights[DIO_MOST_FLOORS];
    uint32_t count;
} dio_floors;

// `from` is where the walker can stand. The world's bounds are the caller's concern.
dio_stride dio_stride_towards(dio_chart *chart, dio_vec3 from, dio_point to);

// The length of a straight walk, and more for a risk. INFINITY unless it ends at `to`.
double dio_stride_cost(const dio_chart *chart, dio_stride stride, dio_vec3 from, dio_vec3 to);
double dio_walk_cost(dio_chart *chart, dio_vec3 from, dio_vec3 to);

// Whether a straight walk ends at `to`, with no fall or risk of one.
bool dio_walk_is_plain(dio_chart *chart, dio_vec3 from, dio_vec3 to);

// Whether it can walk straight to over `to`, and back, with no fall. `end` is where it turns.
bool dio_walk_and_return(dio_chart *chart, dio_vec3 from, dio_point to, dio_vec3 *end);
bool dio_walk_is_reversible(dio_chart *chart, dio_vec3 from, dio_vec3 to);

// Steps up or drops onto the floor. False, changing nothing, if the walker does not fit there.
bool dio_stand(dio_chart *chart, dio_vec3 *at);

// Every height at which it can stand over a point. None, outside the world's bounds.
dio_floors dio_floors_at(dio_chart *chart, dio_point at);

// Whether the floor that it stands on is under its centre.
bool dio_stands_firm(dio_chart *chart, dio_vec3 at);

// Whether an obstacle would stop it, were they to meet about here.
bool dio_obstacle_bars(const dio_chart *chart, const dio_obstacle *obstacle, dio_vec3 at);

static inline bool dio_stride_is_plain(dio_stride stride)
{
    return stride.clear && stride.precarious == 0 && stride.fall == 0;
}

#endif
