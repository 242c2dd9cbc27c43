// A Mover's fields and velocity.
#include "lua/arguments.h"
#include "lua/errors.h"
#include "lua/objects.h"
#include "lua/touches.h"

// A field's offset counts on from a mover's record into its detail.
#define IN_MOVER(field) offsetof(dio_mover, field)
#define IN_DETAIL(field) (sizeof(dio_mover) + offsetof(dio_mover_detail, field))

static const double MOST_GRAVITY_SHARE = 1000;

static dio_movers *movers_of(lua_State *L)
{
    return dio_lua_script(L)->engine.movers;
}

static uint32_t check_mover(lua_State *L)
{
    return dio_lua_check_part(L, 1, DIO_LUA_MOVER);
}

static uint32_t check_changeable_mover(lua_State *L)
{
    dio_lua_require_simulation(L, "changing a Mover");
    return check_mover(L);
}

static dio_mover *item_of(lua_State *L, uint32_t mover)
{
    return &movers_of(L)->items.items[mover];
}

static dio_mover_detail *detail_of(lua_State *L, uint32_t mover)
{
    return dio_movers_own_detail(movers_of(L), mover);
}

static int refresh(lua_State *L, uint32_t mover)
{
    dio_movers_refresh(movers_of(L), &dio_lua_scene(L)->nodes, mover);
    return 0;
}

// core.make_mover(mover, owner)
static int l_make_mover(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    uint32_t node = dio_lua_check_actor(L, 2);
    dio_handle mover;
    dio_error err;
    if (!dio_movers_add(movers_of(L), &dio_lua_scene(L)->nodes, node, &mover, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    dio_lua_set_handle(L, 1, DIO_LUA_MOVER, mover);
    return 0;
}

// core.remove_mover(mover)
static int l_remove_mover(lua_State *L)
{
    dio_handle mover = dio_lua_handle(L, 1, DIO_LUA_MOVER);
    if (dio_slots_holds(&movers_of(L)->slots, mover)) {
        dio_movers_remove(movers_of(L), &dio_lua_scene(L)->nodes, mover.index);
    }
    return 0;
}

// core.activate_mover(mover, active)
static int l_activate_mover(lua_State *L)
{
    uint32_t mover = check_changeable_mover(L);
    item_of(L, mover)->active = lua_toboolean(L, 2);
    dio_movers_untrack(movers_of(L), mover);
    return refresh(L, mover);
}

// core.hold_movers(actor, held)
static int l_hold_movers(lua_State *L)
{
    dio_lua_require_simulation(L, "changing a Mover");
    dio_movers_hold(movers_of(L), &dio_lua_scene(L)->nodes, dio_lua_check_actor(L, 1),
                    lua_toboolean(L, 2));
    return 0;
}

// core.set_groups(mover, group?, ignores?)
static int l_set_groups(lua_State *L)
{
    uint32_t mover = check_changeable_mover(L);
    dio_mover_detail *detail = detail_of(L, mover);
    detail->group = lua_isnoneornil(L, 2) ? detail->group : dio_lua_groups(L, 2);
    detail->ignores = lua_isnoneornil(L, 3) ? detail->ignores : dio_lua_groups(L, 3);
    return refresh(L, mover);
}

// core.groups(mover) -> group, ignores
static int l_groups(lua_State *L)
{
    uint32_t mover = check_mover(L);
    const dio_mover_detail *detail = movers_of(L)->details.items[mover];
    lua_pushinteger(L, (lua_Integer)detail->group);
    lua_pushinteger(L, (lua_Integer)detail->ignores);
    return 2;
}

// What is read after it has been written is only the script's own number.
static dio_vec3 read_velocity(lua_State *L, unsigned axes)
{
    dio_mover *mover = item_of(L, check_mover(L));
    if (dio_lua_script(L)->phase == DIO_PHASE_SIMULATE) {
        mover->axes_read |= axes & ~(unsigned)mover->axes_written;
    }
    return mover->velocity;
}

// core.velocity(mover) -> vx, vy, vz
static int l_velocity(lua_State *L)
{
    dio_vec3 velocity = read_velocity(L, DIO_AXIS_X | DIO_AXIS_Y | DIO_AXIS_Z);
    lua_pushnumber(L, velocity.x);
    lua_pushnumber(L, velocity.y);
    lua_pushnumber(L, velocity.z);
    return 3;
}

// core.set_velocity(mover, vx, vy, vz?)
static int l_set_velocity(lua_State *L)
{
    dio_mover *mover = item_of(L, check_changeable_mover(L));
    dio_vec3 velocity;
    velocity.x = dio_lua_number(L, 2, "vx");
    velocity.y = dio_lua_number(L, 3, "vy");
    velocity.z = dio_lua_is_absent(L, 4) ? mover->velocity.z : dio_lua_number(L, 4, "vz");
    mover->velocity = velocity;
    mover->axes_written |= DIO_AXIS_X | DIO_AXIS_Y | (dio_lua_is_absent(L, 4) ? 0 : DIO_AXIS_Z);
    mover->steered = false;
    return 0;
}

// core.jump(mover, speed)
static int l_jump(lua_State *L)
{
    dio_mover *mover = item_of(L, check_changeable_mover(L));
    double speed = dio_lua_length(L, 2, "speed");
    if (movers_of(L)->side_view) {
        mover->velocity.y = -speed;
    } else {
        mover->velocity.z = speed;
    }
    mover->axes_written |= movers_of(L)->side_view ? DIO_AXIS_Y : DIO_AXIS_Z;
    mover->on_ground = mover->on_ground && speed == 0;
    return 0;
}

// core.drop(mover)
static int l_drop(lua_State *L)
{
    detail_of(L, check_changeable_mover(L))->drops = true;
    return 0;
}

// The running accessor's field.
static void *field_of(lua_State *L, uint32_t mover)
{
    size_t offset = dio_lua_this_field(L)->offset;
    return offset < sizeof(dio_mover) ? (char *)item_of(L, mover) + offset
                                      : (char *)detail_of(L, mover) + (offset - sizeof(dio_mover));
}

static int get_number(lua_State *L)
{
    lua_pushnumber(L, *(double *)field_of(L, check_mover(L)));
    return 1;
}

static int set_number_in(lua_State *L, double least, double most)
{
    double value = dio_lua_number_in(L, 2, dio_lua_this_field(L)->name, least, most);
    uint32_t mover = check_changeable_mover(L);
    *(double *)field_of(L, mover) = value;
    return refresh(L, mover);
}

static int set_length(lua_State *L)
{
    return set_number_in(L, 0, DIO_LUA_FARTHEST);
}

static int set_bounce(lua_State *L)
{
    return set_number_in(L, 0, 1);
}

static int set_gravity(lua_State *L)
{
    return set_number_in(L, -MOST_GRAVITY_SHARE, MOST_GRAVITY_SHARE);
}

// The running accessor's.
static unsigned this_axis(lua_State *L)
{
    size_t offset = dio_lua_this_field(L)->offset;
    return offset == IN_MOVER(velocity.x)   ? DIO_AXIS_X
           : offset == IN_MOVER(velocity.y) ? DIO_AXIS_Y
                                            : DIO_AXIS_Z;
}

static int get_speed(lua_State *L)
{
    read_velocity(L, this_axis(L));
    return get_number(L);
}

static int set_speed(lua_State *L)
{
    double speed = dio_lua_number(L, 2, dio_lua_this_field(L)->name);
    uint32_t mover = check_changeable_mover(L);
    *(double *)field_of(L, mover) = speed;
    item_of(L, mover)->axes_written |= this_axis(L);
    if (this_axis(L) != DIO_AXIS_Z) {
        item_of(L, mover)->steered = false;
    }
    return 0;
}

static int get_switch(lua_State *L)
{
    lua_pushboolean(L, *(bool *)field_of(L, check_mover(L)));
    return 1;
}

static int set_switch(lua_State *L)
{
    bool value = dio_lua_boolean(L, 2, dio_lua_this_field(L)->name);
    uint32_t mover = check_changeable_mover(L);
    bool *field = field_of(L, mover);
    if (*field != value) {
        *field = value;
        item_of(L, mover)->on_ground = false;
        dio_movers_untrack(movers_of(L), mover);
    }
    return refresh(L, mover);
}

static int refuse_change(lua_State *L)
{
    dio_lua_raise(L, "%s can only be read", dio_lua_this_field(L)->name);
}

void dio_lua_open_movers(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_mover", l_make_mover},
        {"remove_mover", l_remove_mover},
        {"activate_mover", l_activate_mover},
        {"hold_movers", l_hold_movers},
        {"set_groups", l_set_groups},
        {"groups", l_groups},
        {"velocity", l_velocity},
        {"set_velocity", l_set_velocity},
        {"jump", l_jump},
        {"drop", l_drop},
        {NULL, NULL},
    };
    static const dio_lua_field fields[] = {
        {"width", get_number, set_length, IN_MOVER(width)},
        {"depth", get_number, set_length, IN_MOVER(depth)},
        {"height", get_number, set_length, IN_DETAIL(height)},
        {"step_height", get_number, set_length, IN_DETAIL(step_height)},
        {"bounce", get_number, set_bounce, IN_MOVER(bounce)},
        {"gravity", get_number, set_gravity, IN_DETAIL(gravity)},
        {"velocity_x", get_speed, set_speed, IN_MOVER(velocity.x)},
        {"velocity_y", get_speed, set_speed, IN_MOVER(velocity.y)},
        {"velocity_z", get_speed, set_speed, IN_MOVER(velocity.z)},
        {"solid", get_switch, set_switch, IN_MOVER(solid)},
        {"fixed", get_switch, set_switch, IN_MOVER(fixed)},
        {"projectile", get_switch, set_switch, IN_MOVER(projectile)},
        {"one_way", get_switch, set_switch, IN_DETAIL(one_way)},
        {"on_ground", get_switch, refuse_change, IN_MOVER(on_ground)},
        {0},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_add_fields(L, "mover_fields", fields);
}
