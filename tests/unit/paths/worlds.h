// Small worlds for the tests of paths, made from seeds.
#ifndef DIO_TESTS_PATHS_WORLDS_H
#define DIO_TESTS_PATHS_WORLDS_H

#include "base/random.h"
#include "paths/paths.h"

typedef enum tile { EMPTY, WALL, WEDGE, FENCE, POST, WATER, KERB, LEDGE, DECK, STAIRS } tile;

typedef struct world {
    dio_random random;
    dio_terrain *terrain;
    dio_map *map;
    dio_movers movers;
    dio_nodes nodes;
    dio_land land;
} world;

// One layer of no tiles, with the map's own bounds.
world *world_create(dio_lattice lattice, dio_point offset);

// Of any orientation and offset, and strewn with the tiles from WALL to `last`.
world *world_strewn(uint64_t seed, tile last);

void world_destroy(world *w);
void world_set(world *w, int column, int row, tile kind);
void world_strew(world *w, tile last); // One more.

// Surveys the land, and has the chart follow it. With no chart, makes one.
dio_chart *world_chart(world *w, dio_walker walker, dio_chart *chart);

double world_between(world *w, double least, double most);
dio_walker world_walker(world *w);
dio_vec3 world_place(world *w, dio_chart *chart); // Where the walker can stand.

dio_verdict plan(dio_planner *planner, dio_chart *chart, dio_vec3 from, dio_vec3 to);

#endif
