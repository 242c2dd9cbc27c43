// A random map of every kind of block. Thin lines divide it into four rooms.
#ifndef DIO_TESTS_MOTION_WORLD_H
#define DIO_TESTS_MOTION_WORLD_H

#include "base/random.h"
#include "motion/step.h"

enum { SIDE = 24, CELL = 16, SIZE = SIDE * CELL };

static const double TICK = 1.0 / 60;

// Each reaches well past the map, which some movers leave.
static const dio_point LINES[2][2] = {{{-1000, -990}, {1400, 1385}},
                                      {{200.5, -1000}, {200.5, 1400}}};

typedef struct world {
    dio_random random;
    dio_map *map;
    dio_terrain *terrain;
    dio_nodes nodes;
    dio_movers movers;
    dio_stepper *stepper;
    dio_blocks blocks;
} world;

double between(world *self, double least, double most);
bool chance(world *self, double share);
dio_vec3 *place_of(world *self, uint32_t mover);

// The movers are of every size, and each starts in the clear.
void begin(world *self, uint64_t seed, bool side_view, int movers);
void end(world *self);

#endif
