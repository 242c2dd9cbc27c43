#include "lua/arguments.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "lua/errors.h"
#include "lua/names.h"

void dio_lua_refuse(lua_State *L, int index, const char *what, const char *expected)
{
    dio_lua_raise(L, "%s must be %s, got %s", what, expected, dio_lua_push_description(L, index));
}

void dio_lua_refuse_number(lua_State *L, int index, const char *what, double least, double most)
{
    char expected[96] = "a number";
    if (!isnan(dio_lua_number_or_nan(L, index))) {
        snprintf(expected, sizeof expected, "from %.10g to %.10g", least, most);
    }
    dio_lua_refuse(L, index, what, expected);
}

int dio_lua_integer_in(lua_State *L, int index, const char *what, int least, int most)
{
    double value = dio_lua_number_in(L, index, what, least, most);
    if (value != (int)value) {
        dio_lua_refuse(L, index, what, "a whole number");
    }
    return (int)value;
}

bool dio_lua_boolean(lua_State *L, int index, const char *what)
{
    if (!lua_isboolean(L, index) && !lua_isnoneornil(L, index)) {
        dio_lua_refuse(L, index, what, "true or false");
    }
    return lua_toboolean(L, index);
}

const char *dio_lua_string(lua_State *L, int index, const char *what)
{
    if (lua_type(L, index) != LUA_TSTRING) {
        dio_lua_refuse(L, index, what, "a string");
    }
    const char *text = lua_tostring(L, index);
    if (strlen(text) != lua_rawlen(L, index)) {
        dio_lua_raise(L, "%s must not contain a zero byte", what);
    }
    return text;
}

bool dio_lua_choice(lua_State *L, int index, const char *what, const char *first,
                    const char *second)
{
    const char *name = lua_type(L, index) == LUA_TSTRING ? lua_tostring(L, index) : "";
    if (strcmp(name, first) != 0 && strcmp(name, second) != 0) {
        char expected[96];
        snprintf(expected, sizeof expected, "\"%s\" or \"%s\"", first, second);
        dio_lua_refuse(L, index, what, expected);
    }
    return strcmp(name, second) == 0;
}

// Reads without metamethods, so that no script runs while a binding holds a pointer.
static float element(lua_State *L, int table, int position, const char *name, const char *what)
{
    if (lua_rawgeti(L, table, position) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushstring(L, name);
        lua_rawget(L, table);
    }
    double value = dio_lua_number_or_nan(L, -1);
    if (!(fabs(value) <= DIO_LUA_FARTHEST)) {
        int index = lua_gettop(L);
        dio_lua_number(L, index, lua_pushfstring(L, "%s's %s", what, name)); // Raises.
    }
    lua_pop(L, 1);
    return (float)value;
}

dio_vec2 dio_lua_pair(lua_State *L, int index, const char *what)
{
    if (!lua_istable(L, index)) {
        dio_lua_refuse(L, index, what, "a pair such as { 0, 8 }");
    }
    float x = element(L, index, 1, "x", what);
    return (dio_vec2){x, element(L, index, 2, "y", what)};
}

void dio_lua_push_pair(lua_State *L, dio_vec2 pair)
{
    lua_createtable(L, 2, 0);
    lua_pushnumber(L, pair.x);
    lua_rawseti(L, -2, 1);
    lua_pushnumber(L, pair.y);
    lua_rawseti(L, -2, 2);
}

static bool parse_hex(const char *text, size_t length, uint8_t channels[4])
{
    size_t digits = length - 1;
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != digits ||
        (digits != 3 && digits != 6 && digits != 8)) {
        return false;
    }
    size_t width = digits == 3 ? 1 : 2;
    for (size_t i = 0; i * width < digits; i++) {
        const char pair[] = {text[1 + i * width], text[(i + 1) * width], '\0'};
        channels[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    return true;
}

dio_color dio_lua_color(lua_State *L, int index, const char *what)
{
    uint8_t channels[4] = {0, 0, 0, 255};
    if (lua_istable(L, index)) {
        for (int i = 0; i < 4; i++) {
            if (lua_rawgeti(L, index, i + 1) != LUA_TNIL || i < 3) {
                channels[i] =
                    (uint8_t)lround(255 * dio_lua_number_in(L, -1, "a color's share", 0, 1));
            }
            lua_pop(L, 1);
        }
    } else if (lua_type(L, index) != LUA_TSTRING ||
               !parse_hex(lua_tostring(L, index), lua_rawlen(L, index), channels)) {
        dio_lua_refuse(L, index, what, "\"#rrggbb\", \"#rrggbbaa\" or { red, green, blue }");
    }
    return (dio_color){channels[0], channels[1], channels[2], channels[3]};
}

void dio_lua_push_color(lua_State *L, dio_color color)
{
    char text[10];
    snprintf(text, sizeof text, "#%02x%02x%02x%02x", color.red, color.green, color.blue,
             color.alpha);
    lua_pushlstring(L, text, color.alpha == 255 ? 7 : 9);
}
