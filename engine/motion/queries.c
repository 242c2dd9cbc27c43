#include "motion/queries.h"

#include "motion/boxes.h"

// A large area of the terrain is read in parts of up to this many cells a side.
enum { CELLS_AT_ONCE = 64 };

void dio_querier_free(dio_querier *querier)
{
    free(querier->found.items);
    free(querier->blocks.items);
    *querier = (dio_querier){0};
}

static bool hangs_from(const dio_nodes *nodes, uint32_t node, uint32_t above)
{
    while (node != above && node != DIO_NONE) {
        node = nodes->items[node].parent;
    }
    return node != DIO_NONE;
}

void dio_query_movers(dio_querier *querier, dio_bounds bounds, const dio_filter *filter)
{
    dio_indices *found = &querier->found;
    dio_movers_index(querier->movers, querier->nodes);
    dio_bins_find(&querier->movers->index,
                  &(dio_bin_search){.bounds = bounds, .ignores = filter->ignores}, found);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        const dio_mover *mover = &querier->movers->items.items[found->items[i]];
        if (dio_mover_collides(mover, querier->nodes) &&
            !(mover->solid ? filter->skips_solid : filter->skips_non_solid) &&
            !hangs_from(querier->nodes, mover->node.index, filter->skip)) {
            found->items[kept++] = found->items[i];
        }
    }
    found->count = kept;
}

static bool is_at_height(const dio_querier *querier, const dio_filter *filter, double bottom,
                         double top)
{
    return querier->movers->side_view ||
           (top > filter->bottom + DIO_SLOP &&
            (bottom < filter->top - DIO_SLOP || bottom <= filter->bottom + DIO_SLOP));
}

// A side of no length is moved just right of its place, or below it. So a point is in what it is
// at the left or top edge of, and in exactly one of two tiles that it lies between.
static dio_bounds widened(dio_bounds bounds)
{
    bounds.right = dio_most(bounds.right, bounds.left + 2 * DIO_SLOP);
    bounds.bottom = dio_most(bounds.bottom, bounds.top + 2 * DIO_SLOP);
    return bounds;
}

static bool reaches(dio_zone zone, dio_bounds other)
{
    if (zone.radius == 0) {
        return dio_bounds_overlap(widened(zone.bounds), other);
    }
    dio_bounds own = zone.bounds;
    dio_point gap = {dio_most(dio_most(other.left - own.right, own.left - other.right), 0),
                     dio_most(dio_most(other.top - own.bottom, own.top - other.bottom), 0)};
    return dio_length(gap) < zone.radius;
}

static int compare_indices(const void *first, const void *second)
{
    uint32_t a = *(const uint32_t *)first;
    uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

void dio_query_actors(dio_querier *querier, dio_zone zone, const dio_filter *filter)
{
    const dio_movers *movers = querier->movers;
    dio_indices *found = &querier->found;
    dio_bounds near = {zone.bounds.left - zone.radius, zone.bounds.top - zone.radius,
                       zone.bounds.right + zone.radius, zone.bounds.bottom + zone.radius};
    dio_query_movers(querier, near, filter);
    uint32_t ranks = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        uint32_t mover = found->items[i];
        dio_box box = movers->index.items.items[mover].box;
        if (reaches(zone, box.bounds) && is_at_height(querier, filter, box.bottom, box.top)) {
            found->items[ranks++] = querier->nodes->ranks[movers->items.items[mover].node.index];
        }
    }
    if (ranks > 1) {
        qsort(found->items, ranks, sizeof(uint32_t), compare_indices);
    }
    found->count = 0;
    for (uint32_t i = 0; i < ranks; i++) {
        uint32_t node = querier->nodes->actors.items[found->items[i]];
        if (found->count == 0 || found->items[found->count - 1] != node) {
            found->items[found->count++] = node;
        }
    }
}

static bool blocks(const dio_querier *querier, const dio_block *block, dio_bounds bounds,
                   const dio_filter *filter)
{
    dio_sweep still = {
        .from = dio_bounds_centre(bounds),
        .half = {(bounds.right - bounds.left) / 2, (bounds.bottom - bounds.top) / 2}};
    if (!dio_sweep_cross(&still, block->bounds, block, &(dio_transit){0})) {
        return false;
    }
    dio_point uphill = {block->slope.x > 0 ? bounds.right : bounds.left,
                        block->slope.y > 0 ? bounds.bottom : bounds.top};
    double top = block->shallow ? block->bottom + 2 * DIO_SLOP : dio_block_surface(block, uphill);
    return is_at_height(querier, filter, block->bottom,
                        top - (block->slope.x != 0 || block->slope.y != 0 ? DIO_LEAST_HALF : 0));
}

// NOLINTNEXTLINE(misc-no-recursion): it halves
static bool terrain_blocks(dio_querier *querier, dio_bounds part, dio_bounds bounds,
                           const dio_filter *filter)
{
    dio_point size = {part.right - part.left, part.bottom - part.top};
    if (dio_most(size.x, size.y) > CELLS_AT_ONCE * dio_terrain_grain(querier->terrain)) {
        dio_bounds first = part;
        dio_bounds second = part;
        if (size.x > size.y) {
            first.right = second.left = part.left + size.x / 2;
        } else {
            first.bottom = second.top = part.top + size.y / 2;
        }
        return !dio_terrain_is_barren(querier->terrain, part) &&
               (terrain_blocks(querier, first, bounds, filter) ||
                terrain_blocks(querier, second, bounds, filter));
    }
    dio_terrain_trim(querier->terrain);
    dio_terrain_find(querier->terrain, part, &querier->blocks);
    for (uint32_t i = 0; i < querier->blocks.count; i++) {
        if (blocks(querier, querier->blocks.items[i], bounds, filter)) {
            return true;
        }
    }
    return false;
}

bool dio_query_blocked(dio_querier *querier, dio_bounds bounds, const dio_filter *filter)
{
    const dio_movers *movers = querier->movers;
    bounds = widened(bounds);
    dio_query_movers(querier, bounds, filter);
    for (uint32_t i = 0; i < querier->found.count; i++) {
        const dio_mover *mover = &movers->items.items[querier->found.items[i]];
        dio_box box = movers->index.items.items[querier->found.items[i]].box;
        bool walks = mover->leads && querier->nodes->items[mover->node.index].parent == DIO_NONE;
        if (mover->solid && (mover->fixed || (walks && dio_mover_is_a_barrier(mover))) &&
            dio_bounds_overlap(bounds, box.bounds) &&
            is_at_height(querier, filter, box.bottom, box.top)) {
            return true;
        }
    }
    return !(filter->ignores & DIO_TERRAIN_GROUP) &&
           terrain_blocks(querier, bounds, bounds, filter);
}
