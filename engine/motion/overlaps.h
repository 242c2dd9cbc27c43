// Finds what overlaps the movers that listen for it, at any time during a step. With no listener it
// does nothing.
#ifndef DIO_MOTION_OVERLAPS_H
#define DIO_MOTION_OVERLAPS_H

#include "motion/movers.h"

// One mover is noticed by at most this many listeners, or else a pile of them would be quadratic.
enum { DIO_MOST_LISTENERS = 64 };

// Memory that is kept from one step to the next. {0} is ready.
typedef struct dio_overlap_finder {
    DIO_ARRAY(dio_vec3) starts; // By mover.
    dio_indices listeners, found;
    dio_bins bins;
} dio_overlap_finder;

// Before anything moves.
void dio_overlaps_begin(dio_overlap_finder *finder, dio_movers *movers, const dio_nodes *nodes);

// Afterwards. Replaces the overlaps among the movers' contacts, and keeps the last as `earlier`.
void dio_overlaps_find(dio_overlap_finder *finder, dio_movers *movers, const dio_nodes *nodes);
void dio_overlap_finder_free(dio_overlap_finder *finder);

#endif
