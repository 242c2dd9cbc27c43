// One mover in two copies of a world: a server's, and a client's that hears of it LAG ticks late.
#include <math.h>

#include "motion/boxes.h"
#include "motion/disguise.h"
#include "motion/trail.h"
#include "unit.h"
#include "world.h"

enum { LAG = 14, TICKS = 600, SEEDS = 8, PAWN = 0, PLATFORM = 1 };

typedef struct match {
    world server, client;
    dio_trail *trail;
    dio_bearing told[TICKS]; // How the server's pawn stood after each tick.
    int tick;
} match;

// What a script does to the pawn in a tick, with the same dice on both machines.
typedef void script(world *self, int tick);

static dio_venue venue_of(world *self)
{
    return (dio_venue){self->stepper, &self->movers, &self->nodes, self->terrain};
}

static dio_mover *pawn_of(world *self)
{
    return &self->movers.items.items[PAWN];
}

static void start(match *game, uint64_t seed, bool side_view, int movers)
{
    begin(&game->server, seed, side_view, movers);
    begin(&game->client, seed, side_view, movers);
    game->trail = dio_alloc(1, sizeof *game->trail);
    game->tick = 0;
}

static void finish(match *game)
{
    end(&game->server);
    end(&game->client);
    free(game->trail);
}

static void step(world *self)
{
    dio_step(self->stepper, &self->movers, &self->nodes, self->terrain, TICK);
}

// Returns whether the client was corrected.
static bool play(match *game, script *early, script *late)
{
    world *server = &game->server;
    dio_venue venue = venue_of(&game->client);
    int tick = game->tick++;
    if (tick == 0) {
        dio_trail_start(game->trail, &venue, PAWN);
    }
    dio_nodes_begin_tick(&server->nodes);
    early(server, tick);
    step(server);
    late(server, tick);
    game->told[tick] = dio_bearing_of(&server->movers, &server->nodes, PAWN);

    dio_nodes_begin_tick(venue.nodes);
    dio_trail_begin_tick(game->trail, &venue);
    early(&game->client, tick);
    dio_trail_before_step(game->trail, &venue);
    step(&game->client);
    dio_trail_after_step(game->trail, &venue, TICK);
    late(&game->client, tick);
    dio_trail_end_tick(game->trail, &venue);
    return tick >= LAG && tick % 3 == 0 &&
           dio_trail_correct(game->trail, &venue, LAG, game->told[tick - LAG]);
}

static double gap(match *game)
{
    return dio_vec3_length(
        dio_vec3_minus(*place_of(&game->server, PAWN), *place_of(&game->client, PAWN)));
}

static void idle(world *self, int tick)
{
    (void)self, (void)tick;
}

static void wander(world *self, int tick)
{
    dio_mover *pawn = pawn_of(self);
    dio_random dice = dio_random_seeded((uint64_t)tick / 20);
    pawn->velocity.x = 300 * (dio_random_share(&dice) - 0.5);
    pawn->axes_written |= DIO_AXIS_X;
    if (!self->movers.side_view) {
        pawn->velocity.y = 300 * (dio_random_share(&dice) - 0.5);
        pawn->axes_written |= DIO_AXIS_Y;
    }
    if (tick % 47 == 0) {
        *(self->movers.side_view ? &pawn->velocity.y : &pawn->velocity.z) =
            self->movers.side_view ? -250 : 250;
        pawn->axes_written |= self->movers.side_view ? DIO_AXIS_Y : DIO_AXIS_Z;
    }
}

// So a step that is run again must use the mover as it was then.
static void change_shape(world *self, int tick)
{
    pawn_of(self)->solid = tick % 101 > 3;
    dio_movers_own_detail(&self->movers, PAWN)->gravity = tick % 33 < 20 ? 1 : 0.5;
}

static void one_correction_ends_each_shove_exactly(void **state)
{
    (void)state;
    static match game;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        start(&game, seed, seed % 2, 1);
        int corrections = 0;
        while (game.tick < TICKS) {
            int since_shove = game.tick % 60 - 30;
            if (since_shove == 0) {
                place_of(&game.server, PAWN)->x += between(&game.server, -20, 20);
                pawn_of(&game.server)->velocity.z += 150;
            }
            if (play(&game, wander, change_shape)) {
                assert_int_equal(since_shove, LAG + 1);
                corrections++;
            }
            assert_true(gap(&game) == 0 || (since_shove >= 0 && since_shove <= LAG));
        }
        assert_int_equal(corrections, TICKS / 60);
        finish(&game);
    }
}

static void open_space(match *game)
{
    world *both[] = {&game->server, &game->client};
    for (int i = 0; i < 2; i++) {
        both[i]->movers.bounded = false;
        for (uint32_t mover = 0; mover < both[i]->movers.items.count; mover++) {
            both[i]->movers.items.items[mover].bounce = 0;
            dio_movers_own_detail(&both[i]->movers, mover)->gravity = 1;
            *place_of(both[i], mover) = (dio_vec3){5000, -5000, 0};
        }
    }
}

static double grip;

static void thrust(world *self, int tick)
{
    dio_mover *pawn = pawn_of(self);
    pawn->velocity.x = pawn->velocity.x * grip + (tick % 50 < 25 ? 3 : -3);
    pawn->axes_read |= DIO_AXIS_X;
    pawn->axes_written |= DIO_AXIS_X;
}

static void a_script_that_adds_to_the_velocity_keeps_a_shove(void **state)
{
    (void)state;
    static match game;
    const double grips[] = {1, 0.97, 0.8};
    for (size_t i = 0; i < DIO_COUNT(grips); i++) {
        grip = grips[i];
        start(&game, 1, false, 1);
        open_space(&game);
        while (game.tick < 200) {
            pawn_of(&game.server)->velocity.x += game.tick == 40 ? 200 : 0;
            play(&game, thrust, idle);
            assert_true(game.tick < 40 + LAG + 7 || gap(&game) < 1e-6);
        }
        finish(&game);
    }
}

static world *behind; // Its platform is where the other's was a while ago.

static void ferry(world *self, int tick)
{
    int shown = self == behind ? tick - 20 : tick;
    place_of(self, PLATFORM)->x = 5000 + 0.7 * dio_clamp(shown - 30, 0, 400);
    dio_mover *pawn = pawn_of(self);
    pawn->velocity.x = tick < 500 ? (tick % 40 < 20 ? 30 : -30) : 0;
    pawn->axes_written |= DIO_AXIS_X;
    if (tick % 100 == 0) {
        pawn->velocity.z = 200;
        pawn->axes_written |= DIO_AXIS_Z;
    }
}

static void a_rider_is_judged_by_where_it_stands_on_its_platform(void **state)
{
    (void)state;
    static match game;
    start(&game, 1, false, 2);
    open_space(&game);
    world *both[] = {&game.server, behind = &game.client};
    for (int i = 0; i < 2; i++) {
        dio_mover *platform = &both[i]->movers.items.items[PLATFORM];
        platform->fixed = true;
        platform->width = platform->depth = 400;
        dio_movers_own_detail(&both[i]->movers, PLATFORM)->height = 10;
        place_of(both[i], PAWN)->z = 10;
    }
    int corrections = 0;
    while (game.tick < TICKS) {
        place_of(&game.server, PAWN)->y += game.tick == 210 ? 9 : 0;
        // The platform starts and stops at other moments of a jump on the two machines.
        bool is_steady = game.tick > 70 && game.tick < 400;
        corrections += play(&game, ferry, idle) && is_steady;
        if (is_steady) {
            double lead = place_of(&game.server, PAWN)->x - place_of(&game.client, PAWN)->x;
            assert_true(fabs(lead - 0.7 * 20) < 1e-6);
        }
    }
    assert_int_equal(corrections, 1);
    assert_true(gap(&game) == 0 && place_of(&game.client, PAWN)->y == -4991);
    finish(&game);
}

static void a_disguise_fades_and_never_sinks_into_a_floor(void **state)
{
    (void)state;
    world self;
    begin(&self, 1, false, 2);
    self.movers.bounded = false;
    dio_mover *platform = &self.movers.items.items[PLATFORM];
    platform->fixed = true;
    platform->width = platform->depth = 400;
    dio_movers_own_detail(&self.movers, PLATFORM)->height = 30;
    const dio_vec3 truth = {5000, -5000, 30};
    *place_of(&self, PLATFORM) = (dio_vec3){5000, -5000, 0};
    dio_vec3 *at = place_of(&self, PAWN);
    *at = truth;
    dio_venue venue = venue_of(&self);
    dio_disguise disguise = {.error = {40, 0, -30}};
    double off = 40;
    for (int tick = 0; tick < 60; tick++) {
        dio_nodes_begin_tick(&self.nodes);
        dio_disguise_take_off(&disguise, &venue, PAWN);
        assert_memory_equal(at, &truth, sizeof truth);
        step(&self);
        dio_disguise_put_on(&disguise, &venue, PAWN, TICK);
        assert_true(at->z == 30 && dio_nodes_find_perch(&self.nodes, PAWN)->at.z == 30);
        assert_true(at->x - truth.x <= off && at->x - truth.x >= off * 0.8 - 0.1);
        off = at->x - truth.x;
    }
    assert_true(off == 0);
    end(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_correction_ends_each_shove_exactly),
        cmocka_unit_test(a_script_that_adds_to_the_velocity_keeps_a_shove),
        cmocka_unit_test(a_rider_is_judged_by_where_it_stands_on_its_platform),
        cmocka_unit_test(a_disguise_fades_and_never_sinks_into_a_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
