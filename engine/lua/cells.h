// A layer's tile ids as a Lua value, which importers fill and a map is made from.
#ifndef DIO_LUA_CELLS_H
#define DIO_LUA_CELLS_H

#include "lua/context.h"
#include "map/cells.h"

// Pushes empty ones, which Lua owns.
dio_cells *dio_lua_new_cells(lua_State *L);

// Borrowed from the stack. The first gives NULL for any other value, and the second raises.
dio_cells *dio_lua_to_cells(lua_State *L, int index);
dio_cells *dio_lua_check_cells(lua_State *L, int index);

// After a Lua value's cells have changed: counts them as the scripts' memory.
void dio_lua_weigh_cells(lua_State *L, dio_cells *cells);

size_t dio_lua_size_of_cells(const dio_cells *cells);

// A column or a row, and an id with its flips. Each raises for anything else.
int dio_lua_coordinate(lua_State *L, int index, const char *what);
dio_cell dio_lua_cell(lua_State *L, int index);

#endif
