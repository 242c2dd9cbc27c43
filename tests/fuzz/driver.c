#include "driver.h"

#include <string.h>

#include "fixture.h"
#include "lua/errors.h"
#include "target.h"

#define DRIVER "fuzz.driver"

#ifdef FUZZ_COUNT_LINES
// Most of the parsing is in Lua, where libFuzzer sees nothing. This shows it each pair of lines
// that run one after the other.
__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t steps[1 << 16];

__attribute__((no_sanitize("coverage"))) static void count_line(lua_State *L, lua_Debug *line)
{
    static uint32_t last;
    lua_getinfo(L, "S", line);
    uint32_t function = (uint32_t)(line->srclen * 977 + (size_t)line->lastlinedefined);
    uint32_t place = (function * 1021 + (uint32_t)line->currentline) * 2654435761U >> 16;
    steps[place ^ last] = 1;
    last = place >> 1;
}

static void watch_lines(lua_State *L)
{
    lua_sethook(L, count_line, LUA_MASKLINE, 0);
}
#else
static void watch_lines(lua_State *L)
{
    (void)L;
}
#endif

// The framework's globals, with its own `require`, are an upvalue of its functions.
static void push_framework_globals(lua_State *L)
{
    lua_getfield(L, LUA_REGISTRYINDEX, "diorama.runtime");
    lua_getfield(L, -1, "view");
    for (int i = 1; strcmp(lua_getupvalue(L, -1, i), "_ENV") != 0; i++) {
        lua_pop(L, 1);
    }
    lua_replace(L, -3);
    lua_pop(L, 1);
}

static dio_game *start_game(void)
{
    dio_game *game = dio_game_open(dio_files_open_bundle(&fuzz_game_bundle), 1);
    if (!dio_script_load(game->script, false) || !dio_script_start(game->script, "")) {
        dio_log("%s", game->state->error);
        abort();
    }
    lua_State *L = game->script->L;
    const struct dio_bundle_file *file = dio_bundle_find(&fuzz_game_bundle, "driver.lua");
    REQUIRE(luaL_loadbuffer(L, (const char *)file->data, file->size, "=driver.lua") == LUA_OK);
    push_framework_globals(L);
    lua_setupvalue(L, -2, 1);
    lua_call(L, 0, 1);
    lua_setfield(L, LUA_REGISTRYINDEX, DRIVER);
    return game;
}

dio_game *driver_call(const char *function, const char *text, size_t length, dio_files *files,
                      dio_error *err)
{
    static dio_game *game;
    game = game ? game : start_game();
    lua_State *L = game->script->L;
    game->script->phase = DIO_PHASE_SIMULATE;
    game->script->engine.files = files ? files : game->files;
    watch_lines(L);
    lua_getfield(L, LUA_REGISTRYINDEX, DRIVER);
    lua_getfield(L, -1, function);
    lua_pushlstring(L, text, length);
    if (lua_pcall(L, 1, 1, 0) != LUA_OK) {
        dio_log("%s", lua_tostring(L, -1));
        abort();
    }
    game->script->engine.files = game->files;
    bool accepted = lua_isnil(L, -1) || dio_fail(err, "%s", lua_tostring(L, -1));
    lua_settop(L, 0);
    return accepted ? game : NULL;
}

void driver_check_refusal(const char *message, const char *data, size_t size)
{
    static const char *const SIGNS[] = {
        &DIO_LUA_FRAMEWORK_CHUNK[1], "attempt to ",       "bad argument",      "stack overflow",
        "integer representation",    "not enough memory", "table index is",    "invalid value",
        "assertion failed",          "too many results",  "malformed pattern",
    };
    for (size_t i = 0; i < DIO_COUNT(SIGNS); i++) {
        if (strstr(message, SIGNS[i]) && !fixture_mentions(data, size, SIGNS[i])) {
            dio_log("A raw Lua error: %s", message);
            abort();
        }
    }
}
