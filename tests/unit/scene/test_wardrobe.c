#include "base/random.h"
#include "scene/wardrobe.h"
#include "unit.h"

static dio_look look_on(int layer)
{
    dio_look look = dio_look_default();
    look.layer = (int16_t)layer;
    return look;
}

static uint32_t take(dio_wardrobe *wardrobe, int layer)
{
    dio_look look = look_on(layer);
    return dio_wardrobe_take(wardrobe, &look);
}

static void looks_share_a_costume_only_if_they_are_the_same_to_the_bit(void **state)
{
    (void)state;
    dio_wardrobe wardrobe = {0};
    assert_int_equal(take(&wardrobe, 1), take(&wardrobe, 1));
    assert_int_not_equal(take(&wardrobe, 1), take(&wardrobe, 2));
    dio_look look = look_on(1);
    look.offset.x = -0.0F;
    assert_int_not_equal(take(&wardrobe, 1), dio_wardrobe_take(&wardrobe, &look));
    dio_wardrobe_free(&wardrobe);
}

static void a_changing_crowd_keeps_its_looks_and_reuses_their_places(void **state)
{
    (void)state;
    enum { CROWD = 500 };
    dio_wardrobe wardrobe = {0};
    uint32_t worn[CROWD];
    int layers[CROWD];
    for (int i = 0; i < CROWD; i++) {
        worn[i] = take(&wardrobe, layers[i] = i);
    }
    dio_random random = dio_random_seeded(1);
    for (int change = 0; change < 50000; change++) {
        size_t who = dio_random_up_to(&random, CROWD - 1);
        size_t other = dio_random_up_to(&random, CROWD - 1);
        uint32_t old = worn[who];
        worn[who] = take(&wardrobe, layers[who] = change % 2 ? layers[other] : change / 2);
        dio_wardrobe_give_back(&wardrobe, old);
        assert_int_equal(worn[who] == worn[other], layers[who] == layers[other]);
        assert_int_equal(wardrobe.costumes.items[worn[other]].look.layer, layers[other]);
        assert_int_equal(wardrobe.shapes.items[worn[other]].layer, layers[other]);
    }
    assert_true(wardrobe.costumes.count <= CROWD + 1);
    dio_wardrobe_free(&wardrobe);
}

static void a_look_that_keeps_changing_is_altered_in_place_and_never_shared(void **state)
{
    (void)state;
    dio_wardrobe wardrobe = {0};
    uint32_t worn = take(&wardrobe, 0);
    for (int layer = 1; layer < 200; layer++) {
        dio_look look = look_on(layer);
        uint32_t old = worn;
        worn = dio_wardrobe_exchange(&wardrobe, old, &look);
        assert_int_equal(wardrobe.shapes.items[worn].layer, layer);
        assert_true(layer < 100 || (worn == old && take(&wardrobe, layer) != worn));
    }
    dio_wardrobe_give_back(&wardrobe, worn);
    assert_int_equal(wardrobe.worn_count, 100);
    assert_int_equal(take(&wardrobe, -1), worn);
    assert_int_equal(take(&wardrobe, -1), worn);
    dio_wardrobe_free(&wardrobe);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_share_a_costume_only_if_they_are_the_same_to_the_bit),
        cmocka_unit_test(a_changing_crowd_keeps_its_looks_and_reuses_their_places),
        cmocka_unit_test(a_look_that_keeps_changing_is_altered_in_place_and_never_shared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
