// Raised floors: what a grounded sprite lies on.
#ifndef DIO_SCENE_FLOORS_H
#define DIO_SCENE_FLOORS_H

#include "base/error.h"
#include "base/geometry.h"
#include "base/memory.h"

enum { DIO_MOST_FLOORS = 1 << 20, DIO_FLOOR_BUCKETS = 4096 };

// Its left and far edges belong to it, and the other two do not.
typedef struct dio_floor {
    double x, y, width, depth, z;
} dio_floor;

// A hash of world cells. {0} is empty. Lists link by position plus one, so that 0 ends them.
typedef struct dio_floors {
    DIO_ARRAY(dio_floor) items;
    DIO_ARRAY(struct dio_floor_link {
        uint32_t floor;
        uint32_t next;
    })
    links;
    uint32_t buckets[DIO_FLOOR_BUCKETS];
    uint32_t vast; // Floors that cover too many cells to be listed in each.
} dio_floors;

bool dio_floors_add(dio_floors *floors, dio_floor floor, dio_error *err);

// The height of the highest floor at or below a point. The ground is a floor at 0 everywhere, and
// a point below every floor gives its own height.
double dio_floors_below(const dio_floors *floors, dio_vec3 point);

// Leaves it empty, and ready for use.
void dio_floors_free(dio_floors *floors);

#endif
