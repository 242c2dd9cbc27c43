#include "lua/styles.h"

#include <stdio.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/records.h"
#include "lua/sheets.h"

void dio_lua_read_text(lua_State *L, int index, dio_lua_text *out)
{
    if (lua_isinteger(L, index)) {
        out->bytes = out->digits;
        out->length = (size_t)snprintf(out->digits, sizeof out->digits, LUA_INTEGER_FMT,
                                       (LUAI_UACINT)lua_tointeger(L, index));
    } else if (lua_isstring(L, index)) {
        out->bytes = lua_tolstring(L, index, &out->length);
    } else {
        dio_lua_refuse(L, index, "text", "a string or a number");
    }
    if (out->length > DIO_LONGEST_TEXT) {
        dio_lua_raise(L, "text must be at most %d bytes long, got %zu", DIO_LONGEST_TEXT,
                      out->length);
    }
}

const dio_font *dio_lua_font(lua_State *L, int index)
{
    dio_fonts *fonts = dio_typesetter_fonts(dio_lua_typesetter(L));
    if (lua_isnoneornil(L, index)) {
        return fonts->standard;
    }
    dio_error err;
    const dio_font *font = dio_fonts_find(fonts, dio_lua_string(L, index, "font"), &err);
    if (!font) {
        dio_lua_raise(L, "%s", err.message);
    }
    return font;
}

static bool is_given(lua_State *L, int style)
{
    if (!lua_isnoneornil(L, style) && !lua_istable(L, style)) {
        dio_lua_refuse(L, style, "a style", "a table");
    }
    return lua_istable(L, style);
}

dio_text_style dio_lua_text_style(lua_State *L, int style)
{
    static const char *const aligns[] = {"left", "center", "right", NULL};
    static const char *const valigns[] = {"top", "middle", "bottom", "baseline", NULL};
    dio_text_style read = {.outline_color = {.alpha = 255}};
    if (!is_given(L, style)) {
        read.font = dio_typesetter_fonts(dio_lua_typesetter(L))->standard;
        return read;
    }
    dio_lua_push_member(L, style, "font");
    read.font = dio_lua_font(L, -1);
    lua_pop(L, 1);
    read.size = (float)dio_lua_member_number(L, style, "size", 1, DIO_LARGEST_TEXT, 0);
    read.width = (float)dio_lua_member_number(L, style, "width", 0, DIO_LUA_FARTHEST, 0);
    read.align = (float)dio_lua_member_choice(L, style, "align", aligns) / 2;
    read.valign = (dio_valign)dio_lua_member_choice(L, style, "valign", valigns);
    read.line_spacing =
        (float)dio_lua_member_number(L, style, "line_spacing", 0.1, DIO_WIDEST_SPACING, 1);
    read.outline = (float)dio_lua_member_number(L, style, "outline", 0, DIO_THICKEST_OUTLINE, 0);
    read.outline_color = dio_lua_member_color(L, style, "outline_color", read.outline_color);
    return read;
}

float dio_lua_opacity(lua_State *L, int index)
{
    return lua_isnoneornil(L, index)
               ? 1
               : dio_max(0, dio_min((float)dio_lua_number(L, index, "alpha"), 1));
}

dio_color dio_lua_style_color(lua_State *L, int style)
{
    if (!is_given(L, style)) {
        return DIO_WHITE;
    }
    dio_color color = dio_lua_member_color(L, style, "color", DIO_WHITE);
    dio_lua_push_member(L, style, "alpha");
    color.alpha = dio_color_premultiply(color, dio_lua_opacity(L, -1)).alpha;
    lua_pop(L, 1);
    return color;
}

// Let go of at once, so that a fault in the rest of the style cannot leave it held.
static const dio_sheet *find_sheet(lua_State *L, int path, dio_grid grid)
{
    dio_atlas *atlas = dio_lua_scene(L)->sprites.atlas;
    dio_error err;
    const dio_sheet *sheet = dio_atlas_acquire(atlas, dio_lua_string(L, path, "image"), grid, &err);
    if (!sheet) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_atlas_release(atlas, sheet);
    return sheet;
}

static uint32_t choose_frame(lua_State *L, int style, const dio_sheet *sheet)
{
    if (dio_lua_push_member(L, style, "animation")) {
        dio_playback playback = {.animation = dio_lua_animation(L, -1, sheet)};
        return dio_playback_advance(
            &playback, sheet, dio_lua_member_number(L, style, "time", 0, DIO_LUA_FARTHEST, 0));
    }
    return dio_lua_push_member(L, style, "frame") ? dio_lua_frame(L, -1, sheet) : 0;
}

// With one side given, the other keeps the frame's shape.
static dio_vec2 choose_size(lua_State *L, int style, dio_vec2 drawn)
{
    double scale = dio_lua_member_number(L, style, "scale", 0, DIO_LUA_FARTHEST, 1);
    double width = dio_lua_member_number(L, style, "width", 0, DIO_LUA_FARTHEST, -1);
    double height = dio_lua_member_number(L, style, "height", 0, DIO_LUA_FARTHEST, -1);
    if (width < 0) {
        width = height < 0 ? drawn.x : height * drawn.x / drawn.y;
    }
    height = height < 0 ? width * drawn.y / drawn.x : height;
    return (dio_vec2){(float)(width * scale), (float)(height * scale)};
}

static void read_image_style(lua_State *L, int path, int style, dio_look *look)
{
    int top = lua_gettop(L);
    dio_lua_push_member(L, style, "tile");
    look->sheet = find_sheet(L, path, dio_lua_grid(L, lua_gettop(L)));
    look->frame = choose_frame(L, style, look->sheet);
    look->size = choose_size(L, style, look->sheet->frames[look->frame].size);
    look->color = dio_lua_style_color(L, style);
    look->flip_x = dio_lua_member_boolean(L, style, "flip_x", false);
    look->flip_y = dio_lua_member_boolean(L, style, "flip_y", false);
    look->has_origin = dio_lua_push_member(L, style, "origin");
    if (look->has_origin) {
        look->origin = dio_lua_pair(L, lua_gettop(L), "origin");
    }
    if (dio_lua_push_member(L, style, "blend")) {
        look->additive = dio_lua_choice(L, -1, "blend", "normal", "additive");
    }
    if (dio_lua_push_member(L, style, "filter")) {
        look->smooth = dio_lua_choice(L, -1, "filter", "nearest", "smooth");
    }
    lua_settop(L, top);
}

dio_look dio_lua_image_style(lua_State *L, int path, int style)
{
    dio_look look = dio_look_default();
    look.smooth = dio_lua_script(L)->state.settings.smooth;
    if (is_given(L, style)) {
        read_image_style(L, path, style, &look);
    } else {
        look.sheet = find_sheet(L, path, (dio_grid){0});
    }
    if (!look.has_origin && !look.sheet->frames[look.frame].has_pivot) {
        // By its top left, and so flipped where it lies.
        look.has_origin = true;
        look.origin = (dio_vec2){look.flip_x, look.flip_y};
    }
    return look;
}
