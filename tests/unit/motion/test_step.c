// Movers of every size and speed, loose in random maps.
#include <math.h>

#include "motion/body.h"
#include "motion/queries.h"
#include "unit.h"
#include "world.h"

enum { MOVERS = 40, FIXED = 8, TICKS = 300, SEEDS = 12 };

static const double DEEP = 1e-5; // An overlap that counts.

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
            (self->movers.details.items[mover]->gravity == 0 || self->movers.items.items[0].fixed);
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
        dio_movers_own_detail(&self->movers, i)->group = DIO_PLAIN_GROUP;
        dio_movers_own_detail(&self->movers, i)->gravity = 1;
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
        begin(&self, seed, side_view, MOVERS);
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
        begin(&self, seed, seed % 3 == 0, MOVERS);
        for (uint32_t i = 0; i < MOVERS; i++) {
            dio_movers_own_detail(&self.movers, i)->gravity = 1;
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
    begin(&self, 1, false, MOVERS);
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
