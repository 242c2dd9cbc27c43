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
    chart->half =
        (dio_point){fmax(walker.width / 2, LEAST_HALF), fmax(walker.depth / 2, LEAST_HALF)};
    lay_out(chart);
    return chart;
}

static void forget_patch(dio_chart *chart, uint32_t index)
{
    dio_patch *patch = index == DIO_NONE ? NULL : chart->patches.items[index];
    if (patch) {
        free(patch->obstacles);
        free(patch->slants);
        free((void *)patch->nearby);
        free(patch->spots.items);
        free(patch->links.items);
        free(patch);
        chart->patches.items[index] = chart->latest = NULL;
    }
}

void dio_chart_destroy(dio_chart *chart)
{
    for (uint32_t i = 0; i < chart->patches.count; i++) {
        forget_patch(chart, i);
    }
    free((void *)chart->patches.items);
    free(chart->patch_at.entries);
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

static dio_area plots_of(const dio_patch *patch)
{
    return (dio_area){patch->left, patch->top, DIO_PATCH_SIDE, DIO_PATCH_SIDE};
}

static int patch_start(int lane)
{
    return lane & ~(DIO_PATCH_SIDE - 1);
}

static void forget_plots(dio_chart *chart, dio_area area)
{
    if ((int64_t)area.width * area.height >> 2 * DIO_PATCH_SHIFT > chart->patches.count) {
        for (uint32_t i = 0; i < chart->patches.count; i++) {
            const dio_patch *patch = chart->patches.items[i];
            dio_area common = patch ? dio_area_intersection(area, plots_of(patch)) : (dio_area){0};
            if (common.width && common.height) {
                forget_patch(chart, i);
            }
        }
        return;
    }
    for (int top = patch_start(area.y); top < area.y + area.height; top += DIO_PATCH_SIDE) {
        for (int left = patch_start(area.x); left < area.x + area.width; left += DIO_PATCH_SIDE) {
            forget_patch(chart, dio_table_get(&chart->patch_at, dio_spot_key_of(left, top, 0)));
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
static uint32_t gather_obstacles(dio_chart *chart, dio_patch *patch)
{
    double side = chart->side;
    dio_bounds within = {patch->left * side, patch->top * side,
                         (patch->left + DIO_PATCH_SIDE) * side,
                         (patch->top + DIO_PATCH_SIDE) * side};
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
    patch->obstacles = dio_alloc(total, sizeof *patch->obstacles);
    dio_edge *slants = patch->slants = dio_alloc(corners, sizeof *patch->slants);

    uint32_t count = 0;
    for (; count < chart->blocks.count; count++) {
        patch->obstacles[count] = adapt(chart, chart->blocks.items[count], slants);
        slants += patch->obstacles[count].slant_count;
    }
    for (uint32_t i = 0; i < fixtures->count; i++) {
        const dio_fixture *fixture = &fixtures->items[i];
        if (stops(fixture, &chart->walker, within)) {
            dio_block box = {.bounds = fixture->bounds, .bottom = fixture->bottom};
            box.one_way = fixture->one_way;
            box.top = box.base = fixture->top;
            patch->obstacles[count++] = adapt(chart, &box, NULL);
        }
    }
    return count;
}

// Counts each plot's obstacles and, once there is room for them, lists them.
static void deal_obstacles(const dio_chart *chart, dio_patch *patch, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        dio_area area = plots_near(chart, patch->obstacles[i].bounds, 0.25);
        area = dio_area_intersection(area, plots_of(patch));
        for (int row = area.y; row < area.y + area.height; row++) {
            for (int column = area.x; column < area.x + area.width; column++) {
                dio_plot *plot = dio_patch_plot(patch, column, row);
                if (patch->nearby) {
                    patch->nearby[plot->first_nearby + plot->nearby_count] = &patch->obstacles[i];
                }
                plot->nearby_count++;
            }
        }
    }
}

static dio_patch *derive_patch(dio_chart *chart, int left, int top)
{
    dio_patch *patch = dio_alloc(1, sizeof *patch);
    patch->left = left;
    patch->top = top;
    uint32_t count = gather_obstacles(chart, patch);
    deal_obstacles(chart, patch, count);
    uint32_t total = 0;
    for (size_t i = 0; i < DIO_COUNT(patch->plots); i++) {
        uint32_t first = total;
        total += patch->plots[i].nearby_count;
        patch->plots[i] = (dio_plot){.first_nearby = first, .first_spot = DIO_NONE};
    }
    patch->nearby = (const dio_obstacle **)dio_alloc(total, sizeof(const dio_obstacle *));
    deal_obstacles(chart, patch, count);
    return patch;
}

dio_patch *dio_chart_find_patch(dio_chart *chart, int column, int row)
{
    int left = patch_start(column), top = patch_start(row);
    uint64_t key = dio_spot_key_of(left, top, 0);
    uint32_t index = dio_table_get(&chart->patch_at, key);
    if (index == DIO_NONE) {
        index = chart->patches.count;
        dio_table_add(&chart->patch_at, key, index);
        DIO_PUSH(chart->patches, NULL);
    }
    if (!chart->patches.items[index]) {
        chart->patches.items[index] = derive_patch(chart, left, top);
    }
    return chart->latest = chart->patches.items[index];
}

bool dio_walkers_match(const dio_walker *a, const dio_walker *b)
{
    return a->width == b->width && a->depth == b->depth && a->height == b->height &&
           a->step_height == b->step_height && a->max_drop == b->max_drop && a->group == b->group &&
           a->ignores == b->ignores;
}
