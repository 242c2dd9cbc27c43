#include "map/stance.h"

#include "map/flights.h"

enum { WIDEST_OVERHANG = 16 }; // Cells from a crown or an arch to the foot that carries it.

typedef enum part { NOT_STACKED, CARRIED, FOOT } part;

// The cell that a standing thing rests on.
typedef struct footing {
    int column, row;
    bool is_foot; // Otherwise it is only the lowest of its column.
} footing;

static const dio_tile *tile_at(const dio_map *map, const dio_layer *layer, int column, int row)
{
    return dio_map_tile(map, dio_cells_get(&layer->cells, column, row));
}

static part part_at(const dio_map *map, const dio_layer *layer, int column, int row)
{
    const dio_tile *tile = tile_at(map, layer, column, row);
    if (!tile || tile->size.y > map->lattice.cell_height) {
        return NOT_STACKED;
    }
    dio_form form = dio_layer_tile_form(layer, tile);
    if (form.standing != DIO_YES || form.stairs != DIO_LEVEL) {
        return NOT_STACKED;
    }
    return form.solid == DIO_YES || form.foot == DIO_YES ? FOOT : CARRIED;
}

// The last row before a cut.
static int end_of_stack(int row)
{
    return row | (DIO_TALLEST_STACK - 1);
}

static footing descend(const dio_map *map, const dio_layer *layer, int column, int row, part here)
{
    for (int cut = end_of_stack(row); here == CARRIED; row++) {
        here = part_at(map, layer, column, row + 1);
        if (here == NOT_STACKED) {
            return (footing){column, row, false};
        }
        if (row == cut + DIO_TALLEST_STACK) {
            return (footing){column, cut, true};
        }
    }
    return (footing){column, row, true};
}

// The first foot that is met by going sideways from a column's lowest tile, and then down.
static footing look_aside(const dio_map *map, const dio_layer *layer, footing from, int way)
{
    for (int distance = 1; distance <= WIDEST_OVERHANG; distance++) {
        int column = from.column + way * distance;
        part here = part_at(map, layer, column, from.row);
        if (here == NOT_STACKED) {
            break;
        }
        footing below = descend(map, layer, column, from.row, here);
        if (below.is_foot) {
            return below;
        }
    }
    return from;
}

// Where two trees touch, a tile belongs with the one that it is next to in the tileset.
static bool continues_in_tileset(const dio_layer *layer, footing at, int way)
{
    dio_cell cell = dio_cells_get(&layer->cells, at.column, at.row);
    dio_cell next = cell + (dio_cell)(cell & DIO_FLIP_X ? -way : way);
    return dio_cells_get(&layer->cells, at.column + way, at.row) == next;
}

static footing find_footing(const dio_map *map, const dio_layer *layer, int column, int row)
{
    part here =
        map->lattice.orientation == DIO_ORTHOGONAL ? part_at(map, layer, column, row) : FOOT;
    footing lowest = descend(map, layer, column, row, here);
    if (lowest.is_foot) {
        return lowest;
    }
    footing left = look_aside(map, layer, lowest, -1);
    footing right = look_aside(map, layer, lowest, 1);
    if (!left.is_foot || !right.is_foot) {
        return left.is_foot ? left : right;
    }
    bool continues_left = continues_in_tileset(layer, lowest, -1);
    if (continues_left != continues_in_tileset(layer, lowest, 1)) {
        return continues_left ? left : right;
    }
    return column - left.column <= right.column - column ? left : right;
}

// A diamond's middle is the one line that has all of its far sides behind it, and none of its near.
static dio_stance stand_on(const dio_map *map, dio_bounds base, double z)
{
    bool square = map->lattice.orientation == DIO_ORTHOGONAL;
    return (dio_stance){DIO_UPRIGHT, (square ? base.bottom : (base.top + base.bottom) / 2) + z, z};
}

// Whoever is on a flight, or before it, is nearer than its far side, and whoever is behind is not.
static dio_stance stand_behind(dio_spread flight, double z)
{
    return (dio_stance){DIO_UPRIGHT, dio_spread_bounds(flight).top, z};
}

dio_stance dio_map_cell_stance(const dio_map *map, const dio_layer *layer, int column, int row)
{
    dio_form form = dio_layer_tile_form(layer, tile_at(map, layer, column, row));
    dio_posture posture = dio_form_posture(form);
    if (posture != DIO_UPRIGHT) {
        double middle =
            dio_lattice_box(&map->lattice, column, row).top + map->lattice.cell_height / 2.0;
        return (dio_stance){posture, middle + layer->offset.y + form.z, form.z};
    }
    if (form.stairs != DIO_LEVEL) {
        dio_area cells = dio_flight_cells(layer, column, row);
        return stand_behind(dio_flight_of_cells(map, layer, cells, form), form.z);
    }
    footing foot = find_footing(map, layer, column, row);
    const dio_tile *tile = tile_at(map, layer, foot.column, foot.row);
    dio_bounds base = dio_lattice_box(&map->lattice, foot.column, foot.row);
    base = dio_bounds_shift(base, layer->offset.x, layer->offset.y);
    if (tile->outlines.count > 0) {
        dio_spread spread = dio_map_cell_spread(map, layer, tile, foot.column, foot.row);
        base = dio_map_outline_bounds(map, tile->outlines, spread);
    }
    return stand_on(map, base, layer->form.z + tile->form.z);
}

bool dio_map_cell_is_carried(const dio_map *map, const dio_layer *layer, int column, int row)
{
    return map->lattice.orientation == DIO_ORTHOGONAL && row != end_of_stack(row) &&
           part_at(map, layer, column, row) == CARRIED &&
           part_at(map, layer, column, row + 1) != NOT_STACKED;
}

dio_stance dio_map_prop_stance(const dio_map *map, const dio_layer *layer, const dio_prop *prop)
{
    dio_form form = dio_layer_prop_form(map, layer, prop);
    dio_posture posture = dio_form_posture(form);
    dio_spread spread = dio_layer_prop_spread(layer, prop);
    dio_slice outlines = dio_map_prop_outlines(map, prop);
    if (posture == DIO_UPRIGHT && form.stairs != DIO_LEVEL) {
        return stand_behind(dio_flight_of_prop(map, layer, prop), form.z);
    }
    if (posture == DIO_UPRIGHT && outlines.count > 0) {
        return stand_on(map, dio_map_outline_bounds(map, outlines, spread), form.z);
    }
    return (dio_stance){posture, dio_spread_bounds(spread).bottom + form.z, form.z};
}
