#include "motion/overlaps.h"

#include "motion/boxes.h"

static const double LEAST_CELL = 16;

// A mover's way through the step, taken to be straight.
typedef struct way {
    dio_box start;
    dio_vec3 by;
} way;

void dio_overlap_finder_free(dio_overlap_finder *finder)
{
    free(finder->starts.items);
    free(finder->listeners.items);
    free(finder->found.items);
    dio_bins_free(&finder->bins);
    *finder = (dio_overlap_finder){0};
}

void dio_overlaps_begin(dio_overlap_finder *finder, dio_movers *movers, const dio_nodes *nodes)
{
    finder->listeners.count = 0;
    if (!(movers->hears & DIO_HEARS_OVERLAPS)) {
        return;
    }
    DIO_RESERVE(finder->starts, movers->items.count);
    movers->hears = 0;
    for (uint32_t i = 0; i < movers->items.count; i++) {
        const dio_mover *mover = &movers->items.items[i];
        movers->hears |= mover->hears;
        if (dio_mover_collides(mover, nodes)) {
            finder->starts.items[i] = dio_nodes_world_position(nodes, mover->node.index);
            if (mover->hears & DIO_HEARS_OVERLAPS) {
                DIO_PUSH(finder->listeners, i);
            }
        }
    }
}

static dio_bounds swept(const dio_overlap_finder *finder, const dio_mover *mover, uint32_t index,
                        const dio_nodes *nodes)
{
    dio_point half = dio_mover_half(mover);
    return dio_bounds_union(
        dio_bounds_around(dio_flat(finder->starts.items[index]), half),
        dio_bounds_around(dio_flat(dio_nodes_world_position(nodes, mover->node.index)), half));
}

static way way_of(const dio_overlap_finder *finder, const dio_movers *movers,
                  const dio_nodes *nodes, uint32_t mover)
{
    dio_vec3 from = finder->starts.items[mover];
    dio_vec3 to = dio_nodes_world_position(nodes, movers->items.items[mover].node.index);
    return (way){dio_movers_box(movers, mover, from),
                 {to.x - from.x, to.y - from.y, movers->side_view ? 0 : to.z - from.z}};
}

// Narrows a span of time to when a gap, which grows at a rate, is an overlap.
static void narrow(double gap, double rate, double *enter, double *exit)
{
    gap += 2 * DIO_SLOP; // More than two solids that rest against each other have.
    if (rate < 0) {
        *enter = dio_most(*enter, gap / -rate);
    } else if (rate > 0) {
        *exit = dio_least(*exit, gap / -rate);
    } else if (gap >= 0) {
        *exit = -1;
    }
}

static bool cross(way a, way b, dio_overlap *overlap)
{
    dio_vec3 by = {a.by.x - b.by.x, a.by.y - b.by.y, a.by.z - b.by.z};
    double enter = 0;
    double exit = INFINITY;
    narrow(a.start.bounds.left - b.start.bounds.right, by.x, &enter, &exit);
    narrow(b.start.bounds.left - a.start.bounds.right, -by.x, &enter, &exit);
    narrow(a.start.bounds.top - b.start.bounds.bottom, by.y, &enter, &exit);
    narrow(b.start.bounds.top - a.start.bounds.bottom, -by.y, &enter, &exit);
    narrow(a.start.bottom - b.start.top, by.z, &enter, &exit);
    narrow(b.start.bottom - a.start.top, -by.z, &enter, &exit);
    overlap->time = enter;
    overlap->passed = exit <= 1;
    return enter < dio_least(exit, 1);
}

static bool is_stopped_by(const dio_mover *mover, const dio_mover *other)
{
    return mover->solid && other->solid && !mover->fixed &&
           (other->fixed || !(mover->projectile || other->projectile));
}

static void find_listeners_of(dio_overlap_finder *finder, dio_movers *movers,
                              const dio_nodes *nodes, uint32_t index, dio_bounds bounds)
{
    const dio_mover *mover = &movers->items.items[index];
    const dio_mover_detail *detail = movers->details.items[index];
    dio_bins_find(
        &finder->bins,
        &(dio_bin_search){bounds, detail->group, detail->ignores, false, 2 * DIO_MOST_LISTENERS},
        &finder->found);
    way own = way_of(finder, movers, nodes, index);
    uint32_t noticed = 0;
    for (uint32_t i = 0; i < finder->found.count && noticed < DIO_MOST_LISTENERS; i++) {
        uint32_t other = finder->found.items[i];
        const dio_mover *listener = &movers->items.items[other];
        dio_overlap overlap = {.listener = listener->node, .other = mover->node};
        if (other == index || !cross(way_of(finder, movers, nodes, other), own, &overlap) ||
            dio_movers_are_kin(movers, nodes, index, other)) {
            continue;
        }
        // The straight way of one that slid round the other cuts a corner that it never did.
        bool slid = overlap.passed && mover->leads && listener->leads &&
                    nodes->items[mover->node.index].parent == DIO_NONE &&
                    nodes->items[listener->node.index].parent == DIO_NONE &&
                    (is_stopped_by(mover, listener) || is_stopped_by(listener, mover));
        if (!slid) {
            DIO_PUSH(movers->contacts.overlaps, overlap);
            noticed++;
        }
    }
}

// The listeners are binned, not the rest, since there are often few among a great many.
void dio_overlaps_find(dio_overlap_finder *finder, dio_movers *movers, const dio_nodes *nodes)
{
    dio_overlaps spare = movers->contacts.earlier;
    movers->contacts.earlier = movers->contacts.overlaps;
    movers->contacts.overlaps = (dio_overlaps){spare.items, 0, spare.capacity};
    if (finder->listeners.count == 0) {
        return;
    }
    dio_bins_clear(&finder->bins, finder->listeners.count, LEAST_CELL);
    dio_bounds all = DIO_NO_BOUNDS;
    for (uint32_t i = 0; i < finder->listeners.count; i++) {
        uint32_t index = finder->listeners.items[i];
        dio_box box = {.bounds = swept(finder, &movers->items.items[index], index, nodes)};
        dio_bins_put(&finder->bins, index, box, dio_movers_kind(movers, index));
        all = dio_bounds_union(all, box.bounds);
    }
    for (uint32_t i = 0; i < movers->items.count; i++) {
        const dio_mover *mover = &movers->items.items[i];
        if (dio_mover_collides(mover, nodes)) {
            dio_bounds bounds = swept(finder, mover, i, nodes);
            if (dio_bounds_touch(all, bounds)) {
                find_listeners_of(finder, movers, nodes, i, bounds);
            }
        }
    }
}
