// The run as a whole: its settings, its log, its end, and what the framework needs of Lua itself.
#include <stdio.h>
#include <string.h>

#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/names.h"

enum { LONGEST_VIEW = 8192, FASTEST_TICK_RATE = 1000 };

// Pushes the setting at `group.name`, and returns its index.
static int setting(lua_State *L, const char *group, const char *name)
{
    int holder = 1;
    if (group) {
        luaL_argcheck(L, lua_getfield(L, 1, group) == LUA_TTABLE, 1, group);
        holder = lua_gettop(L);
    }
    lua_getfield(L, holder, name);
    return lua_gettop(L);
}

// core.configure(settings, were_given)
static int l_configure(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    dio_settings next = {.were_given = lua_toboolean(L, 2)};
    snprintf(next.title, sizeof next.title, "%s",
             dio_lua_string(L, setting(L, NULL, "title"), "title"));
    next.view_width =
        dio_lua_integer_in(L, setting(L, "view", "width"), "view.width", 1, LONGEST_VIEW);
    next.view_height =
        dio_lua_integer_in(L, setting(L, "view", "height"), "view.height", 1, LONGEST_VIEW);
    next.whole_scaling =
        dio_lua_choice(L, setting(L, "view", "scaling"), "view.scaling", "fit", "whole");
    next.tick_rate =
        dio_lua_integer_in(L, setting(L, NULL, "tick_rate"), "tick_rate", 1, FASTEST_TICK_RATE);
    next.background = dio_lua_color(L, setting(L, NULL, "background"), "background");
    next.smooth = dio_lua_choice(L, setting(L, NULL, "filter"), "filter", "nearest", "smooth");
    next.fullscreen = dio_lua_boolean(L, setting(L, "window", "fullscreen"), "window.fullscreen");
    next.vsync = dio_lua_boolean(L, setting(L, "window", "vsync"), "window.vsync");
    dio_lua_script(L)->state.settings = next;
    return 0;
}

// core.set_window(fullscreen, vsync, width, height)
static int l_set_window(lua_State *L)
{
    dio_settings *settings = &dio_lua_script(L)->state.settings;
    settings->fullscreen = lua_toboolean(L, 1);
    settings->vsync = lua_toboolean(L, 2);
    settings->window_width = dio_lua_integer_in(L, 3, "width", 0, 2 * LONGEST_VIEW);
    settings->window_height = dio_lua_integer_in(L, 4, "height", 0, 2 * LONGEST_VIEW);
    return 0;
}

// core.check_color(value, what)
static int l_check_color(lua_State *L)
{
    dio_lua_color(L, 1, luaL_checkstring(L, 2));
    return 0;
}

// core.set_background(color)
static int l_set_background(lua_State *L)
{
    dio_lua_script(L)->state.settings.background = dio_lua_color(L, 1, "background");
    return 0;
}

// core.quit(status?)
static int l_quit(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.quit");
    dio_script_state *state = &dio_lua_script(L)->state;
    state->exit_status = lua_isnoneornil(L, 1) ? 0 : dio_lua_integer_in(L, 1, "status", 0, 255);
    state->wants_to_quit = true;
    return 0;
}

// core.log(message)
static int l_log(lua_State *L)
{
    char *message = dio_files_blame(dio_lua_script(L)->engine.files, luaL_checkstring(L, 1));
    dio_log("%s", message);
    dio_script_say(dio_lua_script(L), DIO_TONE_ENGINE, message, strlen(message));
    dio_script_say(dio_lua_script(L), DIO_TONE_ENGINE, "\n", 1);
    free(message);
    return 0;
}

// core.accept_text(accept)
static int l_accept_text(lua_State *L)
{
    dio_lua_script(L)->state.wants_text = lua_toboolean(L, 1);
    return 0;
}

// core.show_cursor(shown)
static int l_show_cursor(lua_State *L)
{
    dio_lua_script(L)->state.hides_cursor = !lua_toboolean(L, 1);
    return 0;
}

// core.request_frame()
static int l_request_frame(lua_State *L)
{
    dio_lua_script(L)->state.wants_frame = true;
    return 0;
}

// core.count_frames(counts)
static int l_count_frames(lua_State *L)
{
    dio_lua_script(L)->state.is_waiting = !lua_toboolean(L, 1);
    return 0;
}

// core.is_headless() -> boolean
static int l_is_headless(lua_State *L)
{
    lua_pushboolean(L, dio_lua_script(L)->audience.is_headless);
    return 1;
}

// core.is_watched() -> boolean
static int l_is_watched(lua_State *L)
{
    lua_pushboolean(L, dio_lua_script(L)->audience.is_watched);
    return 1;
}

void dio_script_tell_audience(dio_script *script, dio_audience audience)
{
    script->audience = audience;
}

static void add_to_set(const char *name, void *L)
{
    lua_pushboolean(L, true);
    lua_setfield(L, -2, name);
}

// core.control_names() -> a set
static int l_control_names(lua_State *L)
{
    lua_newtable(L);
    dio_controls_list(add_to_set, L);
    return 1;
}

// core.describe(value) -> text for an error message
static int l_describe(lua_State *L)
{
    dio_lua_push_description(L, 1);
    return 1;
}

// core.call_unyielding(fn, ...) -> its results. Nothing can yield across a C call.
static int l_call_unyielding(lua_State *L)
{
    luaL_checkany(L, 1);
    lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
    return lua_gettop(L);
}

void dio_lua_open_run(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"configure", l_configure},
        {"set_window", l_set_window},
        {"check_color", l_check_color},
        {"set_background", l_set_background},
        {"quit", l_quit},
        {"log", l_log},
        {"accept_text", l_accept_text},
        {"show_cursor", l_show_cursor},
        {"request_frame", l_request_frame},
        {"count_frames", l_count_frames},
        {"is_headless", l_is_headless},
        {"is_watched", l_is_watched},
        {"control_names", l_control_names},
        {"describe", l_describe},
        {"call_unyielding", l_call_unyielding},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
    lua_pushinteger(L, DIO_MOST_PADS);
    lua_setfield(L, -2, "most_pads");
}
