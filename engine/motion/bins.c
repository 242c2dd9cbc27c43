#include "motion/bins.h"

#include <string.h>

#include "motion/sweep.h"

enum { FEWEST_HEADS = 256, FARTHEST_CELL = 1 << 29 };

void dio_bins_clear(dio_bins *bins, uint32_t expected, double least_cell)
{
    uint32_t heads = FEWEST_HEADS;
    while (heads < 2 * expected) {
        heads *= 2;
    }
    DIO_RESERVE(bins->heads, heads);
    bins->heads.count = heads;
    memset(bins->heads.items, 0xff, heads * sizeof(uint32_t));
    bins->pitch = ((uint32_t)sqrt(heads) + 6) | 1;
    bins->racks_used = 0;
    bins->least_cell = least_cell;
}

void dio_bins_free(dio_bins *bins)
{
    for (uint32_t i = 0; i < bins->racks.count; i++) {
        free(bins->racks.items[i].members.items);
    }
    free(bins->racks.items);
    free(bins->items.items);
    free(bins->heads.items);
    *bins = (dio_bins){0};
}

// Counted from far away, so that the conversion rounds down.
static int32_t cell_of(const dio_rack *rack, double coordinate)
{
    return (int32_t)dio_clamp(coordinate * rack->per_cell + FARTHEST_CELL, 0, 2 * FARTHEST_CELL);
}

// The plane is wrapped round the heads, so no two cells of a compact crowd share one.
static uint32_t *head_of(const dio_bins *bins, uint32_t rack, int32_t column, int32_t row)
{
    uint32_t place = rack * 0x9e3779b1U + (uint32_t)row * bins->pitch + (uint32_t)column;
    return &bins->heads.items[place & (bins->heads.count - 1)];
}

static void link_to_cell(dio_bins *bins, uint32_t id, int32_t column, int32_t row)
{
    dio_binned *item = &bins->items.items[id];
    uint32_t *head = head_of(bins, item->rack, column, row);
    item->column = column;
    item->row = row;
    item->previous = DIO_NONE;
    item->next = *head;
    if (*head != DIO_NONE) {
        bins->items.items[*head].previous = id;
    }
    *head = id;
}

static void unlink_from_cell(dio_bins *bins, const dio_binned *item)
{
    if (item->next != DIO_NONE) {
        bins->items.items[item->next].previous = item->previous;
    }
    if (item->previous != DIO_NONE) {
        bins->items.items[item->previous].next = item->next;
    } else {
        *head_of(bins, item->rack, item->column, item->row) = item->next;
    }
}

static uint32_t rack_for(dio_bins *bins, dio_bin_kind kind, double size)
{
    double cell = bins->least_cell;
    while (cell + DIO_SLOP < size) {
        cell *= 2;
    }
    for (uint32_t i = 0; i < bins->racks_used; i++) {
        const dio_rack *rack = &bins->racks.items[i];
        if (rack->cell == cell && rack->kind.group == kind.group &&
            rack->kind.ignores == kind.ignores && rack->kind.fixed == kind.fixed) {
            return i;
        }
    }
    if (bins->racks_used == bins->racks.count) {
        DIO_PUSH(bins->racks, (dio_rack){0});
    }
    dio_rack *rack = &bins->racks.items[bins->racks_used];
    rack->members.count = 0;
    *rack = (dio_rack){kind, cell, 1 / cell, {0, 0}, DIO_NO_BOUNDS, rack->members};
    return bins->racks_used++;
}

void dio_bins_remove(dio_bins *bins, uint32_t id)
{
    if (id >= bins->items.count || bins->items.items[id].rack >= bins->racks_used) {
        return;
    }
    dio_binned *item = &bins->items.items[id];
    dio_indices *members = &bins->racks.items[item->rack].members;
    if (item->place < members->count && members->items[item->place] == id) {
        unlink_from_cell(bins, item);
        uint32_t last = members->items[--members->count];
        members->items[item->place] = last;
        bins->items.items[last].place = item->place;
    }
}

void dio_bins_put(dio_bins *bins, uint32_t id, dio_box box, dio_bin_kind kind)
{
    dio_bins_remove(bins, id);
    while (bins->items.count <= id) {
        DIO_PUSH(bins->items, (dio_binned){.rack = DIO_NONE});
    }
    dio_point size = {box.bounds.right - box.bounds.left, box.bounds.bottom - box.bounds.top};
    dio_binned *item = &bins->items.items[id];
    item->box = box;
    item->rack = rack_for(bins, kind, dio_most(size.x, size.y));
    dio_rack *rack = &bins->racks.items[item->rack];
    item->place = rack->members.count;
    DIO_PUSH(rack->members, id);
    rack->largest =
        (dio_point){dio_most(rack->largest.x, size.x), dio_most(rack->largest.y, size.y)};
    rack->bounds = dio_bounds_union(rack->bounds, box.bounds);
    link_to_cell(bins, id, cell_of(rack, box.bounds.left), cell_of(rack, box.bounds.top));
}

void dio_bins_move(dio_bins *bins, uint32_t id, dio_box box)
{
    dio_binned *item = &bins->items.items[id];
    dio_rack *rack = &bins->racks.items[item->rack];
    item->box = box;
    rack->bounds = dio_bounds_union(rack->bounds, box.bounds);
    int32_t column = cell_of(rack, box.bounds.left);
    int32_t row = cell_of(rack, box.bounds.top);
    if (column != item->column || row != item->row) {
        unlink_from_cell(bins, item);
        link_to_cell(bins, id, column, row);
    }
}

// Has no branch, since whether a neighbour touches cannot be predicted.
static void keep_if_touching(dio_bounds a, dio_bounds b, uint32_t id, dio_indices *out)
{
    out->items[out->count] = id;
    out->count += dio_least(dio_least(a.right - b.left, b.right - a.left),
                            dio_least(a.bottom - b.top, b.bottom - a.top)) >= 0;
}

static void find_in_rack(const dio_bins *bins, uint32_t index, const dio_bin_search *search,
                         dio_indices *out)
{
    const dio_rack *rack = &bins->racks.items[index];
    const dio_binned *items = bins->items.items;
    const dio_bounds bounds = search->bounds;
    int32_t left = cell_of(rack, dio_most(bounds.left - rack->largest.x, rack->bounds.left));
    int32_t top = cell_of(rack, dio_most(bounds.top - rack->largest.y, rack->bounds.top));
    int32_t right = cell_of(rack, dio_least(bounds.right, rack->bounds.right));
    int32_t bottom = cell_of(rack, dio_least(bounds.bottom, rack->bounds.bottom));
    DIO_RESERVE(*out, (size_t)out->count + rack->members.count + 1);
    dio_indices found = *out;
    if ((int64_t)(right - left + 1) * (bottom - top + 1) > rack->members.count) {
        for (uint32_t i = 0; i < rack->members.count; i++) {
            uint32_t id = rack->members.items[i];
            keep_if_touching(items[id].box.bounds, bounds, id, &found);
        }
        *out = found;
        return;
    }
    uint32_t most = search->most_in_cell && !rack->kind.fixed ? search->most_in_cell : UINT32_MAX;
    for (int32_t row = top; row <= bottom; row++) {
        for (int32_t column = left; column <= right; column++) {
            uint32_t seen = 0;
            for (uint32_t id = *head_of(bins, index, column, row); id != DIO_NONE && seen < most;
                 id = items[id].next) {
                if (items[id].column == column && items[id].row == row && items[id].rack == index) {
                    keep_if_touching(items[id].box.bounds, bounds, id, &found);
                    seen++;
                }
            }
        }
    }
    *out = found;
}

void dio_bins_find(const dio_bins *bins, const dio_bin_search *search, dio_indices *out)
{
    out->count = 0;
    for (uint32_t i = 0; i < bins->racks_used; i++) {
        const dio_rack *rack = &bins->racks.items[i];
        if (dio_bounds_touch(rack->bounds, search->bounds) &&
            !(rack->kind.group & search->ignores) && !(rack->kind.ignores & search->group) &&
            (rack->kind.fixed || !search->only_fixed)) {
            find_in_rack(bins, i, search, out);
        }
    }
}
