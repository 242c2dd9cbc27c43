#include "lua/sheets.h"

#include "lua/arguments.h"
#include "lua/errors.h"

static const struct {
    const char *name, *label;
    size_t offset;
} GRID_PARTS[] = {
    {"width", "tile's width", offsetof(dio_grid, cell_width)},
    {"height", "tile's height", offsetof(dio_grid, cell_height)},
    {"margin", "tile's margin", offsetof(dio_grid, margin)},
    {"spacing", "tile's spacing", offsetof(dio_grid, spacing)},
};

static int *grid_part(dio_grid *grid, int part)
{
    return (int *)((char *)grid + GRID_PARTS[part].offset);
}

void dio_lua_push_grid(lua_State *L, dio_grid grid)
{
    if (grid.cell_width == 0) {
        lua_pushnil(L);
    } else if (grid.cell_width == grid.cell_height && grid.margin == 0 && grid.spacing == 0) {
        lua_pushinteger(L, grid.cell_width);
    } else {
        lua_newtable(L);
        for (int part = 0; part < 4; part++) {
            lua_pushinteger(L, *grid_part(&grid, part));
            if (part < 2) {
                lua_rawseti(L, -2, part + 1);
            } else {
                lua_setfield(L, -2, GRID_PARTS[part].name);
            }
        }
    }
}

dio_grid dio_lua_grid(lua_State *L, int index)
{
    int top = lua_gettop(L);
    dio_grid grid = {0};
    if (lua_istable(L, index)) {
        for (int part = 0; part < 4; part++) {
            bool is_side = part < 2;
            lua_pushstring(L, GRID_PARTS[part].name);
            if (lua_rawget(L, index) == LUA_TNIL && is_side) {
                lua_rawgeti(L, index, part + 1);
            }
            if (is_side || !lua_isnil(L, -1)) {
                *grid_part(&grid, part) = dio_lua_integer_in(L, -1, GRID_PARTS[part].label, is_side,
                                                             DIO_PICTURE_LONGEST_SIDE);
            }
        }
    } else if (!lua_isnoneornil(L, index)) {
        grid.cell_width = dio_lua_integer_in(L, index, "tile", 1, DIO_PICTURE_LONGEST_SIDE);
        grid.cell_height = grid.cell_width;
    }
    lua_settop(L, top);
    return grid;
}

uint32_t dio_lua_frame(lua_State *L, int index, const dio_sheet *sheet)
{
    uint32_t frame = 0;
    dio_error err;
    if (lua_type(L, index) == LUA_TSTRING) {
        if (!dio_sheet_find_frame(sheet, lua_tostring(L, index), &frame, &err)) {
            dio_lua_raise(L, "%s", err.message);
        }
        return frame;
    }
    int number = dio_lua_integer_in(L, index, "frame", INT32_MIN, INT32_MAX);
    if ((uint32_t)number >= sheet->frame_count) {
        dio_lua_raise(L, "%s: frame %d is outside the sheet, which has frames 0 to %u", sheet->path,
                      number, sheet->frame_count - 1);
    }
    return (uint32_t)number;
}

const dio_animation *dio_lua_animation(lua_State *L, int index, const dio_sheet *sheet)
{
    uint32_t number = 0;
    dio_error err;
    if (!dio_sheet_find_animation(sheet, dio_lua_string(L, index, "animation"), &number, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return &sheet->animations[number];
}
