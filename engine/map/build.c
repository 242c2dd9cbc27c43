#include "map/build.h"

#include "map/survey.h"

static bool check_lattice(dio_lattice lattice, dio_error *err)
{
    dio_area cells = lattice.cells;
    int least =
        lattice.orientation == DIO_STAGGERED || lattice.orientation == DIO_HEXAGONAL ? 2 : 1;
    if (lattice.cell_width < least || lattice.cell_width > DIO_LONGEST_CELL ||
        lattice.cell_height < least || lattice.cell_height > DIO_LONGEST_CELL) {
        return dio_fail(err, "its tiles are %d x %d pixels, expected %d to %d a side",
                        lattice.cell_width, lattice.cell_height, least, DIO_LONGEST_CELL);
    }
    if (cells.width < 1 || cells.width > DIO_WIDEST_LAYER || cells.height < 1 ||
        cells.height > DIO_WIDEST_LAYER) {
        return dio_fail(err, "it is %d x %d cells, expected 1 to %d a side", cells.width,
                        cells.height, DIO_WIDEST_LAYER);
    }
    if (cells.x < -DIO_FARTHEST_CELL || cells.x > DIO_FARTHEST_CELL - cells.width ||
        cells.y < -DIO_FARTHEST_CELL || cells.y > DIO_FARTHEST_CELL - cells.height ||
        lattice.isometric_rows < 0 || lattice.isometric_rows > DIO_FARTHEST_CELL) {
        return dio_fail(err, "its cells may be at most %d from 0, 0", DIO_FARTHEST_CELL);
    }
    int longest_side = lattice.stagger_x ? lattice.cell_width : lattice.cell_height;
    if (lattice.orientation == DIO_HEXAGONAL &&
        (lattice.hex_side < 0 || lattice.hex_side > longest_side)) {
        return dio_fail(err, "its hexagons' side is %d pixels, expected 0 to %d", lattice.hex_side,
                        longest_side);
    }
    return true;
}

dio_map *dio_map_create(dio_atlas *atlas, dio_lattice lattice, dio_error *err)
{
    if (!check_lattice(lattice, err)) {
        return NULL;
    }
    dio_map *map = dio_alloc(1, sizeof *map);
    map->atlas = atlas;
    map->lattice = lattice;
    return map;
}

static void free_layer(dio_layer *layer)
{
    dio_cells_free(&layer->cells);
    dio_cells_free(&layer->flights);
    dio_shelf_free(&layer->shelf);
    free(layer->props.items);
}

void dio_map_destroy(dio_map *map)
{
    if (!map) {
        return;
    }
    for (uint32_t i = 0; i < map->layers.count; i++) {
        free_layer(&map->layers.items[i]);
    }
    for (uint32_t i = 0; i < map->sheets.count; i++) {
        dio_atlas_release(map->atlas, map->sheets.items[i]);
    }
    dio_outlines_free(&map->outlines);
    free(map->layers.items);
    free(map->tiles.items);
    free(map->tile_of_id.items);
    free(map->steps.items);
    free(map->sheets.items);
    free(map);
}

const dio_sheet *dio_map_load_sheet(dio_map *map, const char *path, dio_grid grid, dio_error *err)
{
    const dio_sheet *sheet = dio_atlas_acquire(map->atlas, path, grid, err);
    if (sheet) {
        DIO_PUSH(map->sheets, sheet);
    }
    return sheet;
}

bool dio_map_add_step(dio_map *map, dio_slice *steps, dio_tile_step step, dio_error *err)
{
    if (map->steps.count == DIO_MOST_TILE_STEPS) {
        return dio_fail(err, "a level's animations have at most %d frames", DIO_MOST_TILE_STEPS);
    }
    DIO_PUSH(map->steps, step);
    *steps = (dio_slice){map->steps.count - steps->count - 1, steps->count + 1};
    return true;
}

bool dio_map_add_shape(dio_map *map, dio_slice *outlines, const dio_point *points, uint32_t count,
                       bool closed, dio_error *err)
{
    uint32_t first = map->outlines.items.count - outlines->count;
    if (!dio_outlines_add(&map->outlines, points, count, closed, err)) {
        return false;
    }
    *outlines = (dio_slice){first, map->outlines.items.count - first};
    return true;
}

bool dio_map_add_tile(dio_map *map, uint32_t id, dio_tile tile, dio_error *err)
{
    if (id < 1 || id >= DIO_MOST_TILE_IDS) {
        return dio_fail(err, "a tile's id is %u, expected 1 to %d", id, DIO_MOST_TILE_IDS - 1);
    }
    if (map->tiles.count == DIO_MOST_TILES) {
        return dio_fail(err, "a level's tilesets hold at most %d tiles", DIO_MOST_TILES);
    }
    tile.lap_seconds = 0;
    for (uint32_t i = 0; i < tile.steps.count; i++) {
        tile.lap_seconds += map->steps.items[tile.steps.first + i].seconds;
    }
    while (map->tile_of_id.count <= id) {
        DIO_PUSH(map->tile_of_id, 0);
    }
    DIO_PUSH(map->tiles, tile);
    map->tile_of_id.items[id] = map->tiles.count;
    return true;
}

static bool check_room(const dio_map *map, uint32_t new_chunks, dio_error *err)
{
    uint32_t chunks = new_chunks;
    for (uint32_t i = 0; i < map->layers.count; i++) {
        chunks += map->layers.items[i].cells.chunk_count;
    }
    return chunks <= DIO_MOST_MAP_CHUNKS ||
           dio_fail(err, "a level's layers hold at most %d cells together",
                    DIO_MOST_MAP_CHUNKS * DIO_CHUNK_SIDE * DIO_CHUNK_SIDE);
}

static bool check_layer(const dio_map *map, const dio_layer *layer, dio_error *err)
{
    if (map->layers.count == DIO_MOST_LAYERS) {
        return dio_fail(err, "a level has at most %d layers", DIO_MOST_LAYERS);
    }
    if (layer->props.count > DIO_MOST_PROPS) {
        return dio_fail(err, "a layer holds at most %d objects", DIO_MOST_PROPS);
    }
    return check_room(map, layer->cells.chunk_count, err);
}

bool dio_map_add_layer(dio_map *map, dio_layer layer, dio_error *err)
{
    if (!check_layer(map, &layer, err) || !dio_survey_layer(map, &layer, err)) {
        free_layer(&layer);
        return false;
    }
    DIO_PUSH(map->layers, layer);
    return true;
}

bool dio_map_finish(dio_map *map, dio_error *err)
{
    for (uint32_t i = 0; i < map->steps.count; i++) {
        if (!dio_map_tile(map, map->steps.items[i].id)) {
            return dio_fail(err, "an animation shows tile %u, which none of the tilesets has",
                            map->steps.items[i].id);
        }
    }
    return true;
}

bool dio_map_set_cell(dio_map *map, dio_edit where, dio_cell cell, dio_bounds *stirred,
                      dio_error *err)
{
    dio_area cells = map->lattice.cells;
    if (!dio_area_holds(cells, where.column, where.row)) {
        return dio_fail(
            err, "column %d, row %d is outside the level's columns %d to %d and rows %d to %d",
            where.column, where.row, cells.x, cells.x + cells.width - 1, cells.y,
            cells.y + cells.height - 1);
    }
    dio_layer *layer = &map->layers.items[where.layer];
    cell = cell & DIO_TILE_ID ? cell : 0;
    *stirred = DIO_NO_BOUNDS;
    if (cell == dio_cells_get(&layer->cells, where.column, where.row)) {
        return true;
    }
    bool needs_chunk =
        !dio_cells_chunk(&layer->cells, dio_chunk_of(where.column), dio_chunk_of(where.row));
    if ((needs_chunk && !check_room(map, 1, err)) ||
        !dio_survey_edit(map, layer, where, cell, stirred, err)) {
        return false;
    }
    map->edits[map->edit_count++ % DIO_REMEMBERED_EDITS] = where;
    return true;
}
