// Convex polygons, and cutting them along lines.
#ifndef DIO_TERRAIN_POLYGON_H
#define DIO_TERRAIN_POLYGON_H

#include "terrain/block.h"

// Clockwise on the screen. Two corners make a line, and none nothing.
typedef struct dio_polygon {
    int count;
    dio_point corners[DIO_MOST_BLOCK_CORNERS];
} dio_polygon;

// From shares of a spread, wound either way. One with no area becomes a line, or nothing.
dio_polygon dio_polygon_on(dio_spread spread, const dio_point *shares, int count);

dio_polygon dio_polygon_of_bounds(dio_bounds bounds);
dio_bounds dio_polygon_bounds(const dio_polygon *polygon);
bool dio_polygon_is_box(const dio_polygon *polygon);

// Keeps what is to the right of the line from a to b, and what lies along it, and returns the rest.
// A polygon with no room for another corner is kept whole.
dio_polygon dio_polygon_cut(dio_polygon *polygon, dio_point a, dio_point b);

#endif
