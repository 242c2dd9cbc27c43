// A finished map: its place in the world, its cells and its layers.
#include "lua/arguments.h"
#include "lua/cells.h"
#include "lua/errors.h"
#include "lua/maps.h"
#include "lua/objects.h"
#include "map/build.h"
#include "terrain/terrain.h"

#define MAP_TYPE "Map"

dio_lua_map *dio_lua_new_map(lua_State *L)
{
    dio_lua_map *held = lua_newuserdatauv(L, sizeof *held, 0);
    *held = (dio_lua_map){0};
    luaL_setmetatable(L, MAP_TYPE);
    return held;
}

void dio_lua_weigh_map(lua_State *L, dio_lua_map *held)
{
    const dio_map *map = held->map;
    size_t bytes = sizeof *map + map->tiles.count * sizeof(dio_tile) +
                   map->tile_of_id.count * sizeof(uint32_t) + held->revision.bytes;
    for (uint32_t i = 0; i < map->layers.count; i++) {
        const dio_layer *layer = &map->layers.items[i];
        bytes += dio_lua_size_of_cells(&layer->cells) + dio_lua_size_of_cells(&layer->flights) +
                 layer->props.count * sizeof(dio_prop);
    }
    dio_heap_count_outside(&dio_lua_script(L)->heap, &held->counted_bytes, bytes);
}

void dio_lua_free_map(lua_State *L, dio_lua_map *held)
{
    if (held->map) {
        dio_terrain_remove_map(dio_lua_scene(L)->terrain, held->map);
        dio_map_destroy(held->map);
    }
    free(held->next.props.items);
    dio_revision_free(&held->revision);
    dio_heap_count_outside(&dio_lua_script(L)->heap, &held->counted_bytes, 0);
    *held = (dio_lua_map){0};
}

static dio_lua_map *check_stage(lua_State *L, int index, bool finished)
{
    dio_lua_map *held = luaL_testudata(L, index, MAP_TYPE);
    if (!held || !held->map || held->finished != finished) {
        dio_lua_refuse(L, index, "the map", finished ? "a finished one" : "one that is being made");
    }
    return held;
}

dio_lua_map *dio_lua_check_unfinished_map(lua_State *L, int index)
{
    return check_stage(L, index, false);
}

dio_map *dio_lua_check_map(lua_State *L, int index)
{
    return check_stage(L, index, true)->map;
}

// core.free_map(map), which is also its __gc
static int l_free_map(lua_State *L)
{
    dio_lua_free_map(L, luaL_checkudata(L, 1, MAP_TYPE));
    return 0;
}

// core.place_map(map) -> its serial in the terrain
static int l_place_map(lua_State *L)
{
    dio_lua_require_simulation(L, "loading a level");
    dio_map *map = dio_lua_check_map(L, 1);
    dio_terrain *terrain = dio_lua_scene(L)->terrain;
    dio_terrain_remove_map(terrain, map);
    dio_error err;
    if (!dio_terrain_add_map(terrain, map, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    uint32_t count = 0;
    const dio_placed_map *placed = dio_terrain_maps(terrain, &count);
    lua_pushinteger(L, placed[count - 1].serial);
    return 1;
}

static int push_bounds(lua_State *L, dio_bounds bounds)
{
    lua_pushnumber(L, bounds.left);
    lua_pushnumber(L, bounds.top);
    lua_pushnumber(L, bounds.right - bounds.left);
    lua_pushnumber(L, bounds.bottom - bounds.top);
    return 4;
}

// core.map_bounds(map) -> x, y, width, height
static int l_map_bounds(lua_State *L)
{
    const dio_lattice *lattice = &dio_lua_check_map(L, 1)->lattice;
    return push_bounds(L, dio_lattice_bounds(lattice, lattice->cells));
}

// core.cell_box(map, column, row) -> x, y, width, height
static int l_cell_box(lua_State *L)
{
    const dio_map *map = dio_lua_check_map(L, 1);
    int column = dio_lua_coordinate(L, 2, "column");
    return push_bounds(L, dio_lattice_box(&map->lattice, column, dio_lua_coordinate(L, 3, "row")));
}

// core.cell_at(map, x, y) -> column, row
static int l_cell_at(lua_State *L)
{
    const dio_map *map = dio_lua_check_map(L, 1);
    dio_point point;
    point.x = dio_lua_number(L, 2, "x");
    point.y = dio_lua_number(L, 3, "y");
    int column = 0;
    int row = 0;
    dio_lattice_cell_at(&map->lattice, point, &column, &row);
    lua_pushinteger(L, column);
    lua_pushinteger(L, row);
    return 2;
}

// Layers count from 1 in Lua.
static uint32_t check_layer(lua_State *L, const dio_map *map)
{
    return (uint32_t)dio_lua_integer_in(L, 2, "a layer", 1, (int)map->layers.count) - 1;
}

static dio_edit check_cell(lua_State *L, const dio_map *map)
{
    dio_edit where = {.layer = check_layer(L, map)};
    where.column = dio_lua_integer_in(L, 3, "column", INT32_MIN, INT32_MAX);
    where.row = dio_lua_integer_in(L, 4, "row", INT32_MIN, INT32_MAX);
    return where;
}

// core.map_cell(map, layer, column, row) -> id, with its flips
static int l_map_cell(lua_State *L)
{
    const dio_map *map = dio_lua_check_map(L, 1);
    dio_edit where = check_cell(L, map);
    const dio_cells *cells = &map->layers.items[where.layer].cells;
    lua_pushinteger(L, dio_cells_get(cells, where.column, where.row));
    return 1;
}

void dio_lua_set_map_cell(lua_State *L, dio_lua_map *held, dio_edit where, dio_cell cell)
{
    dio_map *map = held->map;
    const dio_cells *cells = &map->layers.items[where.layer].cells;
    uint64_t edits_before = map->edit_count;
    size_t weight_before = cells->chunk_count + held->revision.bytes;
    dio_error err;
    if (!dio_terrain_set_cell(dio_lua_scene(L)->terrain, map, where, cell, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    if (map->edit_count != edits_before) {
        dio_revision_note(&held->revision, map, where);
    }
    if (cells->chunk_count + held->revision.bytes != weight_before) {
        dio_lua_weigh_map(L, held);
    }
}

// core.set_map_cell(map, layer, column, row, id)
static int l_set_map_cell(lua_State *L)
{
    dio_lua_require_simulation(L, "set_tile");
    dio_edit where = check_cell(L, dio_lua_check_map(L, 1));
    dio_lua_set_map_cell(L, lua_touserdata(L, 1), where, dio_lua_cell(L, 5));
    return 0;
}

// core.show_layer(map, layer, visible, opacity)
static int l_show_layer(lua_State *L)
{
    dio_map *map = dio_lua_check_map(L, 1);
    dio_layer *layer = &map->layers.items[check_layer(L, map)];
    bool visible = dio_lua_boolean(L, 3, "visible");
    layer->opacity = (float)dio_lua_number_in(L, 4, "opacity", 0, 1);
    layer->visible = visible;
    return 0;
}

// core.show_tile(sprite, map, id)
static int l_show_tile(lua_State *L)
{
    uint32_t sprite = dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
    const dio_tile *tile = dio_map_tile(dio_lua_check_map(L, 2), dio_lua_cell(L, 3));
    if (!tile) {
        dio_lua_refuse(L, 3, "the tile", "one of the map's");
    }
    dio_sprites_show(&dio_lua_scene(L)->sprites, sprite, tile->sheet, tile->frame);
    return 0;
}

void dio_lua_open_maps(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"free_map", l_free_map},         {"place_map", l_place_map},
        {"map_bounds", l_map_bounds},     {"cell_box", l_cell_box},
        {"cell_at", l_cell_at},           {"map_cell", l_map_cell},
        {"set_map_cell", l_set_map_cell}, {"show_layer", l_show_layer},
        {"show_tile", l_show_tile},       {NULL, NULL},
    };
    luaL_newmetatable(L, MAP_TYPE);
    lua_pushcfunction(L, l_free_map);
    lua_setfield(L, -2, "__gc");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
}
