// Reads text and the tables that say how text and images look. Each raises at the user's line.
#ifndef DIO_LUA_STYLES_H
#define DIO_LUA_STYLES_H

#include "lua/context.h"

enum { DIO_LARGEST_TEXT = 512, DIO_THICKEST_OUTLINE = 64, DIO_WIDEST_SPACING = 100 };

// `bytes` is borrowed from the stack, or is `digits`.
typedef struct dio_lua_text {
    const char *bytes;
    size_t length;
    char digits[24];
} dio_lua_text;

// A string or a number. A whole number makes no Lua string.
void dio_lua_read_text(lua_State *L, int index, dio_lua_text *out);

const dio_font *dio_lua_font(lua_State *L, int index); // nil is the game's default.

// The rest take nil or a table, at an index that counts from the bottom.
dio_text_style dio_lua_text_style(lua_State *L, int style);

// Its `color`, with its `alpha`.
dio_color dio_lua_style_color(lua_State *L, int style);

// The look of the image at a path. Nothing holds its sheet, so use it before the atlas next loads.
dio_look dio_lua_image_style(lua_State *L, int path, int style);

// From 0 to 1. A fade or a springy tween may overshoot, so this clamps where others refuse.
float dio_lua_opacity(lua_State *L, int index);

static inline dio_typesetter *dio_lua_typesetter(lua_State *L)
{
    return dio_lua_scene(L)->sprites.typesetter;
}

#endif
