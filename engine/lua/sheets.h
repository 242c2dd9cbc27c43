// Reads how a script names the parts of a sheet. Each raises at the user's line.
#ifndef DIO_LUA_SHEETS_H
#define DIO_LUA_SHEETS_H

#include "lua/context.h"

// A `tile`: nil, a size, or {width, height, margin =, spacing =}. `index` counts from the bottom.
dio_grid dio_lua_grid(lua_State *L, int index);
void dio_lua_push_grid(lua_State *L, dio_grid grid);

// By its name, or its number from 0.
uint32_t dio_lua_frame(lua_State *L, int index, const dio_sheet *sheet);

const dio_animation *dio_lua_animation(lua_State *L, int index, const dio_sheet *sheet);

#endif
