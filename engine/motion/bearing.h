// All that an actor's next step depends on, besides its mover's shape and the world around it.
#ifndef DIO_MOTION_BEARING_H
#define DIO_MOTION_BEARING_H

#include "motion/movers.h"

// With no mover, only `at` says anything.
typedef struct dio_bearing {
    dio_vec3 at, velocity;
    bool on_ground, drops;
    bool rides;          // It is on its platform, and not in the air from it.
    dio_handle platform; // That actor's node, or null.
    dio_vec3 base;       // Where the platform was when the last step ended.
} dio_bearing;

dio_bearing dio_bearing_of(const dio_movers *movers, const dio_nodes *nodes, uint32_t node);

// Leaves the platform where it is.
void dio_bearing_impose(const dio_bearing *bearing, dio_movers *movers, dio_nodes *nodes,
                        uint32_t node);

// The fixed mover by which an actor carries others, or DIO_NONE. Takes any handle.
uint32_t dio_platform_mover(const dio_movers *movers, const dio_nodes *nodes, dio_handle node);

#endif
