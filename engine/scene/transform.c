#include "scene/transform.h"

#include <math.h>

static const double FULL_TURN = 6.283185307179586;

static dio_vec3 rotate(dio_vec3 point, double angle)
{
    if (angle == 0) {
        return point;
    }
    double cosine = cos(angle);
    double sine = sin(angle);
    return (dio_vec3){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine,
                      point.z};
}

// In a mirror, a clockwise turn looks anticlockwise.
static double handedness(dio_pose pose)
{
    return (pose.scale_x < 0) == (pose.scale_y < 0) ? 1 : -1;
}

dio_transform dio_transform_compose(dio_transform parent, dio_transform local)
{
    dio_pose by = parent.pose;
    dio_vec3 at = local.position;
    at = rotate((dio_vec3){at.x * by.scale_x, at.y * by.scale_y, at.z * fabs(by.scale_y)},
                by.rotation);
    return (dio_transform){
        {parent.position.x + at.x, parent.position.y + at.y, parent.position.z + at.z},
        {by.rotation + handedness(by) * local.pose.rotation, by.scale_x * local.pose.scale_x,
         by.scale_y * local.pose.scale_y},
    };
}

static double unscale(double value, double scale)
{
    return fabs(scale) < 1e-9 ? value : value / scale;
}

dio_transform dio_transform_relate(dio_transform parent, dio_transform world)
{
    dio_pose by = parent.pose;
    dio_vec3 from = parent.position;
    dio_vec3 to = world.position;
    dio_vec3 at = rotate((dio_vec3){to.x - from.x, to.y - from.y, to.z - from.z}, -by.rotation);
    return (dio_transform){
        {unscale(at.x, by.scale_x), unscale(at.y, by.scale_y), unscale(at.z, fabs(by.scale_y))},
        {handedness(by) * (world.pose.rotation - by.rotation),
         unscale(world.pose.scale_x, by.scale_x), unscale(world.pose.scale_y, by.scale_y)},
    };
}

// A change of sign is an about-face, not a squeeze through nothing.
static double rewind_scale(double now, double before, double lag)
{
    return now * before < 0 ? now : now + (before - now) * lag;
}

dio_transform dio_transform_rewind(dio_transform now, dio_transform before, double lag)
{
    double turn = before.pose.rotation - now.pose.rotation;
    turn = fabs(turn) < FULL_TURN / 2 ? turn : remainder(turn, FULL_TURN);
    return (dio_transform){
        dio_vec3_rewind(now.position, before.position, lag),
        {now.pose.rotation + turn * lag, rewind_scale(now.pose.scale_x, before.pose.scale_x, lag),
         rewind_scale(now.pose.scale_y, before.pose.scale_y, lag)},
    };
}
