#include "lua/records.h"

#include <string.h>

#include "lua/arguments.h"

bool dio_lua_push_member(lua_State *L, int table, const char *name)
{
    luaL_checktype(L, table, LUA_TTABLE);
    lua_pushstring(L, name);
    return lua_rawget(L, table) != LUA_TNIL;
}

double dio_lua_member_number(lua_State *L, int table, const char *name, double least, double most,
                             double otherwise)
{
    bool given = dio_lua_push_member(L, table, name);
    double value = given ? dio_lua_number_in(L, -1, name, least, most) : otherwise;
    lua_pop(L, 1);
    return value;
}

int dio_lua_member_integer(lua_State *L, int table, const char *name, int least, int most,
                           int otherwise)
{
    bool given = dio_lua_push_member(L, table, name);
    int value = given ? dio_lua_integer_in(L, -1, name, least, most) : otherwise;
    lua_pop(L, 1);
    return value;
}

bool dio_lua_member_boolean(lua_State *L, int table, const char *name, bool otherwise)
{
    bool value = dio_lua_push_member(L, table, name) ? dio_lua_boolean(L, -1, name) : otherwise;
    lua_pop(L, 1);
    return value;
}

dio_color dio_lua_member_color(lua_State *L, int table, const char *name, dio_color otherwise)
{
    bool given = dio_lua_push_member(L, table, name);
    dio_color value = given ? dio_lua_color(L, lua_gettop(L), name) : otherwise;
    lua_pop(L, 1);
    return value;
}

dio_point dio_lua_member_point(lua_State *L, int table, const char *name, dio_point otherwise)
{
    bool given = dio_lua_push_member(L, table, name);
    dio_point value = given ? dio_lua_point(L, lua_gettop(L), name) : otherwise;
    lua_pop(L, 1);
    return value;
}

static _Noreturn void refuse_choice(lua_State *L, const char *name, const char *const *choices)
{
    int given = lua_gettop(L);
    lua_pushfstring(L, "\"%s\"", choices[0]);
    for (int i = 1; choices[i]; i++) {
        lua_pushfstring(L, "%s\"%s\"", choices[i + 1] ? ", " : " or ", choices[i]);
        lua_concat(L, 2);
    }
    dio_lua_refuse(L, given, name, lua_tostring(L, -1));
}

int dio_lua_member_choice(lua_State *L, int table, const char *name, const char *const *choices)
{
    int place = 0;
    if (dio_lua_push_member(L, table, name)) {
        const char *given = dio_lua_string(L, -1, name);
        while (strcmp(choices[place], given) != 0) {
            if (!choices[++place]) {
                refuse_choice(L, name, choices);
            }
        }
    }
    lua_pop(L, 1);
    return place;
}

dio_point dio_lua_point(lua_State *L, int index, const char *what)
{
    if (!lua_istable(L, index)) {
        dio_lua_refuse(L, index, what, "a pair such as { 0, 8 }");
    }
    dio_point point;
    lua_rawgeti(L, index, 1);
    point.x = dio_lua_number(L, -1, what);
    lua_rawgeti(L, index, 2);
    point.y = dio_lua_number(L, -1, what);
    lua_pop(L, 2);
    return point;
}
