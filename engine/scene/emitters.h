// Emitters, in a packed array. Each makes bursts along the path that its node took in a tick.
// Functions take the index of an emitter that is in use.
#ifndef DIO_SCENE_EMITTERS_H
#define DIO_SCENE_EMITTERS_H

#include "scene/nodes.h"
#include "scene/particles.h"

enum { DIO_MOST_EMITTERS = 1 << 20 };

typedef struct dio_emitter {
    dio_effect *effect; // Held. NULL emits nothing.
    dio_handle node;
    double rate; // Bursts a second.
    double wait; // Until the next, as a share of the time between two.
    bool active;
} dio_emitter;

// Empty when only the two pointers are set, which it borrows.
typedef struct dio_emitters {
    dio_particles *particles;
    const dio_nodes *nodes;
    dio_slots slots;
    DIO_ARRAY(dio_emitter) all;
    double seconds_owed; // Of this tick, from its beginning until they have run.
} dio_emitters;

bool dio_emitters_add(dio_emitters *emitters, dio_handle node, dio_handle *out, dio_error *err);

// It first emits what it owes, so that a bullet's trail reaches the wall.
void dio_emitters_remove(dio_emitters *emitters, uint32_t emitter);

// One burst, now. A negative `count` is the effect's own.
void dio_emitters_burst(dio_emitters *emitters, uint32_t emitter, int count);

// Ends a tick, once every node is where it will be drawn.
void dio_emitters_run(dio_emitters *emitters);

void dio_emitters_free(dio_emitters *emitters);

#endif
