#include "terrain/quarry.h"

typedef struct roof {
    double bottom;
    uint32_t index;
} roof;

static int compare_roofs(const void *a, const void *b)
{
    const roof *first = a;
    const roof *second = b;
    if (first->bottom != second->bottom) {
        return first->bottom < second->bottom ? -1 : 1;
    }
    return (first->index > second->index) - (first->index < second->index);
}

static bool overlap(dio_bounds a, dio_bounds b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// Stairs cover only what they were painted over, so that a later layer can give them railings.
static bool covers(const dio_rough *floor, const dio_block *solid)
{
    const dio_block *block = &floor->block;
    bool painted_later =
        block->map != solid->map ? block->map > solid->map : block->layer > solid->layer;
    return solid->top == DIO_SKY && block->top > solid->bottom &&
           overlap(block->bounds, solid->bounds) && (!floor->is_stairs || painted_later);
}

static void reshape(dio_rough *rough, dio_polygon footprint)
{
    rough->footprint = footprint;
    rough->block.bounds = dio_polygon_bounds(&footprint);
}

// Leaves the part under the floor in its place, and appends the parts that are not.
static void lower(dio_roughs *roughs, uint32_t solid, uint32_t floor)
{
    const dio_rough over = roughs->items[floor];
    dio_rough part = roughs->items[solid];
    dio_polygon under = part.footprint;
    uint32_t count_before = roughs->count;
    for (int i = 0; i < over.footprint.count; i++) {
        reshape(&part, dio_polygon_cut(&under, over.footprint.corners[i],
                                       over.footprint.corners[(i + 1) % over.footprint.count]));
        if (part.footprint.count > 0) {
            DIO_PUSH(*roughs, part);
        }
    }
    if (under.count == 0) {
        roughs->count = count_before;
        return;
    }
    dio_block *block = &roughs->items[solid].block;
    block->top = block->base = over.block.bottom;
    // Under a filled floor, there is nothing left of it.
    reshape(&roughs->items[solid], block->top > block->bottom ? under : (dio_polygon){0});
}

void dio_cover(dio_roughs *roughs)
{
    DIO_ARRAY(roof) roofs = {0};
    for (uint32_t i = 0; i < roughs->count; i++) {
        if (roughs->items[i].block.is_floor) {
            DIO_PUSH(roofs, (roof){roughs->items[i].block.bottom, i});
        }
    }
    if (roofs.count > 1) {
        qsort(roofs.items, roofs.count, sizeof(roof), compare_roofs);
    }
    for (uint32_t k = 0; k < roofs.count; k++) {
        uint32_t floor = roofs.items[k].index;
        for (uint32_t i = 0, count = roughs->count; i < count; i++) {
            if (covers(&roughs->items[floor], &roughs->items[i].block)) {
                lower(roughs, i, floor);
            }
        }
    }
    free(roofs.items);
}
