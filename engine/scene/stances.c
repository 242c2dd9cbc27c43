#include "scene/stances.h"

// The steps are odd and far apart, so the cells of one view seldom share a place.
enum { PLACES = 1 << 16, ROW_STEP = 1031, LAYER_STEP = 25037 };

typedef struct dio_known_stance {
    uint32_t map;
    dio_edit cell;
    uint64_t edit_count; // Any edit may move the foot of another cell.
    dio_stance stance;
} known_stance;

static known_stance *place_of(const dio_stances *stances, dio_placed_map placed, dio_edit cell)
{
    uint32_t place = (uint32_t)cell.column + (uint32_t)cell.row * ROW_STEP +
                     (cell.layer + placed.serial) * LAYER_STEP;
    return &stances->known[place % PLACES];
}

static const dio_stance *recall(const dio_stances *stances, dio_placed_map placed, dio_edit cell)
{
    const known_stance *known = place_of(stances, placed, cell);
    bool is_same = known->map == placed.serial && known->edit_count == placed.map->edit_count &&
                   known->cell.layer == cell.layer && known->cell.column == cell.column &&
                   known->cell.row == cell.row;
    return is_same ? &known->stance : NULL;
}

// A view is gathered row by row, so one search serves a whole column, however much is forgotten.
static dio_stance work_out(const dio_stances *stances, dio_placed_map placed, dio_edit cell)
{
    const dio_layer *layer = &placed.map->layers.items[cell.layer];
    for (int upper = cell.row - 1; upper <= cell.row; upper++) {
        int other = upper == cell.row ? upper + 1 : upper;
        const dio_stance *near =
            recall(stances, placed, (dio_edit){cell.layer, cell.column, other});
        if (near && dio_map_cell_is_carried(placed.map, layer, cell.column, upper)) {
            return *near;
        }
    }
    return dio_map_cell_stance(placed.map, layer, cell.column, cell.row);
}

dio_stance dio_stances_find(dio_stances *stances, dio_placed_map placed, dio_edit cell)
{
    if (!stances->known) {
        stances->known = dio_alloc(PLACES, sizeof *stances->known);
    }
    const dio_stance *known = recall(stances, placed, cell);
    if (known) {
        return *known;
    }
    dio_stance stance = work_out(stances, placed, cell);
    *place_of(stances, placed, cell) =
        (known_stance){placed.serial, cell, placed.map->edit_count, stance};
    return stance;
}
