#include "paths/search.h"

#include "paths/stride.h"

static void push(dio_search *search, dio_prospect prospect)
{
    uint32_t at = search->heap.count;
    DIO_PUSH(search->heap, prospect);
    dio_prospect *heap = search->heap.items;
    for (; at > 0 && heap[(at - 1) / 2].priority > prospect.priority; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = prospect;
}

static uint32_t pop(dio_search *search)
{
    dio_prospect *heap = search->heap.items;
    uint32_t visit = heap[0].visit, count = --search->heap.count, at = 0;
    dio_prospect last = heap[count];
    for (uint32_t child = 1; child < count; child = 2 * at + 1) {
        child += heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return visit;
}

// The length of a way in the eight directions, which is what open ground costs.
static double estimate(const dio_search_desc *desc, dio_vec3 from)
{
    double x = fabs(desc->goal.x - from.x), y = fabs(desc->goal.y - from.y);
    return desc->greed * (x + y - (2 - sqrt(2)) * (x < y ? x : y));
}

static void offer(dio_search *search, dio_chart *chart, dio_spot_key key, double cost,
                  uint32_t parent)
{
    uint32_t index = dio_table_get(&search->visit_of, key);
    if (index == DIO_NONE) {
        index = search->visits.count;
        dio_table_add(&search->visit_of, key, index);
        DIO_PUSH(search->visits, (dio_visit){key, dio_spot_named(chart, key)->at, INFINITY, 0, 0});
    }
    dio_visit *visit = &search->visits.items[index];
    if (!visit->settled && cost < visit->cost) {
        visit->cost = cost;
        visit->parent = parent;
        push(search, (dio_prospect){(float)(cost + estimate(&search->desc, visit->at)), index});
    }
}

void dio_search_clear(dio_search *search)
{
    search->visits.count = search->heap.count = search->settled_count = search->work = 0;
    dio_table_clear(&search->visit_of);
}

void dio_search_begin(dio_search *search, dio_chart *chart, dio_search_desc desc)
{
    dio_search_clear(search);
    search->desc = desc;
    dio_neighbours around;
    dio_spots_around(chart, dio_flat(desc.origin), &around);
    for (uint32_t i = 0; i < around.count; i++) {
        dio_neighbour spot = around.items[i];
        double cost = desc.inwards ? dio_walk_cost(chart, spot.at, desc.origin)
                                   : dio_walk_cost(chart, desc.origin, spot.at);
        if (cost < INFINITY) {
            offer(search, chart, spot.key, cost, DIO_NONE);
        }
    }
}

static void spread_from(dio_search *search, dio_chart *chart, uint32_t index)
{
    const dio_visit from = search->visits.items[index];
    dio_links links = dio_links_of(chart, from.key);
    dio_tolls *tolls = search->desc.tolls;
    search->work += tolls ? dio_tolls_pay(tolls, chart, from.key, links.intricacy) : 1;
    for (uint32_t i = 0; i < links.count; i++) {
        dio_link link = links.items[i];
        float cost = search->desc.inwards ? link.cost_back : link.cost_there;
        if (cost < INFINITY) {
            offer(search, chart, dio_link_end(from.key, link), from.cost + cost, index);
        }
    }
}

uint32_t dio_search_step(dio_search *search, dio_chart *chart)
{
    while (search->heap.count > 0) {
        uint32_t index = pop(search);
        if (!search->visits.items[index].settled) {
            search->visits.items[index].settled = true;
            search->settled_count++;
            spread_from(search, chart, index);
            return index;
        }
    }
    return DIO_NONE;
}

void dio_search_free(dio_search *search)
{
    free(search->visits.items);
    free(search->visit_of.entries);
    free(search->heap.items);
    *search = (dio_search){0};
}
