// Finds a route by A*, in one go or a little at a time, and straightens it.
#ifndef DIO_PATHS_PLANNER_H
#define DIO_PATHS_PLANNER_H

#include "paths/search.h"

typedef enum dio_verdict {
    DIO_UNDECIDED,
    DIO_FOUND,
    DIO_START_BURIED,
    DIO_GOAL_BURIED,
    DIO_CUT_OFF,
    DIO_TOO_FAR,
    DIO_TOO_LARGE,
    DIO_OBSTRUCTED,  // Only of a mover that is on its way.
    DIO_QUARRY_GONE, // Only of one that chases.
} dio_verdict;

// Places with a straight walk from each to the next. The first is the start.
typedef DIO_ARRAY(dio_vec3) dio_route;

// {0} is ready for use.
typedef struct dio_planner {
    dio_tolls *tolls; // Borrowed, for its searches. May be NULL.
    dio_verdict verdict;
    dio_route route; // Once it is found,
    double cost;     // and what that cost before it was straightened.

    dio_vec3 goal;
    dio_search outwards;
    dio_search inwards; // Slower, and only to learn soon that the goal is shut in.
    bool connected;     // The two have met.
    uint32_t last_visit;
} dio_planner;

// Snaps both places. Returns the work done, in about the time that it takes to settle a spot.
uint32_t dio_planner_begin(dio_planner *planner, dio_chart *chart, dio_vec3 from, dio_vec3 to);

// Goes on until there is a verdict or it has done `most` work. Returns the work done.
uint32_t dio_planner_advance(dio_planner *planner, dio_chart *chart, uint32_t most);

void dio_planner_free(dio_planner *planner);

// Why there is no route.
const char *dio_verdict_text(dio_verdict verdict);

#endif
