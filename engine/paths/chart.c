#include "paths/chart.h"

// Even a walker with no size cannot slip through a line, or between two blocks.
#define LEAST_HALF (1.0 / 32)

enum {
    MOST_PLOTS_UNDERFOOT = 4, // Along a side. A larger walker gets larger plots.
    PLOTS_OF_INFLUENCE = 3,   // A link depends on the next plot's spots, and they on the next.
};

static void lay_out(dio_chart *chart)
{
    chart->side = chart->land->grain;
    while (chart->side * MOST_PLOTS_UNDERFOOT < 2 * fmax(chart->half.x, chart->half.y)) {
        chart->side *= 2;
    }
    dio_bounds room =
        dio_bounds_widen(chart->land->bounds, -chart->walker.width / 2, -chart->walker.depth / 2);
    if (room.left > room.right) {
        room.left = room.right = (room.left + room.right) / 2;
    }
    if (room.top > room.bottom) {
        room.top = room.bottom = (room.top + room.bottom) / 2;
    }
    chart->room = room;
}

dio_chart *dio_chart_create(const dio_land *land, dio_walker walker)
{
    dio_chart *chart = dio_alloc(1, sizeof *chart);
    chart->land = land;
    chart->walker = walker;
    chart->walker_digest = dio_digest_stir(0, &walker, sizeof walker);
    chart->half =
        (dio_point){fmax(walker.width / 2, LEAST_HALF), fmax(walker.depth / 2, LEAST_HALF)};
    lay_out(chart);
    return chart;
}

static void forget_tract(dio_chart *chart, uint32_t index)
{
    dio_tract *tract = index == DIO_NONE ? NULL : chart->tracts.items[index];
    if (tract) {
        free(tract->obstacles);
        free(tract->slants);
        free((void *)tract->nearby);
        free(tract->spots.items);
        free(tract->links.items);
        free(tract);
        chart->tracts.items[index] = chart->latest = NULL;
    }
}

void dio_chart_destroy(dio_chart *chart)
{
    for (uint32_t i = 0; i < chart->tracts.count; i++) {
        forget_tract(chart, i);
    }
    free((void *)chart->tracts.items);
    free(chart->tract_at.entries);
    free((void *)chart->blocks.items);
    free(chart->crossings.items);
    free((void *)chart->underfoot.items);
    free(chart);
}

// The plots from which a walker may touch `bounds`, and some more around them.
static dio_area plots_near(const dio_chart *chart, dio_bounds bounds, double more_plots)
{
    double more = more_plots * chart->side;
    bounds = dio_bounds_widen(bounds, chart->half.x + more, chart->half.y + more);
    int left = dio_chart_lane(chart, bounds.left), top = dio_chart_lane(chart, bounds.top);
    return (dio_area){left, top, dio_chart_lane(chart, bounds.right) - left + 1,
                      dio_chart_lane(chart, bounds.bottom) - top + 1};
}

static dio_area plots_of(const dio_tract *tract)
{
    return (dio_area){tract->left, tract->top, DIO_TRACT_SIDE, DIO_TRACT_SIDE};
}

static int tract_start(int lane)
{
    return lane & ~(DIO_TRACT_SIDE - 1);
}

static void forget_plots(dio_chart *chart, dio_area area)
{
    if ((int64_t)area.width * area.height >> 2 * DIO_TRACT_SHIFT > chart->tracts.count) {
        for (uint32_t i = 0; i < chart->tracts.count; i++) {
            const dio_tract *tract = chart->tracts.items[i];
            dio_area common = tract ? dio_area_intersection(area, plots_of(tract)) : (dio_area){0};
            if (common.width && common.height) {
                forget_tract(chart, i);
            }
        }
        return;
    }
    for (int top = tract_start(area.y); top < area.y + area.height; top += DIO_TRACT_SIDE) {
        for (int left = tract_start(area.x); left < area.x + area.width; left += DIO_TRACT_SIDE) {
            forget_tract(chart, dio_table_get(&chart->tract_at, dio_spot_key_of(left, top, 0)));
        }
    }
}

void dio_chart_follow(dio_chart *chart)
{
    for (uint32_t i = 0; i < chart->land->changes.count; i++) {
        dio_bounds change = chart->land->changes.items[i];
        if (change.left <= change.right) {
            forget_plots(chart, plots_near(chart, change, PLOTS_OF_INFLUENCE));
        }
    }
    lay_out(chart);
}

static bool stops(const dio_fixture *fixture, const dio_walker *walker, dio_bounds within)
{
    return dio_bounds_touch(fixture->bounds, within) && !(walker->ignores & fixture->group) &&
           !(fixture->ignores & walker->group);
}

// In a side view everything is a wall, whatever its height.
static dio_obstacle adapt(const dio_chart *chart, const dio_block *block, dio_edge *slants)
{
    dio_obstacle obstacle = dio_obstacle_of_block(block, slants);
    if (chart->land->side_view) {
        obstacle.bottom = -DIO_SKY;
        obstacle.top = DIO_SKY;
        obstacle.slope = (dio_point){0, 0};
        obstacle.shallow = false;
        obstacle.one_way = block->one_way;
    }
    return obstacle;
}

// Copies them, since the terrain's blocks do not last. Returns how many there are.
static uint32_t gather_obstacles(dio_chart *chart, dio_tract *tract)
{
    double side = chart->side;
    dio_bounds within = {tract->left * side, tract->top * side,
                         (tract->left + DIO_TRACT_SIDE) * side,
                         (tract->top + DIO_TRACT_SIDE) * side};
    within = dio_bounds_widen(within, chart->half.x + side / 4, chart->half.y + side / 4);
    chart->blocks.count = 0;
    if (!(chart->walker.ignores & DIO_TERRAIN_GROUP)) {
        dio_terrain_find(chart->land->terrain, within, &chart->blocks);
    }
    const dio_fixtures *fixtures = &chart->land->fixtures;
    size_t total = chart->blocks.count, corners = 0;
    for (uint32_t i = 0; i < chart->blocks.count; i++) {
        corners += chart->blocks.items[i]->corner_count;
    }
    for (uint32_t i = 0; i < fixtures->count; i++) {
        total += stops(&fixtures->items[i], &chart->walker, within);
    }
    tract->obstacles = dio_alloc(total, sizeof *tract->obstacles);
    dio_edge *slants = tract->slants = dio_alloc(corners, sizeof *tract->slants);

    uint32_t count = 0;
    for (; count < chart->blocks.count; count++) {
        tract->obstacles[count] = adapt(chart, chart->blocks.items[count], slants);
        slants += tract->obstacles[count].slant_count;
    }
    for (uint32_t i = 0; i < fixtures->count; i++) {
        const dio_fixture *fixture = &fixtures->items[i];
        if (stops(fixture, &chart->walker, within)) {
            dio_block box = {.bounds = fixture->bounds, .bottom = fixture->bottom};
            box.one_way = fixture->one_way;
            box.top = box.base = fixture->top;
            tract->obstacles[count++] = adapt(chart, &box, NULL);
        }
    }
    return count;
}

// Counts each plot's obstacles and, once there is room for them, lists them.
static void deal_obstacles(const dio_chart *chart, dio_tract *tract, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        dio_area area = plots_near(chart, tract->obstacles[i].bounds, 0.25);
        area = dio_area_intersection(area, plots_of(tract));
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int column = area.x; column < area.x + area.width; column++) {
                dio_plot *plot = dio_tract_plot(tract, column, row);
                if (tract->nearby) {
                    tract->nearby[plot->first_nearby + plot->nearby_count] = &tract->obstacles[i];
                }
                plot->nearby_count++;
            }
        }
    }
}

static dio_tract *derive_tract(dio_chart *chart, int left, int top)
{
    dio_tract *tract = dio_alloc(1, sizeof *tract);
    tract->left = left;
    tract->top = top;
    uint32_t count = gather_obstacles(chart, tract);
    deal_obstacles(chart, tract, count);
    uint32_t total = 0;
    for (size_t i = 0; i < DIO_COUNT(tract->plots); i++) {
        uint32_t first = total;
        total += tract->plots[i].nearby_count;
        tract->plots[i] = (dio_plot){.first_nearby = first, .first_spot = DIO_NONE};
    }
    tract->nearby = (const dio_obstacle **)dio_alloc(total, sizeof(const dio_obstacle *));
    deal_obstacles(chart, tract, count);
    return tract;
}

dio_tract *dio_chart_find_tract(dio_chart *chart, int column, int row)
{
    int left = tract_start(column), top = tract_start(row);
    uint64_t key = dio_spot_key_of(left, top, 0);
    uint32_t index = dio_table_get(&chart->tract_at, key);
    if (index == DIO_NONE) {
        index = chart->tracts.count;
        dio_table_add(&chart->tract_at, key, index);
        DIO_PUSH(chart->tracts, NULL);
    }
    if (!chart->tracts.items[index]) {
        chart->tracts.items[index] = derive_tract(chart, left, top);
    }
    return chart->latest = chart->tracts.items[index];
}

bool dio_walkers_match(const dio_walker *a, const dio_walker *b)
{
    return a->width == b->width && a->depth == b->depth && a->height == b->height &&
           a->step_height == b->step_height && a->max_drop == b->max_drop && a->group == b->group &&
           a->ignores == b->ignores;
}
