// A Sprite's fields.
#include "lua/animations.h"
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "lua/shaders.h"
#include "lua/sheets.h"

static dio_sprites *sprites_of(lua_State *L)
{
    return &dio_lua_scene(L)->sprites;
}

static uint32_t check_sprite(lua_State *L)
{
    return dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
}

static const dio_sprite_detail *check_detail(lua_State *L)
{
    uint32_t sprite = check_sprite(L);
    return sprites_of(L)->details[sprite];
}

static const dio_look *check_look(lua_State *L)
{
    return dio_sprites_look(sprites_of(L), check_sprite(L));
}

// A setter changes a copy of the look, and ends by putting it on.
typedef struct fitting {
    dio_look look;
    uint32_t sprite;
} fitting;

static fitting begin_fitting(lua_State *L)
{
    uint32_t sprite = check_sprite(L);
    return (fitting){*dio_sprites_look(sprites_of(L), sprite), sprite};
}

static int put_on(lua_State *L, const fitting *fit)
{
    dio_sprites_set_look(sprites_of(L), fit->sprite, &fit->look);
    return 0;
}

// The running accessor's field.
static const void *field_of(lua_State *L)
{
    return (const char *)check_look(L) + dio_lua_this_field(L)->offset;
}

// core.make_sprite(sprite, owner)
static int l_make_sprite(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    uint32_t owner = dio_lua_check_actor(L, 2);
    dio_look look = dio_look_default();
    look.smooth = dio_lua_script(L)->state.settings.smooth;
    dio_handle sprite;
    dio_error err;
    if (!dio_sprites_add(sprites_of(L), &dio_lua_scene(L)->nodes, owner, look, &sprite, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_lua_set_handle(L, 1, DIO_LUA_SPRITE, sprite);
    return 0;
}

// core.remove_sprite(sprite)
static int l_remove_sprite(lua_State *L)
{
    dio_lua_require_simulation(L, "destroy");
    dio_handle sprite = dio_lua_handle(L, 1, DIO_LUA_SPRITE);
    if (dio_slots_holds(&sprites_of(L)->slots, sprite)) {
        dio_sprites_remove(sprites_of(L), &dio_lua_scene(L)->nodes, sprite.index);
        dio_lua_shed_shader(L, sprite.index);
    }
    dio_lua_remove_node(L, 1);
    return 0;
}

// core.activate_sprite(sprite, active)
static int l_activate_sprite(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.active = lua_toboolean(L, 2);
    return put_on(L, &fit);
}

// core.is_playing(sprite) -> boolean
static int l_is_playing(lua_State *L)
{
    const dio_playback *playback = &check_detail(L)->playback;
    lua_pushboolean(L, playback->animation && !playback->finished);
    return 1;
}

static int change_image(lua_State *L, const char *path, dio_grid grid)
{
    dio_error err;
    if (!dio_sprites_set_image(sprites_of(L), dio_lua_check_animated(L), path, grid, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return 0;
}

static const char *path_of(const dio_look *look)
{
    return look->sheet ? look->sheet->path : NULL;
}

static int get_image(lua_State *L)
{
    lua_pushstring(L, path_of(check_look(L)));
    return 1;
}

static int set_image(lua_State *L)
{
    const char *path = lua_isnoneornil(L, 2) ? NULL : dio_lua_string(L, 2, "image");
    return change_image(L, path, dio_tiling_grid(check_look(L)->tiling));
}

static int get_tile(lua_State *L)
{
    dio_lua_push_grid(L, dio_tiling_grid(check_look(L)->tiling));
    return 1;
}

static int set_tile(lua_State *L)
{
    dio_grid grid = dio_lua_grid(L, 2);
    return change_image(L, path_of(check_look(L)), grid);
}

static const dio_sheet *need_sheet(lua_State *L, const char *what)
{
    const dio_sheet *sheet = check_look(L)->sheet;
    if (!sheet) {
        dio_lua_raise(L, "this Sprite has no image, and so no %s", what);
    }
    return sheet;
}

static int get_frame(lua_State *L)
{
    lua_pushinteger(L, check_look(L)->frame);
    return 1;
}

static uint32_t check_frame(lua_State *L)
{
    bool is_first = lua_type(L, 2) != LUA_TSTRING &&
                    dio_lua_integer_in(L, 2, "frame", INT32_MIN, INT32_MAX) == 0;
    return is_first ? 0 : dio_lua_frame(L, 2, need_sheet(L, "frames"));
}

static int set_frame(lua_State *L)
{
    fitting fit = begin_fitting(L);
    dio_lua_check_animated(L);
    fit.look.frame = check_frame(L);
    dio_sprites_play(sprites_of(L), fit.sprite, NULL);
    return put_on(L, &fit);
}

static int get_animation(lua_State *L)
{
    const dio_animation *animation = check_detail(L)->playback.animation;
    lua_pushstring(L, animation ? animation->name : NULL);
    return 1;
}

static int set_animation(lua_State *L)
{
    const dio_animation *animation = NULL;
    if (!lua_isnoneornil(L, 2)) {
        const dio_sheet *sheet = need_sheet(L, "animations");
        const char *name = dio_lua_string(L, 2, "animation");
        dio_error err;
        animation = dio_repertoire_find(check_detail(L)->repertoire, sheet, name, &err);
        if (!animation) {
            dio_lua_raise(L, "%s", err.message);
        }
    }
    dio_sprites_play(sprites_of(L), dio_lua_check_animated(L), animation);
    return 0;
}

static int get_speed(lua_State *L)
{
    lua_pushnumber(L, check_detail(L)->speed);
    return 1;
}

static int set_speed(lua_State *L)
{
    uint32_t sprite = dio_lua_check_animated(L);
    double speed = dio_lua_number_in(L, 2, "animation_speed", 0, 1000);
    dio_sprites_own_detail(sprites_of(L), sprite)->speed = speed;
    return 0;
}

static int get_side(lua_State *L)
{
    dio_look sized = {.size = dio_look_size(check_look(L))};
    lua_pushnumber(L, *(float *)dio_lua_field_in(L, &sized));
    return 1;
}

static int set_side(lua_State *L)
{
    fitting fit = begin_fitting(L);
    double side = lua_isnoneornil(L, 2) ? -1 : dio_lua_length(L, 2, dio_lua_this_field(L)->name);
    *(float *)dio_lua_field_in(L, &fit.look) = (float)side;
    return put_on(L, &fit);
}

static int get_origin(lua_State *L)
{
    dio_lua_push_pair(L, dio_look_origin(check_look(L)));
    return 1;
}

static int set_origin(lua_State *L)
{
    fitting fit = begin_fitting(L);
    if (!lua_isnoneornil(L, 2)) {
        fit.look.origin = dio_lua_pair(L, 2, "origin");
    }
    fit.look.has_origin = !lua_isnoneornil(L, 2);
    return put_on(L, &fit);
}

static int get_offset(lua_State *L)
{
    dio_lua_push_pair(L, check_look(L)->offset);
    return 1;
}

static int set_offset(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.offset = lua_isnoneornil(L, 2) ? (dio_vec2){0} : dio_lua_pair(L, 2, "offset");
    return put_on(L, &fit);
}

static int get_color(lua_State *L)
{
    dio_lua_push_color(L, *(const dio_color *)field_of(L));
    return 1;
}

static int set_color(lua_State *L)
{
    fitting fit = begin_fitting(L);
    const char *name = dio_lua_this_field(L)->name;
    dio_color color = lua_isnoneornil(L, 2) ? DIO_WHITE : dio_lua_color(L, 2, name);
    *(dio_color *)dio_lua_field_in(L, &fit.look) = color;
    return put_on(L, &fit);
}

static int get_share(lua_State *L)
{
    lua_pushnumber(L, *(const double *)field_of(L));
    return 1;
}

// A fade or a springy tween may overshoot, so this clamps where other fields refuse.
static int set_share(lua_State *L)
{
    fitting fit = begin_fitting(L);
    double share = dio_lua_number(L, 2, dio_lua_this_field(L)->name);
    *(double *)dio_lua_field_in(L, &fit.look) = share < 0 ? 0 : share > 1 ? 1 : share;
    return put_on(L, &fit);
}

static int get_layer(lua_State *L)
{
    lua_pushinteger(L, check_look(L)->layer);
    return 1;
}

static int set_layer(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.layer = (int16_t)dio_lua_integer_in(L, 2, "layer", INT16_MIN, INT16_MAX);
    return put_on(L, &fit);
}

static int get_blend(lua_State *L)
{
    lua_pushstring(L, check_look(L)->additive ? "additive" : "normal");
    return 1;
}

static int set_blend(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.additive = dio_lua_choice(L, 2, "blend", "normal", "additive");
    return put_on(L, &fit);
}

static int get_filter(lua_State *L)
{
    lua_pushstring(L, check_look(L)->smooth ? "smooth" : "nearest");
    return 1;
}

static int set_filter(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.smooth = dio_lua_choice(L, 2, "filter", "nearest", "smooth");
    return put_on(L, &fit);
}

static int get_shader(lua_State *L)
{
    if (check_look(L)->shader) {
        dio_lua_push_worn_shader(L, check_sprite(L));
    } else {
        lua_pushnil(L);
    }
    return 1;
}

static int set_shader(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.shader = dio_lua_wear_shader(L, 2, fit.sprite);
    return put_on(L, &fit);
}

static int get_lit(lua_State *L)
{
    lua_pushboolean(L, !check_look(L)->unlit);
    return 1;
}

static int set_lit(lua_State *L)
{
    fitting fit = begin_fitting(L);
    fit.look.unlit = !dio_lua_boolean(L, 2, "lit");
    return put_on(L, &fit);
}

static int get_flag(lua_State *L)
{
    lua_pushboolean(L, *(const bool *)field_of(L));
    return 1;
}

static int set_flag(lua_State *L)
{
    fitting fit = begin_fitting(L);
    bool value = dio_lua_boolean(L, 2, dio_lua_this_field(L)->name);
    *(bool *)dio_lua_field_in(L, &fit.look) = value;
    return put_on(L, &fit);
}

void dio_lua_open_sprites(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_sprite", l_make_sprite},
        {"remove_sprite", l_remove_sprite},
        {"activate_sprite", l_activate_sprite},
        {"is_playing", l_is_playing},
        {NULL, NULL},
    };
    // A new sprite's fields are applied in this order: each of the first four needs those before
    // it.
    static const dio_lua_field fields[] = {
        {"tile", get_tile, set_tile, 0},
        {"image", get_image, set_image, 0},
        {"frame", get_frame, set_frame, 0},
        {"animation", get_animation, set_animation, 0},
        {"animation_speed", get_speed, set_speed, 0},
        {"width", get_side, set_side, offsetof(dio_look, size.x)},
        {"height", get_side, set_side, offsetof(dio_look, size.y)},
        {"origin", get_origin, set_origin, 0},
        {"offset", get_offset, set_offset, 0},
        {"color", get_color, set_color, offsetof(dio_look, color)},
        {"alpha", get_share, set_share, offsetof(dio_look, alpha)},
        {"flash", get_share, set_share, offsetof(dio_look, flash)},
        {"flash_color", get_color, set_color, offsetof(dio_look, flash_color)},
        {"shader", get_shader, set_shader, 0},
        {"lit", get_lit, set_lit, 0},
        {"layer", get_layer, set_layer, 0},
        {"blend", get_blend, set_blend, 0},
        {"filter", get_filter, set_filter, 0},
        {"visible", get_flag, set_flag, offsetof(dio_look, visible)},
        {"flat", get_flag, set_flag, offsetof(dio_look, flat)},
        {"grounded", get_flag, set_flag, offsetof(dio_look, grounded)},
        {"alone", get_flag, set_flag, offsetof(dio_look, alone)},
        {"flip_x", get_flag, set_flag, offsetof(dio_look, flip_x)},
        {"flip_y", get_flag, set_flag, offsetof(dio_look, flip_y)},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "sprite_fields", fields);
}
