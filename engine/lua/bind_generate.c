// Reads a recipe that scripts/diorama/generator has spelt out in full, and lays out its map.
#include "generate/generate.h"
#include "lua/arguments.h"
#include "lua/cells.h"
#include "lua/errors.h"
#include "lua/maps.h"

#define JOB_TYPE "GeneratorJob"

enum { HEAVIEST = 1000000000, FARTHEST = DIO_LONGEST_GENERATED * 2 };

// Lua owns it, so that no error can leak it.
typedef struct generator_job {
    dio_recipe recipe;
    dio_generated layout;
    dio_map *map;
    dio_girth mover;
} generator_job;

// These read the table on top of the stack, raw: no script may run while the map is borrowed.

static int push_field(lua_State *L, const char *name)
{
    lua_pushstring(L, name);
    return lua_rawget(L, -2);
}

static int integer_field(lua_State *L, const char *name, int least, int most)
{
    push_field(L, name);
    int value = dio_lua_integer_in(L, lua_gettop(L), name, least, most);
    lua_pop(L, 1);
    return value;
}

static double length_field(lua_State *L, const char *name)
{
    push_field(L, name);
    double value = dio_lua_length(L, lua_gettop(L), name);
    lua_pop(L, 1);
    return value;
}

static lua_Integer integer_item(lua_State *L, int position, lua_Integer most)
{
    lua_rawgeti(L, -1, position);
    lua_Integer value = lua_isinteger(L, -1) ? lua_tointeger(L, -1) : -1;
    luaL_argcheck(L, value >= 0 && value <= most, 2, "a number in a list is out of range");
    lua_pop(L, 1);
    return value;
}

// Pushes a field's list, and returns its length.
static int push_list(lua_State *L, const char *name, int longest)
{
    luaL_argcheck(L, push_field(L, name) == LUA_TTABLE, 2, name);
    luaL_argcheck(L, lua_rawlen(L, -1) <= (size_t)longest, 2, name);
    return (int)lua_rawlen(L, -1);
}

static void push_item(lua_State *L, int position)
{
    luaL_argcheck(L, lua_rawgeti(L, -1, position) == LUA_TTABLE, 2, "expected a list of tables");
}

static void read_piece(lua_State *L, generator_job *job, bool is_single_tile)
{
    if (job->recipe.pieces.count == DIO_MOST_PIECES) {
        dio_lua_raise(L, "a generated map has at most %d tiles and pieces to choose from",
                      DIO_MOST_PIECES);
    }
    DIO_PUSH(job->recipe.pieces, (dio_piece){0});
    dio_piece *piece = &job->recipe.pieces.items[job->recipe.pieces.count - 1];
    piece->columns = integer_field(L, "columns", 1, is_single_tile ? 1 : DIO_LONGEST_PIECE);
    piece->rows = integer_field(L, "rows", 1, is_single_tile ? 1 : DIO_LONGEST_PIECE);
    int cells = piece->columns * piece->rows;
    if (push_list(L, "tiles", cells) > 0 || is_single_tile) {
        piece->tiles = dio_alloc((size_t)cells, sizeof *piece->tiles);
        for (int i = 0; i < cells; i++) {
            piece->tiles[i] = (dio_cell)integer_item(L, i + 1, UINT32_MAX);
        }
    }
    lua_pop(L, 1);
    dio_error err;
    if (!dio_piece_measure(piece, job->map, job->mover, &err)) {
        push_field(L, "place");
        dio_lua_raise(L, "%s: %s", dio_lua_string(L, lua_gettop(L), "place"), err.message);
    }
}

static dio_slice read_pieces(lua_State *L, generator_job *job, const char *name,
                             bool are_single_tiles)
{
    dio_slice pieces = {job->recipe.pieces.count, (uint32_t)push_list(L, name, INT32_MAX)};
    for (int i = 1; i <= (int)pieces.count; i++) {
        push_item(L, i);
        read_piece(L, job, are_single_tiles);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
    return pieces;
}

static void read_choices(lua_State *L, generator_job *job, const char *name, dio_choices *choices)
{
    bool is_ground = choices == &job->recipe.ground;
    bool has_weight = !is_ground;
    for (int i = 1, count = push_list(L, name, DIO_MOST_CHOICES); i <= count; i++) {
        push_item(L, i);
        dio_choice choice = {.weight = (uint32_t)integer_field(L, "weight", 0, HEAVIEST)};
        has_weight |= choice.weight > 0;
        choice.pieces = read_pieces(L, job, "pieces", is_ground);
        luaL_argcheck(L, choice.pieces.count > 0, 2, "a choice has no pieces");
        for (int on = push_list(L, "on", DIO_MOST_CHOICES); on > 0; on--) {
            choice.is_particular = true;
            choice.grows_on[integer_item(L, on, DIO_MOST_CHOICES - 1)] = true;
        }
        DIO_PUSH(*choices, choice);
        lua_pop(L, 2);
    }
    luaL_argcheck(L, has_weight, 2, "no ground has a weight");
    lua_pop(L, 1);
}

static void read_exits(lua_State *L, dio_recipe *recipe, int inset)
{
    for (int i = 1, count = push_list(L, "exits", DIO_MOST_EXITS); i <= count; i++) {
        push_item(L, i);
        dio_exit exit = {.edge =
                             (dio_map_edge)integer_field(L, "edge", DIO_NORTH_EDGE, DIO_WEST_EDGE)};
        int end = (dio_map_edge_runs_across(exit.edge) ? recipe->columns : recipe->rows) - inset;
        exit.width = integer_field(L, "width", 1, DIO_WIDEST_EXIT);
        exit.first = integer_field(L, "first", inset, end - exit.width);
        exit.last = integer_field(L, "last", exit.first, end - exit.width);
        DIO_PUSH(recipe->exits, exit);
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void read_spawn(lua_State *L, dio_recipe *recipe, int inset)
{
    luaL_argcheck(L, push_field(L, "spawn") == LUA_TTABLE, 2, "spawn");
    dio_area *spawn = &recipe->spawn;
    spawn->x = integer_field(L, "column", inset, recipe->columns);
    spawn->y = integer_field(L, "row", inset, recipe->rows);
    spawn->width = integer_field(L, "columns", 1, recipe->columns - inset - spawn->x);
    spawn->height = integer_field(L, "rows", 1, recipe->rows - inset - spawn->y);
    recipe->spawn_ground =
        integer_field(L, "ground", DIO_ANY_GROUND, (int)recipe->ground.count - 1);
    lua_pop(L, 1);
}

static void read_recipe(lua_State *L, generator_job *job)
{
    dio_recipe *recipe = &job->recipe;
    job->mover.width = length_field(L, "mover_width");
    job->mover.depth = length_field(L, "mover_depth");
    job->mover.height = length_field(L, "mover_height");
    recipe->columns = integer_field(L, "columns", 1, DIO_LONGEST_GENERATED);
    recipe->rows = integer_field(L, "rows", 1, DIO_LONGEST_GENERATED);
    recipe->margin = integer_field(L, "margin", 0, DIO_LONGEST_PIECE);
    recipe->patch = integer_field(L, "patch", 1, DIO_LONGEST_GENERATED);
    recipe->density = (uint32_t)integer_field(L, "density", 0, DIO_WHOLE_SHARE);
    recipe->reachable = (uint32_t)integer_field(L, "reachable", 0, DIO_WHOLE_SHARE);
    recipe->enemy_count = integer_field(L, "enemy_count", 0, DIO_MOST_ENEMIES);
    recipe->enemy_distance = integer_field(L, "enemy_distance", 1, FARTHEST);
    recipe->enemy_spacing = integer_field(L, "enemy_spacing", 1, FARTHEST);
    read_choices(L, job, "ground", &recipe->ground);
    read_choices(L, job, "scenery", &recipe->scenery);
    recipe->border.pieces = read_pieces(L, job, "border", true);
    recipe->trail = integer_field(L, "trail", DIO_ANY_GROUND, (int)recipe->ground.count - 1);
    int inset = recipe->margin + (recipe->border.pieces.count > 0);
    read_spawn(L, recipe, inset);
    read_exits(L, recipe, inset);
}

static void set_integer(lua_State *L, const char *name, lua_Integer value)
{
    lua_pushinteger(L, value);
    lua_setfield(L, -2, name);
}

static void push_site(lua_State *L, dio_site site)
{
    lua_createtable(L, 0, 3);
    set_integer(L, "column", site.column);
    set_integer(L, "row", site.row);
}

static void set_sites(lua_State *L, const char *name, const dio_site *sites, uint32_t count)
{
    lua_createtable(L, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        push_site(L, sites[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, name);
}

static void hand_over_cells(lua_State *L, const char *name, dio_cells *cells)
{
    dio_cells *owned = dio_lua_new_cells(L);
    *owned = *cells;
    *cells = (dio_cells){0};
    dio_lua_weigh_cells(L, owned);
    lua_setfield(L, -2, name);
}

static void push_layout(lua_State *L, dio_generated *layout)
{
    lua_newtable(L);
    hand_over_cells(L, "ground", &layout->ground);
    hand_over_cells(L, "scenery", &layout->scenery);
    set_sites(L, "exits", layout->exits.items, layout->exits.count);
    set_sites(L, "enemies", layout->enemies.items, layout->enemies.count);
    lua_createtable(L, (int)layout->actors.count, 0);
    for (uint32_t i = 0; i < layout->actors.count; i++) {
        push_site(L, layout->actors.items[i].top_left);
        set_integer(L, "choice", layout->actors.items[i].choice + 1);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "actors");
}

static int l_free_job(lua_State *L)
{
    generator_job *job = luaL_checkudata(L, 1, JOB_TYPE);
    dio_recipe_free(&job->recipe);
    dio_generated_free(&job->layout);
    return 0;
}

// core.generate(empty_map, recipe, seed) -> layout | nil, message
static int l_generate(lua_State *L)
{
    dio_map *map = dio_lua_check_map(L, 1);
    luaL_argcheck(L, map->layers.count == 1 && map->lattice.orientation == DIO_ORTHOGONAL, 1,
                  "expected an orthogonal map of one layer");
    luaL_checktype(L, 2, LUA_TTABLE);
    uint64_t seed = (uint64_t)luaL_checkinteger(L, 3);
    generator_job *job = lua_newuserdatauv(L, sizeof *job, 0);
    *job = (generator_job){.recipe.seed = seed, .map = map};
    luaL_setmetatable(L, JOB_TYPE);
    lua_pushvalue(L, 2);
    read_recipe(L, job);

    dio_error err;
    if (!dio_generate(&job->recipe, &job->layout, &err)) {
        dio_generated_free(&job->layout);
        luaL_pushfail(L);
        lua_pushstring(L, err.message);
        return 2;
    }
    push_layout(L, &job->layout);
    return 1;
}

// core.map_seed(n) -> the seed of the run's nth generated map. It draws on no stream of the game's.
static int l_map_seed(lua_State *L)
{
    dio_random run = dio_random_seeded((uint64_t)dio_lua_script(L)->engine.seed);
    dio_random own = dio_random_seeded(dio_random_bits(&run) + (uint64_t)luaL_checkinteger(L, 1));
    lua_pushinteger(L, (lua_Integer)dio_random_up_to(&own, INT32_MAX));
    return 1;
}

void dio_lua_open_generate(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"generate", l_generate},
        {"map_seed", l_map_seed},
        {NULL, NULL},
    };
    luaL_newmetatable(L, JOB_TYPE);
    lua_pushcfunction(L, l_free_job);
    lua_setfield(L, -2, "__gc");
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
}
