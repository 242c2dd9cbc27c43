// A client's mirrors, as one object with methods, and the reading of a server's updates.
#include "lua/arguments.h"
#include "lua/objects.h"
#include "net/ledger.h"
#include "net/mirrors.h"

#define MIRRORS_TYPE "dio.Mirrors"

typedef struct hall {
    dio_mirrors mirrors;
    dio_drive drive; // The last.
} hall;

static hall *check_hall(lua_State *L)
{
    return luaL_checkudata(L, 1, MIRRORS_TYPE);
}

static uint64_t check_id(lua_State *L)
{
    return (uint64_t)luaL_checkinteger(L, 2);
}

static dio_mirror *check_mirror(lua_State *L)
{
    dio_mirror *mirror = dio_mirrors_find(&check_hall(L)->mirrors, check_id(L));
    if (!mirror) {
        dio_lua_refuse(L, 2, "the id", "a mirror's");
    }
    return mirror;
}

static int l_free(lua_State *L)
{
    dio_mirrors_free(&check_hall(L)->mirrors);
    return 0;
}

// core.make_mirrors(tick) -> mirrors
static int l_make_mirrors(lua_State *L)
{
    const dio_script_desc *engine = &dio_lua_script(L)->engine;
    dio_drive drive = {engine->scene, engine->movers,
                       .tick = dio_lua_number_in(L, 1, "the tick", 0, UINT32_MAX)};
    *(hall *)lua_newuserdatauv(L, sizeof(hall), 0) = (hall){.drive = drive};
    luaL_setmetatable(L, MIRRORS_TYPE);
    return 1;
}

// mirrors:add(id, is_actor) -> whether the id is a new one
static int l_add(lua_State *L)
{
    lua_pushboolean(L, dio_mirrors_add(&check_hall(L)->mirrors, check_id(L), lua_toboolean(L, 3)));
    return 1;
}

// mirrors:bind(id, entity)
static int l_bind(lua_State *L)
{
    dio_mirror *mirror = check_mirror(L);
    mirror->node = dio_lua_handle(L, 3, DIO_LUA_NODE);
    mirror->sprite = dio_lua_handle(L, 3, DIO_LUA_SPRITE);
    return 0;
}

// mirrors:remove(id)
static int l_remove(lua_State *L)
{
    dio_mirrors_remove(&check_hall(L)->mirrors, check_id(L));
    return 0;
}

// Appends an id, a key and bytes to the list on top of the stack, for each cell.
static void read_cells(lua_State *L, dio_reader *reader, uint64_t id, lua_Integer *count)
{
    for (uint64_t key = dio_take_count(reader); key != 0; key = dio_take_count(reader)) {
        uint64_t size = dio_take_count(reader);
        const uint8_t *bytes = dio_take_span(reader, size);
        reader->failed |= key > DIO_MOST_CELL_KEYS || size == 0;
        if (reader->failed) {
            return;
        }
        lua_pushinteger(L, (lua_Integer)id);
        lua_rawseti(L, -2, ++*count);
        lua_pushinteger(L, (lua_Integer)key);
        lua_rawseti(L, -2, ++*count);
        lua_pushlstring(L, (const char *)bytes, size);
        lua_rawseti(L, -2, ++*count);
    }
}

// mirrors:read(updates, tick, at_once) -> { id, key, bytes, ... }; or nil if they are malformed, or
// false if too many courses are waiting
static int l_read(lua_State *L)
{
    dio_mirrors *mirrors = &check_hall(L)->mirrors;
    size_t size = 0;
    const char *bytes = luaL_checklstring(L, 2, &size);
    uint32_t tick = (uint32_t)luaL_checkinteger(L, 3);
    bool at_once = lua_toboolean(L, 4);
    dio_reader reader = dio_reader_of(bytes, size);
    lua_Integer count = 0;
    lua_newtable(L);
    for (uint64_t id = 0; dio_reader_left(&reader) > 0;) {
        if (dio_take_update_head(&reader, &id) == DIO_LANE_CELLS) {
            read_cells(L, &reader, id, &count);
            continue;
        }
        dio_course course = dio_take_course(&reader, tick);
        dio_mirror *mirror = at_once ? dio_mirrors_find(mirrors, id) : NULL;
        if (mirror) {
            dio_mirror_start(mirror, &course, tick);
        } else if (!at_once && !dio_mirrors_offer(mirrors, id, &course, tick)) {
            lua_pushboolean(L, false);
            return 1;
        }
    }
    return reader.failed ? 0 : 1;
}

// mirrors:set_time(tick, step, lead, ticks_a_second)
static int l_set_time(lua_State *L)
{
    dio_drive *drive = &check_hall(L)->drive;
    drive->tick = dio_lua_number_in(L, 2, "the tick", 0, UINT32_MAX);
    drive->step = dio_lua_number_in(L, 3, "the step", 0, UINT32_MAX);
    drive->lead = dio_lua_length(L, 4, "the lead");
    drive->ticks_a_second = dio_lua_length(L, 5, "the rate");
    return 0;
}

// mirrors:drive(last_id) -> the ids of those that are not under their parents, or nil
static int l_drive(lua_State *L)
{
    hall *all = check_hall(L);
    all->drive.last_id = check_id(L);
    dio_mirrors_drive(&all->mirrors, &all->drive);
    if (all->mirrors.astray.count == 0) {
        return 0;
    }
    lua_newtable(L);
    for (uint32_t i = 0; i < all->mirrors.astray.count; i++) {
        lua_pushinteger(L, (lua_Integer)all->mirrors.astray.items[i]);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

// mirrors:parent(id) -> an id, or 0 for none; or nil if it has had no course
static int l_parent(lua_State *L)
{
    const dio_mirror *mirror = check_mirror(L);
    lua_pushinteger(L, (lua_Integer)mirror->course.parent);
    return mirror->placed;
}

// mirrors:place(id)
static int l_place(lua_State *L)
{
    dio_mirror_place(check_mirror(L), &check_hall(L)->drive);
    return 0;
}

// mirrors:stir(id)
static int l_stir(lua_State *L)
{
    check_mirror(L)->stirred = true;
    return 0;
}

// mirrors:set_own(id, own)
static int l_set_own(lua_State *L)
{
    check_mirror(L)->own = lua_toboolean(L, 3);
    return 0;
}

// mirrors:newest(id, tick) -> is_moving, x, y, z, rotation, scale_x, scale_y; or nothing
static int l_newest(lua_State *L)
{
    const dio_mirror *mirror = check_mirror(L);
    dio_axes at = dio_course_at(&mirror->newest, (double)luaL_checkinteger(L, 3));
    lua_pushboolean(L, mirror->newest.moving);
    for (int i = 0; i < DIO_COURSE_AXES; i++) {
        lua_pushnumber(L, at.of[i]);
    }
    return mirror->placed ? 1 + DIO_COURSE_AXES : 0;
}

// core.is_simulating() -> false in `arrange` and while drawing
static int l_is_simulating(lua_State *L)
{
    lua_pushboolean(L, dio_lua_script(L)->phase == DIO_PHASE_SIMULATE);
    return 1;
}

// core.sprite_choices(sprite) -> whether its width, its height and its origin have been given
static int l_sprite_choices(lua_State *L)
{
    uint32_t sprite = dio_lua_check_part(L, 1, DIO_LUA_SPRITE);
    const dio_look *look = dio_sprites_look(&dio_lua_scene(L)->sprites, sprite);
    lua_pushboolean(L, look->size.x >= 0);
    lua_pushboolean(L, look->size.y >= 0);
    lua_pushboolean(L, look->has_origin);
    return 3;
}

void dio_lua_open_mirrors(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_mirrors", l_make_mirrors},
        {"is_simulating", l_is_simulating},
        {"sprite_choices", l_sprite_choices},
        {NULL, NULL},
    };
    static const luaL_Reg methods[] = {
        {"add", l_add},       {"bind", l_bind},         {"remove", l_remove},
        {"read", l_read},     {"set_time", l_set_time}, {"drive", l_drive},
        {"parent", l_parent}, {"place", l_place},       {"stir", l_stir},
        {"free", l_free},     {"set_own", l_set_own},   {"newest", l_newest},
        {NULL, NULL},
    };
    dio_lua_define_type(L, MIRRORS_TYPE, methods, l_free);
    luaL_setfuncs(L, functions, 0);
}
