// Position, rotation and scale, and how one transform carries another.
#ifndef DIO_SCENE_TRANSFORM_H
#define DIO_SCENE_TRANSFORM_H

#include "base/geometry.h"

// Rotation is in radians, clockwise on the screen. `scale_y` scales height too.
typedef struct dio_pose {
    double rotation, scale_x, scale_y;
} dio_pose;

#define DIO_PLAIN_POSE ((dio_pose){0, 1, 1})

typedef struct dio_transform {
    dio_vec3 position;
    dio_pose pose;
} dio_transform;

// `local`, as seen from outside `parent`. Scales multiply and rotations add, so nothing shears.
dio_transform dio_transform_compose(dio_transform parent, dio_transform local);

// The inverse: what composes with `parent` into `world`. An axis scaled to nothing counts as 1.
dio_transform dio_transform_relate(dio_transform parent, dio_transform world);

// Goes back from `now` towards `before` by the share `lag`, turning the short way round.
// A lag of 0, or no change, gives `now` exactly.
dio_transform dio_transform_rewind(dio_transform now, dio_transform before, double lag);

static inline dio_vec3 dio_vec3_rewind(dio_vec3 now, dio_vec3 before, double lag)
{
    return (dio_vec3){now.x + (before.x - now.x) * lag, now.y + (before.y - now.y) * lag,
                      now.z + (before.z - now.z) * lag};
}

#endif
