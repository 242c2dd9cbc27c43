#include "lua/effects.h"

#include <math.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/records.h"
#include "lua/sheets.h"

#define EFFECT_TYPE "dio.Effect"

enum { DESCRIPTION = 1, SPLASH = 2, OVER_LIFE = 3 }; // On the stack.
enum { MOST_STOPS = 64, MOST_GUISES = UINT16_MAX };

static const double LARGEST = 1e6;
static const double SHORTEST_LIFE = 1e-3;
static const double LONGEST_LIFE = 3600; // A float still counts ticks this far.
static const float SQUARE_SIDE = 2;

// Values at evenly spaced moments of a life.
typedef struct curve {
    int count;
    float stops[MOST_STOPS];
} curve;

static double number(lua_State *L, const char *name, double least, double most, double otherwise)
{
    return dio_lua_member_number(L, DESCRIPTION, name, least, most, otherwise);
}

static bool flag(lua_State *L, const char *name, bool otherwise)
{
    return dio_lua_member_boolean(L, DESCRIPTION, name, otherwise);
}

static bool has(lua_State *L, int table, const char *name)
{
    bool given = dio_lua_push_member(L, table, name);
    lua_pop(L, 1);
    return given;
}

static dio_range range(lua_State *L, const char *name, double least, double most, double otherwise)
{
    dio_lua_push_member(L, DESCRIPTION, name);
    int at = lua_gettop(L);
    float ends[2];
    if (lua_istable(L, at) && lua_rawlen(L, at) != 2) {
        dio_lua_refuse(L, at, name, "a number, or two as in { 10, 20 }");
    }
    for (int i = 0; i < 2; i++) {
        if (lua_istable(L, at)) {
            lua_rawgeti(L, at, i + 1);
        }
        ends[i] =
            (float)(lua_isnil(L, at) ? otherwise : dio_lua_number_in(L, -1, name, least, most));
    }
    lua_settop(L, at - 1);
    return (dio_range){dio_min(ends[0], ends[1]), dio_max(ends[0], ends[1])};
}

static dio_range signed_range(lua_State *L, const char *name)
{
    return range(L, name, -LARGEST, LARGEST, 0);
}

static void read_look(lua_State *L, dio_effect *effect)
{
    dio_look *look = &effect->look;
    int top = lua_gettop(L);
    look->layer = (int16_t)dio_lua_member_integer(L, DESCRIPTION, "layer", INT16_MIN, INT16_MAX, 0);
    look->flat = flag(L, "flat", false);
    look->grounded = flag(L, "grounded", false);
    look->unlit = !flag(L, "lit", true);
    look->flip_x = flag(L, "flip_x", false);
    look->flip_y = flag(L, "flip_y", false);
    look->color = dio_lua_member_color(L, DESCRIPTION, "color", DIO_WHITE);
    look->alpha = number(L, "alpha", 0, 1, 1);
    look->additive = dio_lua_push_member(L, DESCRIPTION, "blend") &&
                     dio_lua_choice(L, -1, "blend", "normal", "additive");
    look->smooth = dio_lua_push_member(L, DESCRIPTION, "filter")
                       ? dio_lua_choice(L, -1, "filter", "nearest", "smooth")
                       : dio_lua_script(L)->state.settings.smooth;
    look->has_origin = dio_lua_push_member(L, DESCRIPTION, "origin");
    if (look->has_origin) {
        look->origin = dio_lua_pair(L, lua_gettop(L), "origin");
    }
    dio_lua_push_member(L, DESCRIPTION, "tile");
    dio_grid grid = dio_lua_grid(L, lua_gettop(L));
    if (dio_lua_push_member(L, DESCRIPTION, "image")) {
        dio_error err;
        look->sheet = dio_atlas_acquire(effect->atlas, dio_lua_string(L, -1, "image"), grid, &err);
        if (!look->sheet) {
            dio_lua_raise(L, "%s", err.message);
        }
    } else {
        look->size = (dio_vec2){SQUARE_SIDE, SQUARE_SIDE};
    }
    lua_settop(L, top);
}

// The length of the list on top of the stack.
static int list_length(lua_State *L, const char *what, int most)
{
    size_t length = lua_istable(L, -1) ? lua_rawlen(L, -1) : 0;
    if (length == 0 || length > (size_t)most) {
        int at = lua_gettop(L);
        dio_lua_refuse(L, at, what, lua_pushfstring(L, "a list of 1 to %d values", most));
    }
    return (int)length;
}

// These two read what is on top of the stack, and return the width of the first frame.
static float add_frames(lua_State *L, dio_effect *effect, const char *what)
{
    int count = list_length(L, what, MOST_GUISES);
    float first_width = 0;
    for (int i = 1; i <= count; i++) {
        lua_rawgeti(L, -1, i);
        uint32_t frame = dio_lua_frame(L, -1, effect->look.sheet);
        float width = dio_effect_add_guise(effect, frame, (float)i / (float)count);
        first_width = i == 1 ? width : first_width;
        lua_pop(L, 1);
    }
    return first_width;
}

static float add_animation(lua_State *L, dio_effect *effect, double *lap_seconds)
{
    const dio_sheet *sheet = effect->look.sheet;
    const dio_animation *animation = dio_lua_animation(L, -1, sheet);
    double seconds = 0;
    for (uint32_t step = 0; step < animation->lap_length; step++) {
        seconds += sheet->frames[animation->lap[step]].duration_seconds;
        dio_effect_add_guise(effect, animation->lap[step],
                             (float)(seconds / animation->lap_seconds));
    }
    *lap_seconds = seconds;
    return sheet->frames[animation->lap[0]].size.x;
}

static void read_guises(lua_State *L, dio_effect *effect)
{
    int ways = has(L, DESCRIPTION, "animation") + has(L, DESCRIPTION, "frame") +
               has(L, OVER_LIFE, "frame");
    if (ways > 1) {
        dio_lua_raise(L, "an effect has only one of frame, animation and over_life.frame");
    }
    if (ways > 0 && !effect->look.sheet) {
        dio_lua_raise(L, "this effect has no image, and so no frames or animations");
    }
    int top = lua_gettop(L);
    double life_seconds = 1;
    float width = 0;
    effect->sequence = ways > 0 && !has(L, DESCRIPTION, "frame");
    if (dio_lua_push_member(L, DESCRIPTION, "animation")) {
        width = add_animation(L, effect, &life_seconds);
    } else if (dio_lua_push_member(L, OVER_LIFE, "frame")) {
        width = add_frames(L, effect, "over_life.frame");
    } else if (!dio_lua_push_member(L, DESCRIPTION, "frame")) {
        width = dio_effect_add_guise(effect, 0, 1);
    } else if (lua_istable(L, -1)) {
        width = add_frames(L, effect, "frame");
    } else {
        width = dio_effect_add_guise(effect, dio_lua_frame(L, -1, effect->look.sheet), 1);
    }
    lua_settop(L, top);
    life_seconds = fmax(SHORTEST_LIFE, fmin(life_seconds, LONGEST_LIFE));
    effect->life_seconds = range(L, "life", SHORTEST_LIFE, LONGEST_LIFE, life_seconds);
    dio_range size = range(L, "size", 0, LARGEST, width);
    effect->scale = (dio_range){size.least / width, size.most / width};
}

static curve read_curve(lua_State *L, const char *name, const char *what, double most)
{
    curve read = {1, {1}};
    if (dio_lua_push_member(L, OVER_LIFE, name)) {
        read.count = list_length(L, what, MOST_STOPS);
        for (int i = 0; i < read.count; i++) {
            lua_rawgeti(L, -1, i + 1);
            read.stops[i] = (float)dio_lua_number_in(L, -1, what, 0, most);
            lua_pop(L, 1);
        }
    }
    lua_pop(L, 1);
    return read;
}

// One curve for each channel.
static void read_colors(lua_State *L, curve channels[4])
{
    bool given = dio_lua_push_member(L, OVER_LIFE, "color");
    int count = given ? list_length(L, "over_life.color", MOST_STOPS) : 1;
    for (int i = 0; i < count; i++) {
        dio_color color = DIO_WHITE;
        if (given) {
            lua_rawgeti(L, -1, i + 1);
            color = dio_lua_color(L, lua_gettop(L), "each of over_life.color");
            lua_pop(L, 1);
        }
        const uint8_t bytes[] = {color.red, color.green, color.blue, color.alpha};
        for (int channel = 0; channel < 4; channel++) {
            channels[channel].count = count;
            channels[channel].stops[i] = (float)bytes[channel] / 255;
        }
    }
    lua_pop(L, 1);
}

static float curve_at(const curve *of, float share)
{
    float along = share * (float)(of->count - 1);
    int stop = (int)along;
    float next = of->stops[stop + 1 < of->count ? stop + 1 : stop];
    return of->stops[stop] + (next - of->stops[stop]) * (along - (float)stop);
}

static uint8_t dim(uint8_t channel, const curve *by, float share)
{
    return (uint8_t)lroundf((float)channel * curve_at(by, share));
}

static void read_shades(lua_State *L, dio_effect *effect)
{
    curve size = read_curve(L, "size", "over_life.size", 1000);
    curve alpha = read_curve(L, "alpha", "over_life.alpha", 1);
    curve channels[4] = {0};
    read_colors(L, channels);
    dio_color base = effect->look.color;
    for (int i = 0; i < DIO_EFFECT_SHADES; i++) {
        float share = (float)i / (DIO_EFFECT_SHADES - 1);
        dio_color color = {dim(base.red, &channels[0], share), dim(base.green, &channels[1], share),
                           dim(base.blue, &channels[2], share),
                           dim(base.alpha, &channels[3], share)};
        color = dio_color_premultiply(color, (float)effect->look.alpha * curve_at(&alpha, share));
        color.alpha = effect->look.additive ? 0 : color.alpha;
        effect->shades[i] = (dio_shade){color, curve_at(&size, share)};
    }
}

static void read_birth(lua_State *L, dio_effect *effect)
{
    effect->count = range(L, "count", 0, DIO_MOST_PARTICLES, 1);
    if (fmodf(effect->count.least, 1) != 0 || fmodf(effect->count.most, 1) != 0) {
        dio_lua_raise(L, "count must be a whole number, or two of them");
    }
    if (dio_lua_push_member(L, DESCRIPTION, "area") && lua_istable(L, -1)) {
        effect->box = dio_lua_pair(L, lua_gettop(L), "area");
    } else {
        effect->radius = (float)number(L, "area", 0, LARGEST, 0);
    }
    lua_pop(L, 1);
    effect->z = signed_range(L, "z");
    effect->speed = signed_range(L, "speed");
    effect->rise = signed_range(L, "rise");
    effect->rotation = signed_range(L, "rotation");
    effect->spin = signed_range(L, "spin");
    effect->direction = (float)number(L, "direction", -LARGEST, LARGEST, 0);
    effect->spread = (float)number(L, "spread", 0, 6.2832, 2 * acos(-1));
}

static void read_flight(lua_State *L, dio_effect *effect)
{
    if (!lua_isnil(L, SPLASH)) {
        dio_effect *splash = dio_lua_check_effect(L, SPLASH);
        if (splash->splash) {
            dio_lua_raise(L, "a splash cannot have a splash of its own");
        }
        effect->splash = dio_effect_hold(splash);
    }
    effect->gravity = (float)number(L, "gravity", -LARGEST, LARGEST, 0);
    effect->drag = (float)number(L, "drag", 0, LARGEST, 0);
    effect->bounce = (float)number(L, "bounce", 0, 1, 0);
    effect->solid = flag(L, "solid", effect->gravity > 0 || effect->bounce > 0 || effect->splash);
    effect->aligned = flag(L, "aligned", false);
}

typedef struct holder {
    dio_effect *effect;
} holder;

static int l_release(lua_State *L)
{
    holder *held = luaL_checkudata(L, 1, EFFECT_TYPE);
    dio_effect_release(held->effect);
    held->effect = NULL;
    return 0;
}

static dio_effect *push_effect(lua_State *L)
{
    holder *held = lua_newuserdatauv(L, sizeof *held, 0);
    held->effect = NULL;
    if (luaL_newmetatable(L, EFFECT_TYPE)) {
        lua_pushcfunction(L, l_release);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);
    held->effect = dio_effect_create(dio_lua_scene(L)->sprites.atlas);
    return held->effect;
}

int dio_lua_make_effect(lua_State *L)
{
    lua_settop(L, SPLASH);
    if (!dio_lua_push_member(L, DESCRIPTION, "over_life")) {
        lua_newtable(L);
        lua_replace(L, OVER_LIFE);
    }
    dio_effect *effect = push_effect(L);
    read_look(L, effect);
    read_guises(L, effect);
    read_shades(L, effect);
    read_birth(L, effect);
    read_flight(L, effect);
    return 1;
}

dio_effect *dio_lua_check_effect(lua_State *L, int index)
{
    const holder *held = luaL_checkudata(L, index, EFFECT_TYPE);
    luaL_argcheck(L, held->effect, index, "the effect has been freed");
    return held->effect;
}
