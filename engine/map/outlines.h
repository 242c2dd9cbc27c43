// Collision shapes, cut into convex parts.
#ifndef DIO_MAP_OUTLINES_H
#define DIO_MAP_OUTLINES_H

#include "base/error.h"
#include "base/geometry.h"
#include "base/memory.h"

enum {
    DIO_MOST_SHAPE_POINTS = 4096,
    DIO_MOST_OUTLINE_CORNERS = 16,
    DIO_MOST_OUTLINES = 1 << 22,
};

// A convex polygon, or with two corners, a line.
typedef struct dio_outline {
    uint32_t first_corner, corner_count;
} dio_outline;

// {0} is empty.
typedef struct dio_outlines {
    DIO_ARRAY(dio_outline) items;
    DIO_ARRAY(dio_point) corners;
} dio_outlines;

// Appends the parts of a polygon, wound either way, or of an open line through the points. A
// polygon that crosses itself keeps its edges as lines.
bool dio_outlines_add(dio_outlines *outlines, const dio_point *points, uint32_t count, bool closed,
                      dio_error *err);

void dio_outlines_free(dio_outlines *outlines);

#endif
