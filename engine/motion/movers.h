// Movers: velocity, integrated each tick and held inside the world's bounds.
#ifndef DIO_MOTION_MOVERS_H
#define DIO_MOTION_MOVERS_H

#include "scene/nodes.h"

enum { DIO_MOST_MOVERS = 1 << 22 };

typedef struct dio_mover {
    dio_vec3 velocity;   // Pixels a second.
    double width, depth; // The footprint, centred on the actor.
    double height;
    double bounce; // The share of its speed that it keeps when it is turned back.
    dio_handle node;
    bool solid;
    bool active;
} dio_mover;

// {0} is empty and unbounded.
typedef struct dio_movers {
    dio_slots slots;
    DIO_ARRAY(dio_mover) items;
    bool bounded;
    dio_bounds bounds;
} dio_movers;

bool dio_movers_add(dio_movers *movers, dio_handle node, dio_handle *out, dio_error *err);
void dio_movers_remove(dio_movers *movers, uint32_t mover);
void dio_movers_free(dio_movers *movers);

// An attached actor moves on top of what its parent does, and the bounds do not apply to it.
void dio_movers_step(dio_movers *movers, dio_nodes *nodes, double seconds);

#endif
