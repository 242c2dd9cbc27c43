#include "terrain/quarry.h"

#include <math.h>

#include "base/slots.h"
#include "map/flights.h"
#include "map/stance.h"

static const dio_point WHOLE[4] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
static const dio_spread AS_GIVEN = {{0, 0}, {1, 0}, {0, 1}};

typedef struct flight {
    dio_area cells;
    dio_form form;
} flight;

typedef struct digging {
    const dio_map *map;
    const dio_layer *layer;
    dio_bounds bounds;
    dio_block origin; // Says what is being dug.
    DIO_ARRAY(flight) flights;
    dio_roughs *out;
} digging;

static void add(const digging *dig, dio_rough rough, dio_polygon footprint)
{
    dio_bounds bounds = dio_polygon_bounds(&footprint);
    if (!dio_bounds_touch(bounds, dig->bounds)) {
        return;
    }
    if (bounds.left < dig->bounds.left || bounds.top < dig->bounds.top ||
        bounds.right > dig->bounds.right || bounds.bottom > dig->bounds.bottom) {
        dio_polygon edges = dio_polygon_of_bounds(dig->bounds);
        for (int i = 0; i < 4; i++) {
            dio_polygon_cut(&footprint, edges.corners[i], edges.corners[(i + 1) % 4]);
        }
    }
    if (footprint.count > (rough.block.is_floor ? 2 : 1)) {
        rough.footprint = footprint;
        rough.block.bounds = dio_polygon_bounds(&footprint);
        DIO_PUSH(*dig->out, rough);
    }
}

static dio_rough prism(const digging *dig, double bottom, double top, bool is_floor)
{
    dio_rough rough = {.block = dig->origin};
    rough.block.is_floor = is_floor;
    rough.block.bottom = bottom;
    rough.block.top = rough.block.base = top;
    return rough;
}

static dio_rough floor_of(const digging *dig, dio_form form)
{
    return prism(dig, form.filled == DIO_YES ? 0 : form.z, form.z, true);
}

static double line_of(const digging *dig)
{
    dio_block from = dig->origin;
    return from.prop == DIO_NONE
               ? dio_map_cell_stance(dig->map, dig->layer, from.column, from.row).y
               : dio_map_prop_stance(dig->map, dig->layer, &dig->layer->props.items[from.prop]).y;
}

static dio_rough solid_of(const digging *dig, dio_form form)
{
    bool has_top = form.has_solid_height && form.solid_height > 0;
    dio_rough rough = prism(dig, form.z, has_top ? form.z + form.solid_height : DIO_SKY, false);
    rough.block.shallow = form.has_solid_height && !has_top;
    rough.block.one_way = form.one_way == DIO_YES;
    rough.block.upright = has_top && dio_form_posture(form) == DIO_UPRIGHT;
    rough.block.line = rough.block.upright ? line_of(dig) : 0;
    return rough;
}

// From where a thing is drawn to where it is.
static dio_spread lowered(dio_spread spread, dio_form form)
{
    spread.corner.y += form.z;
    return spread;
}

static void add_outlines(const digging *dig, dio_rough rough, dio_slice slice, dio_spread spread)
{
    const dio_outlines *all = &dig->map->outlines;
    for (uint32_t i = 0; i < slice.count; i++) {
        dio_outline outline = all->items.items[slice.first + i];
        const dio_point *shares = &all->corners.items[outline.first_corner];
        add(dig, rough, dio_polygon_on(spread, shares, (int)outline.corner_count));
    }
}

static dio_rough ramp_over(const digging *dig, dio_spread base, dio_form form)
{
    dio_rough rough = prism(dig, form.z, form.z + form.rise, true);
    double area = base.across.x * base.down.y - base.across.y * base.down.x;
    dio_point slope = {-base.across.y * form.rise / area, base.across.x * form.rise / area};
    rough.block.slope = slope;
    rough.block.base = form.z - slope.x * base.corner.x - slope.y * base.corner.y;
    return rough;
}

static void add_flight(const digging *dig, dio_spread base, dio_form form)
{
    if (dio_polygon_on(base, WHOLE, 4).count < 4) {
        return;
    }
    int parts = form.steps ? form.steps : 1;
    for (int i = 0; i < parts; i++) {
        double from = (double)i / parts;
        double to = (double)(i + 1) / parts;
        dio_rough rough = form.steps
                              ? prism(dig, form.z, form.z + form.rise * (i + 1) / parts, true)
                              : ramp_over(dig, base, form);
        rough.is_stairs = true;
        const dio_point tread[4] = {{0, from}, {1, from}, {1, to}, {0, to}};
        add(dig, rough, dio_polygon_on(base, tread, 4));
    }
}

static void add_flight_once(digging *dig, flight found)
{
    for (uint32_t i = dig->flights.count; i-- > 0;) {
        flight known = dig->flights.items[i];
        if (known.cells.x == found.cells.x && known.cells.y == found.cells.y &&
            known.cells.width == found.cells.width && known.cells.height == found.cells.height &&
            known.form.stairs == found.form.stairs && known.form.z == found.form.z) {
            return;
        }
    }
    DIO_PUSH(dig->flights, found);
    // Which of its cells is met first depends on how far the layer reaches, so name a fixed one.
    dig->origin.column = found.cells.x;
    dig->origin.row = found.cells.y;
    add_flight(dig, dio_flight_of_cells(dig->map, dig->layer, found.cells, found.form), found.form);
}

static void dig_cell(digging *dig, const dio_tile *tile, int column, int row)
{
    dio_form form = dio_layer_tile_form(dig->layer, tile);
    if (!dio_form_has_relief(form)) {
        return;
    }
    if (form.stairs != DIO_LEVEL) {
        add_flight_once(dig, (flight){dio_flight_cells(dig->layer, column, row), form});
        return;
    }
    dig->origin.column = column;
    dig->origin.row = row;
    dio_point corners[6];
    int count = dio_lattice_outline(&dig->map->lattice, column, row, corners);
    dio_spread placed = AS_GIVEN;
    placed.corner = dig->layer->offset;
    dio_polygon cell = dio_polygon_on(lowered(placed, form), corners, count);
    if (dio_form_is_floor(form)) {
        add(dig, floor_of(dig, form), cell);
    }
    if (form.solid == DIO_YES && tile->outlines.count == 0) {
        add(dig, solid_of(dig, form), cell);
    } else if (form.solid == DIO_YES) {
        dio_spread spread = dio_map_cell_spread(dig->map, dig->layer, tile, column, row);
        add_outlines(dig, solid_of(dig, form), tile->outlines, lowered(spread, form));
    }
}

// A picture that stands blocks only at its foot, to the depth of one cell.
static dio_polygon base_of(const digging *dig, dio_spread spread, dio_form form)
{
    if (form.standing != DIO_YES) {
        return dio_polygon_on(spread, WHOLE, 4);
    }
    dio_bounds bounds = dio_spread_bounds(spread);
    bounds.top = fmax(bounds.top, bounds.bottom - dig->map->lattice.cell_height);
    return dio_polygon_on(AS_GIVEN, dio_polygon_of_bounds(bounds).corners, 4);
}

static void dig_prop(const digging *dig, const dio_prop *prop)
{
    dio_form form = dio_layer_prop_form(dig->map, dig->layer, prop);
    dio_spread spread = lowered(dio_layer_prop_spread(dig->layer, prop), form);
    dio_slice outlines = dio_map_prop_outlines(dig->map, prop);
    if (form.stairs != DIO_LEVEL) {
        add_flight(dig, dio_flight_of_prop(dig->map, dig->layer, prop), form);
        return;
    }
    if (dio_form_is_floor(form) && prop->outlines.count == 0) {
        add(dig, floor_of(dig, form), dio_polygon_on(spread, WHOLE, 4));
    } else if (dio_form_is_floor(form)) {
        add_outlines(dig, floor_of(dig, form), prop->outlines, spread);
    }
    if (form.solid == DIO_YES && outlines.count == 0) {
        add(dig, solid_of(dig, form), base_of(dig, spread, form));
    } else if (form.solid == DIO_YES) {
        add_outlines(dig, solid_of(dig, form), outlines, spread);
    }
}

static void dig_layer(digging *dig)
{
    const dio_layer *layer = dig->layer;
    dio_area cells = dio_layer_cells_felt(dig->map, layer, dig->bounds);
    for (int row = cells.y; row < cells.y + cells.height; row++) {
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            const dio_tile *tile =
                dio_map_tile(dig->map, dio_cells_get(&layer->cells, column, row));
            if (tile) {
                dig_cell(dig, tile, column, row);
            }
        }
    }
    dig->origin.column = dig->origin.row = 0;
    dio_indices props = {0};
    dio_shelf_find(&layer->shelf, dig->bounds, &props);
    for (uint32_t i = 0; i < props.count; i++) {
        dig->origin.prop = props.items[i];
        dig_prop(dig, &layer->props.items[props.items[i]]);
    }
    free(props.items);
}

bool dio_quarry_is_barren(const dio_map *map, dio_bounds bounds)
{
    for (uint32_t i = 0; i < map->layers.count; i++) {
        const dio_layer *layer = &map->layers.items[i];
        if (layer->has_relief &&
            (dio_cells_may_hold(&layer->cells, dio_layer_cells_felt(map, layer, bounds)) ||
             dio_shelf_touches(&layer->shelf, bounds))) {
            return false;
        }
    }
    return true;
}

void dio_quarry(dio_placed_map placed, dio_bounds bounds, dio_roughs *out)
{
    for (uint32_t i = 0; i < placed.map->layers.count; i++) {
        if (placed.map->layers.items[i].has_relief) {
            digging dig = {placed.map, &placed.map->layers.items[i], bounds,
                           .origin = {.map = placed.serial, .layer = i, .prop = DIO_NONE},
                           .out = out};
            dig_layer(&dig);
            free(dig.flights.items);
        }
    }
}
