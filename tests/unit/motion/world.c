#include "world.h"

#include <math.h>

#include "map/build.h"
#include "motion/boxes.h"
#include "motion/queries.h"
#include "unit.h"

enum { WALL = 1, WEDGE, SHARD, CRATE, KERB, WATER, DECK, RAMP, STEPS, KINDS = STEPS };

double between(world *self, double least, double most)
{
    return least + (most - least) * dio_random_share(&self->random);
}

bool chance(world *self, double share)
{
    return dio_random_share(&self->random) < share;
}

static void add_tiles(dio_map *map)
{
    const dio_form forms[KINDS] = {
        {.solid = DIO_YES},
        {.solid = DIO_YES},
        {.solid = DIO_YES},
        {.solid = DIO_YES, .solid_height = 14, .has_solid_height = true},
        {.solid = DIO_YES, .solid_height = 5, .has_solid_height = true},
        {.solid = DIO_YES, .has_solid_height = true},
        {.z = 24},
        {.stairs = DIO_EAST, .rise = 12},
        {.stairs = DIO_WEST, .rise = 12, .steps = 3},
    };
    const dio_point wedge[] = {{0, 0}, {1, 1}, {0, 1}};
    const dio_point shard[] = {{0.1, 0.3}, {0.9, 0.05}, {0.55, 0.95}};
    dio_error err;
    for (uint32_t id = 1; id <= KINDS; id++) {
        dio_tile tile = {.size = {CELL, CELL}, .form = forms[id - 1]};
        if (id == WEDGE || id == SHARD) {
            assert_true(
                dio_map_add_shape(map, &tile.outlines, id == WEDGE ? wedge : shard, 3, true, &err));
        }
        assert_true(dio_map_add_tile(map, id, tile, &err));
    }
}

static void add_lines(dio_map *map)
{
    dio_error err;
    dio_layer layer = {.parallax = {1, 1}};
    for (int i = 0; i < 2; i++) {
        dio_point way = dio_along(LINES[i][1], LINES[i][0], -1);
        dio_prop prop = {
            .spread = {LINES[i][0], way, {way.y / 1000, -way.x / 1000}},
            .form = {.solid = DIO_YES, .solid_height = 4096, .has_solid_height = true}};
        assert_true(
            dio_map_add_shape(map, &prop.outlines, (dio_point[]){{0, 0}, {1, 0}}, 2, false, &err));
        DIO_PUSH(layer.props, prop);
    }
    assert_true(dio_map_add_layer(map, layer, &err));
}

static void make_map(world *self)
{
    dio_error err;
    self->map = dio_map_create(
        NULL, (dio_lattice){.cells = {0, 0, SIDE, SIDE}, .cell_width = CELL, .cell_height = CELL},
        &err);
    add_tiles(self->map);
    dio_layer layer = {.parallax = {1, 1}};
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            dio_cell cell = chance(self, 0.25) ? (dio_cell)between(self, 1, KINDS + 1) : 0;
            cell |= cell == WEDGE ? (dio_cell)between(self, 0, 4) * DIO_FLIP_Y : 0;
            assert_true(dio_cells_write(&layer.cells, column, row, &cell, 1, &err));
        }
    }
    assert_true(dio_map_add_layer(self->map, layer, &err));
    add_lines(self->map);
    assert_true(dio_terrain_add_map(self->terrain, self->map, &err));
}

dio_vec3 *place_of(world *self, uint32_t mover)
{
    return &self->nodes.positions[self->movers.items.items[mover].node.index];
}

static void add_mover(world *self, dio_querier *querier)
{
    dio_error err;
    dio_handle node;
    dio_handle handle;
    assert_true(dio_nodes_add_actor(&self->nodes, &node, &err));
    assert_true(dio_movers_add(&self->movers, &self->nodes, node.index, &handle, &err));
    dio_mover *mover = &self->movers.items.items[handle.index];
    dio_mover_detail *detail = dio_movers_own_detail(&self->movers, handle.index);
    bool is_point = chance(self, 0.15);
    mover->width = is_point ? 0 : floor(between(self, 1, 17));
    mover->depth = is_point ? 0 : between(self, 1, 17);
    mover->bounce = chance(self, 0.3) ? between(self, 0.5, 1) : 0;
    detail->height = chance(self, 0.2) ? 0 : between(self, 1, 30);
    detail->gravity = chance(self, 0.15) ? 0 : 1;
    detail->group = DIO_PLAIN_GROUP << handle.index; // So that none squeezes past another.
    dio_filter filter = {.top = 99, .skip = node.index};
    dio_vec3 *at = place_of(self, handle.index);
    do {
        *at =
            (dio_vec3){floor(between(self, 10, SIZE - 10)), floor(between(self, 10, SIZE - 10)), 0};
        self->movers.indexed = false;
    } while (
        dio_query_blocked(querier, dio_bounds_around(dio_flat(*at), (dio_point){9, 9}), &filter));
}

void begin(world *self, uint64_t seed, bool side_view, int movers)
{
    *self = (world){.random = dio_random_seeded(seed),
                    .terrain = dio_terrain_create(),
                    .stepper = dio_stepper_create()};
    make_map(self);
    dio_movers_reset(&self->movers);
    self->movers.side_view = side_view;
    self->movers.bounded = true;
    self->movers.bounds = (dio_bounds){-40, -40, SIZE + 40, SIZE + 40};
    dio_querier querier = {
        .movers = &self->movers, .nodes = &self->nodes, .terrain = self->terrain};
    for (int i = 0; i < movers; i++) {
        add_mover(self, &querier);
    }
    dio_querier_free(&querier);
}

void end(world *self)
{
    free((void *)self->blocks.items);
    dio_stepper_destroy(self->stepper);
    dio_movers_free(&self->movers);
    dio_nodes_free(&self->nodes);
    dio_terrain_destroy(self->terrain);
    dio_map_destroy(self->map);
}
