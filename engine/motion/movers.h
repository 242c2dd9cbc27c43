// Movers: velocity, integrated each tick and held inside the world's bounds.
#ifndef DIO_MOTION_MOVERS_H
#define DIO_MOTION_MOVERS_H

#include "scene/nodes.h"

enum { DIO_MOST_MOVERS = 1 << 22 };

// A set of collision groups, one bit each. The first is the terrain, and the second is of the
// movers that have been given none.
typedef uint64_t dio_groups;
#define DIO_TERRAIN_GROUP ((dio_groups)1)
#define DIO_PLAIN_GROUP ((dio_groups)2)

// What every tick reads.
typedef struct dio_mover {
    dio_vec3 velocity;   // Pixels a second. Steering may write it at any time between steps.
    double width, depth; // The footprint, centred on the actor.
    double bounce;       // The share of its speed that it keeps when it is turned back.
    dio_handle node;
    bool solid;
    bool active;
    bool fixed;     // Nothing stops or pushes it.
    bool on_ground; // As of its last step.
    bool steered;   // By engine/paths, until this is cleared.
} dio_mover;

// What only those that collide need.
typedef struct dio_mover_detail {
    double height;
    double step_height; // It walks up and down steps this high.
    double gravity;     // Its share of the world's.
    dio_groups group, ignores;
} dio_mover_detail;

// {0} is empty and unbounded.
typedef struct dio_movers {
    dio_slots slots;
    DIO_ARRAY(dio_mover) items;
    DIO_ARRAY(dio_mover_detail) details;
    bool bounded;
    dio_bounds bounds;
    bool side_view; // Gravity is along y, the footprint is the body, and z is ignored.
} dio_movers;

bool dio_movers_add(dio_movers *movers, dio_handle node, dio_handle *out, dio_error *err);
void dio_movers_remove(dio_movers *movers, uint32_t mover);
void dio_movers_free(dio_movers *movers);

// An attached actor moves on top of what its parent does, and the bounds do not apply to it.
void dio_movers_step(dio_movers *movers, dio_nodes *nodes, double seconds);

#endif
