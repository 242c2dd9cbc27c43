// Frames that fall between two ticks, which a run with --frames never draws.
#include <math.h>
#include <string.h>

#include "app/pacer.h"
#include "app/views.h"
#include "unit.h"

#define GAME(body)                                                                              \
    "local dio = require 'diorama' local Mode = dio.GameMode:extend() "                         \
    "function Mode:begin_play() local world = self.world "                                      \
    "local actor = world:spawn(dio.Actor, { x = 100, y = 100 }) "                               \
    "actor:add(dio.Sprite, { origin = { 0, 0 } }) local mover = actor:add(dio.Mover) " body " " \
    "end return { mode = Mode }"

typedef struct fixture {
    struct dio_bundle_file file;
    dio_bundle bundle;
    dio_game *game;
    dio_views views;
} fixture;

static void start(fixture *on, const char *source)
{
    *on = (fixture){.file = {"game.lua", (const unsigned char *)source, strlen(source)}};
    on->bundle = (dio_bundle){1, &on->file};
    on->game = dio_game_open(dio_files_open_bundle(&on->bundle), 1);
    on->game->scene->particles.shown = true;
    assert_true(dio_script_load(on->game->script, false) && dio_script_start(on->game->script, ""));
}

static void tick(fixture *on)
{
    assert_true(dio_script_tick(on->game->script));
}

// The first sprite, as the first camera sees it.
static dio_quad draw(fixture *on, double lag)
{
    assert_true(dio_script_present(on->game->script, lag));
    dio_views_update(&on->views, on->game, (dio_projection){.scale = 1}, lag,
                     &(dio_frame_report){0});
    assert_true(on->views.sights[0].quad_count > 0);
    return dio_imprints_quad(on->views.sights[0].imprints, 0, 0);
}

static void stop(fixture *on)
{
    dio_views_free(&on->views);
    dio_game_close(on->game);
}

static void expect_x(const char *source, int ticks, double lag, float x)
{
    fixture on;
    start(&on, source);
    while (ticks-- > 0) {
        tick(&on);
    }
    assert_float_equal(draw(&on, lag).corner.x, x, 1e-4);
    stop(&on);
}

static void a_move_is_drawn_on_its_way(void **state)
{
    (void)state;
    expect_x(GAME("mover:set_velocity(240, 0)"), 2, 0, 108);
    expect_x(GAME("mover:set_velocity(240, 0)"), 2, 0.25, 107);
    expect_x(GAME("actor:after(0, function() actor.x = 200 end)"), 1, 0.5, 150);
    expect_x(GAME("actor:after(0, function() actor.x = 200 end)"), 2, 0.5, 200);
}

static void a_particle_is_drawn_on_its_way_once_it_is_born(void **state)
{
    (void)state;
#define SPARK "{ speed = 240, spread = 0, origin = { 0, 0 } }"
    expect_x(GAME("world:burst(" SPARK ", 10, 10)"), 2, 0.25, 17);
    expect_x(GAME("actor:after(0, function() world:burst(" SPARK ", 10, 10) end)"), 1, 0.75, 10);
    expect_x(
        GAME("world:burst(" SPARK ", 10, 10) actor:after(0, function() world.paused = true end)"),
        2, 0.5, 14);

    fixture on;
    start(&on, GAME("actor:add(dio.Emitter, { rate = 240, effect = " SPARK " })"));
    tick(&on);
    assert_float_equal(draw(&on, 0.6).corner.x, 101.6, 1e-4);
    assert_int_equal(on.views.sights[0].particles.count, 2);
    stop(&on);
}

static void a_burst_makes_no_garbage(void **state)
{
    (void)state;
    fixture on;
    start(&on, GAME("local effect = {} world:spawn(dio.Actor, { tick = function() "
                    "world:burst(effect, 1, 2, 3, 4, 5) end })"));
    tick(&on);
    tick(&on);
    size_t before = on.game->state->heap_bytes;
    tick(&on);
    assert_int_equal(on.game->state->heap_bytes, before);
    assert_int_equal(on.game->scene->particles.all.count, 15);
    stop(&on);
}

static void a_teleport_or_a_new_actor_leaves_no_trail(void **state)
{
    (void)state;
    expect_x(GAME("actor:after(0, function() actor:teleport(200, 100) end)"), 1, 0.5, 200);
    expect_x(GAME("actor:destroy() self:after(0, function() local new = world:spawn(dio.Actor) "
                  "new:add(dio.Sprite, { origin = { 0, 0 } }) new:set_position(300, 50) end)"),
             1, 0.5, 300);
}

static void attaching_does_not_disturb_a_move(void **state)
{
    (void)state;
    expect_x(GAME("local cart = world:spawn(dio.Actor, { x = 7 }) mover:set_velocity(240, 0) "
                  "actor:after(0, function() actor:attach_to(cart) end)"),
             1, 0.5, 102);
    expect_x(GAME("local cart = world:spawn(dio.Actor) actor:attach_to(cart) "
                  "cart:add(dio.Mover):set_velocity(240, 0)"),
             1, 0.5, 102);
}

static void a_turn_takes_the_short_way_round(void **state)
{
    (void)state;
    fixture on;
    start(&on, GAME("actor.rotation = 3 actor:after(0, function() actor.rotation = -3 end)"));
    tick(&on);
    assert_float_equal(draw(&on, 0.5).across.x, -16, 1e-3);
    stop(&on);
}

static void lights_move_and_fade_between_ticks(void **state)
{
    (void)state;
    fixture on;
    start(&on, GAME("actor:add(dio.Light) mover:set_velocity(240, 0) "
                    "world:flash_light(9, 9, 0, { seconds = 2 / 60 })"));
    tick(&on);
    tick(&on);
    draw(&on, 0.25);
    const dio_lighting *lighting = &on.views.sights[0].lighting;
    assert_int_equal(lighting->glows.count, 2);
    assert_float_equal(lighting->glows.items[0].centre.x, 107, 1e-4);
    assert_float_equal(lighting->glows.items[1].red, 0.125, 1e-4);
    stop(&on);
}

static void the_camera_is_drawn_on_its_way_too(void **state)
{
    (void)state;
    expect_x(GAME("world.camera:set_position(320, 180) "
                  "actor:after(0, function() world.camera:set_position(360, 180) end)"),
             1, 0.5, 80);
    expect_x(GAME("world.camera:set_position(320, 180) "
                  "actor:after(0, function() world.camera:teleport(360, 180) end)"),
             1, 0.5, 60);
}

static void a_followed_actor_holds_still_on_the_screen(void **state)
{
    (void)state;
    fixture on;
    start(&on, GAME("actor.x = 1e6 world.camera:follow(actor) actor:every(0.1, function() "
                    "mover:set_velocity(math.random() * 300, math.random() * -300, 17) end) "
                    "actor:every(0.7, function() actor:teleport(actor.x + 5000, 3) end)"));
    for (int frame = 0; frame < 600; frame++) {
        if (frame % 3 == 0) {
            tick(&on);
        }
        dio_quad quad = draw(&on, fmod(frame * 0.37, 1));
        assert_float_equal(quad.corner.x, 320, 1e-4);
        assert_float_equal(quad.corner.y, 180, 1e-4);
    }
    stop(&on);
}

static void ticks_keep_to_real_time_at_any_frame_rate(void **state)
{
    (void)state;
    dio_pacer pacer = {.tick_seconds = 1.0 / 60};
    int ticks = 0;
    for (int frame = 1; frame <= 1441; frame++) {
        ticks += dio_pacer_advance(&pacer, frame / 144.0);
        double shown = (ticks + 1 - dio_pacer_lag(&pacer)) / 60;
        assert_float_equal(shown, frame / 144.0, 1e-6);
    }
    assert_int_equal(ticks, 600);
}

static void catching_up_after_a_stall_is_capped(void **state)
{
    (void)state;
    dio_pacer pacer = {.tick_seconds = 1.0 / 60};
    assert_in_range(dio_pacer_advance(&pacer, 30), 5, 6);
    assert_in_range(dio_pacer_advance(&pacer, 30.001), 0, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_drawn_on_its_way),
        cmocka_unit_test(a_particle_is_drawn_on_its_way_once_it_is_born),
        cmocka_unit_test(a_burst_makes_no_garbage),
        cmocka_unit_test(a_teleport_or_a_new_actor_leaves_no_trail),
        cmocka_unit_test(attaching_does_not_disturb_a_move),
        cmocka_unit_test(a_turn_takes_the_short_way_round),
        cmocka_unit_test(lights_move_and_fade_between_ticks),
        cmocka_unit_test(the_camera_is_drawn_on_its_way_too),
        cmocka_unit_test(a_followed_actor_holds_still_on_the_screen),
        cmocka_unit_test(ticks_keep_to_real_time_at_any_frame_rate),
        cmocka_unit_test(catching_up_after_a_stall_is_capped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
