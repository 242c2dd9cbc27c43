// The fields that a Text has beyond a Sprite's.
#include <string.h>

#include "lua/arguments.h"
#include "lua/objects.h"
#include "lua/styles.h"

static const char *const ALIGNS[] = {"left", "center", "right"};

static dio_sprites *sprites_of(lua_State *L)
{
    return &dio_lua_scene(L)->sprites;
}

static uint32_t check_sprite(lua_State *L)
{
    return dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
}

static dio_label *check_label(lua_State *L)
{
    uint32_t sprite = check_sprite(L);
    dio_label *label = sprites_of(L)->details[sprite]->label;
    if (!label) {
        dio_lua_refuse(L, 1, "self", "a Text");
    }
    return label;
}

// Ends a setter.
static int refresh(lua_State *L)
{
    dio_sprites_measure_label(sprites_of(L), check_sprite(L));
    return 0;
}

// core.make_label(sprite, font?), just after core.make_sprite
static int l_make_label(lua_State *L)
{
    uint32_t sprite = check_sprite(L);
    dio_look look = *dio_sprites_look(sprites_of(L), sprite);
    look.unlit = true;
    dio_sprites_set_look(sprites_of(L), sprite, &look);
    dio_sprite_detail *detail = dio_sprites_own_detail(sprites_of(L), sprite);
    detail->label = dio_label_write(detail->label, "", 0);
    detail->label->style = (dio_text_style){.align = 0.5F,
                                            .line_spacing = 1,
                                            .font = dio_lua_font(L, 2),
                                            .outline_color = {.alpha = 255}};
    return refresh(L);
}

static int get_text(lua_State *L)
{
    const dio_label *label = check_label(L);
    lua_pushlstring(L, label->text, label->length);
    return 1;
}

static int set_text(lua_State *L)
{
    dio_lua_text text = {.bytes = ""};
    if (!lua_isnoneornil(L, 2)) {
        dio_lua_read_text(L, 2, &text);
    }
    dio_label *written = dio_label_write(check_label(L), text.bytes, text.length);
    dio_sprites_own_detail(sprites_of(L), check_sprite(L))->label = written;
    return refresh(L);
}

static int get_font(lua_State *L)
{
    lua_pushstring(L, check_label(L)->style.font->name);
    return 1;
}

static int set_font(lua_State *L)
{
    check_label(L)->style.font = dio_lua_font(L, 2);
    return refresh(L);
}

static int get_size(lua_State *L)
{
    lua_pushnumber(L, dio_text_size(&check_label(L)->style));
    return 1;
}

static int get_number(lua_State *L)
{
    lua_pushnumber(L, *(float *)dio_lua_field_in(L, &check_label(L)->style));
    return 1;
}

static int set_number(lua_State *L, double least, double most, float otherwise)
{
    const char *name = dio_lua_this_field(L)->name;
    float value =
        lua_isnoneornil(L, 2) ? otherwise : (float)dio_lua_number_in(L, 2, name, least, most);
    *(float *)dio_lua_field_in(L, &check_label(L)->style) = value;
    return refresh(L);
}

static int set_size(lua_State *L)
{
    return set_number(L, 1, DIO_LARGEST_TEXT, 0);
}

static int set_width(lua_State *L)
{
    return set_number(L, 0, DIO_LUA_FARTHEST, 0);
}

static int set_line_spacing(lua_State *L)
{
    return set_number(L, 0.1, DIO_WIDEST_SPACING, 1);
}

static int set_outline(lua_State *L)
{
    return set_number(L, 0, DIO_THICKEST_OUTLINE, 0);
}

static int get_align(lua_State *L)
{
    lua_pushstring(L, ALIGNS[(int)(check_label(L)->style.align * 2)]);
    return 1;
}

static int set_align(lua_State *L)
{
    const char *name = lua_isnoneornil(L, 2) ? "center" : dio_lua_string(L, 2, "align");
    for (size_t i = 0; i < DIO_COUNT(ALIGNS); i++) {
        if (strcmp(name, ALIGNS[i]) == 0) {
            check_label(L)->style.align = (float)i / 2;
            return 0;
        }
    }
    dio_lua_refuse(L, 2, "align", "\"left\", \"center\" or \"right\"");
}

static int get_outline_color(lua_State *L)
{
    dio_lua_push_color(L, check_label(L)->style.outline_color);
    return 1;
}

static int set_outline_color(lua_State *L)
{
    check_label(L)->style.outline_color =
        lua_isnoneornil(L, 2) ? (dio_color){.alpha = 255} : dio_lua_color(L, 2, "outline_color");
    return 0;
}

void dio_lua_open_labels(lua_State *L)
{
    static const luaL_Reg functions[] = {{"make_label", l_make_label}, {NULL, NULL}};
    // The text comes last, so that a new label lays it out once.
    static const dio_lua_field fields[] = {
        {"font", get_font, set_font, 0},
        {"size", get_size, set_size, offsetof(dio_text_style, size)},
        {"width", get_number, set_width, offsetof(dio_text_style, width)},
        {"align", get_align, set_align, 0},
        {"line_spacing", get_number, set_line_spacing, offsetof(dio_text_style, line_spacing)},
        {"outline", get_number, set_outline, offsetof(dio_text_style, outline)},
        {"outline_color", get_outline_color, set_outline_color, 0},
        {"text", get_text, set_text, 0},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "label_fields", fields);
}
