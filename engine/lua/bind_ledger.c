// A server's ledger and its viewers, as one object with methods.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "lua/plain.h"
#include "net/viewers.h"

#define LEDGER_TYPE "dio.Ledger"

// The user values. Both are lists by entry.
enum { ENTITIES = 1, POLLS };

typedef struct books {
    dio_ledger ledger;
    dio_viewers viewers;
} books;

static books *check_books(lua_State *L)
{
    return luaL_checkudata(L, 1, LEDGER_TYPE);
}

static uint32_t check_entry(lua_State *L, int index)
{
    lua_Integer entry = luaL_checkinteger(L, index);
    luaL_argcheck(L, dio_ledger_holds(&check_books(L)->ledger, (uint64_t)entry), index,
                  "no such entry");
    return (uint32_t)entry;
}

static dio_ledger_entry *entry_at(lua_State *L, int index)
{
    uint32_t entry = check_entry(L, index);
    return &check_books(L)->ledger.entries.items[entry];
}

static uint32_t check_viewer(lua_State *L, int index)
{
    const dio_viewers *viewers = &check_books(L)->viewers;
    uint64_t viewer = (uint64_t)luaL_checkinteger(L, index);
    luaL_argcheck(L, viewer < viewers->all.count && viewers->all.items[viewer].in_use, index,
                  "no such viewer");
    return (uint32_t)viewer;
}

static dio_viewer *viewer_at(lua_State *L, int index)
{
    uint32_t viewer = check_viewer(L, index);
    return &check_books(L)->viewers.all.items[viewer];
}

static uint32_t check_count(lua_State *L, int index)
{
    return (uint32_t)luaL_checkinteger(L, index);
}

static int l_free(lua_State *L)
{
    dio_ledger_free(&check_books(L)->ledger);
    dio_viewers_free(&check_books(L)->viewers);
    return 0;
}

// core.make_ledger() -> ledger
static int l_make_ledger(lua_State *L)
{
    *(books *)lua_newuserdatauv(L, sizeof(books), POLLS) = (books){0};
    luaL_setmetatable(L, LEDGER_TYPE);
    for (int list = ENTITIES; list <= POLLS; list++) {
        lua_newtable(L);
        lua_setiuservalue(L, -2, list);
    }
    return 1;
}

// Takes the value on top of the stack.
static void set_listed(lua_State *L, int list, uint32_t entry)
{
    lua_getiuservalue(L, 1, list);
    lua_insert(L, -2);
    lua_rawseti(L, -2, (lua_Integer)entry + 1);
    lua_pop(L, 1);
}

// ledger:add(id, entity, polls, its actor's entry?, its only viewer?) -> entry
static int l_add(lua_State *L)
{
    dio_entry_desc desc = {.id = (uint64_t)luaL_checkinteger(L, 2),
                           .root = lua_isnoneornil(L, 5) ? DIO_NONE : check_entry(L, 5),
                           .audience = lua_isnoneornil(L, 6) ? DIO_NONE : check_viewer(L, 6),
                           .node = dio_lua_handle(L, 3, DIO_LUA_NODE),
                           .sprite = dio_lua_handle(L, 3, DIO_LUA_SPRITE)};
    luaL_argcheck(L, desc.id != 0, 2, "ids start at 1");
    luaL_checktype(L, 3, LUA_TTABLE);
    luaL_checktype(L, 4, LUA_TTABLE);
    uint32_t entry = dio_ledger_add(&check_books(L)->ledger, desc);
    if (entry == DIO_NONE) {
        dio_lua_raise(L, "a server replicates at most %d actors and components", DIO_MOST_ENTRIES);
    }
    lua_settop(L, 4);
    if (lua_rawlen(L, 4) == 0) {
        lua_pushboolean(L, false); // Most components have nothing to poll.
        lua_replace(L, 3);
    }
    set_listed(L, POLLS, entry);
    set_listed(L, ENTITIES, entry);
    lua_pushinteger(L, entry);
    return 1;
}

// ledger:remove(entry)
static int l_remove(lua_State *L)
{
    uint32_t entry = check_entry(L, 2);
    dio_ledger_remove(&check_books(L)->ledger, entry);
    for (int list = ENTITIES; list <= POLLS; list++) {
        lua_pushboolean(L, false);
        set_listed(L, list, entry);
    }
    return 0;
}

// NULL if the entry went while its value was being encoded.
static dio_ledger_cell *write_value(lua_State *L, dio_ledger *ledger, uint32_t entry, uint32_t key,
                                    int value, const char *name)
{
    dio_lua_encode(L, value, name, DIO_LARGEST_CELL);
    size_t size = 0;
    const char *bytes = lua_tolstring(L, -1, &size);
    dio_ledger_cell *cell = dio_ledger_holds(ledger, entry)
                                ? dio_ledger_write(ledger, entry, key, bytes, (uint32_t)size)
                                : NULL;
    lua_pop(L, 1);
    return cell;
}

// ledger:write(entry, key, value, name)
static int l_write(lua_State *L)
{
    uint32_t key = (uint32_t)dio_lua_integer_in(L, 3, "a key", 1, DIO_MOST_CELL_KEYS);
    write_value(L, &check_books(L)->ledger, check_entry(L, 2), key, 4, luaL_checkstring(L, 5));
    return 0;
}

// Gives the value on top of the stack a kind and bits that stand for it, or the kind 0.
static int summarise(lua_State *L, uint64_t *bits)
{
    int type = lua_type(L, -1);
    *bits = (uint64_t)lua_toboolean(L, -1);
    if (lua_isinteger(L, -1)) {
        *bits = (uint64_t)lua_tointeger(L, -1);
        return -1;
    }
    if (type == LUA_TNUMBER) {
        double number = lua_tonumber(L, -1);
        memcpy(bits, &number, sizeof *bits);
    }
    return type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TNUMBER ? type + 1 : 0;
}

// `polls` has three items for each key: a field's name, what to call it in an error, and what
// stands for it when the entity has none of its own, or false. One that has always been nil has no
// cell.
static void poll_fields(lua_State *L, dio_ledger *ledger, uint32_t entry, int entity, int polls)
{
    uint32_t count = (uint32_t)(lua_rawlen(L, polls) / 3);
    for (uint32_t key = 1; key <= count && dio_ledger_holds(ledger, entry); key++) {
        lua_Integer last = 3 * (lua_Integer)key;
        lua_rawgeti(L, polls, last - 2);
        if (lua_rawget(L, entity) == LUA_TNIL && lua_rawgeti(L, polls, last) != LUA_TTABLE) {
            lua_pop(L, 1);
        }
        uint64_t bits = 0;
        int kind = summarise(L, &bits);
        dio_ledger_cell *cell = dio_entry_cell(&ledger->entries.items[entry], key);
        if (cell ? kind == 0 || kind != cell->kind || bits != cell->bits : !lua_isnil(L, -1)) {
            lua_rawgeti(L, polls, last - 1);
            cell = write_value(L, ledger, entry, key, lua_gettop(L) - 1, luaL_checkstring(L, -1));
        }
        if (cell) {
            cell->kind = kind;
            cell->bits = bits;
        }
        lua_settop(L, polls);
    }
}

// ledger:poll(entry?), where no entry is all of them
static int l_poll(lua_State *L)
{
    dio_ledger *ledger = &check_books(L)->ledger;
    uint32_t first = lua_isnoneornil(L, 2) ? 0 : check_entry(L, 2);
    uint32_t end = lua_isnoneornil(L, 2) ? ledger->entries.count : first + 1;
    lua_settop(L, 1);
    lua_getiuservalue(L, 1, ENTITIES);
    lua_getiuservalue(L, 1, POLLS);
    for (uint32_t entry = first; entry < end; entry++) {
        if (lua_rawgeti(L, 2, (lua_Integer)entry + 1) == LUA_TTABLE &&
            lua_rawgeti(L, 3, (lua_Integer)entry + 1) == LUA_TTABLE) {
            poll_fields(L, ledger, entry, 4, 5);
        }
        lua_settop(L, 3);
    }
    return 0;
}

// ledger:watch(tick, entry?), where no entry is all of them
static int l_watch(lua_State *L)
{
    const dio_script_desc *engine = &dio_lua_script(L)->engine;
    dio_ledger *ledger = &check_books(L)->ledger;
    if (lua_isnoneornil(L, 3)) {
        dio_ledger_watch_all(ledger, engine->scene, engine->movers, check_count(L, 2));
    } else {
        dio_ledger_watch(ledger, check_entry(L, 3), engine->scene, engine->movers,
                         check_count(L, 2));
    }
    return 0;
}

// ledger:note_jumps()
static int l_note_jumps(lua_State *L)
{
    dio_ledger_note_jumps(&check_books(L)->ledger, &dio_lua_scene(L)->nodes);
    return 0;
}

// ledger:halt(entry), so that its next course is one of rest, exactly where it is
static int l_halt(lua_State *L)
{
    dio_ledger_entry *entry = entry_at(L, 2);
    entry->tracker.started = false;
    entry->stirred = true;
    entry->watched_at = 0;
    return 0;
}

// ledger:stir(entry)
static int l_stir(lua_State *L)
{
    entry_at(L, 2)->stirred = true;
    return 0;
}

// ledger:set_reach(entry, pixels), where a negative number is everywhere
static int l_set_reach(lua_State *L)
{
    double reach = luaL_checknumber(L, 3);
    entry_at(L, 2)->reach = reach < DIO_LUA_FARTHEST && reach >= 0 ? (float)reach : -1;
    return 0;
}

// ledger:tell(entry, tick, since) -> the updates for its course and for cells changed after a stamp
static int l_tell(lua_State *L)
{
    uint32_t tick = check_count(L, 3);
    uint32_t since = check_count(L, 4);
    size_t room = dio_entry_cells_size(entry_at(L, 2), since) + DIO_LONGEST_COURSE +
                  2 * (size_t)DIO_LONGEST_UPDATE_HEAD;
    luaL_Buffer buffer;
    dio_writer writer = dio_writer_of(luaL_buffinitsize(L, &buffer, room), room);
    const dio_ledger_entry *entry = entry_at(L, 2);
    uint64_t last_id = 0;
    if (entry->tracker.started) {
        dio_put_update_head(&writer, &last_id, entry->id, DIO_LANE_COURSE);
        dio_put_course(&writer, &entry->tracker.course, tick);
    }
    if (entry->stamps[DIO_LANE_CELLS] > since) {
        dio_put_update_head(&writer, &last_id, entry->id, DIO_LANE_CELLS);
        dio_put_cells(&writer, entry, since);
    }
    luaL_pushresultsize(&buffer, writer.size);
    return 1;
}

// ledger:introduce(entry) -> the stamp of its cells
static int l_introduce(lua_State *L)
{
    books *all = check_books(L);
    dio_viewers_introduce(&all->viewers, &all->ledger, check_entry(L, 2));
    lua_pushinteger(L, entry_at(L, 2)->stamps[DIO_LANE_CELLS]);
    return 1;
}

// ledger:add_viewer() -> viewer
static int l_add_viewer(lua_State *L)
{
    books *all = check_books(L);
    uint32_t viewer = dio_viewers_add(&all->viewers, &all->ledger);
    if (viewer == DIO_NONE) {
        dio_lua_raise(L, "a server has at most %d clients", DIO_MOST_VIEWERS);
    }
    lua_pushinteger(L, viewer);
    return 1;
}

// ledger:renew_viewer(viewer), which is being told the whole ledger
static int l_renew_viewer(lua_State *L)
{
    dio_viewer_renew(viewer_at(L, 2), &check_books(L)->ledger);
    return 0;
}

// ledger:remove_viewer(viewer)
static int l_remove_viewer(lua_State *L)
{
    dio_viewers_remove(&check_books(L)->viewers, check_viewer(L, 2));
    return 0;
}

// ledger:set_own(viewer, entry, own)
static int l_set_own(lua_State *L)
{
    dio_knowledge *known = dio_viewer_knowledge(viewer_at(L, 2), check_entry(L, 3));
    if (known) {
        known->own = lua_toboolean(L, 4);
    }
    return 0;
}

// ledger:set_region(viewer, number, left, top, right, bottom), which is then its last
static int l_set_region(lua_State *L)
{
    dio_viewer *viewer = viewer_at(L, 2);
    viewer->region_count = dio_lua_integer_in(L, 3, "a region", 1, DIO_MOST_NEAR_REGIONS);
    dio_point from = {luaL_checknumber(L, 4), luaL_checknumber(L, 5)};
    dio_point to = {luaL_checknumber(L, 6), luaL_checknumber(L, 7)};
    viewer->regions[viewer->region_count - 1] = (dio_near_region){
        {(from.x + to.x) / 2, (from.y + to.y) / 2}, {(to.x - from.x) / 2, (to.y - from.y) / 2}};
    return 0;
}

// ledger:is_near(viewer, x, y, reach) -> boolean
static int l_is_near(lua_State *L)
{
    dio_point place = {luaL_checknumber(L, 3), luaL_checknumber(L, 4)};
    lua_pushboolean(L, dio_viewer_distance(viewer_at(L, 2), place, luaL_checknumber(L, 5)) >= 0);
    return 1;
}

// ledger:acknowledge(viewer, packet, earlier)
static int l_acknowledge(lua_State *L)
{
    dio_viewer_acknowledge(viewer_at(L, 2), &check_books(L)->ledger, check_count(L, 3),
                           check_count(L, 4));
    return 0;
}

// ledger:compose(viewer, tick) -> the packet's number, its updates, bulk updates?
static int l_compose(lua_State *L)
{
    books *all = check_books(L);
    uint8_t bytes[DIO_PACKET_BUDGET];
    dio_writer packet = dio_writer_of(bytes, sizeof bytes);
    dio_viewers_compose(&all->viewers, check_viewer(L, 2), &all->ledger, check_count(L, 3),
                        &packet);
    lua_pushinteger(L, viewer_at(L, 2)->last_packet);
    lua_pushlstring(L, (const char *)bytes, packet.size);
    if (all->viewers.bulk.count == 0) {
        return 2;
    }
    lua_pushlstring(L, (const char *)all->viewers.bulk.items, all->viewers.bulk.count);
    return 3;
}

// ledger:catch_up(), before packets are composed
static int l_catch_up(lua_State *L)
{
    dio_viewers_catch_up(&check_books(L)->viewers, &check_books(L)->ledger);
    return 0;
}

void dio_lua_open_ledger(lua_State *L)
{
    static const luaL_Reg methods[] = {
        {"add", l_add},
        {"remove", l_remove},
        {"write", l_write},
        {"poll", l_poll},
        {"watch", l_watch},
        {"note_jumps", l_note_jumps},
        {"halt", l_halt},
        {"stir", l_stir},
        {"set_reach", l_set_reach},
        {"tell", l_tell},
        {"introduce", l_introduce},
        {"add_viewer", l_add_viewer},
        {"renew_viewer", l_renew_viewer},
        {"remove_viewer", l_remove_viewer},
        {"set_own", l_set_own},
        {"set_region", l_set_region},
        {"is_near", l_is_near},
        {"acknowledge", l_acknowledge},
        {"catch_up", l_catch_up},
        {"compose", l_compose},
        {"free", l_free},
        {NULL, NULL},
    };
    dio_lua_define_type(L, LEDGER_TYPE, methods, l_free);
    lua_pushcfunction(L, l_make_ledger);
    lua_setfield(L, -2, "make_ledger");
}
