// Makes a map: its tiles, and then each layer after its props. The first argument is the map.
#include <stdio.h>

#include "lua/arguments.h"
#include "lua/cells.h"
#include "lua/errors.h"
#include "lua/maps.h"
#include "lua/records.h"
#include "map/build.h"

static dio_map *map_of(lua_State *L)
{
    return dio_lua_check_unfinished_map(L, 1)->map;
}

// A map that has failed is of no more use.
static void insist(lua_State *L, bool succeeded, const dio_error *err)
{
    if (!succeeded) {
        dio_lua_free_map(L, dio_lua_check_unfinished_map(L, 1));
        dio_lua_raise(L, "%s", err->message);
    }
}

static dio_lattice read_lattice(lua_State *L, int grid)
{
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal",
                                               NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const indices[] = {"odd", "even", NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    const int far = DIO_FARTHEST_CELL;
    dio_lattice lattice = {0};
    lattice.orientation = dio_lua_member_choice(L, grid, "orientation", orientations);
    lattice.cells.x = dio_lua_member_integer(L, grid, "first_column", -far, far, 0);
    lattice.cells.y = dio_lua_member_integer(L, grid, "first_row", -far, far, 0);
    lattice.cells.width = dio_lua_member_integer(L, grid, "columns", 1, DIO_WIDEST_LAYER, 1);
    lattice.cells.height = dio_lua_member_integer(L, grid, "rows", 1, DIO_WIDEST_LAYER, 1);
    lattice.cell_width = dio_lua_member_integer(L, grid, "tile_width", 1, DIO_LONGEST_CELL, 0);
    lattice.cell_height = dio_lua_member_integer(L, grid, "tile_height", 1, DIO_LONGEST_CELL, 0);
    lattice.hex_side = dio_lua_member_integer(L, grid, "hex_side", 0, DIO_LONGEST_CELL, 0);
    lattice.isometric_rows =
        dio_lua_member_integer(L, grid, "isometric_rows", 0, far, lattice.cells.height);
    lattice.stagger_x = dio_lua_member_choice(L, grid, "stagger_axis", axes);
    lattice.stagger_even = dio_lua_member_choice(L, grid, "stagger_index", indices);
    int order = dio_lua_member_choice(L, grid, "render_order", orders);
    lattice.draws_leftwards = order % 2;
    lattice.draws_upwards = order / 2;
    return lattice;
}

// core.new_map(grid, parallax_origin) -> map
static int l_new_map(lua_State *L)
{
    dio_lattice lattice = read_lattice(L, 1);
    dio_point origin = dio_lua_point(L, 2, "parallax_origin");
    dio_lua_map *held = dio_lua_new_map(L);
    dio_error err;
    held->map = dio_map_create(dio_lua_scene(L)->sprites.atlas, lattice, &err);
    if (!held->map) {
        dio_lua_raise(L, "%s", err.message);
    }
    held->map->parallax_origin = origin;
    held->map->smooth = dio_lua_script(L)->state.settings.smooth;
    return 1;
}

static uint8_t read_answer(lua_State *L, int form, const char *name)
{
    bool given = dio_lua_push_member(L, form, name);
    uint8_t answer = !given ? DIO_UNSAID : dio_lua_boolean(L, -1, name) ? DIO_YES : DIO_NO;
    lua_pop(L, 1);
    return answer;
}

static dio_form read_form(lua_State *L, int holder)
{
    static const char *const climbs[] = {"none", "north", "east", "south", "west", NULL};
    dio_form form = {0};
    if (dio_lua_push_member(L, holder, "form")) {
        int at = lua_gettop(L);
        double solid_height = dio_lua_member_number(L, at, "solid_height", 0, DIO_HIGHEST_FORM, -1);
        form.has_solid_height = solid_height >= 0;
        form.solid_height = form.has_solid_height ? solid_height : 0;
        form.z = dio_lua_member_number(L, at, "z", 0, DIO_HIGHEST_FORM, 0);
        form.rise = dio_lua_member_number(L, at, "rise", 0, DIO_HIGHEST_FORM, 0);
        form.steps = (uint16_t)dio_lua_member_integer(L, at, "steps", 0, DIO_MOST_STEPS, 0);
        form.stairs = (uint8_t)dio_lua_member_choice(L, at, "stairs", climbs);
        form.standing = read_answer(L, at, "standing");
        form.foot = read_answer(L, at, "foot");
        form.solid = read_answer(L, at, "solid");
        form.filled = read_answer(L, at, "filled");
        form.one_way = read_answer(L, at, "one_way");
        form.above = read_answer(L, at, "above");
    }
    lua_pop(L, 1);
    return form;
}

// Pushes a list, and gives its length. One that is absent is empty.
static lua_Integer push_list(lua_State *L, int holder, const char *name)
{
    if (dio_lua_push_member(L, holder, name) && !lua_istable(L, -1)) {
        dio_lua_refuse(L, -1, name, "a list");
    }
    return (lua_Integer)lua_rawlen(L, -1);
}

// A shape is a list of points, which may be `open`.
static void add_shape(lua_State *L, int shape, dio_slice *outlines)
{
    bool open = dio_lua_member_boolean(L, shape, "open", false);
    if (lua_rawlen(L, shape) > DIO_MOST_SHAPE_POINTS) {
        dio_lua_raise(L, "a shape has at most %d points", DIO_MOST_SHAPE_POINTS);
    }
    uint32_t count = (uint32_t)lua_rawlen(L, shape);
    dio_point *points = lua_newuserdatauv(L, count * sizeof *points, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(L, shape, i + 1);
        points[i] = dio_lua_point(L, lua_gettop(L), "a shape's point");
        lua_pop(L, 1);
    }
    dio_error err;
    insist(L, dio_map_add_shape(map_of(L), outlines, points, count, !open, &err), &err);
    lua_pop(L, 1);
}

static dio_slice add_shapes(lua_State *L, int holder)
{
    dio_slice outlines = {0};
    lua_Integer count = push_list(L, holder, "shapes");
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, -1, i);
        add_shape(L, lua_gettop(L), &outlines);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return outlines;
}

static dio_slice add_animation(lua_State *L, int holder)
{
    dio_slice steps = {0};
    lua_Integer count = push_list(L, holder, "animation");
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, -1, i);
        int at = lua_gettop(L);
        dio_tile_step step;
        step.id = (uint32_t)dio_lua_member_integer(L, at, "id", 1, DIO_TILE_ID, 0);
        step.seconds = dio_lua_member_number(L, at, "seconds", 0, DIO_LUA_FARTHEST, 0);
        dio_error err;
        insist(L, dio_map_add_step(map_of(L), &steps, step, &err), &err);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return steps;
}

static dio_grid read_cut(lua_State *L, int cut)
{
    const int side = DIO_PICTURE_LONGEST_SIDE;
    dio_grid grid = {0};
    grid.cell_width = dio_lua_member_integer(L, cut, "tile_width", 1, side, 0);
    grid.cell_height = dio_lua_member_integer(L, cut, "tile_height", 1, side, 0);
    grid.margin = dio_lua_member_integer(L, cut, "margin", 0, side, 0);
    grid.spacing = dio_lua_member_integer(L, cut, "spacing", 0, side, 0);
    grid.loose = grid.cell_width > 0;
    grid.part.x = dio_lua_member_integer(L, cut, "x", 0, side, 0);
    grid.part.y = dio_lua_member_integer(L, cut, "y", 0, side, 0);
    grid.part.width = dio_lua_member_integer(L, cut, "width", 1, side, 0);
    grid.part.height = dio_lua_member_integer(L, cut, "height", 1, side, 0);
    grid.color_key = dio_lua_member_color(L, cut, "color_key", (dio_color){0});
    grid.keyed = dio_lua_push_member(L, cut, "color_key");
    lua_pop(L, 1);
    return grid;
}

// Borrowed from the stack. NULL if the cut has no image.
static const char *push_image(lua_State *L, int cut)
{
    return dio_lua_push_member(L, cut, "image") ? dio_lua_string(L, -1, "image") : NULL;
}

// core.measure_cut(cut) -> how many tiles it gives, and the first one's width and height
static int l_measure_cut(lua_State *L)
{
    dio_atlas *atlas = dio_lua_scene(L)->sprites.atlas;
    dio_grid grid = read_cut(L, 1);
    dio_lua_push_member(L, 1, "image");
    dio_error err;
    const dio_sheet *sheet = dio_atlas_acquire(atlas, dio_lua_string(L, -1, "image"), grid, &err);
    if (!sheet) {
        dio_lua_raise(L, "%s", err.message);
    }
    lua_pushinteger(L, sheet->frame_count);
    lua_pushnumber(L, sheet->frames[0].size.x);
    lua_pushnumber(L, sheet->frames[0].size.y);
    dio_atlas_release(atlas, sheet);
    return 3;
}

// core.add_tiles(map, first_id, count, cut, { size, offset, form }), from the cut's first frames
static int l_add_tiles(lua_State *L)
{
    dio_map *map = map_of(L);
    uint32_t first = (uint32_t)dio_lua_integer_in(L, 2, "a tile's id", 1, DIO_MOST_TILE_IDS - 1);
    uint32_t count = (uint32_t)dio_lua_integer_in(L, 3, "a count of tiles", 0, DIO_MOST_TILES);
    dio_tile tile = {.form = read_form(L, 5)};
    tile.size = dio_lua_member_point(L, 5, "size", (dio_point){0});
    tile.offset = dio_lua_member_point(L, 5, "offset", (dio_point){0});
    luaL_argcheck(L, tile.size.x > 0 && tile.size.y > 0, 5, "a tile needs a size");
    dio_grid grid = read_cut(L, 4);
    const char *image = push_image(L, 4);
    dio_error err;
    tile.sheet = image ? dio_map_load_sheet(map, image, grid, &err) : NULL;
    insist(L, tile.sheet || !image, &err);
    tile.color = image ? DIO_WHITE : (dio_color){0};
    luaL_argcheck(L, count <= (tile.sheet ? tile.sheet->frame_count : 1), 3, "too many tiles");
    for (tile.frame = 0; tile.frame < count; tile.frame++) {
        insist(L, dio_map_add_tile(map, first + tile.frame, tile, &err), &err);
    }
    return 0;
}

static const dio_tile *check_tile(lua_State *L, uint32_t id)
{
    const dio_tile *tile = dio_map_tile(map_of(L), id);
    if (!tile) {
        dio_lua_raise(L, "no tileset has a tile with the id %u", id);
    }
    return tile;
}

// core.detail_tile(map, id, { like, color, form, shapes, animation }). It keeps what it is not
// given, which with `like` is what that other tile has.
static int l_detail_tile(lua_State *L)
{
    uint32_t id = dio_lua_cell(L, 2) & DIO_TILE_ID;
    dio_tile tile = *check_tile(L, dio_lua_member_integer(L, 3, "like", 1, DIO_TILE_ID, (int)id));
    tile.color = dio_lua_member_color(L, 3, "color", tile.color);
    tile.form = read_form(L, 3);
    dio_slice outlines = add_shapes(L, 3);
    dio_slice steps = add_animation(L, 3);
    tile.outlines = outlines.count ? outlines : tile.outlines;
    tile.steps = steps.count ? steps : tile.steps;
    dio_error err;
    insist(L, dio_map_add_tile(map_of(L), id, tile, &err), &err);
    return 0;
}

// core.add_prop(map, { id, corner, across, down, opacity, form, shapes }), for the next layer
static int l_add_prop(lua_State *L)
{
    dio_lua_map *held = dio_lua_check_unfinished_map(L, 1);
    if (held->next.props.count == DIO_MOST_PROPS) {
        dio_lua_raise(L, "a layer has at most %d objects", DIO_MOST_PROPS);
    }
    dio_prop prop = {.form = read_form(L, 2)};
    prop.id = (uint32_t)dio_lua_member_integer(L, 2, "id", 1, DIO_TILE_ID, 0);
    prop.spread.corner = dio_lua_member_point(L, 2, "corner", (dio_point){0});
    prop.spread.across = dio_lua_member_point(L, 2, "across", (dio_point){0});
    prop.spread.down = dio_lua_member_point(L, 2, "down", (dio_point){0});
    prop.opacity = (float)dio_lua_member_number(L, 2, "opacity", 0, 1, 1);
    prop.outlines = add_shapes(L, 2);
    DIO_PUSH(held->next.props, prop);
    return 0;
}

// core.add_layer(map, settings, cells?), which takes the tiles out of `cells`
static int l_add_layer(lua_State *L)
{
    static const char *const blends[] = {"normal", "additive", NULL};
    dio_lua_map *held = dio_lua_check_unfinished_map(L, 1);
    dio_layer layer = held->next;
    if (dio_lua_push_member(L, 2, "name")) {
        snprintf(layer.name, sizeof layer.name, "%s", dio_lua_string(L, -1, "name"));
    }
    lua_pop(L, 1);
    layer.form = read_form(L, 2);
    layer.offset = dio_lua_member_point(L, 2, "offset", (dio_point){0});
    layer.parallax = dio_lua_member_point(L, 2, "parallax", (dio_point){1, 1});
    layer.tint = dio_lua_member_color(L, 2, "tint", DIO_WHITE);
    layer.opacity = (float)dio_lua_member_number(L, 2, "opacity", 0, 1, 1);
    layer.visible = dio_lua_member_boolean(L, 2, "visible", true);
    layer.repeat_x = dio_lua_member_boolean(L, 2, "repeat_x", false);
    layer.repeat_y = dio_lua_member_boolean(L, 2, "repeat_y", false);
    layer.additive = dio_lua_member_choice(L, 2, "blend", blends);
    layer.unlit = !dio_lua_member_boolean(L, 2, "lit", true);
    if (!lua_isnoneornil(L, 3)) {
        dio_cells *cells = dio_lua_check_cells(L, 3);
        layer.cells = *cells;
        *cells = (dio_cells){0};
        dio_lua_weigh_cells(L, cells);
    }
    held->next = (dio_layer){0};
    dio_error err;
    insist(L, dio_map_add_layer(held->map, layer, &err), &err);
    dio_lua_weigh_map(L, held);
    return 0;
}

// core.finish_map(map)
static int l_finish_map(lua_State *L)
{
    dio_lua_map *held = dio_lua_check_unfinished_map(L, 1);
    dio_error err;
    insist(L, dio_map_finish(held->map, &err), &err);
    held->finished = true;
    dio_lua_weigh_map(L, held);
    return 0;
}

void dio_lua_open_map_making(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"new_map", l_new_map},       {"measure_cut", l_measure_cut},
        {"add_tiles", l_add_tiles},   {"detail_tile", l_detail_tile},
        {"add_prop", l_add_prop},     {"add_layer", l_add_layer},
        {"finish_map", l_finish_map}, {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
