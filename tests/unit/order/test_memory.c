// Defines the base library's allocators, so that the linker takes these, which count their calls.
#include "order/sorter.h"
#include "scenes.h"
#include "unit.h"

static unsigned allocations;

static void *counted(void *memory)
{
    if (!memory) {
        abort();
    }
    allocations++;
    return memory;
}

void *dio_alloc(size_t count, size_t size)
{
    return counted(calloc(count ? count : 1, size));
}

void *dio_grow(void *items, uint32_t *capacity, size_t wanted, size_t size)
{
    *capacity = (uint32_t)(wanted + wanted / 8);
    return counted(realloc(items, *capacity * size));
}

static void assert_allocates_only_at_first(scene_maker *maker)
{
    scene s = scene_make(maker, 3000, 1);
    dio_deck deck = scene_deck(&s);
    dio_sorter *sorter = dio_sorter_create();
    allocations = 0;
    dio_sorter_sort(sorter, &deck);
    assert_true(allocations > 0);
    allocations = 0;
    dio_sorter_sort(sorter, &deck);
    assert_int_equal(allocations, 0);
    dio_sorter_destroy(sorter);
    scene_free(&s);
}

static void a_steady_scene_allocates_nothing(void **state)
{
    (void)state;
    assert_allocates_only_at_first(crowd);
    assert_allocates_only_at_first(heroes_and_a_pit);
    assert_allocates_only_at_first(bridges_with_shadows);
    assert_allocates_only_at_first(layered_jumble);
    assert_allocates_only_at_first(keyed_floor_pile);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_steady_scene_allocates_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
