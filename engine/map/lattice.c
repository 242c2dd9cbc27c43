#include "map/lattice.h"

#include <math.h>

// Beyond any cell, and small enough that sums of two stay within an int.
static const double FARTHEST_INDEX = 1 << 28;

// A staggered or hexagonal map's measures, rounded as Tiled rounds them.
typedef struct honeycomb {
    dio_point size; // Of a cell's box.
    dio_point step; // From one column, and one row, to the next.
    dio_point tip;  // From a box's corner to where the cell meets each of its sides.
} honeycomb;

static honeycomb measure(const dio_lattice *lattice)
{
    int width = lattice->cell_width & ~1;
    int height = lattice->cell_height & ~1;
    int side = lattice->orientation == DIO_HEXAGONAL ? lattice->hex_side : 0;
    dio_point tip = {floor(fmax(width - (lattice->stagger_x ? side : 0), 0) / 2),
                     floor(fmax(height - (lattice->stagger_x ? 0 : side), 0) / 2)};
    dio_point step =
        lattice->stagger_x ? (dio_point){tip.x + side, height} : (dio_point){width, tip.y + side};
    return (honeycomb){{width, height}, step, tip};
}

static bool is_honeycomb(const dio_lattice *lattice)
{
    return lattice->orientation == DIO_STAGGERED || lattice->orientation == DIO_HEXAGONAL;
}

static dio_bounds box_at(double left, double top, double width, double height)
{
    return (dio_bounds){left, top, left + width, top + height};
}

dio_bounds dio_lattice_box(const dio_lattice *lattice, int column, int row)
{
    double width = lattice->cell_width;
    double height = lattice->cell_height;
    if (lattice->orientation == DIO_ORTHOGONAL) {
        return box_at(column * width, row * height, width, height);
    }
    if (lattice->orientation == DIO_ISOMETRIC) {
        return box_at((column - row + lattice->isometric_rows - 1) * width / 2,
                      (column + row) * height / 2, width, height);
    }
    honeycomb comb = measure(lattice);
    bool shifted = ((lattice->stagger_x ? column : row) & 1) != lattice->stagger_even;
    return box_at(column * comb.step.x + (shifted && !lattice->stagger_x ? comb.size.x / 2 : 0),
                  row * comb.step.y + (shifted && lattice->stagger_x ? comb.size.y / 2 : 0),
                  comb.size.x, comb.size.y);
}

static dio_bounds honeycomb_bounds(const dio_lattice *lattice, dio_area cells)
{
    honeycomb comb = measure(lattice);
    dio_point extra = lattice->stagger_x
                          ? (dio_point){comb.tip.x, cells.width > 1 ? comb.size.y / 2 : 0}
                          : (dio_point){cells.height > 1 ? comb.size.x / 2 : 0, comb.tip.y};
    return box_at(cells.x * comb.step.x, cells.y * comb.step.y, cells.width * comb.step.x + extra.x,
                  cells.height * comb.step.y + extra.y);
}

dio_bounds dio_lattice_bounds(const dio_lattice *lattice, dio_area cells)
{
    if (is_honeycomb(lattice)) {
        return honeycomb_bounds(lattice, cells);
    }
    int right = cells.x + cells.width - 1;
    int bottom = cells.y + cells.height - 1;
    return (dio_bounds){dio_lattice_box(lattice, cells.x, bottom).left,
                        dio_lattice_box(lattice, cells.x, cells.y).top,
                        dio_lattice_box(lattice, right, cells.y).right,
                        dio_lattice_box(lattice, right, bottom).bottom};
}

static int index_at(double position)
{
    return (int)floor(fmin(fmax(position, -FARTHEST_INDEX), FARTHEST_INDEX));
}

// From the first index at or past one place to the last at or before another.
static dio_area between(double left, double top, double right, double bottom)
{
    int column = -index_at(-left);
    int row = -index_at(-top);
    int columns = index_at(right) - column + 1;
    int rows = index_at(bottom) - row + 1;
    return (dio_area){column, row, columns > 0 ? columns : 0, rows > 0 ? rows : 0};
}

// The column and row of a point on an isometric map, with their fractions.
static dio_point unskew(const dio_lattice *lattice, double x, double y)
{
    double across = x / lattice->cell_width - lattice->isometric_rows / 2.0;
    double down = y / lattice->cell_height;
    return (dio_point){down + across, down - across};
}

dio_area dio_lattice_range(const dio_lattice *lattice, dio_bounds bounds)
{
    double width = lattice->cell_width;
    double height = lattice->cell_height;
    if (lattice->orientation == DIO_ORTHOGONAL) {
        return between(bounds.left / width - 1, bounds.top / height - 1, bounds.right / width,
                       bounds.bottom / height);
    }
    if (lattice->orientation == DIO_ISOMETRIC) {
        // A box's corners reach half a cell beyond its diamond.
        return between(unskew(lattice, bounds.left, bounds.top).x - 1.5,
                       unskew(lattice, bounds.right, bounds.top).y - 1.5,
                       unskew(lattice, bounds.right, bounds.bottom).x + 0.5,
                       unskew(lattice, bounds.left, bounds.bottom).y + 0.5);
    }
    honeycomb comb = measure(lattice);
    return between((bounds.left - comb.size.x * (lattice->stagger_x ? 1 : 1.5)) / comb.step.x,
                   (bounds.top - comb.size.y * (lattice->stagger_x ? 1.5 : 1)) / comb.step.y,
                   bounds.right / comb.step.x, bounds.bottom / comb.step.y);
}

// How far a point is beyond the cell's nearest edge: negative inside.
static double distance_outside(const dio_lattice *lattice, int column, int row, dio_point point)
{
    dio_point corners[6];
    int count = dio_lattice_outline(lattice, column, row, corners);
    double farthest = -HUGE_VAL;
    for (int i = 0; i < count; i++) {
        dio_point a = corners[i];
        dio_point b = corners[(i + 1) % count];
        double length = sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
        farthest = fmax(farthest, -dio_turn(a, b, point) / length);
    }
    return farthest;
}

void dio_lattice_cell_at(const dio_lattice *lattice, dio_point point, int *column, int *row)
{
    dio_point place =
        lattice->orientation == DIO_ISOMETRIC
            ? unskew(lattice, point.x, point.y)
            : (dio_point){point.x / lattice->cell_width, point.y / lattice->cell_height};
    *column = index_at(place.x);
    *row = index_at(place.y);
    if (!is_honeycomb(lattice)) {
        return;
    }
    dio_area near = dio_lattice_range(lattice, dio_bounds_including(DIO_NO_BOUNDS, point));
    double nearest = HUGE_VAL;
    for (int y = near.y; y < near.y + near.height; y++) {
        for (int x = near.x; x < near.x + near.width; x++) {
            double distance = distance_outside(lattice, x, y, point);
            if (distance < nearest) {
                nearest = distance;
                *column = x;
                *row = y;
            }
        }
    }
}

// Every cell is its box with the corners cut off by `tip`. Corners that coincide count once.
int dio_lattice_outline(const dio_lattice *lattice, int column, int row, dio_point corners[6])
{
    dio_bounds box = dio_lattice_box(lattice, column, row);
    dio_point tip = {0, 0};
    if (lattice->orientation == DIO_ISOMETRIC) {
        tip = (dio_point){lattice->cell_width / 2.0, lattice->cell_height / 2.0};
    } else if (is_honeycomb(lattice)) {
        tip = measure(lattice).tip;
    }
    const dio_point octagon[8] = {
        {box.left + tip.x, box.top},     {box.right - tip.x, box.top},
        {box.right, box.top + tip.y},    {box.right, box.bottom - tip.y},
        {box.right - tip.x, box.bottom}, {box.left + tip.x, box.bottom},
        {box.left, box.bottom - tip.y},  {box.left, box.top + tip.y},
    };
    int count = 0;
    for (int i = 0; i < 8 && count < 6; i++) {
        dio_point next = octagon[(i + 1) % 8];
        if (octagon[i].x != next.x || octagon[i].y != next.y) {
            corners[count++] = octagon[i];
        }
    }
    return count;
}
