// Points and rectangles. x runs right, y runs down the screen, and z is height.
#ifndef DIO_BASE_GEOMETRY_H
#define DIO_BASE_GEOMETRY_H

#include <stdbool.h>

typedef struct dio_vec2 {
    float x, y;
} dio_vec2;

// Places in the world are doubles, so that a slow mover still moves far from the origin.
typedef struct dio_vec3 {
    double x, y, z;
} dio_vec3;

typedef struct dio_rect {
    float left, top, right, bottom;
} dio_rect;

// A rectangle of whole pixels.
typedef struct dio_area {
    int x, y, width, height;
} dio_area;

// Unlike fminf and fmaxf, each of these is one instruction.
static inline float dio_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float dio_max(float a, float b)
{
    return a > b ? a : b;
}

static inline dio_rect dio_rect_of_area(dio_area area)
{
    return (dio_rect){(float)area.x, (float)area.y, (float)(area.x + area.width),
                      (float)(area.y + area.height)};
}

static inline bool dio_rect_is_empty(dio_rect rect)
{
    return !(rect.left < rect.right && rect.top < rect.bottom);
}

// Touching is not overlapping.
static inline bool dio_rect_overlaps(dio_rect a, dio_rect b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline dio_rect dio_rect_union(dio_rect a, dio_rect b)
{
    return (dio_rect){dio_min(a.left, b.left), dio_min(a.top, b.top), dio_max(a.right, b.right),
                      dio_max(a.bottom, b.bottom)};
}

#endif
