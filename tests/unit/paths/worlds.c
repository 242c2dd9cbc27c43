#include "worlds.h"

#include "map/build.h"
#include "paths/stride.h"
#include "unit.h"

static void add_tile(dio_map *map, tile kind, dio_form form, const dio_point *shape, uint32_t count)
{
    dio_error err;
    dio_tile added = {.size = {map->lattice.cell_width, map->lattice.cell_height}, .form = form};
    assert_true(!shape || dio_map_add_shape(map, &added.outlines, shape, count, count > 2, &err));
    assert_true(dio_map_add_tile(map, kind, added, &err));
}

static void add_tiles(dio_map *map)
{
    const dio_form solid = {.solid = DIO_YES};
    add_tile(map, WALL, solid, NULL, 0);
    add_tile(map, WEDGE, solid, (dio_point[]){{0, 0}, {1, 0.3}, {0.2, 1}}, 3);
    add_tile(map, FENCE, solid, (dio_point[]){{0, 0.4}, {1, 0.6}}, 2);
    add_tile(map, POST, solid, (dio_point[]){{0.3, 0.3}, {0.6, 0.3}, {0.6, 0.6}, {0.3, 0.6}}, 4);
    add_tile(map, WATER, (dio_form){.solid = DIO_YES, .has_solid_height = true}, NULL, 0);
    add_tile(map, KERB, (dio_form){.z = 7, .filled = DIO_YES}, NULL, 0);
    add_tile(map, LEDGE, (dio_form){.z = 14, .filled = DIO_YES}, NULL, 0);
    add_tile(map, DECK, (dio_form){.z = 20}, NULL, 0);
    add_tile(map, STAIRS, (dio_form){.stairs = DIO_EAST, .rise = 20}, NULL, 0);
}

world *world_create(dio_lattice lattice, dio_point offset)
{
    dio_error err;
    world *w = dio_alloc(1, sizeof *w);
    w->map = dio_map_create(NULL, lattice, &err);
    assert_non_null(w->map);
    add_tiles(w->map);
    assert_true(dio_map_add_layer(w->map, (dio_layer){.offset = offset, .parallax = {1, 1}}, &err));
    assert_true(dio_map_finish(w->map, &err));
    w->land.terrain = w->terrain = dio_terrain_create();
    assert_true(dio_terrain_add_map(w->terrain, w->map, &err));
    w->movers.bounded = true;
    w->movers.bounds = dio_lattice_bounds(&lattice, lattice.cells);
    return w;
}

world *world_strewn(uint64_t seed, tile last)
{
    dio_random random = dio_random_seeded(seed);
    dio_lattice lattice = {.orientation = (dio_orientation)(seed % 4),
                           .cells = {0, 0, 10, 10},
                           .cell_width = seed % 3 ? 16 : 24,
                           .cell_height = 16,
                           .hex_side = 8,
                           .isometric_rows = 10};
    dio_point offset = {0, 0};
    if (seed % 5 > 0) {
        offset.x = dio_random_share(&random) * 16;
        offset.y = dio_random_share(&random) * 16;
    }
    world *w = world_create(lattice, offset);
    w->random = random;
    for (int left = 20 + (int)dio_random_up_to(&w->random, 35); left > 0; left--) {
        world_strew(w, last);
    }
    return w;
}

void world_destroy(world *w)
{
    dio_land_free(&w->land);
    dio_movers_free(&w->movers);
    dio_nodes_free(&w->nodes);
    dio_terrain_destroy(w->terrain);
    dio_map_destroy(w->map);
    free(w);
}

void world_set(world *w, int column, int row, tile kind)
{
    dio_error err;
    assert_true(dio_terrain_set_cell(w->terrain, w->map, (dio_edit){0, column, row}, kind, &err));
}

void world_strew(world *w, tile last)
{
    dio_area cells = w->map->lattice.cells;
    int column = (int)dio_random_up_to(&w->random, (uint64_t)cells.width - 1);
    int row = (int)dio_random_up_to(&w->random, (uint64_t)cells.height - 1);
    world_set(w, column, row, (tile)(WALL + dio_random_up_to(&w->random, last - WALL)));
}

dio_chart *world_chart(world *w, dio_walker walker, dio_chart *chart)
{
    dio_land_survey(&w->land, &w->movers, &w->nodes);
    if (!chart) {
        return dio_chart_create(&w->land, walker);
    }
    dio_chart_follow(chart);
    return chart;
}

double world_between(world *w, double least, double most)
{
    return least + dio_random_share(&w->random) * (most - least);
}

dio_walker world_walker(world *w)
{
    dio_walker walker = {.height = 12, .step_height = 8, .max_drop = 100, .group = DIO_PLAIN_GROUP};
    walker.width = world_between(w, 2, 19);
    walker.depth = world_between(w, 2, 15);
    return walker;
}

dio_vec3 world_place(world *w, dio_chart *chart)
{
    for (;;) {
        dio_point at;
        at.x = world_between(w, chart->room.left, chart->room.right);
        at.y = world_between(w, chart->room.top, chart->room.bottom);
        dio_floors floors = dio_floors_at(chart, at);
        if (floors.count > 0) {
            return (dio_vec3){at.x, at.y,
                              floors.heights[dio_random_up_to(&w->random, floors.count - 1)]};
        }
    }
}

dio_verdict plan(dio_planner *planner, dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    dio_planner_begin(planner, chart, from, to);
    dio_planner_advance(planner, chart, UINT32_MAX);
    return planner->verdict;
}
