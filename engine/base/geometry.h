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

typedef struct dio_point {
    double x, y;
} dio_point;

typedef struct dio_bounds {
    double left, top, right, bottom;
} dio_bounds;

// A parallelogram: where a picture's top left goes, and its top and left edges.
typedef struct dio_spread {
    dio_point corner, across, down;
} dio_spread;

typedef struct dio_rect {
    float left, top, right, bottom;
} dio_rect;

// A rectangle of whole pixels, or of cells.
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

static inline bool dio_rect_holds(dio_rect rect, dio_vec2 point)
{
    return point.x >= rect.left && point.x < rect.right && point.y >= rect.top &&
           point.y < rect.bottom;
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

static inline bool dio_area_holds(dio_area area, int x, int y)
{
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

// Has no width or no height if the two are apart.
static inline dio_area dio_area_intersection(dio_area a, dio_area b)
{
    int left = a.x > b.x ? a.x : b.x;
    int top = a.y > b.y ? a.y : b.y;
    int right = a.x + a.width < b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height < b.y + b.height ? a.y + a.height : b.y + b.height;
    return (dio_area){left, top, right > left ? right - left : 0, bottom > top ? bottom - top : 0};
}

// An area with no width adds nothing.
static inline dio_area dio_area_union(dio_area a, dio_area b)
{
    if (a.width == 0 || b.width == 0) {
        return a.width == 0 ? b : a;
    }
    int left = a.x < b.x ? a.x : b.x;
    int top = a.y < b.y ? a.y : b.y;
    int right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (dio_area){left, top, right - left, bottom - top};
}

// Adds nothing to a union, and touches nothing.
#define DIO_NO_BOUNDS ((dio_bounds){1e300, 1e300, -1e300, -1e300})

static inline dio_bounds dio_bounds_union(dio_bounds a, dio_bounds b)
{
    return (dio_bounds){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                        a.right > b.right ? a.right : b.right,
                        a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline dio_bounds dio_bounds_including(dio_bounds bounds, dio_point point)
{
    return dio_bounds_union(bounds, (dio_bounds){point.x, point.y, point.x, point.y});
}

static inline dio_bounds dio_bounds_shift(dio_bounds bounds, double x, double y)
{
    return (dio_bounds){bounds.left + x, bounds.top + y, bounds.right + x, bounds.bottom + y};
}

// Whether they overlap or share an edge.
static inline bool dio_bounds_touch(dio_bounds a, dio_bounds b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

// Twice the area of a triangle: positive if a, b and c run clockwise on the screen.
static inline double dio_turn(dio_point a, dio_point b, dio_point c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// `share` runs from 0 to 1 along each edge.
static inline dio_point dio_spread_at(dio_spread spread, dio_point share)
{
    return (dio_point){spread.corner.x + share.x * spread.across.x + share.y * spread.down.x,
                       spread.corner.y + share.x * spread.across.y + share.y * spread.down.y};
}

static inline dio_bounds dio_spread_bounds(dio_spread spread)
{
    dio_bounds bounds = dio_bounds_including(DIO_NO_BOUNDS, spread.corner);
    bounds = dio_bounds_including(bounds, dio_spread_at(spread, (dio_point){1, 0}));
    bounds = dio_bounds_including(bounds, dio_spread_at(spread, (dio_point){0, 1}));
    return dio_bounds_including(bounds, dio_spread_at(spread, (dio_point){1, 1}));
}

#endif
