#include "paths/outline.h"

#include "paths/steering.h"

typedef struct visitor {
    void (*visit)(void *context, dio_way way);
    void *context;
    uint32_t field;
} visitor;

// A spot is shown by the newest wave that has reached it, as a chaser would use it.
static void outline_field(const dio_field *field, visitor to)
{
    const dio_search *waves[] = {&field->near.search, &field->fresh.search, &field->stale.search};
    for (size_t age = 0; age < DIO_COUNT(waves); age++) {
        const dio_visit *visits = waves[age]->visits.items;
        for (uint32_t i = 0; i < waves[age]->visits.count; i++) {
            bool is_shown = visits[i].settled;
            for (size_t newer = 0; is_shown && newer < age; newer++) {
                is_shown = !dio_search_settled(waves[newer], visits[i].key);
            }
            if (is_shown) {
                uint32_t next = visits[i].parent;
                dio_vec3 end = next == DIO_NONE ? waves[age]->desc.origin : visits[next].at;
                to.visit(to.context, (dio_way){DIO_WAY_FLOW, visits[i].at, end, .field = to.field});
            }
        }
    }
}

static void outline_trip(const dio_trip *trip, dio_vec3 from, double step_height, visitor to)
{
    if (trip->route.count == 0) {
        to.visit(to.context, (dio_way){DIO_WAY_WAITING, from, .to = trip->place});
    }
    for (uint32_t i = trip->next; i < trip->route.count; i++) {
        to.visit(to.context,
                 (dio_way){DIO_WAY_ROUTE, from, trip->route.items[i], .step_height = step_height});
        from = trip->route.items[i];
    }
}

static void outline_chase(const dio_pack *pack, dio_bearing bearing, dio_vec3 from, visitor to)
{
    if (bearing.heading != DIO_STAY) {
        dio_vec3 aim = {bearing.aim.x, bearing.aim.y, from.z};
        to.visit(to.context, (dio_way){DIO_WAY_CHASE, from,
                                       bearing.heading == DIO_TO_AIM ? aim : pack->field.goal,
                                       .field = to.field});
    }
}

dio_way_counts dio_paths_outline(const dio_paths *paths, void (*visit)(void *context, dio_way way),
                                 void *context)
{
    visitor to = {visit, context, 0};
    dio_way_counts counts = {0};
    for (uint32_t i = 0; i < paths->packs.count; i++) {
        if (paths->packs.items[i].size > 0) {
            to.field = i;
            outline_field(&paths->packs.items[i].field, to);
            counts.fields++;
        }
    }
    for (uint32_t i = 0; i < paths->errands.count && i < paths->movers->items.count; i++) {
        const dio_errand *errand = &paths->errands.items[i];
        const dio_mover *mover = &paths->movers->items.items[i];
        if (!mover->steered || !dio_slots_holds(&paths->nodes->slots, mover->node)) {
            continue;
        }
        if (errand->trip) {
            outline_trip(errand->trip, dio_paths_position(paths, i),
                         paths->movers->details.items[i]->step_height, to);
            counts.routes++;
        } else if (errand->pack) {
            to.field = errand->pack - 1;
            outline_chase(&paths->packs.items[errand->pack - 1], errand->bearing,
                          dio_paths_position(paths, i), to);
            counts.chasers++;
        }
    }
    return counts;
}
