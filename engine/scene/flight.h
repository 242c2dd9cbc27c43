// How one particle moves: gravity, drag, and the floors, ceilings and walls that it meets.
#ifndef DIO_SCENE_FLIGHT_H
#define DIO_SCENE_FLIGHT_H

#include "scene/effect.h"
#include "terrain/terrain.h"

typedef struct dio_shift {
    float x, y, z;
} dio_shift;

typedef struct dio_particle {
    dio_effect *effect; // Held.
    double x, y;
    float z;
    dio_shift velocity;
    dio_shift moved; // In the last tick.
    float age_seconds, life_seconds;
    float scale, rotation, spin;
    uint32_t serial; // From 1.
    uint16_t guise;
    bool resting; // Nothing will move it again.
    bool flat;
} dio_particle;

// What particles fly through. Its holder frees `found.items`.
typedef struct dio_air {
    dio_terrain *terrain;
    bool side_view; // Gravity is along y, and a block's footprint is its whole body.
    dio_blocks found;
} dio_air;

// Returns false if it has met something, and is to end there in its effect's splash.
bool dio_particle_fly(dio_particle *particle, dio_air *air, float seconds);

#endif
