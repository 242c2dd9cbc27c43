#include "scene/scan.h"

#include <math.h>

enum {
    ALWAYS_DRAWN = 1 << 18, // This many cells in view are each drawn, however small.
    MOST_REACHING = 1 << 22 // With those out of view whose pictures may reach into it.
};

static int floor_divide(int value, int by)
{
    return (value - (value < 0 ? by - 1 : 0)) / by;
}

static dio_area thin_out(dio_area cells, int stride)
{
    int left = -floor_divide(-cells.x, stride);
    int top = -floor_divide(-cells.y, stride);
    return (dio_area){left, top, floor_divide(cells.x + cells.width - 1, stride) - left + 1,
                      floor_divide(cells.y + cells.height - 1, stride) - top + 1};
}

static void plan_rectangles(dio_scan *scan, const dio_lattice *lattice)
{
    dio_area cells = scan->cells;
    bool leftwards = lattice->orientation == DIO_ORTHOGONAL && lattice->draws_leftwards;
    bool upwards = lattice->orientation == DIO_ORTHOGONAL && lattice->draws_upwards;
    dio_spot first = {cells.x + (leftwards ? cells.width - 1 : 0),
                      cells.y + (upwards ? cells.height - 1 : 0)};
    scan->line_count = cells.height;
    scan->line_length = cells.width;
    scan->first[0] = first;
    scan->first[1] = (dio_spot){first.column, first.row + (upwards ? -1 : 1)};
    scan->along = (dio_spot){leftwards ? -1 : 1, 0};
    scan->down = (dio_spot){0, upwards ? -2 : 2};
}

// A row is two lines: its higher cells, and then those that are shifted down.
static void plan_staggered_columns(dio_scan *scan, const dio_lattice *lattice)
{
    dio_area cells = scan->cells;
    bool starts_shifted = (cells.x % 2 == 0) == lattice->stagger_even;
    scan->line_count = cells.height * 2;
    scan->line_length = (cells.width + 1) / 2;
    scan->first[0] = (dio_spot){cells.x + starts_shifted, cells.y};
    scan->first[1] = (dio_spot){cells.x + !starts_shifted, cells.y};
    scan->along = (dio_spot){2, 0};
    scan->down = (dio_spot){0, 1};
}

// Along a line, column + row stays the same and column - row grows by two.
static void plan_diamonds(dio_scan *scan, const dio_lattice *lattice, dio_bounds bounds)
{
    dio_bounds origin = dio_lattice_box(lattice, 0, 0);
    dio_bounds next = dio_lattice_box(lattice, 2, 0);
    dio_point half = {(next.left - origin.left) / 2, (next.top - origin.top) / 2};
    int least_sum = (int)ceil((bounds.top - origin.bottom) / half.y);
    int most_sum = (int)floor((bounds.bottom - origin.top) / half.y);
    int least_difference = (int)ceil((bounds.left - origin.right) / half.x);
    int most_difference = (int)floor((bounds.right - origin.left) / half.x);
    scan->line_count = most_sum - least_sum + 1;
    scan->line_length = (most_difference - least_difference) / 2 + 1;
    for (int line = 0; line < 2; line++) {
        int column = floor_divide(least_sum + line + least_difference + 1, 2);
        scan->first[line] = (dio_spot){column, least_sum + line - column};
    }
    scan->along = (dio_spot){1, -1};
    scan->down = (dio_spot){1, 1};
}

// A thinned layer is the same lattice, enlarged about this point.
static dio_point pivot_of(const dio_lattice *lattice)
{
    dio_bounds box = dio_lattice_box(lattice, 0, 0);
    return (dio_point){box.left, box.top};
}

static dio_scan plan(const dio_lattice *lattice, dio_area covered, dio_bounds seen,
                     dio_bounds overhang, int stride)
{
    dio_scan scan = {.stride = stride, .cells = thin_out(covered, stride)};
    if (scan.cells.width <= 0 || scan.cells.height <= 0) {
        return scan;
    }
    dio_point pivot = pivot_of(lattice);
    dio_bounds all = dio_lattice_bounds(lattice, scan.cells);
    dio_bounds bounds = {
        fmax(all.left, pivot.x + (seen.left - pivot.x) / stride - overhang.right),
        fmax(all.top, pivot.y + (seen.top - pivot.y) / stride - overhang.bottom),
        fmin(all.right, pivot.x + (seen.right - pivot.x) / stride + overhang.left),
        fmin(all.bottom, pivot.y + (seen.bottom - pivot.y) / stride + overhang.top),
    };
    if (bounds.left >= bounds.right || bounds.top >= bounds.bottom) {
        return scan;
    }
    scan.cells = dio_area_intersection(scan.cells, dio_lattice_range(lattice, bounds));
    if (scan.cells.width == 0 || scan.cells.height == 0) {
        return scan;
    }
    if (lattice->orientation == DIO_ISOMETRIC) {
        plan_diamonds(&scan, lattice, bounds);
    } else if (lattice->orientation != DIO_ORTHOGONAL && lattice->stagger_x) {
        plan_staggered_columns(&scan, lattice);
    } else {
        plan_rectangles(&scan, lattice);
    }
    return scan;
}

static dio_point foot_of(const dio_scan *scan, const dio_lattice *lattice, int line, int place)
{
    dio_spot spot = dio_scan_spot(scan, line, place);
    dio_bounds box = dio_lattice_box(lattice, spot.column, spot.row);
    dio_point pivot = pivot_of(lattice);
    return (dio_point){pivot.x + (box.left - pivot.x) * scan->stride,
                       pivot.y + (box.bottom - pivot.y) * scan->stride};
}

static void find_feet(dio_scan *scan, const dio_lattice *lattice)
{
    dio_point first = foot_of(scan, lattice, 0, 0);
    dio_point along = foot_of(scan, lattice, 0, 1);
    dio_point down = foot_of(scan, lattice, 2, 0);
    scan->first_foot[0] = first;
    scan->first_foot[1] = foot_of(scan, lattice, 1, 0);
    scan->foot_along = (dio_point){along.x - first.x, along.y - first.y};
    scan->foot_down = (dio_point){down.x - first.x, down.y - first.y};
}

static double length_of(dio_scan scan)
{
    return (double)scan.line_count * scan.line_length;
}

// Only zooming out thins a layer, and then to cells of about two pixels.
static double most_in_view(const dio_camera *camera)
{
    double pixels = (double)camera->viewport.width * camera->viewport.height;
    return camera->zoom >= 1 ? INFINITY : fmax(ALWAYS_DRAWN, pixels / 3);
}

dio_scan dio_scan_layer(const dio_map *map, const dio_layer *layer, dio_bounds seen,
                        const dio_camera *camera)
{
    const dio_lattice *lattice = &map->lattice;
    dio_area covered = dio_cells_covered(&layer->cells);
    for (int stride = 1;; stride *= 2) {
        double in_view = length_of(plan(lattice, covered, seen, (dio_bounds){0}, stride));
        dio_scan scan = plan(lattice, covered, seen, layer->overhang, stride);
        if (in_view <= most_in_view(camera) && length_of(scan) <= in_view + MOST_REACHING) {
            find_feet(&scan, lattice);
            return scan;
        }
    }
}

dio_area dio_scan_row(const dio_scan *scan, int row)
{
    dio_area whole = {scan->cells.x, row, scan->cells.width, 1};
    if (scan->along.row == 0) {
        return whole;
    }
    dio_spot a = scan->first[0];
    dio_spot b = scan->first[1];
    int least_difference =
        a.column - a.row < b.column - b.row ? a.column - a.row : b.column - b.row;
    dio_area by_sum = {a.column + a.row - row, row, scan->line_count, 1};
    dio_area by_difference = {least_difference + row, row, scan->line_length * 2, 1};
    return dio_area_intersection(whole, dio_area_intersection(by_sum, by_difference));
}
