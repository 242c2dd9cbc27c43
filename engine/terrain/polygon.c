#include "terrain/polygon.h"

#include <math.h>

// A corner this near a line, in pixels, is on it. So cutting leaves no slivers.
static const double NEGLIGIBLE = 1e-6;

// The two ends of a polygon that has no area.
static dio_polygon as_line(const dio_polygon *flat)
{
    dio_point first = flat->corners[0];
    dio_point last = first;
    for (int i = 1; i < flat->count; i++) {
        dio_point corner = flat->corners[i];
        if (corner.x < first.x || (corner.x == first.x && corner.y < first.y)) {
            first = corner;
        } else if (corner.x > last.x || (corner.x == last.x && corner.y > last.y)) {
            last = corner;
        }
    }
    return (dio_polygon){first.x == last.x && first.y == last.y ? 0 : 2, {first, last}};
}

dio_polygon dio_polygon_on(dio_spread spread, const dio_point *shares, int count)
{
    dio_polygon polygon = {.count = count};
    double area = 0;
    for (int i = 0; i < count; i++) {
        polygon.corners[i] = dio_spread_at(spread, shares[i]);
        area +=
            i < 2 ? 0 : dio_turn(polygon.corners[0], polygon.corners[i - 1], polygon.corners[i]);
    }
    if (fabs(area) < NEGLIGIBLE) {
        return as_line(&polygon);
    }
    for (int i = 0; area < 0 && i < count; i++) {
        polygon.corners[i] = dio_spread_at(spread, shares[count - 1 - i]);
    }
    return polygon;
}

dio_polygon dio_polygon_of_bounds(dio_bounds bounds)
{
    return (dio_polygon){4,
                         {{bounds.left, bounds.top},
                          {bounds.right, bounds.top},
                          {bounds.right, bounds.bottom},
                          {bounds.left, bounds.bottom}}};
}

dio_bounds dio_polygon_bounds(const dio_polygon *polygon)
{
    dio_bounds bounds = DIO_NO_BOUNDS;
    for (int i = 0; i < polygon->count; i++) {
        bounds = dio_bounds_including(bounds, polygon->corners[i]);
    }
    return bounds;
}

bool dio_polygon_is_box(const dio_polygon *polygon)
{
    for (int i = 0; i < polygon->count; i++) {
        dio_point a = polygon->corners[i];
        dio_point b = polygon->corners[(i + 1) % polygon->count];
        if (a.x != b.x && a.y != b.y) {
            return false;
        }
    }
    return polygon->count >= 4;
}

// Where an edge meets the line. One that is level or plumb is met exactly, so boxes stay boxes.
static dio_point crossing(dio_point from, dio_point to, double share, dio_point a, dio_point b)
{
    return (dio_point){a.x == b.x ? a.x : from.x + (to.x - from.x) * share,
                       a.y == b.y ? a.y : from.y + (to.y - from.y) * share};
}

static void add_corner(dio_polygon *polygon, dio_point corner)
{
    if (polygon->count < DIO_MOST_BLOCK_CORNERS) {
        polygon->corners[polygon->count++] = corner;
    }
}

dio_polygon dio_polygon_cut(dio_polygon *polygon, dio_point a, dio_point b)
{
    const dio_polygon whole = *polygon;
    double margin = NEGLIGIBLE * (fabs(b.x - a.x) + fabs(b.y - a.y));
    double sides[DIO_MOST_BLOCK_CORNERS];
    bool any_kept = false;
    bool any_lost = false;
    for (int i = 0; i < whole.count; i++) {
        double side = dio_turn(a, b, whole.corners[i]);
        sides[i] = fabs(side) > margin ? side : 0;
        any_kept |= sides[i] > 0;
        any_lost |= sides[i] < 0;
    }
    dio_polygon rest = {0};
    if (!any_lost || (any_kept && whole.count == DIO_MOST_BLOCK_CORNERS)) {
        return rest;
    }
    polygon->count = 0;
    if (!any_kept) {
        return whole;
    }
    for (int i = 0; i < whole.count; i++) {
        int next = (i + 1) % whole.count;
        if (sides[i] >= 0) {
            add_corner(polygon, whole.corners[i]);
        }
        if (sides[i] <= 0) {
            add_corner(&rest, whole.corners[i]);
        }
        // A line has only the one edge.
        if (sides[i] * sides[next] < 0 && (whole.count > 2 || i == 0)) {
            dio_point met = crossing(whole.corners[i], whole.corners[next],
                                     sides[i] / (sides[i] - sides[next]), a, b);
            add_corner(polygon, met);
            add_corner(&rest, met);
        }
    }
    return rest;
}
