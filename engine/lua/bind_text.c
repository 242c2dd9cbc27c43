// Fonts, and measuring. These answer the same in a tick, in a frame and with no window.
#include <math.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/records.h"
#include "lua/styles.h"
#include "text/caret.h"

// core.define_font(name, { { file =, face =, pixel_size = }, ... })
static int l_define_font(lua_State *L)
{
    const char *name = dio_lua_string(L, 1, "a font's name");
    luaL_checktype(L, 2, LUA_TTABLE);
    size_t count = lua_rawlen(L, 2);
    if (count == 0 || count > DIO_MOST_FACES_A_FONT) {
        dio_lua_raise(L, "expected 1 to %d files, got %zu", DIO_MOST_FACES_A_FONT, count);
    }
    dio_face_desc faces[DIO_MOST_FACES_A_FONT];
    for (size_t i = 0; i < count; i++) {
        lua_settop(L, 2);
        lua_rawgeti(L, 2, (lua_Integer)i + 1);
        dio_lua_push_member(L, 3, "file");
        faces[i].path = dio_lua_string(L, 4, "file");
        faces[i].index = dio_lua_member_integer(L, 3, "face", 0, DIO_MOST_COLLECTED_FACES - 1, 0);
        faces[i].pixel_size =
            dio_lua_member_integer(L, 3, "pixel_size", 1, DIO_LARGEST_PIXEL_FONT, 0);
    }
    dio_error err;
    if (!dio_fonts_define(dio_typesetter_fonts(dio_lua_typesetter(L)), name, faces, count, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return 0;
}

// Sets the text that is the first argument.
static dio_text_block typeset(lua_State *L, dio_text_style style)
{
    dio_lua_text text;
    dio_lua_read_text(L, 1, &text);
    return dio_typeset(dio_lua_typesetter(L), text.bytes, text.length, &style);
}

// Rounded a little, so that what should be a whole number is one.
static void push_ems(lua_State *L, const dio_text_block *block, float ems)
{
    lua_pushnumber(L, round((double)ems * block->em * 256) / 256 + 0.0);
}

// core.measure_text(text, style?) -> width, height, line_count
static int l_measure_text(lua_State *L)
{
    dio_text_block block = typeset(L, dio_lua_text_style(L, 2));
    push_ems(L, &block, block.width);
    push_ems(L, &block, block.height);
    lua_pushinteger(L, block.line_count);
    return 3;
}

static uint32_t check_offset(lua_State *L)
{
    dio_lua_text text;
    dio_lua_read_text(L, 1, &text);
    return (uint32_t)dio_lua_integer_in(L, 2, "offset", 0, (int)text.length);
}

// core.caret_position(text, offset, style?) -> x, y, height
static int l_caret_position(lua_State *L)
{
    uint32_t offset = check_offset(L);
    dio_text_block block = typeset(L, dio_lua_text_style(L, 3));
    dio_vec2 top = dio_caret_position(&block, offset);
    push_ems(L, &block, top.x);
    push_ems(L, &block, top.y);
    push_ems(L, &block, block.line_height);
    return 3;
}

// core.caret_at(text, x, y, style?) -> offset
static int l_caret_at(lua_State *L)
{
    float x = (float)dio_lua_number(L, 2, "x");
    float y = (float)dio_lua_number(L, 3, "y");
    dio_text_block block = typeset(L, dio_lua_text_style(L, 4));
    lua_pushinteger(L, dio_caret_at(&block, (dio_vec2){x / block.em, y / block.em}));
    return 1;
}

// core.caret_step(text, offset, count) -> offset
static int l_caret_step(lua_State *L)
{
    uint32_t offset = check_offset(L);
    int count = dio_lua_integer_in(L, 3, "count", -INT32_MAX, INT32_MAX);
    dio_text_block block = typeset(L, (dio_text_style){0});
    lua_pushinteger(L, dio_caret_step(&block, offset, count));
    return 1;
}

// core.measure_image(path, style?) -> width, height
static int l_measure_image(lua_State *L)
{
    dio_look look = dio_lua_image_style(L, 1, 2);
    dio_vec2 size = dio_look_size(&look);
    lua_pushnumber(L, size.x);
    lua_pushnumber(L, size.y);
    return 2;
}

void dio_lua_open_text(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"define_font", l_define_font},
        {"measure_text", l_measure_text},
        {"measure_image", l_measure_image},
        {"caret_position", l_caret_position},
        {"caret_at", l_caret_at},
        {"caret_step", l_caret_step},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
