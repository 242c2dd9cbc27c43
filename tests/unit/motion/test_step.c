// Movers of every size and speed, loose in random maps. Thin lines divide each map into four rooms.
#include <math.h>

#include "base/random.h"
#include "map/build.h"
#include "motion/body.h"
#include "motion/queries.h"
#include "motion/step.h"
#include "unit.h"

enum { SIDE = 24, CELL = 16, SIZE = SIDE * CELL, MOVERS = 40, FIXED = 8, TICKS = 300, SEEDS = 12 };
enum { WALL = 1, WEDGE, SHARD, CRATE, KERB, WATER, DECK, RAMP, STEPS, KINDS = STEPS };

static const double TICK = 1.0 / 60;
static const double DEEP = 1e-5; // An overlap that counts.

// Each reaches well past the map, which some movers leave.
static const dio_point LINES[2][2] = {{{-1000, -990}, {1400, 1385}},
                                      {{200.5, -1000}, {200.5, 1400}}};

typedef struct world {
    dio_random random;
    dio_map *map;
    dio_terrain *terrain;
    dio_nodes nodes;
    dio_movers movers;
    dio_stepper *stepper;
    dio_blocks blocks;
} world;

static double between(world *self, double least, double most)
{
    return least + (most - least) * dio_random_share(&self->random);
}

static bool chance(world *self, double share)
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

static dio_vec3 *place_of(world *self, uint32_t mover)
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
    dio_mover_detail *detail = &self->movers.details.items[handle.index];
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

static void begin(world *self, uint64_t seed, bool side_view)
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
    for (int i = 0; i < MOVERS; i++) {
        add_mover(self, &querier);
    }
    dio_querier_free(&querier);
}

static void end(world *self)
{
    free((void *)self->blocks.items);
    dio_stepper_destroy(self->stepper);
    dio_movers_free(&self->movers);
    dio_nodes_free(&self->nodes);
    dio_terrain_destroy(self->terrain);
    dio_map_destroy(self->map);
}

// Exact diagonals and whole speeds, which meet corners exactly, are as likely as any other.
static dio_vec3 any_velocity(world *self)
{
    double speed =
        chance(self, 0.7) ? 60 * floor(between(self, 1, 6)) : pow(10, between(self, 0, 9));
    dio_point way = {between(self, -1, 1), between(self, -1, 1)};
    if (chance(self, 0.5)) {
        way = (dio_point){round(way.x), round(way.y)};
    }
    return (dio_vec3){way.x * speed, way.y * speed,
                      chance(self, 0.3) ? between(self, -300, 300) : 0};
}

static int room_of(dio_vec3 at)
{
    return (dio_turn(LINES[0][0], LINES[0][1], dio_flat(at)) > 0) +
           2 * (dio_turn(LINES[1][0], LINES[1][1], dio_flat(at)) > 0);
}

static bool share_height(dio_box box, double bottom, double top)
{
    return box.bottom < top - DEEP && bottom < box.top - DEEP;
}

// By points of the footprint and corners of the block, which shares nothing with the sweep.
static bool is_inside(const world *self, dio_box box, const dio_block *block)
{
    dio_bounds inner = {box.bounds.left + DEEP, box.bounds.top + DEEP, box.bounds.right - DEEP,
                        box.bounds.bottom - DEEP};
    dio_point points[25 + 32];
    uint32_t count = 0;
    for (int i = 0; i < 25; i++) {
        int row = i / 5;
        dio_point point = {inner.left + (inner.right - inner.left) * (i % 5) / 4,
                           inner.top + (inner.bottom - inner.top) * row / 4};
        points[count] = point;
        count += dio_block_holds(block, point);
    }
    for (uint32_t i = 0; block->corners && i < block->corner_count; i++) {
        points[count] = block->corners[i];
        count += dio_bounds_touch(inner, dio_bounds_around(block->corners[i], (dio_point){0, 0}));
    }
    for (uint32_t i = 0; i < count; i++) {
        if (self->movers.side_view ||
            (block->shallow
                 ? box.bottom == 0
                 : share_height(box, block->bottom, dio_block_surface(block, points[i])))) {
            return true;
        }
    }
    return false;
}

static void check_is_free(world *self, uint32_t mover)
{
    dio_box box = dio_movers_box(&self->movers, mover, *place_of(self, mover));
    assert_true(box.bottom >= 0);
    assert_true(box.bounds.left > -40.001 && box.bounds.bottom < SIZE + 40.001);
    dio_terrain_find(self->terrain, box.bounds, &self->blocks);
    for (uint32_t i = 0; i < self->blocks.count; i++) {
        // One may come down onto water, with no gravity or on a lift, and is then eased off it.
        bool is_exempt =
            self->blocks.items[i]->shallow &&
            (self->movers.details.items[mover].gravity == 0 || self->movers.items.items[0].fixed);
        if (!is_exempt && is_inside(self, box, self->blocks.items[i])) {
            const dio_block *block = self->blocks.items[i];
            fail_msg("mover %u, from %.9g, %.9g, %.9g to %.9g, %.9g, %.9g, is in tile %u at %d, %d",
                     mover, box.bounds.left, box.bounds.top, box.bottom, box.bounds.right,
                     box.bounds.bottom, box.top,
                     dio_cells_get(&self->map->layers.items[0].cells, block->column, block->row),
                     block->column, block->row);
        }
    }
}

static bool are_apart(world *self, uint32_t a, uint32_t b)
{
    dio_box first = dio_movers_box(&self->movers, a, *place_of(self, a));
    dio_box second = dio_movers_box(&self->movers, b, *place_of(self, b));
    first.bounds = (dio_bounds){first.bounds.left + DEEP, first.bounds.top + DEEP,
                                first.bounds.right - DEEP, first.bounds.bottom - DEEP};
    return !dio_bounds_touch(first.bounds, second.bounds) ||
           !share_height(first, second.bottom, second.top);
}

// The first few become fixed, and the rest one crowd, of which some are heaped on each other.
static void add_trouble(world *self)
{
    for (uint32_t i = 0; i < MOVERS; i++) {
        dio_mover *mover = &self->movers.items.items[i];
        self->movers.details.items[i].group = DIO_PLAIN_GROUP;
        self->movers.details.items[i].gravity = 1;
        mover->fixed = i < FIXED;
        mover->width = mover->fixed ? 60 : mover->width;
        mover->depth = mover->fixed ? 40 : mover->depth;
        *place_of(self, i) = *place_of(self, i - i % 4);
    }
}

static void run_wild(bool side_view, bool with_trouble)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        world self;
        begin(&self, seed, side_view);
        if (with_trouble) {
            add_trouble(&self);
        }
        double travelled = 0;
        for (int tick = 0; tick < TICKS; tick++) {
            dio_vec3 starts[MOVERS];
            for (uint32_t i = 0; i < MOVERS; i++) {
                starts[i] = *place_of(&self, i);
                dio_mover *mover = &self.movers.items.items[i];
                if (chance(&self, 0.2)) {
                    mover->velocity = any_velocity(&self);
                    // Lifts go up and down, and never above the lines.
                    bool must_sink = mover->fixed && starts[i].z > 20;
                    mover->velocity.z = must_sink ? -200 : mover->velocity.z;
                }
            }
            dio_step(self.stepper, &self.movers, &self.nodes, self.terrain, TICK);
            for (uint32_t i = with_trouble ? FIXED : 0; i < MOVERS; i++) {
                dio_vec3 at = *place_of(&self, i);
                travelled += hypot(at.x - starts[i].x, at.y - starts[i].y);
                assert_int_equal(room_of(at), room_of(starts[i]));
                check_is_free(&self, i);
            }
        }
        assert_true(travelled > MOVERS * TICKS);
        end(&self);
    }
}

static void none_enters_a_solid_or_crosses_a_line_from_above(void **state)
{
    (void)state;
    run_wild(false, false);
}

static void none_enters_a_solid_or_crosses_a_line_from_the_side(void **state)
{
    (void)state;
    run_wild(true, false);
}

static void none_is_pushed_into_a_solid_or_across_a_line(void **state)
{
    (void)state;
    run_wild(false, true);
    run_wild(true, true);
}

static void none_enters_another(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        world self;
        begin(&self, seed, seed % 3 == 0);
        for (uint32_t i = 0; i < MOVERS; i++) {
            self.movers.details.items[i].gravity = 1;
            self.movers.items.items[i].active = dio_mover_is_a_barrier(&self.movers.items.items[i]);
        }
        for (int tick = 0; tick < TICKS; tick++) {
            self.movers.items.items[tick % MOVERS].velocity = any_velocity(&self);
            dio_step(self.stepper, &self.movers, &self.nodes, self.terrain, TICK);
            for (uint32_t a = 0; a < MOVERS; a++) {
                for (uint32_t b = 0; b < a && self.movers.items.items[a].active; b++) {
                    assert_true(!self.movers.items.items[b].active || are_apart(&self, a, b));
                }
            }
        }
        end(&self);
    }
}

static void a_step_can_be_run_again_from_a_saved_body(void **state)
{
    (void)state;
    world self;
    begin(&self, 1, false);
    dio_move used = {
        .terrain = self.terrain, .terrain_bounds = dio_terrain_bounds(self.terrain), .leg = 64};
    dio_body body = {
        .at = *place_of(&self, 0), .half = {4, 3}, .height = 20, .step_height = 8, .gravity = 900};
    used.bounds = &self.movers.bounds;
    for (int tick = 0; tick < 2000; tick++) {
        body.velocity = tick % 5 ? body.velocity : any_velocity(&self);
        dio_move fresh = {
            .terrain = used.terrain, .terrain_bounds = used.terrain_bounds, .leg = 64};
        fresh.bounds = used.bounds;
        used.body = fresh.body = body;
        used.side_view = fresh.side_view = tick >= 1000;
        dio_body_step(&used, TICK);
        dio_body_step(&fresh, TICK);
        assert_memory_equal(&used.body.at, &fresh.body.at, sizeof body.at);
        assert_memory_equal(&used.body.velocity, &fresh.body.velocity, sizeof body.velocity);
        body = used.body;
        dio_move_free(&fresh);
    }
    dio_move_free(&used);
    end(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(none_enters_a_solid_or_crosses_a_line_from_above),
        cmocka_unit_test(none_enters_a_solid_or_crosses_a_line_from_the_side),
        cmocka_unit_test(none_is_pushed_into_a_solid_or_across_a_line),
        cmocka_unit_test(none_enters_another),
        cmocka_unit_test(a_step_can_be_run_again_from_a_saved_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
