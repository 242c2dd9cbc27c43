#include "paths/steering.h"

// Past these, the charts that have been used least lately are forgotten.
enum { MOST_CHARTS = 256, MOST_TRACTS = 1 << 14 };

dio_paths *dio_paths_create(dio_terrain *terrain, dio_movers *movers, const dio_nodes *nodes)
{
    dio_paths *paths = dio_alloc(1, sizeof *paths);
    paths->land.terrain = terrain;
    paths->movers = movers;
    paths->nodes = nodes;
    paths->for_trips.tolls = &paths->tolls;
    return paths;
}

static void drop_errand(dio_paths *paths, uint32_t mover)
{
    const dio_errand *errand = &paths->errands.items[mover];
    paths->errand_count -= errand->trip || errand->pack;
    if (errand->trip) {
        dio_trip_end(paths, mover);
    } else if (errand->pack) {
        dio_pack_leave(paths, mover);
    }
}

static void keep_charts(dio_paths *paths, uint32_t count)
{
    while (paths->charts.count > count) {
        dio_chart_destroy(paths->charts.items[--paths->charts.count]);
    }
}

void dio_paths_destroy(dio_paths *paths)
{
    if (!paths) {
        return;
    }
    for (uint32_t i = 0; i < paths->errands.count; i++) {
        drop_errand(paths, i);
    }
    keep_charts(paths, 0);
    dio_planner_free(&paths->for_queries);
    dio_planner_free(&paths->for_trips);
    dio_land_free(&paths->land);
    free((void *)paths->charts.items);
    free(paths->tolls.paid.entries);
    free(paths->errands.items);
    free(paths->outcomes.items);
    free(paths->packs.items);
    free(paths);
}

static void survey(dio_paths *paths)
{
    dio_land_survey(&paths->land, paths->movers, paths->nodes);
    uint32_t kept = 0;
    for (uint32_t tracts = 0; kept < paths->charts.count; kept++) {
        tracts += paths->charts.items[kept]->tracts.count;
        if (tracts > MOST_TRACTS) {
            break;
        }
        dio_chart_follow(paths->charts.items[kept]);
    }
    keep_charts(paths, kept);
}

dio_chart *dio_paths_chart(dio_paths *paths, const dio_walker *walker)
{
    uint32_t at = 0;
    while (at < paths->charts.count &&
           !dio_walkers_match(&paths->charts.items[at]->walker, walker)) {
        at++;
    }
    if (at == paths->charts.count) {
        keep_charts(paths, MOST_CHARTS - 1);
        at = paths->charts.count;
        DIO_PUSH(paths->charts, dio_chart_create(&paths->land, *walker));
    }
    dio_chart **charts = paths->charts.items, *chart = charts[at];
    for (; at > 0; at--) {
        charts[at] = charts[at - 1];
    }
    return charts[0] = chart;
}

dio_walker dio_paths_walker(const dio_paths *paths, uint32_t mover, double max_drop)
{
    const dio_mover *body = &paths->movers->items.items[mover];
    const dio_mover_detail *detail = paths->movers->details.items[mover];
    bool collides = body->solid && !paths->nodes->items[body->node.index].ghost;
    return (dio_walker){
        .width = body->width,
        .depth = body->depth,
        .height = dio_mover_height(detail),
        .step_height = detail->step_height,
        .max_drop = max_drop,
        .group = detail->group,
        .ignores = collides ? detail->ignores : ~(dio_groups)0,
    };
}

dio_verdict dio_paths_find(dio_paths *paths, dio_walker walker, dio_vec3 from, dio_vec3 to,
                           const dio_route **out)
{
    survey(paths);
    dio_chart *chart = dio_paths_chart(paths, &walker);
    dio_planner_begin(&paths->for_queries, chart, from, to);
    dio_planner_advance(&paths->for_queries, chart, UINT32_MAX);
    *out = &paths->for_queries.route;
    return paths->for_queries.verdict;
}

// The mover's errand. One that has been called off, or was another mover's, is over.
static dio_errand *errand_of(dio_paths *paths, uint32_t mover)
{
    while (paths->errands.count <= mover) {
        DIO_PUSH(paths->errands, (dio_errand){0});
    }
    if (!paths->movers->items.items[mover].steered) {
        drop_errand(paths, mover);
    }
    return &paths->errands.items[mover];
}

static void start_errand(dio_paths *paths, uint32_t mover, dio_gait gait, dio_handle quarry)
{
    drop_errand(paths, mover);
    paths->errands.items[mover] = (dio_errand){.gait = gait};
    paths->errand_count++;
    paths->movers->items.items[mover].steered = true;
    dio_movers_own_detail(paths->movers, mover)->quarry = quarry;
}

void dio_paths_go_to(dio_paths *paths, uint32_t mover, dio_vec3 place, dio_gait gait)
{
    dio_errand *errand = errand_of(paths, mover);
    const dio_vec3 *before = errand->trip ? &errand->trip->place : NULL;
    if (before && before->x == place.x && before->y == place.y && before->z == place.z &&
        errand->gait.max_drop == gait.max_drop) {
        errand->gait = gait;
        return;
    }
    if (!errand->trip) {
        start_errand(paths, mover, gait, (dio_handle){0});
    }
    errand->gait = gait;
    dio_trip_begin(paths, mover, place);
}

void dio_paths_chase(dio_paths *paths, uint32_t mover, dio_handle node, dio_gait gait)
{
    dio_errand *errand = errand_of(paths, mover);
    const dio_handle *before = errand->pack ? &paths->packs.items[errand->pack - 1].quarry : NULL;
    if (before && before->index == node.index && before->generation == node.generation) {
        errand->gait = gait;
        return;
    }
    start_errand(paths, mover, gait, node);
    dio_pack_join(paths, mover, node);
}

void dio_paths_conclude(dio_paths *paths, uint32_t mover, dio_verdict verdict)
{
    drop_errand(paths, mover);
    dio_paths_halt(paths, mover);
    paths->movers->items.items[mover].steered = false;
    DIO_PUSH(paths->outcomes,
             (dio_outcome){dio_slots_handle(&paths->movers->slots, mover), verdict});
}

static void drop_errands_called_off(dio_paths *paths)
{
    const dio_slots *slots = &paths->movers->slots;
    for (uint32_t i = 0; i < paths->errands.count; i++) {
        const dio_mover *mover = &paths->movers->items.items[i];
        if (!mover->steered || !dio_slots_holds(slots, dio_slots_handle(slots, i)) ||
            !dio_slots_holds(&paths->nodes->slots, mover->node)) {
            drop_errand(paths, i);
        }
    }
}

void dio_paths_steer(dio_paths *paths, double seconds)
{
    paths->outcomes.count = paths->outcomes_taken = 0;
    if (paths->errand_count == 0 || seconds < 1e-9) {
        return;
    }
    paths->tick++;
    drop_errands_called_off(paths);
    survey(paths);
    dio_trips_plan(paths);
    dio_packs_tick(paths);
    for (uint32_t i = 0; i < paths->errands.count; i++) {
        const dio_errand *errand = &paths->errands.items[i];
        if (!paths->movers->items.items[i].active) {
            continue;
        }
        if (errand->pack) {
            dio_pack_steer(paths, i, seconds);
        } else if (errand->trip) {
            dio_trip_steer(paths, i, seconds);
        }
    }
}

bool dio_paths_take_outcome(dio_paths *paths, dio_outcome *out)
{
    while (paths->outcomes_taken < paths->outcomes.count) {
        *out = paths->outcomes.items[paths->outcomes_taken++];
        // An earlier hook may have removed it, or given it something else to do.
        const dio_mover *mover = &paths->movers->items.items[out->mover.index];
        if (dio_slots_holds(&paths->movers->slots, out->mover) && !mover->steered &&
            dio_slots_holds(&paths->nodes->slots, mover->node)) {
            return true;
        }
    }
    return false;
}
