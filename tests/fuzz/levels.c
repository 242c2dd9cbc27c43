// Any file that Tiled or LDtk saves. It takes the place of the fixture's file of its kind, and the
// level that uses that file is played for a tick, walked over and put in order.
#include <math.h>
#include <string.h>

#include "driver.h"
#include "fixture.h"
#include "order/sorter.h"
#include "scene/sight.h"
#include "target.h"

// The first whose sign is in the input. The last has none.
static const struct kind {
    const char *sign, *path, *level;
} KINDS[] = {
    {"<map", "levels/xml.tmx", "xml"},
    {"<template", "levels/template.tx", "xml"},
    {"<tileset", "levels/tileset.tsx", "xml"},
    {"\"defs\"", "levels/project.ldtk", "project/Inside"},
    {"\"layerInstances\"", "levels/apart.ldtkl", "project/Apart"},
    {"\"propertyTypes\"", "levels/classes.tiled-project", "json"},
    {"\"layers\"", "levels/json.tmj", "json"},
    {"\"object\"", "levels/template.tj", "json"},
    {"", "levels/tileset.tsj", "json"},
};

enum { REACH = 128 };

static void check_block(const dio_block *block)
{
    dio_bounds b = block->bounds;
    REQUIRE(isfinite(b.left + b.top + b.right + b.bottom));
    REQUIRE(b.left <= b.right && b.top <= b.bottom && block->bottom <= block->top);
    REQUIRE(isfinite(block->base + block->slope.x + block->slope.y));
    for (uint32_t i = 0; i < block->corner_count; i++) {
        dio_point corner = block->corners[i];
        REQUIRE(corner.x >= b.left && corner.x <= b.right);
        REQUIRE(corner.y >= b.top && corner.y <= b.bottom);
    }
}

static void walk_around(dio_terrain *terrain, double x, double y)
{
    dio_blocks blocks = {0};
    dio_terrain_find(terrain, (dio_bounds){x - REACH, y - REACH, x + REACH, y + REACH}, &blocks);
    for (uint32_t i = 0; i < blocks.count; i++) {
        check_block(blocks.items[i]);
    }
    free(blocks.items);
    REQUIRE(isfinite(dio_terrain_floor_below(terrain, (dio_vec3){x, y, 100})));
}

static void look_at(const dio_scene *scene, double x, double y)
{
    dio_camera camera = {
        .viewport = {0, 0, 2 * REACH, 2 * REACH}, .left = x - REACH, .top = y - REACH, .zoom = 1};
    dio_pixel_grid grid = {{0, 0}, 1, {0, 0, 2 * REACH, 2 * REACH}};
    dio_sight sight = {0};
    dio_sorter *sorter = dio_sorter_create();
    dio_sight_gather(&sight, scene, camera, grid, 0);
    dio_sorter_sort(sorter, &sight.deck);
    dio_sorter_destroy(sorter);
    dio_sight_free(&sight);
}

static void explore(const dio_scene *scene)
{
    dio_bounds all = dio_terrain_bounds(scene->terrain);
    dio_point places[] = {{REACH / 2.0, REACH / 2.0}, {all.left, all.top}, {all.right, all.bottom}};
    for (size_t i = 0; i < (all.left <= all.right ? DIO_COUNT(places) : 1); i++) {
        walk_around(scene->terrain, places[i].x, places[i].y);
        look_at(scene, places[i].x, places[i].y);
    }
}

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    const struct kind *kind = KINDS;
    while (*kind->sign && !fixture_mentions(data, size, kind->sign)) {
        kind++;
    }
    dio_files *files = fixture_with(kind->path, data, size);
    dio_game *game = driver_call("level", kind->level, strlen(kind->level), files, err);
    if (game) {
        explore(game->scene);
    } else {
        driver_check_refusal(err->message, data, size);
    }
    dio_files_close(files);
    return game != NULL;
}
