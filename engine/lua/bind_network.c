// Hosting, joining and messages. No script sees a secret key or the command line's password, and
// none chooses a byte that is sent before the other end has answered as Diorama.
#include "lua/answers.h"
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/net.h"
#include "net/words.h"

static const char *const CAUSES[DIO_CAUSES + 1] = {"closed", "refused", "kicked", "dropped",
                                                   "lost"};

static dio_online *online_of(lua_State *L)
{
    return dio_lua_script(L)->online;
}

static int push_failure(lua_State *L, const char *message)
{
    luaL_pushfail(L);
    lua_pushstring(L, message);
    return 2;
}

// The first argument, or without one, the flag's.
static bool take_address(lua_State *L, const char *flag, bool listens, dio_address *address,
                         dio_error *err)
{
    if (dio_lua_is_replaying(L)) {
        return dio_fail(err, "a replay opens no socket");
    }
    bool is_flags = flag && lua_isnoneornil(L, 1);
    const char *text = is_flags ? flag : dio_lua_string(L, 1, "the address");
    return dio_address_parse(text, listens, address, err) &&
           (is_flags || dio_online_allows(online_of(L), address) ||
            dio_fail(err, "a game may %s only just after the player has pressed a key or a button",
                     listens ? "listen to other machines" : "call another machine"));
}

// The password is the second argument, or without one, the flag's.
static bool take_party(lua_State *L, dio_party *party, dio_error *err)
{
    dio_online *online = online_of(L);
    const char *password =
        lua_isnoneornil(L, 2) ? online->flags.password : dio_lua_string(L, 2, "the password");
    if (password && strlen(password) > DIO_LONGEST_PASSWORD) {
        return dio_fail(err, "a password may have at most %d bytes", DIO_LONGEST_PASSWORD);
    }
    if (dio_network_has_match(dio_online_network(online))) {
        return dio_fail(err, "the game is already hosting or joining a match");
    }
    const dio_catalog *catalog = dio_lua_catalog(L, err);
    if (catalog) {
        party->terms = &catalog->terms;
        party->tick_rate = dio_lua_script(L)->state.settings.tick_rate;
        snprintf(party->password, sizeof party->password, "%s", password ? password : "");
    }
    return catalog != NULL;
}

// core.net_flags() -> host, join
static int l_flags(lua_State *L)
{
    lua_pushstring(L, online_of(L)->flags.host);
    lua_pushstring(L, online_of(L)->flags.join);
    return 2;
}

// core.net_host(address?, password?) -> address, port | nil, message
static int l_host(lua_State *L)
{
    dio_lua_require_simulation(L, "hosting");
    dio_online *online = online_of(L);
    dio_party party = {.side = DIO_SERVING};
    dio_address address;
    dio_error err;
    if (!take_address(L, online->flags.host, true, &address, &err) ||
        !take_party(L, &party, &err) ||
        !dio_network_host(online->network, &party, &address, &err)) {
        return push_failure(L, err.message);
    }
    dio_log("diorama: listening on %s:%d", address.host, address.port);
    lua_pushstring(L, address.host);
    lua_pushinteger(L, address.port);
    return 2;
}

// core.net_join(address?, password?) -> peer | nil, message
static int l_join(lua_State *L)
{
    dio_lua_require_simulation(L, "joining");
    dio_online *online = online_of(L);
    dio_party party = {.side = DIO_JOINING};
    dio_address address;
    dio_error err;
    if (!take_address(L, online->flags.join, false, &address, &err) ||
        !take_party(L, &party, &err)) {
        return push_failure(L, err.message);
    }
    party.identity = dio_identity_of(dio_lua_script(L)->game_name);
    lua_pushinteger(L, dio_network_join(online->network, &party, &address));
    sodium_memzero(&party, sizeof party);
    return 1;
}

// core.net_query(address) -> peer | nil, message
static int l_query(lua_State *L)
{
    dio_lua_require_simulation(L, "a query");
    dio_address address;
    dio_error err;
    if (!take_address(L, NULL, false, &address, &err)) {
        return push_failure(L, err.message);
    }
    dio_peer peer = dio_network_query(dio_online_network(online_of(L)), &address);
    if (peer == 0) {
        dio_error_set(&err, "at most %d queries may be out at once", DIO_MOST_QUERIES);
        return push_failure(L, err.message);
    }
    lua_pushinteger(L, peer);
    return 1;
}

// The rest do nothing until there is a network.

typedef struct reason {
    char text[DIO_LONGEST_REASON + 1];
} reason;

static reason check_reason(lua_State *L, int index)
{
    size_t length = 0;
    const char *text = luaL_checklstring(L, index, &length);
    reason clean;
    dio_words_clean(clean.text, sizeof clean.text, text, length);
    return clean;
}

// core.net_close(reason?)
static int l_close(lua_State *L)
{
    dio_network *network = online_of(L)->network;
    if (network) {
        dio_network_close(network, DIO_CAUSE_CLOSED,
                          lua_isnoneornil(L, 1) ? NULL : check_reason(L, 1).text);
    }
    return 0;
}

// core.net_poll()
static int l_poll(lua_State *L)
{
    if (online_of(L)->network) {
        dio_network_poll(online_of(L)->network);
    }
    return 0;
}

static void set_text(lua_State *L, const char *name, const char *text)
{
    lua_pushstring(L, text);
    lua_setfield(L, -2, name);
}

static void set_count(lua_State *L, const char *name, uint32_t count)
{
    lua_pushinteger(L, count);
    lua_setfield(L, -2, name);
}

static void push_status(lua_State *L, const dio_status *status)
{
    lua_newtable(L);
    set_text(L, "game", status->game);
    set_text(L, "version", status->version);
    set_text(L, "level", status->level);
    set_text(L, "mode", status->mode);
    set_count(L, "players", status->players);
    set_count(L, "max_players", status->max_players);
    set_count(L, "spectators", status->spectators);
    lua_pushboolean(L, status->has_password);
    lua_setfield(L, -2, "password");
}

// core.net_next() -> kind, peer, details | nil
static int l_next(lua_State *L)
{
    static const char *const KINDS[] = {"opened", "message", "question", "status", "closed"};
    const dio_bulletin *news =
        online_of(L)->network ? dio_network_next(online_of(L)->network) : NULL;
    lua_settop(L, 0);
    if (!news) {
        return 0;
    }
    lua_pushstring(L, KINDS[news->kind]);
    lua_pushinteger(L, news->peer);
    if (news->kind == DIO_BULLETIN_OPENED) {
        lua_pushstring(L, *news->identity ? news->identity : NULL);
    } else if (news->kind == DIO_BULLETIN_MESSAGE) {
        lua_pushlstring(L, (const char *)news->message.items, news->message.count);
    } else if (news->kind == DIO_BULLETIN_STATUS) {
        push_status(L, &news->status);
    } else if (news->kind == DIO_BULLETIN_CLOSED) {
        lua_pushstring(L, news->reason);
        lua_pushstring(L, CAUSES[news->cause]);
    }
    return lua_gettop(L);
}

// core.net_send(peer, is_reliable, bytes, name)
static int l_send(lua_State *L)
{
    dio_peer peer = luaL_checkinteger(L, 1);
    dio_lane lane = lua_toboolean(L, 2) ? DIO_RELIABLE : DIO_UNRELIABLE;
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 3, &size);
    dio_network *network = online_of(L)->network;
    if (!network || !dio_network_has_match(network)) {
        return 0;
    }
    size_t most =
        dio_largest_message(dio_network_is_hosting(network) ? DIO_SERVING : DIO_JOINING, lane);
    if (size == 0 || size > most) {
        dio_lua_raise(L, "%s takes %zu bytes, and may take from 1 to %zu", luaL_checkstring(L, 4),
                      size, most);
    }
    dio_network_send(network, peer, lane, bytes, size);
    return 0;
}

// core.net_flush()
static int l_flush(lua_State *L)
{
    if (online_of(L)->network) {
        dio_network_flush(online_of(L)->network);
    }
    return 0;
}

// core.net_answer(peer, level, mode, players, max_players, spectators)
static int l_answer(lua_State *L)
{
    dio_peer peer = luaL_checkinteger(L, 1);
    dio_status status = {0};
    const char *level = luaL_checkstring(L, 2);
    const char *mode = luaL_checkstring(L, 3);
    dio_words_clean(status.level, sizeof status.level, level, strlen(level));
    dio_words_clean(status.mode, sizeof status.mode, mode, strlen(mode));
    uint32_t *counts[] = {&status.players, &status.max_players, &status.spectators};
    for (int i = 0; i < (int)DIO_COUNT(counts); i++) {
        *counts[i] = (uint32_t)fmin(fmax(luaL_checknumber(L, 4 + i), 0), INT32_MAX);
    }
    if (online_of(L)->network) {
        dio_network_answer(online_of(L)->network, peer, &status);
    }
    return 0;
}

// core.net_drop(peer, reason, cause)
static int l_drop(lua_State *L)
{
    dio_peer peer = luaL_checkinteger(L, 1);
    reason why = check_reason(L, 2);
    dio_cause cause = (dio_cause)luaL_checkoption(L, 3, NULL, CAUSES);
    if (online_of(L)->network) {
        dio_network_drop(online_of(L)->network, peer, cause, why.text);
    }
    return 0;
}

// core.net_measure(peer) -> round trip, backlog
static int l_measure(lua_State *L)
{
    dio_peer peer = luaL_checkinteger(L, 1);
    dio_network *network = online_of(L)->network;
    dio_line_state state = network ? dio_network_measure(network, peer) : (dio_line_state){0};
    lua_pushnumber(L, state.round_trip_seconds);
    lua_pushinteger(L, (lua_Integer)state.backlog);
    return 2;
}

void dio_lua_open_network(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"net_flags", l_flags}, {"net_host", l_host},
        {"net_join", l_join},   {"net_query", l_query},
        {"net_close", l_close}, {"net_poll", l_poll},
        {"net_next", l_next},   {"net_send", l_send},
        {"net_flush", l_flush}, {"net_answer", l_answer},
        {"net_drop", l_drop},   {"net_measure", l_measure},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
