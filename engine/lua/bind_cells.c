#include "lua/arguments.h"
#include "lua/cells.h"
#include "lua/errors.h"

#define CELLS_TYPE "Cells"

dio_cells *dio_lua_new_cells(lua_State *L)
{
    dio_cells *cells = lua_newuserdatauv(L, sizeof *cells, 0);
    *cells = (dio_cells){0};
    luaL_setmetatable(L, CELLS_TYPE);
    return cells;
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

static int check_coordinate(lua_State *L, int index, const char *what)
{
    return dio_lua_integer_in(L, index, what, -DIO_FARTHEST_CELL, DIO_FARTHEST_CELL - 1);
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
    int column = check_coordinate(L, 2, "column");
    lua_pushinteger(L, dio_cells_get(cells, column, check_coordinate(L, 3, "row")));
    return 1;
}

// core.set_cell(cells, column, row, id)
static int l_set_cell(lua_State *L)
{
    dio_cells *cells = dio_lua_check_cells(L, 1);
    int column = check_coordinate(L, 2, "column");
    int row = check_coordinate(L, 3, "row");
    if (!lua_isinteger(L, 4) || lua_tointeger(L, 4) < 0 || lua_tointeger(L, 4) > UINT32_MAX) {
        dio_lua_refuse(L, 4, "a tile's id", "a whole number from 0 to 4294967295");
    }
    dio_cell cell = (dio_cell)lua_tointeger(L, 4);
    dio_error err;
    if (!dio_cells_write(cells, column, row, &cell, 1, &err)) {
        dio_lua_raise(L, "%s", err.message);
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
    dio_cells_free(dio_lua_check_cells(L, 1));
    return 0;
}

void dio_lua_open_cells(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"new_cells", l_new_cells}, {"is_cells", l_is_cells},         {"get_cell", l_get_cell},
        {"set_cell", l_set_cell},   {"cells_extent", l_cells_extent}, {NULL, NULL},
    };
    luaL_newmetatable(L, CELLS_TYPE);
    lua_pushcfunction(L, l_free_cells);
    lua_setfield(L, -2, "__gc");
    lua_pushboolean(L, false);
    lua_setfield(L, -2, "__metatable");
    lua_pop(L, 1);
    luaL_setfuncs(L, functions, 0);
}
