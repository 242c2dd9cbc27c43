// Animations that scripts define, their time, and their news.
#include <string.h>

#include "lua/animations.h"
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "lua/records.h"

#define REPERTOIRE_TYPE "dio.Repertoire"

typedef struct holder {
    dio_repertoire *repertoire;
} holder;

static dio_sprites *sprites_of(lua_State *L)
{
    return &dio_lua_scene(L)->sprites;
}

uint32_t dio_lua_check_animated(lua_State *L)
{
    uint32_t sprite = dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
    if (sprites_of(L)->details[sprite]->heard) {
        dio_lua_require_simulation(L, "changing an animation that its actor has hooks for");
    }
    return sprite;
}

static int l_release(lua_State *L)
{
    holder *held = luaL_checkudata(L, 1, REPERTOIRE_TYPE);
    dio_repertoire_release(held->repertoire);
    held->repertoire = NULL;
    return 0;
}

static dio_repertoire *push_repertoire(lua_State *L)
{
    holder *held = lua_newuserdatauv(L, sizeof *held, 0);
    held->repertoire = NULL;
    if (luaL_newmetatable(L, REPERTOIRE_TYPE)) {
        lua_pushcfunction(L, l_release);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);
    held->repertoire = dio_repertoire_create(sprites_of(L)->atlas);
    return held->repertoire;
}

// Pushes a list of the table's, and returns its length.
static int push_list(lua_State *L, int table, const char *name)
{
    if (!dio_lua_push_member(L, table, name)) {
        return 0;
    }
    luaL_checktype(L, -1, LUA_TTABLE);
    if (lua_rawlen(L, -1) > DIO_SHEET_MOST_FRAMES) {
        dio_lua_raise(L, "an animation has at most %d %s", DIO_SHEET_MOST_FRAMES, name);
    }
    return (int)lua_rawlen(L, -1);
}

// A copy of what is on top of the stack, or NULL if that is not a string.
static char *copy_name(lua_State *L, const char *what)
{
    const char *name = lua_type(L, -1) == LUA_TSTRING ? dio_lua_string(L, -1, what) : NULL;
    return name ? dio_copy_text(name, strlen(name)) : NULL;
}

static void read_routine(lua_State *L, int table, dio_routine *routine)
{
    for (int i = 1, count = push_list(L, table, "frames"); i <= count; i++) {
        lua_rawgeti(L, -1, i);
        dio_frame_choice choice = {.name = copy_name(L, "a frame")};
        if (!choice.name) {
            choice.number = (uint32_t)dio_lua_integer_in(L, -1, "a frame", 0, DIO_SHEET_MOST_CELLS);
        }
        DIO_PUSH(routine->frames, choice);
        lua_pop(L, 1);
    }
    for (int i = 1, count = push_list(L, table, "events"); i <= count; i++) {
        lua_rawgeti(L, -1, i);
        char *name = copy_name(L, "an event");
        DIO_PUSH(routine->events, name);
        lua_pop(L, 1);
    }
    double rate = dio_lua_member_number(L, table, "rate", 0.001, 1000, 0);
    routine->step_seconds = rate > 0 ? 1 / rate : 0;
    if (dio_lua_push_member(L, table, "loop")) {
        routine->loop = dio_lua_boolean(L, -1, "loop") ? DIO_LOOP_YES : DIO_LOOP_NO;
    }
}

// core.make_repertoire({ { name, frames, rate, loop, events }, ... }) -> repertoire
static int l_make_repertoire(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    lua_settop(L, 1);
    dio_repertoire *repertoire = push_repertoire(L);
    for (int i = 1; lua_rawgeti(L, 1, i) != LUA_TNIL; i++) {
        dio_lua_push_member(L, 3, "name");
        read_routine(L, 3,
                     dio_repertoire_add(repertoire, dio_lua_string(L, -1, "an animation's name")));
        lua_settop(L, 2);
    }
    lua_settop(L, 2);
    return 1;
}

// core.set_repertoire(sprite, repertoire or nil)
static int l_set_repertoire(lua_State *L)
{
    const holder *held = lua_isnoneornil(L, 2) ? NULL : luaL_checkudata(L, 2, REPERTOIRE_TYPE);
    dio_error err;
    if (!dio_sprites_set_repertoire(sprites_of(L), dio_lua_check_animated(L),
                                    held ? held->repertoire : NULL, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return 0;
}

// core.listen_to_sprite(sprite) -> its number in news
static int l_listen_to_sprite(lua_State *L)
{
    uint32_t sprite = dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
    dio_lua_require_simulation(L, "giving an actor a hook");
    dio_sprites_own_detail(sprites_of(L), sprite)->heard = true;
    lua_pushinteger(L, sprite);
    return 1;
}

// core.next_animation_news() -> hook, name, sprite's number; or nothing
static int l_next_animation_news(lua_State *L)
{
    static const char *const hooks[] = {[DIO_NEWS_EVENT] = "on_animation_event",
                                        [DIO_NEWS_LOOP] = "on_animation_loop",
                                        [DIO_NEWS_END] = "on_animation_end"};
    uint32_t sprite = 0;
    dio_news news = dio_sprites_next_news(sprites_of(L), &sprite);
    if (news.kind == DIO_NEWS_NONE) {
        return 0;
    }
    lua_pushstring(L, hooks[news.kind]);
    lua_pushstring(L, news.name);
    lua_pushinteger(L, sprite);
    return 3;
}

static int get_time(lua_State *L)
{
    uint32_t sprite = dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
    lua_pushnumber(L, sprites_of(L)->details[sprite]->playback.played_seconds);
    return 1;
}

static int set_time(lua_State *L)
{
    uint32_t sprite = dio_lua_check_animated(L);
    double seconds = dio_lua_length(L, 2, "animation_time");
    if (!sprites_of(L)->details[sprite]->playback.animation) {
        dio_lua_raise(L, "this Sprite has no animation, and so no animation_time");
    }
    dio_sprites_seek(sprites_of(L), sprite, seconds);
    return 0;
}

void dio_lua_open_animations(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_repertoire", l_make_repertoire},
        {"set_repertoire", l_set_repertoire},
        {"listen_to_sprite", l_listen_to_sprite},
        {"next_animation_news", l_next_animation_news},
        {NULL, NULL},
    };
    static const dio_lua_field fields[] = {{"animation_time", get_time, set_time, 0}, {0}};
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "playback_fields", fields);
}
