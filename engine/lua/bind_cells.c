#include "lua/arguments.h"
#include "lua/cells.h"
#include "lua/errors.h"

#define CELLS_TYPE "Cells"

enum { CHUNK_CELLS = DIO_CHUNK_SIDE * DIO_CHUNK_SIDE };

typedef struct holder {
    dio_cells cells;
    size_t counted_bytes;
} holder;

dio_cells *dio_lua_new_cells(lua_State *L)
{
    holder *held = lua_newuserdatauv(L, sizeof *held, 0);
    *held = (holder){0};
    luaL_setmetatable(L, CELLS_TYPE);
    return &held->cells;
}

size_t dio_lua_size_of_cells(const dio_cells *cells)
{
    return (size_t)cells->chunk_count * CHUNK_CELLS * sizeof(dio_cell) +
           (size_t)cells->span.width * (size_t)cells->span.height * sizeof *cells->chunks;
}

void dio_lua_weigh_cells(lua_State *L, dio_cells *cells)
{
    dio_heap_count_outside(&dio_lua_script(L)->heap, &((holder *)cells)->counted_bytes,
                           dio_lua_size_of_cells(cells));
}

dio_cells *dio_lua_to_cells(lua_State *L, int index)
{
    return luaL_testudata(L, index, CELLS_TYPE);
}

dio_cells *dio_lua_check_cells(lua_State *L, int index)
{
    dio_cells *cells = dio_lua_to_cells(L, index);
    if (!cells) {
        dio_lua_refuse(L, index, "tiles", "a layer's cells");
    }
    return cells;
}

int dio_lua_coordinate(lua_State *L, int index, const char *what)
{
    return dio_lua_integer_in(L, index, what, -DIO_FARTHEST_CELL, DIO_FARTHEST_CELL - 1);
}

dio_cell dio_lua_cell(lua_State *L, int index)
{
    int is_whole = 0;
    lua_Integer id = lua_type(L, index) == LUA_TNUMBER ? lua_tointegerx(L, index, &is_whole) : 0;
    if (!is_whole || id < 0 || id > UINT32_MAX) {
        dio_lua_refuse(L, index, "a tile's id", "a whole number from 0 to 4294967295");
    }
    return (dio_cell)id;
}

static void write_cell(lua_State *L, dio_cells *cells, int column, int row, dio_cell cell)
{
    dio_error err;
    if (!dio_cells_write(cells, column, row, &cell, 1, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_lua_weigh_cells(L, cells);
}

// core.new_cells() -> cells
static int l_new_cells(lua_State *L)
{
    dio_lua_new_cells(L);
    return 1;
}

// core.is_cells(value) -> boolean
static int l_is_cells(lua_State *L)
{
    lua_pushboolean(L, dio_lua_to_cells(L, 1) != NULL);
    return 1;
}

// core.get_cell(cells, column, row) -> id, with its flips
static int l_get_cell(lua_State *L)
{
    const dio_cells *cells = dio_lua_check_cells(L, 1);
    int column = dio_lua_coordinate(L, 2, "column");
    lua_pushinteger(L, dio_cells_get(cells, column, dio_lua_coordinate(L, 3, "row")));
    return 1;
}

// core.set_cell(cells, column, row, id)
static int l_set_cell(lua_State *L)
{
    dio_cells *cells = dio_lua_check_cells(L, 1);
    int column = dio_lua_coordinate(L, 2, "column");
    int row = dio_lua_coordinate(L, 3, "row");
    write_cell(L, cells, column, row, dio_lua_cell(L, 4));
    return 0;
}

// core.write_ids(cells, row, list, skipped, count) -> the column of the first that is no id, or nil
static int l_write_ids(lua_State *L)
{
    dio_cells *cells = dio_lua_check_cells(L, 1);
    int row = dio_lua_coordinate(L, 2, "row");
    luaL_checktype(L, 3, LUA_TTABLE);
    lua_Integer skipped = dio_lua_integer_in(L, 4, "skipped", 0, INT32_MAX);
    int count = dio_lua_integer_in(L, 5, "a row's length", 0, DIO_WIDEST_LAYER);
    for (int column = 0; column < count; column++) {
        int is_whole = 0;
        bool is_number = lua_rawgeti(L, 3, skipped + column + 1) == LUA_TNUMBER;
        lua_Integer id = lua_tointegerx(L, -1, &is_whole);
        lua_pop(L, 1);
        if (!is_number || !is_whole || id < 0 || id > UINT32_MAX) {
            lua_pushinteger(L, column);
            return 1;
        }
        write_cell(L, cells, column, row, (dio_cell)id);
    }
    return 0;
}

// core.write_text(cells, row, text, ids) -> the column of the first character with no id, or nil
static int l_write_text(lua_State *L)
{
    dio_cells *cells = dio_lua_check_cells(L, 1);
    int row = dio_lua_coordinate(L, 2, "row");
    const char *text = dio_lua_string(L, 3, "a row");
    luaL_checktype(L, 4, LUA_TTABLE);
    for (int column = 0; *text; column++) {
        size_t length = 1;
        while ((text[length] & 0xc0) == 0x80) {
            length++;
        }
        lua_pushlstring(L, text, length);
        if (lua_rawget(L, 4) == LUA_TNIL) {
            lua_pushinteger(L, column);
            return 1;
        }
        write_cell(L, cells, column, row, dio_lua_cell(L, -1));
        lua_pop(L, 1);
        text += length;
    }
    return 0;
}

// core.copy_cells(cells) -> cells
static int l_copy_cells(lua_State *L)
{
    const dio_cells *original = dio_lua_check_cells(L, 1);
    dio_cells *copy = dio_lua_new_cells(L);
    *copy = dio_cells_copy(original);
    dio_lua_weigh_cells(L, copy);
    // The collector cannot see how large the original is, and it is usually garbage from now on.
    lua_gc(L, LUA_GCSTEP, (int)(sizeof(dio_cell) * CHUNK_CELLS / 1024 * copy->chunk_count));
    return 1;
}

static void lay_chunk(lua_State *L, dio_cells *onto, const dio_cells *cells, int x, int y)
{
    for (int i = 0; i < CHUNK_CELLS; i++) {
        int column = x * DIO_CHUNK_SIDE + i % DIO_CHUNK_SIDE;
        int row = y * DIO_CHUNK_SIDE + i / DIO_CHUNK_SIDE;
        dio_cell cell = dio_cells_get(cells, column, row);
        if (cell & DIO_TILE_ID) {
            lua_geti(L, 3, cell & DIO_TILE_ID);
            write_cell(L, onto, column, row, (cell & ~DIO_TILE_ID) | dio_lua_cell(L, -1));
            lua_pop(L, 1);
        }
    }
}

// core.lay_cells(onto, cells, ids): writes each cell that is not empty, with the id that `ids`
// gives
static int l_lay_cells(lua_State *L)
{
    dio_cells *onto = dio_lua_check_cells(L, 1);
    const dio_cells *cells = dio_lua_check_cells(L, 2);
    luaL_checktype(L, 3, LUA_TTABLE);
    dio_area used = cells->used;
    for (int place = 0; place < used.width * used.height; place++) {
        int x = used.x + place % used.width;
        int y = used.y + place / used.width;
        if (dio_cells_chunk(cells, x, y)) {
            lay_chunk(L, onto, cells, x, y);
        }
    }
    return 0;
}

// core.find_cell_above(cells, id) -> the column, row and id of a cell with a higher one, or nil
static int l_find_cell_above(lua_State *L)
{
    const dio_cells *cells = dio_lua_check_cells(L, 1);
    dio_cell most = dio_lua_cell(L, 2);
    for (int place = 0; place < cells->used.width * cells->used.height; place++) {
        int x = cells->used.x + place % cells->used.width;
        int y = cells->used.y + place / cells->used.width;
        const dio_cell *chunk = dio_cells_chunk(cells, x, y);
        for (int i = 0; chunk && i < CHUNK_CELLS; i++) {
            if ((chunk[i] & DIO_TILE_ID) > most) {
                lua_pushinteger(L, x * DIO_CHUNK_SIDE + i % DIO_CHUNK_SIDE);
                lua_pushinteger(L, y * DIO_CHUNK_SIDE + i / DIO_CHUNK_SIDE);
                lua_pushinteger(L, chunk[i] & DIO_TILE_ID);
                return 3;
            }
        }
    }
    return 0;
}

// core.cells_extent(cells) -> column, row, columns, rows, which are all 0 if it has no tile
static int l_cells_extent(lua_State *L)
{
    dio_area extent = dio_cells_extent(dio_lua_check_cells(L, 1));
    lua_pushinteger(L, extent.x);
    lua_pushinteger(L, extent.y);
    lua_pushinteger(L, extent.width);
    lua_pushinteger(L, extent.height);
    return 4;
}

static int l_free_cells(lua_State *L)
{
    dio_cells *cells = dio_lua_check_cells(L, 1);
    dio_cells_free(cells);
    dio_lua_weigh_cells(L, cells);
    return 0;
}

void dio_lua_open_cells(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"new_cells", l_new_cells},
        {"is_cells", l_is_cells},
        {"get_cell", l_get_cell},
        {"set_cell", l_set_cell},
        {"cells_extent", l_cells_extent},
        {"write_ids", l_write_ids},
        {"write_text", l_write_text},
        {"copy_cells", l_copy_cells},
        {"lay_cells", l_lay_cells},
        {"find_cell_above", l_find_cell_above},
        {NULL, NULL},
    };
    luaL_newmetatable(L, CELLS_TYPE);
    lua_pushcfunction(L, l_free_cells);
    lua_setfield(L, -2, "__gc");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
}
