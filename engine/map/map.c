#include "map/map.h"

#include <math.h>

const dio_tile *dio_map_shown_tile(const dio_map *map, const dio_tile *tile, double seconds)
{
    if (tile->steps.count == 0) {
        return tile;
    }
    const dio_tile_step *step = &map->steps.items[tile->steps.first];
    const dio_tile_step *last = step + tile->steps.count - 1;
    // The excess keeps a sum of ticks from falling just short of a step's end.
    double left = tile->lap_seconds > 0 ? fmod(seconds + 1e-7, tile->lap_seconds) : -1;
    for (; step < last && left >= step->seconds; step++) {
        left -= step->seconds;
    }
    const dio_tile *shown = dio_map_tile(map, step->id);
    return shown ? shown : tile;
}

static dio_point turned(dio_point edge, int sixths)
{
    static const double ROOT = 0.8660254037844386;
    const dio_point TURNS[] = {{1, 0}, {0.5, ROOT}, {-0.5, ROOT}, {-1, 0}};
    dio_point turn = TURNS[sixths];
    return (dio_point){edge.x * turn.x - edge.y * turn.y, edge.x * turn.y + edge.y * turn.x};
}

dio_spread dio_map_tile_spread(const dio_map *map, const dio_tile *tile, dio_cell cell)
{
    bool hexagonal = map->lattice.orientation == DIO_HEXAGONAL;
    bool transposed = !hexagonal && (cell & DIO_FLIP_DIAGONAL);
    dio_point size = transposed ? (dio_point){tile->size.y, tile->size.x} : tile->size;
    dio_point level = {cell & DIO_FLIP_X ? -size.x : size.x, 0};
    dio_point plumb = {0, cell & DIO_FLIP_Y ? -size.y : size.y};
    dio_spread spread = {.across = transposed ? plumb : level, .down = transposed ? level : plumb};
    if (hexagonal) {
        int sixths = (cell & DIO_FLIP_DIAGONAL ? 1 : 0) + (cell & DIO_TURN_120 ? 2 : 0);
        spread.across = turned(spread.across, sixths);
        spread.down = turned(spread.down, sixths);
    }
    // Every flip and turn is about the picture's middle.
    spread.corner = (dio_point){tile->offset.x + (size.x - spread.across.x - spread.down.x) / 2,
                                tile->offset.y - (size.y + spread.across.y + spread.down.y) / 2};
    return spread;
}

dio_spread dio_map_cell_spread(const dio_map *map, const dio_layer *layer, const dio_tile *tile,
                               int column, int row)
{
    dio_spread spread = dio_map_tile_spread(map, tile, dio_cells_get(&layer->cells, column, row));
    dio_bounds box = dio_lattice_box(&map->lattice, column, row);
    spread.corner.x += box.left + layer->offset.x;
    spread.corner.y += box.bottom + layer->offset.y;
    return spread;
}

// Fills in what goes without saying.
static dio_form settle(const dio_layer *layer, dio_form form, bool has_shapes)
{
    if (layer->parallax.x != 1 || layer->parallax.y != 1 || layer->repeat_x || layer->repeat_y) {
        return (dio_form){.above = form.above};
    }
    if (form.solid == DIO_UNSAID &&
        (has_shapes || form.has_solid_height || form.one_way == DIO_YES)) {
        form.solid = DIO_YES;
    }
    return form;
}

dio_form dio_layer_tile_form(const dio_layer *layer, const dio_tile *tile)
{
    return settle(layer, dio_form_within(layer->form, tile->form), tile->outlines.count > 0);
}

dio_form dio_layer_prop_form(const dio_map *map, const dio_layer *layer, const dio_prop *prop)
{
    const dio_tile *tile = dio_map_tile(map, prop->id);
    dio_form outer = tile ? dio_form_within(layer->form, tile->form) : layer->form;
    return settle(layer, dio_form_within(outer, prop->form), tile && tile->outlines.count > 0);
}

dio_slice dio_map_prop_outlines(const dio_map *map, const dio_prop *prop)
{
    const dio_tile *tile = dio_map_tile(map, prop->id);
    return prop->outlines.count == 0 && tile ? tile->outlines : prop->outlines;
}

dio_spread dio_layer_prop_spread(const dio_layer *layer, const dio_prop *prop)
{
    dio_spread spread = prop->spread;
    spread.corner.x += layer->offset.x;
    spread.corner.y += layer->offset.y;
    return spread;
}

dio_bounds dio_map_outline_bounds(const dio_map *map, dio_slice outlines, dio_spread spread)
{
    dio_bounds bounds = DIO_NO_BOUNDS;
    for (uint32_t i = 0; i < outlines.count; i++) {
        dio_outline outline = map->outlines.items.items[outlines.first + i];
        for (uint32_t k = 0; k < outline.corner_count; k++) {
            dio_point share = map->outlines.corners.items[outline.first_corner + k];
            bounds = dio_bounds_including(bounds, dio_spread_at(spread, share));
        }
    }
    return bounds;
}

static dio_area cells_reaching(const dio_map *map, const dio_layer *layer, dio_bounds bounds,
                               dio_bounds reach)
{
    bounds = (dio_bounds){bounds.left - reach.right, bounds.top - reach.bottom,
                          bounds.right + reach.left, bounds.bottom + reach.top};
    bounds = dio_bounds_shift(bounds, -layer->offset.x, -layer->offset.y);
    return dio_area_intersection(dio_lattice_range(&map->lattice, bounds),
                                 dio_cells_covered(&layer->cells));
}

dio_area dio_layer_cells_seen(const dio_map *map, const dio_layer *layer, dio_bounds bounds)
{
    return cells_reaching(map, layer, bounds, layer->overhang);
}

dio_area dio_layer_cells_felt(const dio_map *map, const dio_layer *layer, dio_bounds bounds)
{
    return cells_reaching(map, layer, bounds, layer->reach);
}
