#include "scene/stances.h"

// The steps are odd and far apart, so the cells of one view seldom share a place.
enum { PLACES = 1 << 14, ROW_STEP = 181, LAYER_STEP = 6263 };

typedef struct dio_known_stance {
    uint32_t map;
    dio_edit cell;
    uint64_t edit_count; // Any edit may move the foot of another cell.
    dio_stance stance;
} known_stance;

dio_stance dio_stances_find(dio_stances *stances, dio_placed_map placed, dio_edit cell)
{
    if (!stances->known) {
        stances->known = dio_alloc(PLACES, sizeof *stances->known);
    }
    const dio_map *map = placed.map;
    uint32_t place = (uint32_t)cell.column + (uint32_t)cell.row * ROW_STEP +
                     (cell.layer + placed.serial) * LAYER_STEP;
    known_stance *known = &stances->known[place % PLACES];
    if (known->map != placed.serial || known->edit_count != map->edit_count ||
        known->cell.layer != cell.layer || known->cell.column != cell.column ||
        known->cell.row != cell.row) {
        *known = (known_stance){
            placed.serial, cell, map->edit_count,
            dio_map_cell_stance(map, &map->layers.items[cell.layer], cell.column, cell.row)};
    }
    return known->stance;
}
