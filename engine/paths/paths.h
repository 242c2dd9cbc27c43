// Routes over a world's floors, and movers that steer themselves. Every answer depends on the
// simulation alone: what was asked before, or by whom, changes only how long it takes.
#ifndef DIO_PATHS_PATHS_H
#define DIO_PATHS_PATHS_H

#include "paths/planner.h"
#include "paths/snap.h"

typedef struct dio_paths dio_paths;

// How a mover's errand ended.
typedef struct dio_outcome {
    dio_handle mover;
    dio_verdict verdict; // DIO_FOUND if it has arrived.
} dio_outcome;

// What a mover is to keep to on an errand.
typedef struct dio_gait {
    double speed;
    double max_drop;
} dio_gait;

// Borrows all three until it is destroyed.
dio_paths *dio_paths_create(dio_terrain *terrain, dio_movers *movers, const dio_nodes *nodes);
void dio_paths_destroy(dio_paths *paths); // Accepts NULL.

dio_walker dio_paths_walker(const dio_paths *paths, uint32_t mover, double max_drop);

// Searches to the end. If it finds a route, `out` is borrowed until the next call.
dio_verdict dio_paths_find(dio_paths *paths, dio_walker walker, dio_vec3 from, dio_vec3 to,
                           const dio_route **out);

// Each lasts until it has an outcome, or the mover's `steered` is cleared. Asking again for what
// it is already doing changes only its speed.
void dio_paths_go_to(dio_paths *paths, uint32_t mover, dio_vec3 place, dio_gait gait);
void dio_paths_chase(dio_paths *paths, uint32_t mover, dio_handle node, dio_gait gait);

// Sets the velocities for a step of the movers. The searching in one call is limited by counts.
void dio_paths_steer(dio_paths *paths, double seconds);

// Takes the next outcome of the last steering. False if there is none.
bool dio_paths_take_outcome(dio_paths *paths, dio_outcome *out);

#endif
