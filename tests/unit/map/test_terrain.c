// Random maps, whose blocks are held against the cells that they come from.
#include <math.h>

#include "base/random.h"
#include "map/build.h"
#include "terrain/terrain.h"
#include "unit.h"

enum { SIDE = 40, CELL = 16, DECK_Z = 24, LAYERS = 2 };
enum { WALL = 1, WEDGE, DECK, NORTH_STAIRS, EAST_STEPS, KINDS = EAST_STEPS };

typedef struct world {
    dio_map *map;
    dio_terrain *terrain;
} world;

typedef struct sample {
    double floor;   // The highest, or 0.
    double blocked; // Up to this height, by a solid.
} sample;

static dio_cell ids[LAYERS][SIDE][SIDE];

static void add_tiles(dio_map *map)
{
    const dio_form forms[KINDS] = {{.solid = DIO_YES},
                                   {.z = 0},
                                   {.z = DECK_Z},
                                   {.stairs = DIO_NORTH, .rise = DECK_Z},
                                   {.stairs = DIO_EAST, .rise = 8, .steps = 2}};
    const dio_point wedge[] = {{0, 0}, {1, 1}, {0, 1}};
    dio_error err;
    for (uint32_t id = 1; id <= KINDS; id++) {
        dio_tile tile = {.size = {CELL, CELL}, .form = forms[id - 1]};
        assert_true(id != WEDGE || dio_map_add_shape(map, &tile.outlines, wedge, 3, true, &err));
        assert_true(dio_map_add_tile(map, id, tile, &err));
    }
}

static world make_world(dio_orientation orientation)
{
    dio_error err;
    dio_lattice lattice = {orientation, {0, 0, SIDE, SIDE}, CELL, CELL, .hex_side = 6};
    world made = {dio_map_create(NULL, lattice, &err), dio_terrain_create()};
    add_tiles(made.map);
    for (int i = 0; i < LAYERS; i++) {
        dio_layer layer = {.parallax = {1, 1}, .offset = {i * -37.5, i * -101}};
        for (int row = 0; row < SIDE; row++) {
            assert_true(dio_cells_write(&layer.cells, 0, row, ids[i][row], SIDE, &err));
        }
        assert_true(dio_map_add_layer(made.map, layer, &err));
    }
    assert_true(dio_terrain_add_map(made.terrain, made.map, &err));
    return made;
}

static void end_world(world made)
{
    dio_terrain_destroy(made.terrain);
    dio_map_destroy(made.map);
}

static void scatter(dio_random *random, uint64_t kinds)
{
    for (int i = 0; i < LAYERS * SIDE * SIDE; i++) {
        dio_cell id = (dio_cell)dio_random_up_to(random, kinds * 3);
        ids[i % LAYERS][i / LAYERS / SIDE][i / LAYERS % SIDE] = id <= kinds ? id : 0;
    }
}

static dio_point random_point(dio_random *random)
{
    double x = dio_random_share(random) * SIDE * CELL;
    return (dio_point){x - 100, dio_random_share(random) * SIDE * CELL - 100};
}

static sample from_blocks(world in, dio_point point)
{
    sample found = {0};
    dio_blocks blocks = {0};
    dio_terrain_find(in.terrain, dio_bounds_including(DIO_NO_BOUNDS, point), &blocks);
    for (uint32_t i = 0; i < blocks.count; i++) {
        const dio_block *block = blocks.items[i];
        double *height = block->is_floor ? &found.floor : &found.blocked;
        *height =
            fmax(*height, dio_block_holds(block, point) ? dio_block_surface(block, point) : 0);
    }
    free(blocks.items);
    return found;
}

static dio_cell id_drawn_at(world in, int layer, dio_point point, dio_point *within)
{
    dio_point offset = in.map->layers.items[layer].offset;
    point = (dio_point){point.x - offset.x, point.y - offset.y};
    int column = 0;
    int row = 0;
    dio_lattice_cell_at(&in.map->lattice, point, &column, &row);
    dio_bounds box = dio_lattice_box(&in.map->lattice, column, row);
    *within = (dio_point){point.x - box.left, point.y - box.top};
    return dio_area_holds(in.map->lattice.cells, column, row) ? ids[layer][row][column] : 0;
}

static sample from_cells(world in, dio_point point)
{
    bool covered = false;
    bool solid = false;
    for (int layer = 0; layer < LAYERS; layer++) {
        dio_point within;
        covered |= id_drawn_at(in, layer, (dio_point){point.x, point.y - DECK_Z}, &within) == DECK;
        dio_cell id = id_drawn_at(in, layer, point, &within);
        solid |= id == WALL || (id == WEDGE && within.x < within.y);
    }
    return (sample){covered ? DECK_Z : 0, !solid ? 0 : covered ? DECK_Z : DIO_SKY};
}

static void solids_reach_the_floor_above_them_in_every_orientation(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(1);
    for (int orientation = DIO_ORTHOGONAL; orientation <= DIO_HEXAGONAL; orientation++) {
        scatter(&random, DECK);
        // A wedge fills half of its box, which is its cell only on an orthogonal map.
        for (int i = 0; orientation != DIO_ORTHOGONAL && i < LAYERS * SIDE * SIDE; i++) {
            dio_cell *id = &ids[i % LAYERS][i / LAYERS / SIDE][i / LAYERS % SIDE];
            *id = *id == WEDGE ? WALL : *id;
        }
        world made = make_world((dio_orientation)orientation);
        for (int trial = 0; trial < 20000; trial++) {
            dio_point point = random_point(&random);
            sample found = from_blocks(made, point);
            sample expected = from_cells(made, point);
            assert_true(found.floor == expected.floor && found.blocked == expected.blocked);
            dio_vec3 above = {point.x, point.y, DECK_Z + 1};
            assert_true(dio_terrain_floor_below(made.terrain, above) == expected.floor);
        }
        end_world(made);
    }
}

static void a_search_gives_each_block_that_touches_once(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(2);
    scatter(&random, KINDS);
    world made = make_world(DIO_ORTHOGONAL);
    dio_blocks all = {0};
    dio_blocks some = {0};
    dio_terrain_find(made.terrain, (dio_bounds){-1e9, -1e9, 1e9, 1e9}, &all);
    for (int trial = 0; trial < 300; trial++) {
        dio_point corner = random_point(&random);
        corner = (dio_point){round(corner.x / 8) * 8, round(corner.y / 8) * 8};
        dio_bounds bounds = {corner.x, corner.y, corner.x + trial % 9 * 8,
                             corner.y + trial % 5 * 8};
        dio_terrain_find(made.terrain, bounds, &some);
        for (uint32_t i = 0; i < all.count; i++) {
            int times = 0;
            for (uint32_t k = 0; k < some.count; k++) {
                times += some.items[k] == all.items[i];
            }
            assert_int_equal(times, dio_bounds_touch(all.items[i]->bounds, bounds));
        }
    }
    free(all.items);
    free(some.items);
    end_world(made);
}

static void an_edited_map_is_the_same_as_one_made_so(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(3);
    dio_error err;
    for (int round = 0; round < 8; round++) {
        scatter(&random, round < 4 ? KINDS : 0);
        world edited = make_world((dio_orientation)(round % 4));
        for (int i = 0; i < 1500; i++) {
            from_blocks(edited, random_point(&random));
            dio_edit where = {(uint32_t)i % LAYERS, (int)dio_random_up_to(&random, SIDE - 1), 0};
            where.row = (int)dio_random_up_to(&random, SIDE / 2);
            dio_cell id = (dio_cell)dio_random_up_to(&random, KINDS + 3);
            id = id > KINDS ? NORTH_STAIRS : id;
            ids[where.layer][where.row][where.column] = id;
            assert_true(dio_terrain_set_cell(edited.terrain, edited.map, where, id, &err));
        }
        world fresh = make_world((dio_orientation)(round % 4));
        for (int trial = 0; trial < 5000; trial++) {
            dio_point point = random_point(&random);
            sample found = from_blocks(edited, point);
            sample expected = from_blocks(fresh, point);
            assert_true(found.floor == expected.floor && found.blocked == expected.blocked);
        }
        end_world(edited);
        end_world(fresh);
    }
}

static void only_a_change_of_blocks_is_a_new_version(void **state)
{
    (void)state;
    dio_random random = dio_random_seeded(4);
    scatter(&random, 0);
    world made = make_world(DIO_ORTHOGONAL);
    dio_error err;
    assert_true(dio_map_add_tile(made.map, 9, (dio_tile){.size = {CELL, CELL}}, &err));
    uint64_t before = dio_terrain_version(made.terrain);
    assert_true(dio_terrain_set_cell(made.terrain, made.map, (dio_edit){0, 2, 3}, 9, &err));
    assert_false(dio_terrain_set_cell(made.terrain, made.map, (dio_edit){0, 2, 3}, 8, &err));
    assert_string_equal(err.message, "column 2, row 3 has tile 8, which none of the tilesets has");
    assert_int_equal(dio_cells_get(&made.map->layers.items[0].cells, 2, 3), 9);
    assert_int_equal(dio_terrain_version(made.terrain), before);

    assert_true(dio_terrain_set_cell(made.terrain, made.map, (dio_edit){0, 2, 3}, DECK, &err));
    dio_bounds changed = dio_terrain_change(made.terrain, before + 1);
    assert_memory_equal(&changed, (&(dio_bounds){0, 0, 16 * CELL, 16 * CELL}), sizeof changed);
    end_world(made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_reach_the_floor_above_them_in_every_orientation),
        cmocka_unit_test(a_search_gives_each_block_that_touches_once),
        cmocka_unit_test(an_edited_map_is_the_same_as_one_made_so),
        cmocka_unit_test(only_a_change_of_blocks_is_a_new_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
