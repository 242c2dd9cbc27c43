// A polygon is cut by clipping its ears, and ears that lie side by side make one part for as long
// as it stays convex.
#include "map/outlines.h"

#include <string.h>

// Real shapes take about two tries a corner. One that needs more than this is kept as lines.
enum { TRIES_A_CORNER = 16 };

// What is left of a polygon, clockwise.
typedef struct ring {
    dio_point *points;
    uint32_t count;
} ring;

static dio_point point_at(const ring *shape, uint32_t index)
{
    return shape->points[index % shape->count];
}

static bool same_point(dio_point a, dio_point b)
{
    return a.x == b.x && a.y == b.y;
}

static void remove_point(ring *shape, uint32_t index)
{
    shape->count--;
    memmove(&shape->points[index], &shape->points[index + 1],
            (shape->count - index) * sizeof(dio_point));
}

static void add_outline(dio_outlines *outlines, const dio_point *corners, uint32_t count)
{
    DIO_PUSH(outlines->items, (dio_outline){outlines->corners.count, count});
    for (uint32_t i = 0; i < count; i++) {
        DIO_PUSH(outlines->corners, corners[i]);
    }
}

static void add_lines(dio_outlines *outlines, const dio_point *points, uint32_t count, bool closed)
{
    for (uint32_t i = 0; i + 1 < count + (closed && count > 2); i++) {
        dio_point ends[2] = {points[i], points[(i + 1) % count]};
        if (!same_point(ends[0], ends[1])) {
            add_outline(outlines, ends, 2);
        }
    }
}

static bool crosses_itself(const dio_point *points, uint32_t count)
{
    for (uint32_t i = 0; i + 1 < count; i++) {
        dio_point a = points[i];
        dio_point b = points[i + 1];
        for (uint32_t k = i + 2; k < count; k++) {
            dio_point c = points[k];
            dio_point d = points[k + 1 < count ? k + 1 : 0];
            if (dio_turn(a, b, c) * dio_turn(a, b, d) < 0 &&
                dio_turn(c, d, a) * dio_turn(c, d, b) < 0) {
                return true;
            }
        }
    }
    return false;
}

static ring clockwise_copy(const dio_point *points, uint32_t count)
{
    double area = 0;
    for (uint32_t i = 2; i < count; i++) {
        area += dio_turn(points[0], points[i - 1], points[i]);
    }
    ring shape = {dio_alloc(count, sizeof(dio_point)), count};
    for (uint32_t i = 0; i < count; i++) {
        shape.points[i] = points[area < 0 ? count - 1 - i : i];
    }
    return shape;
}

static double turn_at(const ring *shape, uint32_t index)
{
    return dio_turn(point_at(shape, index + shape->count - 1), shape->points[index],
                    point_at(shape, index + 1));
}

static bool is_ear(const ring *shape, uint32_t index)
{
    dio_point a = point_at(shape, index + shape->count - 1);
    dio_point b = shape->points[index];
    dio_point c = point_at(shape, index + 1);
    if (dio_turn(a, b, c) <= 0) {
        return false;
    }
    for (uint32_t i = 0; i < shape->count; i++) {
        dio_point other = shape->points[i];
        if (dio_turn(a, b, other) >= 0 && dio_turn(b, c, other) >= 0 &&
            dio_turn(c, a, other) >= 0 && !same_point(other, a) && !same_point(other, b) &&
            !same_point(other, c)) {
            return false;
        }
    }
    return true;
}

// Clips the ear at `index`, and as many after it as fit in the same part.
static void clip_fan(dio_outlines *outlines, ring *shape, uint32_t index)
{
    dio_point part[DIO_MOST_OUTLINE_CORNERS] = {point_at(shape, index + shape->count - 1),
                                                shape->points[index]};
    uint32_t count = 2;
    bool goes_on = true;
    while (goes_on) {
        remove_point(shape, index);
        index %= shape->count;
        part[count++] = shape->points[index];
        dio_point next = point_at(shape, index + 1);
        goes_on = shape->count > 2 && count < DIO_MOST_OUTLINE_CORNERS &&
                  dio_turn(part[count - 2], part[count - 1], next) > 0 &&
                  dio_turn(next, part[0], part[1]) > 0 && is_ear(shape, index);
    }
    add_outline(outlines, part, count);
}

// Returns whether the parts cover the polygon.
static bool add_parts(dio_outlines *outlines, const dio_point *points, uint32_t count)
{
    uint32_t before = outlines->items.count;
    ring shape = clockwise_copy(points, count);
    uint32_t index = 0;
    for (uint32_t tries = count * TRIES_A_CORNER; shape.count > 2 && tries > 0; tries--) {
        index %= shape.count;
        if (turn_at(&shape, index) == 0) {
            remove_point(&shape, index);
        } else if (is_ear(&shape, index)) {
            clip_fan(outlines, &shape, index);
            // The corner before has changed, so it may have become an ear.
            index += shape.count - 1;
        } else {
            index++;
        }
    }
    free(shape.points);
    return shape.count <= 2 && outlines->items.count > before;
}

bool dio_outlines_add(dio_outlines *outlines, const dio_point *points, uint32_t count, bool closed,
                      dio_error *err)
{
    if (count > DIO_MOST_SHAPE_POINTS) {
        return dio_fail(err, "a shape has %u points, expected at most %d", count,
                        DIO_MOST_SHAPE_POINTS);
    }
    if (outlines->items.count + 2 * count > DIO_MOST_OUTLINES) {
        return dio_fail(err, "a level's shapes may have at most %d parts", DIO_MOST_OUTLINES);
    }
    if (!closed || crosses_itself(points, count) || !add_parts(outlines, points, count)) {
        add_lines(outlines, points, count, closed);
    }
    return true;
}

void dio_outlines_free(dio_outlines *outlines)
{
    free(outlines->items.items);
    free(outlines->corners.items);
    *outlines = (dio_outlines){0};
}
