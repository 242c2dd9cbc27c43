#include "generate/piece.h"

#include <math.h>

#include "map/stance.h"
#include "terrain/terrain.h"

typedef struct effect {
    dio_area cells;
    uint8_t mark;
} effect;

typedef struct piece_survey {
    dio_map *map;
    dio_terrain *terrain;
    dio_girth mover;
    DIO_ARRAY(effect) effects;
} piece_survey;

// Whole 256ths of a pixel, so that the last bit of a double cannot change a map.
static int64_t fixed(double pixels)
{
    return llround(fmax(-1e6, fmin(pixels, 1e6)) * 256);
}

// The first cell whose middle is beyond a place.
static int first_beyond(int64_t place, int cell_size)
{
    int64_t size = fixed(cell_size);
    int64_t past = place + size / 2;
    return (int)(past / size - (past % size < 0));
}

// Marks the cells whose middles are strictly within some bounds.
static void affect(piece_survey *survey, dio_bounds bounds, uint8_t mark)
{
    const dio_lattice *lattice = &survey->map->lattice;
    int left = first_beyond(fixed(bounds.left), lattice->cell_width);
    int top = first_beyond(fixed(bounds.top), lattice->cell_height);
    int right = first_beyond(fixed(bounds.right) - 1, lattice->cell_width);
    int bottom = first_beyond(fixed(bounds.bottom) - 1, lattice->cell_height);
    if (left < right && top < bottom) {
        DIO_PUSH(survey->effects, (effect){{left, top, right - left, bottom - top}, mark});
    }
}

// A mover counts as at least a cell across. Then one that fits in two cells side by side also fits
// all the way between them.
static void block(piece_survey *survey, dio_bounds solid)
{
    double x = fmax(survey->mover.width, survey->map->lattice.cell_width) / 2;
    double y = fmax(survey->mover.depth, survey->map->lattice.cell_height) / 2;
    affect(survey, (dio_bounds){solid.left - x, solid.top - y, solid.right + x, solid.bottom + y},
           DIO_BLOCKED);
}

// Keeps other pieces out of each cell that a solid reaches into, however large its tile is.
static void take(piece_survey *survey, dio_bounds solid)
{
    double x = survey->map->lattice.cell_width / 2.0;
    double y = survey->map->lattice.cell_height / 2.0;
    affect(survey, (dio_bounds){solid.left - x, solid.top - y, solid.right + x, solid.bottom + y},
           DIO_TAKEN);
}

// The picture is drawn over every mover that it touches, down to the line `front`.
static void hide(piece_survey *survey, dio_bounds picture, double front)
{
    double x = survey->mover.width / 2;
    double nearest = fmin(picture.bottom + survey->mover.height, front + 1);
    affect(survey, (dio_bounds){picture.left - x, picture.top, picture.right + x, nearest},
           DIO_HIDDEN);
}

static void survey_actor(piece_survey *survey, const dio_piece *piece)
{
    dio_area cells = {0, 0, piece->columns, piece->rows};
    dio_bounds box = dio_lattice_bounds(&survey->map->lattice, cells);
    DIO_PUSH(survey->effects, (effect){cells, DIO_TAKEN});
    block(survey, box);
    hide(survey, box, box.bottom);
}

static void survey_cell(piece_survey *survey, int column, int row)
{
    const dio_map *map = survey->map;
    const dio_layer *layer = &map->layers.items[0];
    const dio_tile *tile = dio_map_tile(map, dio_cells_get(&layer->cells, column, row));
    if (!tile) {
        return;
    }
    dio_stance stance = dio_map_cell_stance(map, layer, column, row);
    dio_form form = dio_layer_tile_form(layer, tile);
    bool is_foot = form.solid == DIO_YES || form.foot == DIO_YES;
    // Such a tile may come to lean on a neighbour's foot, and would join a standing tile below it.
    bool footless = stance.posture == DIO_UPRIGHT && !is_foot;
    if (stance.posture != DIO_ON_GROUND) {
        hide(survey, dio_spread_bounds(dio_map_cell_spread(map, layer, tile, column, row)),
             stance.posture == DIO_UPRIGHT && is_foot ? stance.y : INFINITY);
    }
    DIO_PUSH(survey->effects, (effect){{column, row, 1, footless ? 2 : 1}, DIO_TAKEN});
}

static void survey_blocks(piece_survey *survey)
{
    dio_area near = {-DIO_LONGEST_REACH, -DIO_LONGEST_REACH, DIO_LONGEST_REACH * 3,
                     DIO_LONGEST_REACH * 3};
    dio_blocks blocks = {0};
    dio_terrain_find(survey->terrain, dio_lattice_bounds(&survey->map->lattice, near), &blocks);
    for (uint32_t i = 0; i < blocks.count; i++) {
        block(survey, blocks.items[i]->bounds);
        take(survey, blocks.items[i]->bounds);
    }
    free(blocks.items);
}

static bool set_cells(piece_survey *survey, const dio_piece *piece, bool erase, dio_error *err)
{
    for (int i = 0; i < piece->columns * piece->rows; i++) {
        dio_edit where = {0, i % piece->columns, i / piece->columns};
        if (!dio_terrain_set_cell(survey->terrain, survey->map, where, erase ? 0 : piece->tiles[i],
                                  err)) {
            return false;
        }
    }
    return true;
}

static bool survey_tiles(piece_survey *survey, const dio_piece *piece, dio_error *err)
{
    if (!dio_terrain_add_map(survey->terrain, survey->map, err) ||
        !set_cells(survey, piece, false, err)) {
        return false;
    }
    for (int i = 0; i < piece->columns * piece->rows; i++) {
        survey_cell(survey, i % piece->columns, i / piece->columns);
    }
    survey_blocks(survey);
    return set_cells(survey, piece, true, err);
}

static bool record(const piece_survey *survey, dio_piece *piece, dio_error *err)
{
    dio_area reach = {0, 0, 1, 1};
    for (uint32_t i = 0; i < survey->effects.count; i++) {
        reach = dio_area_union(reach, survey->effects.items[i].cells);
    }
    if (reach.width > DIO_LONGEST_REACH || reach.height > DIO_LONGEST_REACH) {
        return dio_fail(err, "it blocks or hides %d x %d cells, and the limit is %d a side",
                        reach.width, reach.height, DIO_LONGEST_REACH);
    }
    piece->reach = reach;
    piece->marks = dio_alloc((size_t)reach.width, (size_t)reach.height);
    for (uint32_t i = 0; i < survey->effects.count; i++) {
        effect one = survey->effects.items[i];
        piece->any_mark |= one.mark;
        for (int y = one.cells.y; y < one.cells.y + one.cells.height; y++) {
            for (int x = one.cells.x; x < one.cells.x + one.cells.width; x++) {
                piece->marks[(y - reach.y) * reach.width + (x - reach.x)] |= one.mark;
            }
        }
    }
    return true;
}

bool dio_piece_measure(dio_piece *piece, dio_map *map, dio_girth mover, dio_error *err)
{
    piece_survey survey = {.map = map, .terrain = dio_terrain_create(), .mover = mover};
    if (!piece->tiles) {
        survey_actor(&survey, piece);
    }
    bool measured =
        (!piece->tiles || survey_tiles(&survey, piece, err)) && record(&survey, piece, err);
    dio_terrain_destroy(survey.terrain);
    free(survey.effects.items);
    return measured;
}

void dio_piece_free(dio_piece *piece)
{
    free(piece->tiles);
    free(piece->marks);
    *piece = (dio_piece){0};
}
