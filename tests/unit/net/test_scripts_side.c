// What a script may send, the numbers of its files, and where it may call. No socket is opened.
#include <lualib.h>

#include "lua/online.h"
#include "lua/plain.h"
#include "unit.h"

static int l_carry(lua_State *L)
{
    dio_lua_encode(L, 1, "value", 4096);
    dio_error err;
    return dio_lua_decode(L, lua_tostring(L, -1), lua_rawlen(L, -1), &err);
}

static const char *const CODEC_CHECKS =
    "local hero, ghost = setmetatable({}, {}), setmetatable({}, {})\n"
    "local registry = debug.getregistry()\n"
    "registry['" DIO_LUA_NUMBER_OF
    "'] = function(it) return ({ [hero] = 7, [ghost] = false })[it] end\n"
    "registry['" DIO_LUA_OBJECT_OF "'] = function(number) return number == 7 and hero end\n"
    "local function refused(value, text)\n"
    "  local message = select(2, pcall(carry, value))\n"
    "  assert(message:find(text, 1, true), message)\n"
    "end\n"
    "local function nested(depth) return depth > 0 and { nested(depth - 1) } end\n"
    "local shared = { math.mininteger, 0.1, ('x'):rep(1500) }\n"
    "local got = carry { a = shared, b = shared, hero = hero, ghost = ghost, [true] = false }\n"
    "assert(got.a ~= got.b and got.b[1] == shared[1] and got.b[2] == 0.1 and got.b[3] == "
    "shared[3])\n"
    "assert(got.hero == hero and got.ghost == nil and got[true] == false)\n"
    "assert(carry(nested(32)))\n"
    "refused(nested(33), 'is more than 32 tables deep')\n"
    "refused({ shared, shared, shared }, 'may take at most 4096 bytes')\n"
    "refused({ x = { print } }, 'value.x[1] is a function')\n"
    "refused({ [hero] = 1 }, 'has a table as a key')\n"
    "refused({ it = setmetatable({}, {}) }, 'value.it has a metatable and is no actor')\n"
    "shared.back = { shared }\n"
    "refused({ a = shared }, 'value.a.back[1] is a cycle: it leads back to value.a')\n";

static void values_and_references_cross_and_the_rest_is_named(void **state)
{
    (void)state;
    lua_State *L = luaL_newstate();
    luaL_openlibs(L);
    lua_register(L, "carry", l_carry);
    if (luaL_dostring(L, CODEC_CHECKS)) {
        fail_msg("%s", lua_tostring(L, -1));
    }
    lua_close(L);
}

static void a_file_has_one_number_however_it_is_written(void **state)
{
    (void)state;
    const unsigned char *empty = (const unsigned char *)"";
    const struct dio_bundle_file listed[] = {{"art/Hero.png", empty, 0},
                                             {"game.lua", empty, 0},
                                             {"notes.txt", empty, 0},
                                             {"tests/a.lua", empty, 0}};
    const dio_bundle game = {DIO_COUNT(listed), listed};
    const dio_bundle builtin = {1, &(struct dio_bundle_file){"builtin/hero.png", empty, 0}};
    dio_files *files = dio_files_open_bundle(&game);
    dio_files_lay_builtin(files, &builtin);
    dio_error err;
    dio_catalog *catalog = dio_catalog_make(files, "duel", &err);
    uint64_t hero = dio_catalog_number(catalog, files, "ART\\x/../hero.PNG");
    uint64_t other = dio_catalog_number(catalog, files, "builtin/hero.png");
    assert_int_equal(dio_catalog_number(catalog, files, "art/Hero.png"), hero);
    assert_int_equal(dio_catalog_number(catalog, files, "notes.txt"), 0);
    assert_int_equal(dio_catalog_number(catalog, files, "tests/a.lua"), 0);
    assert_string_equal(dio_catalog_path(catalog, hero), "art/Hero.png");
    assert_string_equal(dio_catalog_path(catalog, other), "builtin/hero.png");
    assert_null(dio_catalog_path(catalog, 0));
    assert_null(dio_catalog_path(catalog, hero + 1));
    dio_catalog_destroy(catalog);
    dio_files_close(files);
}

static bool allows(const dio_online *online, const char *text, bool listens)
{
    dio_address address;
    dio_error err;
    assert_true(dio_address_parse(text, listens, &address, &err));
    return dio_online_allows(online, &address);
}

static void only_a_recent_press_lets_a_script_past_this_machine(void **state)
{
    (void)state;
    static const dio_event NO_PRESSES[] = {
        {.kind = DIO_EVENT_CONTROL, .name = {"space"}, .value = 0},
        {.kind = DIO_EVENT_CONTROL, .name = {"mouse:wheel_up"}, .value = 1},
        {.kind = DIO_EVENT_CONTROL, .pad = 1, .name = {"pad:left_x"}, .value = 1},
        {.kind = DIO_EVENT_PAD, .pad = 1, .value = 1},
    };
    dio_online online = {0};
    for (size_t i = 0; i < DIO_COUNT(NO_PRESSES); i++) {
        dio_online_notice(&online, &NO_PRESSES[i]);
    }
    assert_true(allows(&online, "LocalHost:1", false) && allows(&online, "127.0.0.9:0", true));
    assert_false(allows(&online, "7777", true));
    assert_false(allows(&online, "192.0.2.1:1", false));
    assert_false(allows(&online, "127.0.0.1.example:1", false));
    dio_online_notice(
        &online, &(dio_event){.kind = DIO_EVENT_CONTROL, .pad = 1, .name = {"pad:x"}, .value = 1});
    assert_true(allows(&online, "7777", true));
    online.asked_until -= 5;
    assert_false(allows(&online, "7777", true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_and_references_cross_and_the_rest_is_named),
        cmocka_unit_test(a_file_has_one_number_however_it_is_written),
        cmocka_unit_test(only_a_recent_press_lets_a_script_past_this_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
