// Holds the short way of dealing plain actors against the way that any actor can take.
#include "base/random.h"
#include "scene/sight.h"
#include "unit.h"

enum { ACTORS = 2000, KEYS = 50 };

static bool chance(dio_random *random, double share)
{
    return dio_random_share(random) < share;
}

static dio_vec3 some_place(dio_random *random, double origin)
{
    dio_vec3 at = {origin - 40, origin - 40, 0};
    at.x += 400 * dio_random_share(random);
    at.y += 300 * dio_random_share(random);
    at.z += chance(random, 0.3) ? 30 * dio_random_share(random) : 0;
    return at;
}

static void add_mark(dio_scene *scene, dio_random *random, dio_bearer bearer)
{
    dio_error err;
    uint32_t key = 1 + (uint32_t)dio_random_up_to(random, KEYS - 1);
    assert_true(
        dio_keyring_mark(&scene->keys, &scene->nodes, bearer, key, chance(random, 0.5), &err));
}

static void add_sprite(dio_scene *scene, dio_random *random, uint32_t node)
{
    dio_look look = dio_look_default();
    look.size.x = chance(random, 0.1) ? 0.01F : 16;
    look.color.red = (uint8_t)dio_random_up_to(random, 3);
    look.layer = chance(random, 0.1);
    look.flat = chance(random, 0.4);
    look.grounded = chance(random, 0.15);
    look.alone = chance(random, 0.2);
    look.visible = chance(random, 0.9);
    look.flash = chance(random, 0.03);
    dio_handle sprite;
    dio_error err;
    assert_true(dio_sprites_add(&scene->sprites, &scene->nodes, node, look, &sprite, &err));
    if (look.alone && chance(random, 0.2)) {
        add_mark(scene, random, (dio_bearer){node, sprite.index});
    }
}

static dio_scene *make_crowd(double origin)
{
    dio_random random = dio_random_seeded(1);
    dio_scene *scene = dio_scene_create(NULL, NULL);
    scene->keys.reserved = KEYS;
    for (int i = 0; i < ACTORS; i++) {
        dio_handle actor;
        dio_error err;
        assert_true(dio_nodes_add_actor(&scene->nodes, &actor, &err));
        if (chance(&random, 0.03)) {
            dio_scene_remove_node(scene, actor.index);
            continue;
        }
        scene->nodes.previous_positions[actor.index] = some_place(&random, origin);
        scene->nodes.positions[actor.index] = some_place(&random, origin);
        scene->nodes.items[actor.index].hidden = chance(&random, 0.03);
        for (int count = 0; chance(&random, count == 0 ? 0.95 : 0.3); count++) {
            add_sprite(scene, &random, actor.index);
        }
        while (chance(&random, 0.2)) {
            add_mark(scene, &random, (dio_bearer){actor.index, DIO_NONE});
        }
    }
    return scene;
}

static void assert_same_card(const dio_sight *a, const dio_sight *b, uint32_t card)
{
    assert_memory_equal(&a->deck.cards[card], &b->deck.cards[card], sizeof(dio_card));
    assert_int_equal(dio_sight_sprite(a, card), dio_sight_sprite(b, card));
    uint32_t count = dio_imprints_quad_count(a->imprints, card);
    assert_int_equal(count, dio_imprints_quad_count(b->imprints, card));
    for (uint32_t nth = 0; nth < count; nth++) {
        dio_quad quads[] = {dio_imprints_quad(a->imprints, card, nth),
                            dio_imprints_quad(b->imprints, card, nth)};
        assert_memory_equal(&quads[0], &quads[1], sizeof(dio_quad));
    }
}

static void compare_ways(double origin, double lag)
{
    dio_scene *scene = make_crowd(origin);
    dio_camera camera = {.viewport = {0, 0, 320, 180}, .left = origin, .top = origin, .zoom = 1};
    dio_sight plain = {0};
    dio_sight any = {0};
    dio_sight_gather(&plain, scene, camera, (dio_pixel_grid){.scale = 1}, lag);
    for (uint32_t node = 0; node < scene->nodes.slots.generations.count; node++) {
        scene->nodes.items[node].posed = true;
    }
    dio_sight_gather(&any, scene, camera, (dio_pixel_grid){.scale = 1}, lag);

    assert_int_equal(any.hand.cards_with_quads, any.deck.card_count);
    assert_true(plain.hand.cards_with_quads < plain.deck.card_count / 2);
    assert_int_equal(plain.quad_count, any.quad_count);
    assert_int_equal(plain.deck.card_count, any.deck.card_count);
    for (uint32_t card = 0; card < plain.deck.card_count; card++) {
        assert_same_card(&plain, &any, card);
    }
    assert_true(plain.deck.mark_count > 100);
    assert_int_equal(plain.deck.mark_count, any.deck.mark_count);
    for (uint32_t i = 0; i < plain.deck.mark_count; i++) {
        dio_mark a = plain.deck.marks[i];
        dio_mark b = any.deck.marks[i];
        assert_true(a.card == b.card && a.key == b.key && a.in_front == b.in_front);
    }
    dio_sight_free(&plain);
    dio_sight_free(&any);
    dio_scene_destroy(scene);
}

static void both_ways_deal_the_same_cards_quads_and_marks(void **state)
{
    (void)state;
    compare_ways(0, 0);
    compare_ways(0, 0.37);
    compare_ways(-3e6, 0.8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ways_deal_the_same_cards_quads_and_marks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
