#include "map/flights.h"

#include <math.h>

enum { SIDE_BITS = 7, SIDE_MASK = DIO_WIDEST_FLIGHT - 1, WINDOW = 2 * DIO_WIDEST_FLIGHT + 3 };

static const dio_cell LABELLED = 1U << 31;

typedef struct spot {
    int column, row;
} spot;

// A flood fill. `seen` is a square around the first cell, wide enough for any flight that fits.
typedef struct flood {
    DIO_ARRAY(spot) found;
    dio_area cells;
    spot start;
    uint8_t seen[WINDOW * WINDOW / 8 + 1];
} flood;

static dio_form form_at(const dio_map *map, const dio_layer *layer, int column, int row)
{
    const dio_tile *tile = dio_map_tile(map, dio_cells_get(&layer->cells, column, row));
    return tile ? dio_layer_tile_form(layer, tile) : (dio_form){0};
}

static bool climb_alike(dio_form a, dio_form b)
{
    return a.stairs == b.stairs && a.z == b.z && a.rise == b.rise && a.steps == b.steps;
}

static bool first_sight(flood *fill, spot at)
{
    int bit = (at.row - fill->start.row + WINDOW / 2) * WINDOW + at.column - fill->start.column +
              WINDOW / 2;
    bool seen = fill->seen[bit / 8] >> bit % 8 & 1;
    fill->seen[bit / 8] |= (uint8_t)(1 << bit % 8);
    return !seen;
}

// Corners count as touching, since stairs that climb sideways are drawn on a slant.
static bool spread_out(const dio_map *map, const dio_layer *layer, flood *fill, dio_form form)
{
    first_sight(fill, fill->start);
    DIO_PUSH(fill->found, fill->start);
    for (uint32_t i = 0; i < fill->found.count; i++) {
        spot from = fill->found.items[i];
        fill->cells = dio_area_union(fill->cells, (dio_area){from.column, from.row, 1, 1});
        if (fill->cells.width > DIO_WIDEST_FLIGHT || fill->cells.height > DIO_WIDEST_FLIGHT) {
            return false;
        }
        for (int k = 0; k < 9; k++) {
            spot to = {from.column + k % 3 - 1, from.row + k / 3 - 1};
            if (first_sight(fill, to) &&
                climb_alike(form, form_at(map, layer, to.column, to.row))) {
                DIO_PUSH(fill->found, to);
            }
        }
    }
    return true;
}

static dio_cell label_for(dio_area cells, spot at)
{
    int left = at.column - cells.x;
    int top = at.row - cells.y;
    return LABELLED | (dio_cell)(left | top << SIDE_BITS | (cells.width - 1) << 2 * SIDE_BITS |
                                 (cells.height - 1) << 3 * SIDE_BITS);
}

bool dio_flight_label(const dio_map *map, dio_layer *layer, int column, int row, dio_area *cells,
                      dio_error *err)
{
    dio_form form = form_at(map, layer, column, row);
    *cells = (dio_area){0};
    if (form.stairs == DIO_LEVEL) {
        return true;
    }
    flood fill = {.start = {column, row}};
    bool labelled = spread_out(map, layer, &fill, form) ||
                    dio_fail(err, "the flight of stairs at column %d, row %d is over %d cells long",
                             column, row, DIO_WIDEST_FLIGHT);
    for (uint32_t i = 0; labelled && i < fill.found.count; i++) {
        spot at = fill.found.items[i];
        dio_cell label = label_for(fill.cells, at);
        labelled = dio_cells_write(&layer->flights, at.column, at.row, &label, 1, err);
    }
    free(fill.found.items);
    *cells = fill.cells;
    return labelled;
}

dio_area dio_flight_cells(const dio_layer *layer, int column, int row)
{
    dio_cell label = dio_cells_get(&layer->flights, column, row);
    if (!label) {
        return (dio_area){0};
    }
    return (dio_area){column - (int)(label & SIDE_MASK),
                      row - (int)(label >> SIDE_BITS & SIDE_MASK),
                      (int)(label >> 2 * SIDE_BITS & SIDE_MASK) + 1,
                      (int)(label >> 3 * SIDE_BITS & SIDE_MASK) + 1};
}

static dio_point reversed(dio_point edge)
{
    return (dio_point){-edge.x, -edge.y};
}

// Turns a base whose edges run east and south so that its second edge runs uphill.
static dio_spread face_uphill(dio_spread base, dio_climb climb)
{
    switch (climb) {
    case DIO_NORTH:
        return (dio_spread){dio_spread_at(base, (dio_point){0, 1}), base.across,
                            reversed(base.down)};
    case DIO_EAST:
        return (dio_spread){base.corner, base.down, base.across};
    case DIO_WEST:
        return (dio_spread){dio_spread_at(base, (dio_point){1, 0}), base.down,
                            reversed(base.across)};
    default:
        return base;
    }
}

// The picture's top edge is the flight's far side, seen at its greatest height unless it climbs
// towards the viewer. Stairs that are drawn as steep as the cliff they are cut into would cover no
// ground, so their base reaches a little way out from it.
static dio_spread under_picture(dio_bounds picture, dio_form form)
{
    bool towards_viewer = form.stairs == DIO_SOUTH;
    double far = picture.top + form.z + (towards_viewer ? 0 : form.rise);
    double near = picture.bottom + form.z + (towards_viewer ? form.rise : 0);
    dio_spread base = {{picture.left, far},
                       {picture.right - picture.left, 0},
                       {0, fmax(near - far, form.rise / 2)}};
    return face_uphill(base, form.stairs);
}

// `cells` counts columns and rows from `origin`.
static dio_spread isometric_base(const dio_map *map, dio_point origin, dio_bounds cells,
                                 dio_form form)
{
    dio_point half = {map->lattice.cell_width / 2.0, map->lattice.cell_height / 2.0};
    dio_point size = {cells.right - cells.left, cells.bottom - cells.top};
    dio_spread base = {{origin.x + (cells.left - cells.top) * half.x,
                        origin.y + (cells.left + cells.top) * half.y + form.z},
                       {size.x * half.x, size.x * half.y},
                       {-size.y * half.x, size.y * half.y}};
    return face_uphill(base, form.stairs);
}

dio_spread dio_flight_of_cells(const dio_map *map, const dio_layer *layer, dio_area cells,
                               dio_form form)
{
    if (map->lattice.orientation != DIO_ISOMETRIC) {
        dio_bounds picture = dio_lattice_bounds(&map->lattice, cells);
        return under_picture(dio_bounds_shift(picture, layer->offset.x, layer->offset.y), form);
    }
    dio_bounds box = dio_lattice_box(&map->lattice, cells.x, cells.y);
    dio_point origin = {(box.left + box.right) / 2 + layer->offset.x, box.top + layer->offset.y};
    return isometric_base(map, origin, (dio_bounds){0, 0, cells.width, cells.height}, form);
}

// Maps a picture's pixels to an isometric map's columns and rows.
static dio_point unskewed(const dio_lattice *lattice, dio_point point)
{
    double across = point.x / lattice->cell_width;
    double down = point.y / lattice->cell_height;
    return (dio_point){down + across, down - across};
}

dio_spread dio_flight_of_prop(const dio_map *map, const dio_layer *layer, const dio_prop *prop)
{
    const dio_lattice *lattice = &map->lattice;
    dio_form form = dio_layer_prop_form(map, layer, prop);
    dio_spread spread = dio_layer_prop_spread(layer, prop);
    if (lattice->orientation == DIO_ISOMETRIC) {
        spread = (dio_spread){unskewed(lattice, spread.corner), unskewed(lattice, spread.across),
                              unskewed(lattice, spread.down)};
    }
    dio_bounds bounds = prop->outlines.count ? dio_map_outline_bounds(map, prop->outlines, spread)
                                             : dio_spread_bounds(spread);
    return lattice->orientation == DIO_ISOMETRIC
               ? isometric_base(map, (dio_point){0, 0}, bounds, form)
               : under_picture(bounds, form);
}
