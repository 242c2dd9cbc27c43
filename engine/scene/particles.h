// Every particle of a world, oldest first. They are only looks: nothing that is simulated reads
// them.
#ifndef DIO_SCENE_PARTICLES_H
#define DIO_SCENE_PARTICLES_H

#include "base/random.h"
#include "scene/flight.h"

enum { DIO_MOST_PARTICLES = 1 << 18 };

// How far ahead a pass over them asks for the next.
enum { DIO_PARTICLES_AHEAD = 16 };

typedef struct dio_burst {
    dio_effect *effect;
    dio_vec3 at;
    double direction;  // Added to the effect's.
    int count;         // Negative for the effect's own.
    float age_seconds; // How much of this tick has passed since.
} dio_burst;

// Empty when only `air.terrain` and `random` are set.
typedef struct dio_particles {
    bool shown; // Until this is set, none is ever made.
    dio_air air;
    dio_random random;
    DIO_ARRAY(dio_particle) all;
    uint32_t first; // Those before it have given way.
    uint32_t last_serial;
    float tick_seconds;
    DIO_ARRAY(dio_burst) splashes; // Working memory. Each holds its effect.
} dio_particles;

void dio_particles_burst(dio_particles *particles, dio_burst burst);

// Begins a tick: ages and moves them all.
void dio_particles_advance(dio_particles *particles, double seconds);

// Ends them all, and frees their memory.
void dio_particles_clear(dio_particles *particles);

#endif
