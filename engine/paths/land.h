// All that paths depend on: the terrain, the world's bounds, and the fixed movers that are at rest.
#ifndef DIO_PATHS_LAND_H
#define DIO_PATHS_LAND_H

#include "motion/movers.h"
#include "paths/plane.h"
#include "terrain/terrain.h"

// A door or a crate.
typedef struct dio_fixture {
    dio_bounds bounds;
    double bottom, top;
    dio_groups group, ignores;
    uint64_t one_way; // This wide, so that there is no padding in what is digested.
} dio_fixture;

typedef DIO_ARRAY(dio_fixture) dio_fixtures;

typedef struct dio_land {
    dio_terrain *terrain; // Borrowed.
    dio_bounds bounds;    // Very far apart, in a world that has none.
    bool side_view;
    dio_fixtures fixtures;

    // As of the last survey.
    uint64_t terrain_version;
    double grain;
    dio_bounds extent; // Beyond this there is only the ground.
    uint64_t digest;   // Of all the above, so it tells whether a path needs another look.

    DIO_ARRAY(dio_bounds) changes; // Where the last survey found it changed.
    dio_fixtures earlier_fixtures;
} dio_land;

dio_fixture dio_fixture_of(const dio_movers *movers, const dio_nodes *nodes, uint32_t mover);

// `size` is a multiple of 8.
uint64_t dio_digest_stir(uint64_t digest, const void *words, size_t size);

// Brings it up to date. It starts as {.terrain = terrain}.
void dio_land_survey(dio_land *land, const dio_movers *movers, const dio_nodes *nodes);
void dio_land_free(dio_land *land);

#endif
