// The cells of a layer that a camera may see, in Tiled's drawing order. In every orientation that
// is line after line of evenly spaced cells, in which every other line is alike.
#ifndef DIO_SCENE_SCAN_H
#define DIO_SCENE_SCAN_H

#include "map/map.h"
#include "scene/stage.h"

typedef struct dio_spot {
    int column, row;
} dio_spot;

typedef struct dio_scan {
    // Above 1 when cells are too small to see. Each then stands for a square of this many a side,
    // and the columns and rows here count those squares.
    int stride;
    dio_area cells; // Any spot outside these is to be passed over.
    int line_count, line_length;
    dio_spot first[2];    // Of lines 0 and 1.
    dio_spot along, down; // To the next in a line, and to the next line but one.
    dio_point first_foot[2], foot_along, foot_down; // The same, for the bottom left of its box.
} dio_scan;

// `seen` is what the camera sees, in the layer's own pixels. With nothing there, it has no lines.
dio_scan dio_scan_layer(const dio_map *map, const dio_layer *layer, dio_bounds seen,
                        const dio_camera *camera);

// The part of one of the rows of `cells` that the lines pass through.
dio_area dio_scan_row(const dio_scan *scan, int row);

static inline dio_spot dio_scan_spot(const dio_scan *scan, int line, int place)
{
    dio_spot first = scan->first[line % 2];
    return (dio_spot){first.column + line / 2 * scan->down.column + place * scan->along.column,
                      first.row + line / 2 * scan->down.row + place * scan->along.row};
}

static inline dio_point dio_scan_foot(const dio_scan *scan, int line, int place)
{
    dio_point first = scan->first_foot[line % 2];
    int pairs = line / 2;
    return (dio_point){first.x + pairs * scan->foot_down.x + place * scan->foot_along.x,
                       first.y + pairs * scan->foot_down.y + place * scan->foot_along.y};
}

static inline dio_cell dio_scan_cell(const dio_scan *scan, const dio_layer *layer, dio_spot spot)
{
    return dio_area_holds(scan->cells, spot.column, spot.row)
               ? dio_cells_get(&layer->cells, spot.column * scan->stride, spot.row * scan->stride)
               : 0;
}

#endif
