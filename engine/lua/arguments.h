// Reads what scripts pass. Each raises at the user's line, naming `what`, the rule and the value.
#ifndef DIO_LUA_ARGUMENTS_H
#define DIO_LUA_ARGUMENTS_H

#include <math.h>

#include "lua/context.h"

// No coordinate, size, speed or angle goes beyond this, so sums of them stay finite.
#define DIO_LUA_FARTHEST 1e9

_Noreturn void dio_lua_refuse(lua_State *L, int index, const char *what, const char *expected);
_Noreturn void dio_lua_refuse_number(lua_State *L, int index, const char *what, double least,
                                     double most);

int dio_lua_integer_in(lua_State *L, int index, const char *what, int least, int most);
bool dio_lua_boolean(lua_State *L, int index, const char *what);

// Has no zero byte. Borrowed from the stack.
const char *dio_lua_string(lua_State *L, int index, const char *what);

// Whether it is the second of two names.
bool dio_lua_choice(lua_State *L, int index, const char *what, const char *first,
                    const char *second);

// {1, 2} or {x = 1, y = 2}.
dio_vec2 dio_lua_pair(lua_State *L, int index, const char *what);
void dio_lua_push_pair(lua_State *L, dio_vec2 pair);

// "#rgb", "#rrggbb", "#rrggbbaa", or {red, green, blue, alpha} from 0 to 1.
dio_color dio_lua_color(lua_State *L, int index, const char *what);
void dio_lua_push_color(lua_State *L, dio_color color);

static inline bool dio_lua_is_absent(lua_State *L, int index)
{
    return dio_value_is_nil(dio_lua_peek(L, index));
}

static inline double dio_lua_number_or_nan(lua_State *L, int index)
{
    dio_value value = dio_lua_peek(L, index);
    return value.tag == DIO_TAG_FLOAT     ? value.as.number
           : value.tag == DIO_TAG_INTEGER ? (double)value.as.integer
                                          : NAN;
}

static inline double dio_lua_number_in(lua_State *L, int index, const char *what, double least,
                                       double most)
{
    double value = dio_lua_number_or_nan(L, index);
    if (!(value >= least && value <= most)) {
        dio_lua_refuse_number(L, index, what, least, most);
    }
    return value;
}

static inline double dio_lua_number(lua_State *L, int index, const char *what)
{
    return dio_lua_number_in(L, index, what, -DIO_LUA_FARTHEST, DIO_LUA_FARTHEST);
}

static inline double dio_lua_length(lua_State *L, int index, const char *what)
{
    return dio_lua_number_in(L, index, what, 0, DIO_LUA_FARTHEST);
}

#endif
