// A best-first search through a chart's spots, which can be left and taken up again. It keeps its
// own record of each spot, so it outlasts whatever the chart forgets.
#ifndef DIO_PATHS_SEARCH_H
#define DIO_PATHS_SEARCH_H

#include "paths/tolls.h"

enum { DIO_LONGEST_SEARCH = 1 << 18 }; // In spots settled.

typedef struct dio_visit {
    dio_spot_key key;
    dio_vec3 at;
    double cost;     // Between here and the origin.
    uint32_t parent; // The next visit on the way there, or DIO_NONE from the last.
    bool settled;    // There is no cheaper way.
} dio_visit;

typedef struct dio_prospect {
    float priority;
    uint32_t visit;
} dio_prospect;

typedef struct dio_search_desc {
    dio_vec3 origin; // Where the walker can stand.
    bool inwards;    // The walks lead to the origin. Otherwise they lead from it.
    dio_point goal;
    double greed;     // How much the distance to the goal counts: 0 spreads evenly, and 1 is A*.
    dio_tolls *tolls; // Borrowed. With NULL, each step is a work of 1.
} dio_search_desc;

// {0} has visited nothing.
typedef struct dio_search {
    dio_search_desc desc;
    DIO_ARRAY(dio_visit) visits;
    dio_table visit_of;
    DIO_ARRAY(dio_prospect) heap;
    uint32_t settled_count;
    uint32_t work; // Of all its steps.
} dio_search;

void dio_search_begin(dio_search *search, dio_chart *chart, dio_search_desc desc);
void dio_search_clear(dio_search *search);
void dio_search_free(dio_search *search);

// Settles one more spot, and returns its visit; or DIO_NONE if it has been to all that it can.
uint32_t dio_search_step(dio_search *search, dio_chart *chart);

// What it expects the cheapest way through any spot that is not yet settled to cost.
static inline double dio_search_outlook(const dio_search *search)
{
    return search->heap.count ? search->heap.items[0].priority : INFINITY;
}

// NULL unless that spot is settled. Borrowed until the next step.
static inline const dio_visit *dio_search_settled(const dio_search *search, dio_spot_key key)
{
    uint32_t visit = dio_table_get(&search->visit_of, key);
    return visit != DIO_NONE && search->visits.items[visit].settled ? &search->visits.items[visit]
                                                                    : NULL;
}

#endif
