#include "lua/errors.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/suggest.h"
#include "lua/names.h"

enum { MOST_LEVELS_SEARCHED = 500, MOST_CALLERS_SHOWN = 12, MOST_BASES = 32 };

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool dio_lua_is_framework_chunk(const char *name)
{
    return starts_with(name, DIO_LUA_FRAMEWORK_CHUNK);
}

// Finds the first frame of the user's at or beyond `*level`.
static bool find_user_frame(lua_State *thread, int *level, lua_Debug *frame)
{
    for (; *level < MOST_LEVELS_SEARCHED && lua_getstack(thread, *level, frame); ++*level) {
        lua_getinfo(thread, "Sl", frame);
        if (frame->currentline > 0 && !dio_lua_is_framework_chunk(frame->source)) {
            return true;
        }
    }
    return false;
}

static const char *push_place(lua_State *L, const lua_Debug *frame)
{
    const char *file = frame->source[0] == '@' ? frame->source + 1 : frame->short_src;
    return lua_pushfstring(L, "%s:%d", file, frame->currentline);
}

// Raises the message on top of the stack.
static _Noreturn void raise_at_user(lua_State *L)
{
    int level = 0;
    lua_Debug frame;
    if (find_user_frame(L, &level, &frame)) {
        push_place(L, &frame);
        lua_pushliteral(L, ": ");
        lua_rotate(L, -3, 2);
        lua_concat(L, 3);
    }
    lua_error(L);
    abort();
}

void dio_lua_raise(lua_State *L, const char *format, ...)
{
    dio_error err;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(err.message, sizeof err.message, format, arguments);
    va_end(arguments);
    lua_pushstring(L, err.message);
    raise_at_user(L);
}

void dio_lua_refuse_change(lua_State *L, const char *what)
{
    dio_lua_raise(
        L, "%s changes the game, and %s may only change how it looks; do it in tick or think", what,
        dio_lua_script(L)->phase == DIO_PHASE_ARRANGE ? "arrange" : "drawing");
}

// What follows a leading "FILE:LINE: ", or NULL if the first line has none.
static const char *after_place(const char *message)
{
    for (const char *at = message; *at && *at != '\n'; at++) {
        if (at[0] == ':' && isdigit((unsigned char)at[1])) {
            const char *end = at + 1 + strspn(at + 1, "0123456789");
            if (starts_with(end, ": ")) {
                return end + 2;
            }
        }
    }
    return NULL;
}

// Offers the functions of the table on top of the stack and of its classes, and pops it.
static void offer_functions(lua_State *L, dio_suggest *suggest)
{
    for (int depth = 0; depth < MOST_BASES && lua_istable(L, -1); depth++) {
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            if (lua_type(L, -2) == LUA_TSTRING && lua_isfunction(L, -1)) {
                dio_suggest_offer(suggest, lua_tostring(L, -2));
            }
        }
        // An object's metatable is hidden behind its class, and a class's leads to its base.
        if (luaL_getmetafield(L, -1, "__metatable") == LUA_TNIL &&
            luaL_getmetafield(L, -1, "__index") == LUA_TNIL) {
            break;
        }
        lua_remove(L, -2);
    }
    lua_pop(L, 1);
}

// After `object:missing()` fails, the frame's last temporaries are a nil, the object, and any
// arguments.
static void offer_methods_of_receiver(lua_State *L, lua_Debug *frame, dio_suggest *suggest)
{
    bool after_nil = false;
    const char *name = NULL;
    for (int slot = 1; (name = lua_getlocal(L, frame, slot)) != NULL; slot++) {
        bool is_nil = lua_isnil(L, -1) && name[0] == '(';
        if (after_nil && lua_istable(L, -1)) {
            offer_functions(L, suggest);
            return;
        }
        after_nil = is_nil;
        lua_pop(L, 1);
    }
}

static const char MAKING_HINT[] =
    "; an actor is made by world:spawn(Class), and a component by actor:add(Class)";

static void push_method_hint(lua_State *L, const char *message)
{
    char name[DIO_SUGGEST_LONGEST + 1] = "";
    dio_suggest suggest = {.wrong = name};
    const char *cause = strstr(message, "attempt to call a nil value (method '");
    lua_Debug frame;
    if (cause && sscanf(strchr(cause, '\''), "'%127[^']", name) == 1 &&
        lua_getstack(L, 1, &frame)) {
        offer_methods_of_receiver(L, &frame, &suggest);
    }
    bool is_making = strstr(message, "attempt to call a class value") ||
                     (strcmp(name, "new") == 0 && !dio_suggest_is_typo(&suggest));
    lua_pushstring(L, is_making ? MAKING_HINT : dio_suggest_text(&suggest));
}

const char *dio_lua_push_with_whole_path(lua_State *L, const char *message, const char *path)
{
    const char *line = strchr(message, ':');
    size_t kept = line && starts_with(message, "...") ? (size_t)(line - message) - 3 : 0;
    size_t length = strlen(path);
    bool shortened =
        kept > 0 && kept <= length && memcmp(path + length - kept, message + 3, kept) == 0;
    return lua_pushfstring(L, "%s%s", shortened ? path : "", shortened ? line : message);
}

// Appends the callers to the message on top of the stack, leaving out the line that it names.
static void append_callers(lua_State *L)
{
    lua_Debug frame;
    int shown = 0;
    for (int level = 0; shown < MOST_CALLERS_SHOWN && find_user_frame(L, &level, &frame); level++) {
        const char *message = lua_tostring(L, -1);
        const char *place = push_place(L, &frame);
        bool named = shown++ == 0 && starts_with(message, place) && message[strlen(place)] == ':';
        lua_pushfstring(L, named ? "" : "\n    from %s", place);
        lua_remove(L, -2);
        lua_concat(L, 2);
    }
}

int dio_lua_report_error(lua_State *L)
{
    const char *message = dio_lua_push_text(L, 1);
    const char *cause = after_place(message);
    int level = 0;
    lua_Debug frame;
    bool misplaced = !cause || starts_with(message, &DIO_LUA_FRAMEWORK_CHUNK[1]);
    if (find_user_frame(L, &level, &frame)) {
        message = misplaced
                      ? lua_pushfstring(L, "%s: %s", push_place(L, &frame), cause ? cause : message)
                      : dio_lua_push_with_whole_path(L, message, frame.source + 1);
    }
    push_method_hint(L, message);
    lua_concat(L, 2);
    append_callers(L);
    return 1;
}

// core.raise(message)
static int l_raise(lua_State *L)
{
    luaL_checkstring(L, 1);
    lua_settop(L, 1);
    raise_at_user(L);
}

// core.suggest(wrong, names) -> the end of a message, whether it looks like a typo
static int l_suggest(lua_State *L)
{
    dio_suggest suggest = {.wrong = luaL_checkstring(L, 1)};
    luaL_checktype(L, 2, LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        if (lua_type(L, -2) == LUA_TSTRING) {
            dio_suggest_offer(&suggest, lua_tostring(L, -2));
        }
    }
    lua_pushstring(L, dio_suggest_text(&suggest));
    lua_pushboolean(L, dio_suggest_is_typo(&suggest));
    return 2;
}

// core.require_simulation(what)
static int l_require_simulation(lua_State *L)
{
    dio_lua_require_simulation(L, luaL_checkstring(L, 1));
    return 0;
}

void dio_lua_open_errors(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"raise", l_raise},     {"report_error", dio_lua_report_error},
        {"suggest", l_suggest}, {"require_simulation", l_require_simulation},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
