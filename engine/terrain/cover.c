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
    return block->top > solid->bottom && overlap(block->bounds, solid->bounds) &&
           (!floor->is_stairs || painted_later);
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

// Tries a floor on each solid that is still open to the sky, and keeps that list true.
static void lower_all(dio_roughs *roughs, dio_indices *open, uint32_t floor)
{
    uint32_t first_part = roughs->count;
    uint32_t kept = 0;
    for (uint32_t k = 0; k < open->count; k++) {
        uint32_t solid = open->items[k];
        if (covers(&roughs->items[floor], &roughs->items[solid].block)) {
            lower(roughs, solid, floor);
        }
        open->items[kept] = solid;
        kept += roughs->items[solid].block.top == DIO_SKY;
    }
    open->count = kept;
    for (uint32_t part = first_part; part < roughs->count; part++) {
        DIO_PUSH(*open, part);
    }
}

void dio_cover(dio_roughs *roughs)
{
    DIO_ARRAY(roof) roofs = {0};
    dio_indices open = {0};
    for (uint32_t i = 0; i < roughs->count; i++) {
        const dio_block *block = &roughs->items[i].block;
        if (block->is_floor) {
            DIO_PUSH(roofs, (roof){block->bottom, i});
        } else if (block->top == DIO_SKY) {
            DIO_PUSH(open, i);
        }
    }
    if (roofs.count > 1) {
        qsort(roofs.items, roofs.count, sizeof(roof), compare_roofs);
    }
    for (uint32_t k = 0; k < roofs.count; k++) {
        lower_all(roughs, &open, roofs.items[k].index);
    }
    free(roofs.items);
    free(open.items);
}
