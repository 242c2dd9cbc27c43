#include "map/survey.h"

#include <math.h>

#include "map/flights.h"

enum { FLIP_SHIFT = 28 };

// Makes each side of `reach` at least as far as `bounds` goes beyond `box`.
static void widen(dio_bounds *reach, dio_bounds box, dio_bounds bounds)
{
    *reach = (dio_bounds){fmax(reach->left, box.left - bounds.left),
                          fmax(reach->top, box.top - bounds.top),
                          fmax(reach->right, bounds.right - box.right),
                          fmax(reach->bottom, bounds.bottom - box.bottom)};
}

static dio_bounds box_of(const dio_map *map, const dio_layer *layer, int column, int row)
{
    dio_bounds box = dio_lattice_box(&map->lattice, column, row);
    return dio_bounds_shift(box, layer->offset.x, layer->offset.y);
}

static bool note_form(dio_layer *layer, dio_form form, dio_error *err)
{
    if (form.stairs != DIO_LEVEL && !(form.rise > 0)) {
        return dio_fail(err, "stairs need a \"rise\": how many pixels they climb");
    }
    layer->postures |= 1U << dio_form_posture(form);
    layer->has_relief |= dio_form_has_relief(form);
    layer->highest = fmax(layer->highest, form.z + (form.stairs != DIO_LEVEL ? form.rise : 0));
    return true;
}

// Around a cell's floors and solids in the world. A flight counts as it was last labelled.
static dio_bounds relief_of(const dio_map *map, const dio_layer *layer, int column, int row)
{
    const dio_tile *tile = dio_map_tile(map, dio_cells_get(&layer->cells, column, row));
    dio_form form = tile ? dio_layer_tile_form(layer, tile) : (dio_form){0};
    if (!tile || !dio_form_has_relief(form)) {
        return DIO_NO_BOUNDS;
    }
    if (form.stairs != DIO_LEVEL) {
        dio_area cells = dio_flight_cells(layer, column, row);
        return cells.width ? dio_spread_bounds(dio_flight_of_cells(map, layer, cells, form))
                           : DIO_NO_BOUNDS;
    }
    dio_spread spread = dio_map_cell_spread(map, layer, tile, column, row);
    dio_bounds shapes = dio_map_outline_bounds(map, tile->outlines, spread);
    return dio_bounds_shift(dio_bounds_union(box_of(map, layer, column, row), shapes), 0, form.z);
}

// Notes what a cell's tile, flipped as it is, asks of its layer wherever it is put.
static bool note_tile(const dio_map *map, dio_layer *layer, int column, int row, dio_error *err)
{
    dio_cell cell = dio_cells_get(&layer->cells, column, row);
    const dio_tile *tile = dio_map_tile(map, cell);
    if (!tile) {
        return dio_fail(err, "column %d, row %d has tile %u, which none of the tilesets has",
                        column, row, cell & DIO_TILE_ID);
    }
    if (!note_form(layer, dio_layer_tile_form(layer, tile), err)) {
        return dio_fail(err, "column %d, row %d: %s", column, row, err->message);
    }
    dio_bounds box = box_of(map, layer, column, row);
    widen(&layer->reach, box, relief_of(map, layer, column, row));
    for (uint32_t i = 0; i <= tile->steps.count; i++) {
        const dio_tile *shown =
            i == 0 ? tile : dio_map_tile(map, map->steps.items[tile->steps.first + i - 1].id);
        dio_spread spread = dio_map_cell_spread(map, layer, shown ? shown : tile, column, row);
        widen(&layer->overhang, box, dio_spread_bounds(spread));
    }
    return true;
}

static bool note_flight(const dio_map *map, dio_layer *layer, int column, int row, dio_error *err)
{
    dio_area cells;
    if (!dio_flight_label(map, layer, column, row, &cells, err)) {
        return false;
    }
    // Any one of its cells must lead to all of it.
    dio_bounds base = cells.width ? relief_of(map, layer, column, row) : DIO_NO_BOUNDS;
    for (int i = 0; i < cells.width * cells.height; i++) {
        dio_bounds box = box_of(map, layer, cells.x + i % cells.width, cells.y + i / cells.width);
        widen(&layer->reach, box, base);
    }
    return true;
}

static bool is_stairs(const dio_layer *layer, const dio_tile *tile)
{
    return tile && (tile->form.stairs != DIO_LEVEL || layer->form.stairs != DIO_LEVEL);
}

// `noted` has, for each id, a bit for each way that it has been seen flipped.
static bool survey_chunk(const dio_map *map, dio_layer *layer, int x, int y, uint16_t *noted,
                         dio_error *err)
{
    const dio_cell *chunk = dio_cells_chunk(&layer->cells, x, y);
    for (int i = 0; chunk && i < DIO_CHUNK_SIDE * DIO_CHUNK_SIDE; i++) {
        uint32_t id = chunk[i] & DIO_TILE_ID;
        uint16_t flips = (uint16_t)(1U << (chunk[i] >> FLIP_SHIFT));
        if (id == 0 || (id < map->tile_of_id.count && (noted[id] & flips))) {
            continue;
        }
        int column = x * DIO_CHUNK_SIDE + i % DIO_CHUNK_SIDE;
        int row = y * DIO_CHUNK_SIDE + i / DIO_CHUNK_SIDE;
        if (!note_tile(map, layer, column, row, err)) {
            return false;
        }
        if (!is_stairs(layer, dio_map_tile(map, id))) {
            noted[id] |= flips;
        } else if (dio_flight_cells(layer, column, row).width == 0 &&
                   !note_flight(map, layer, column, row, err)) {
            return false;
        }
    }
    return true;
}

static bool survey_cells(const dio_map *map, dio_layer *layer, dio_error *err)
{
    dio_area used = layer->cells.used;
    uint16_t *noted = dio_alloc(used.width ? map->tile_of_id.count : 0, sizeof *noted);
    bool sound = true;
    for (int i = 0; sound && i < used.width * used.height; i++) {
        sound =
            survey_chunk(map, layer, used.x + i % used.width, used.y + i / used.width, noted, err);
    }
    free(noted);
    return sound;
}

static bool note_prop(const dio_map *map, dio_layer *layer, const dio_prop *prop,
                      dio_bounds *bounds, dio_error *err)
{
    if (prop->id != 0 && !dio_map_tile(map, prop->id)) {
        return dio_fail(err, "it is tile %u, which none of the tilesets has", prop->id);
    }
    dio_form form = dio_layer_prop_form(map, layer, prop);
    dio_spread spread = dio_layer_prop_spread(layer, prop);
    dio_bounds shapes = dio_map_outline_bounds(map, dio_map_prop_outlines(map, prop), spread);
    *bounds = prop->id || !prop->outlines.count
                  ? dio_bounds_union(dio_spread_bounds(spread), shapes)
                  : shapes;
    bounds->bottom += form.z;
    if (form.stairs != DIO_LEVEL) {
        *bounds =
            dio_bounds_union(*bounds, dio_spread_bounds(dio_flight_of_prop(map, layer, prop)));
    }
    return note_form(layer, form, err);
}

static bool survey_props(const dio_map *map, dio_layer *layer, dio_error *err)
{
    dio_bounds *bounds = dio_alloc(layer->props.count, sizeof *bounds);
    bool sound = true;
    for (uint32_t i = 0; sound && i < layer->props.count; i++) {
        const dio_prop *prop = &layer->props.items[i];
        sound = note_prop(map, layer, prop, &bounds[i], err) ||
                dio_fail(err, "the object at %g, %g: %s", prop->spread.corner.x,
                         prop->spread.corner.y, err->message);
    }
    if (sound) {
        layer->shelf = dio_shelf_make(bounds, layer->props.count);
    }
    free(bounds);
    return sound;
}

bool dio_survey_layer(const dio_map *map, dio_layer *layer, dio_error *err)
{
    return survey_cells(map, layer, err) && survey_props(map, layer, err);
}

// The flights around a changed cell may have been joined, split or shortened.
static bool renew_flights(const dio_map *map, dio_layer *layer, dio_edit where, dio_bounds *stirred,
                          dio_error *err)
{
    for (int k = 0; k < 9; k++) {
        *stirred = dio_bounds_union(
            *stirred, relief_of(map, layer, where.column + k % 3 - 1, where.row + k / 3 - 1));
    }
    for (int k = 0; k < 9; k++) {
        int column = where.column + k % 3 - 1;
        int row = where.row + k / 3 - 1;
        if (!note_flight(map, layer, column, row, err)) {
            return false;
        }
        *stirred = dio_bounds_union(*stirred, relief_of(map, layer, column, row));
    }
    return true;
}

bool dio_survey_edit(const dio_map *map, dio_layer *layer, dio_edit where, dio_cell cell,
                     dio_bounds *stirred, dio_error *err)
{
    int column = where.column;
    int row = where.row;
    dio_cell before = dio_cells_get(&layer->cells, column, row);
    bool stairs =
        is_stairs(layer, dio_map_tile(map, before)) || is_stairs(layer, dio_map_tile(map, cell));
    *stirred = relief_of(map, layer, column, row);
    if (!dio_cells_write(&layer->cells, column, row, &cell, 1, err)) {
        return false;
    }
    if ((cell == 0 || note_tile(map, layer, column, row, err)) &&
        (!stairs || renew_flights(map, layer, where, stirred, err))) {
        *stirred = dio_bounds_union(*stirred, relief_of(map, layer, column, row));
        return true;
    }
    // What was sound a moment ago cannot fail.
    dio_error ignored;
    dio_cells_write(&layer->cells, column, row, &before, 1, &ignored);
    renew_flights(map, layer, where, stirred, &ignored);
    return false;
}
