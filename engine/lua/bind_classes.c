// The parts of foundation/moulding.lua that every method call, live field and spawn goes through.
#include "lua/lookup.h"
#include "lua/objects.h"

// The upvalues of the two metamethods, and of `assign`.
enum { CLASS = 1, LIVE, WATCHED };
enum { FIELDS = CLASS + 1, PLACES, END_OF_DEFAULTS, GIVE_PLAIN };

enum { OBJECT_AT = 1, VALUE_AT, GIVEN_AT = DIO_LUA_FIELD_AT + 1 };

static const dio_raw_table *table_upvalue(lua_State *L, int number)
{
    return dio_lua_upvalue(L, number).as.table;
}

// Nil unless the key is a name.
static dio_value look_up(const dio_raw_table *table, dio_value key)
{
    return key.tag == DIO_TAG_NAME ? dio_raw_table_get(table, key.as.name) : (dio_value){0};
}

// Runs a live field's `get` or `set` on the stack's first two values, with the third as room.
static int access_field(lua_State *L, const dio_raw_table *field, bool sets)
{
    const dio_names *names = &dio_lua_script(L)->names;
    dio_value accessor = dio_raw_table_get(field, sets ? names->set : names->get);
    lua_CFunction native = dio_lua_unwrap_accessor(L, accessor);
    if (native) {
        return native(L);
    }
    dio_lua_push(L, accessor);
    dio_lua_push(L, dio_lua_peek(L, OBJECT_AT));
    if (sets) {
        dio_lua_push(L, dio_lua_peek(L, VALUE_AT));
    }
    lua_call(L, 1 + sets, !sets);
    return !sets;
}

static int l_index(lua_State *L)
{
    dio_value key = dio_lua_peek(L, 2);
    dio_value found = look_up(table_upvalue(L, LIVE), key);
    if (found.tag == DIO_TAG_TABLE) {
        dio_lua_keep(L, DIO_LUA_FIELD_AT);
        return access_field(L, found.as.table, false);
    }
    if (key.tag == DIO_TAG_NAME &&
        dio_lua_find_in_class(L, dio_lua_upvalue(L, CLASS), key.as.name, &found)) {
        dio_lua_push(L, found);
    } else {
        dio_lua_push(L, key);
        lua_gettable(L, lua_upvalueindex(CLASS));
    }
    return 1;
}

static int l_newindex(lua_State *L)
{
    dio_lua_keep(L, 3);
    dio_value key = dio_lua_peek(L, 2);
    dio_value field = look_up(table_upvalue(L, LIVE), key);
    if (field.tag == DIO_TAG_TABLE) {
        dio_lua_put(L, VALUE_AT, dio_lua_peek(L, 3));
        return access_field(L, field.as.table, true);
    }
    dio_value watcher = look_up(table_upvalue(L, WATCHED), key);
    if (dio_value_is_nil(watcher)) {
        luaL_checktype(L, 1, LUA_TTABLE);
        lua_rawset(L, 1);
    } else {
        dio_lua_push(L, watcher);
        lua_insert(L, 1);
        lua_call(L, 3, 0);
    }
    return 0;
}

typedef struct survey {
    uint64_t live; // A bit for each place in the list of fields.
    bool has_plain;
} survey;

static void take_survey(lua_State *L, const dio_raw_table *table, survey *of)
{
    of->has_plain |= table->array != NULL;
    for (size_t i = 0; i < dio_raw_table_entry_count(table); i++) {
        const dio_raw_entry *entry = &table->entries[i];
        if (dio_value_is_nil(dio_raw_entry_value(entry))) {
            continue;
        }
        dio_value place =
            look_up(table_upvalue(L, PLACES), (dio_value){entry->key, entry->key_tag});
        if (place.tag == DIO_TAG_INTEGER) {
            of->live |= UINT64_C(1) << (((uint64_t)place.as.integer - 1) % 64);
        } else {
            of->has_plain = true;
        }
    }
}

// The live fields for which the class or its bases may have a value.
static uint64_t live_in_classes(lua_State *L)
{
    survey found = {0};
    dio_value class = dio_lua_upvalue(L, CLASS);
    for (int depth = 0; class.tag == DIO_TAG_TABLE && depth < DIO_MOST_BASES; depth++) {
        if (class.as.table == table_upvalue(L, END_OF_DEFAULTS)) {
            return found.live;
        }
        take_survey(L, class.as.table, &found);
        class = dio_lua_base_of(L, class.as.table);
    }
    return UINT64_MAX;
}

// Sets the live field on top of the stack, if the given ones or the class have a value for it.
static void assign_field(lua_State *L)
{
    const dio_raw_table *field = dio_lua_peek(L, -1).as.table;
    dio_value name = dio_raw_table_get(field, dio_lua_script(L)->names.name);
    dio_value given = dio_lua_peek(L, GIVEN_AT);
    dio_value value = given.tag == DIO_TAG_TABLE ? look_up(given.as.table, name) : (dio_value){0};
    if (dio_value_is_nil(value)) {
        dio_lua_push(L, name);
        lua_gettable(L, lua_upvalueindex(CLASS));
        value = dio_lua_peek(L, -1);
    }
    if (!dio_value_is_nil(value)) {
        dio_lua_put(L, VALUE_AT, value);
        access_field(L, field, true);
    }
    dio_lua_keep(L, GIVEN_AT);
}

static int l_assign(lua_State *L)
{
    dio_value given = dio_lua_peek(L, 2);
    dio_lua_keep(L, GIVEN_AT);
    dio_lua_put(L, GIVEN_AT, given);
    survey found = {.has_plain = given.tag != DIO_TAG_TABLE && !dio_value_is_nil(given)};
    if (given.tag == DIO_TAG_TABLE) {
        take_survey(L, given.as.table, &found);
    }
    if (found.has_plain) {
        dio_lua_push(L, dio_lua_upvalue(L, GIVE_PLAIN));
        dio_lua_push(L, dio_lua_peek(L, OBJECT_AT));
        dio_lua_push(L, given);
        lua_call(L, 2, 0);
    }
    for (uint64_t left = found.live | live_in_classes(L); left; left &= left - 1) {
        if (lua_rawgeti(L, lua_upvalueindex(FIELDS), __builtin_ctzll(left) + 1) != LUA_TTABLE) {
            break;
        }
        assign_field(L);
    }
    return 0;
}

// Makes a closure over all the arguments, of which the first few are tables.
static int close_over(lua_State *L, lua_CFunction function, int tables, int count)
{
    for (int i = 1; i <= tables; i++) {
        luaL_checktype(L, i, LUA_TTABLE);
    }
    lua_settop(L, count);
    lua_pushcclosure(L, function, count);
    return 1;
}

// core.make_index(class, live) -> an `__index` for its objects
static int l_make_index(lua_State *L)
{
    return close_over(L, l_index, LIVE, LIVE);
}

// core.make_newindex(class, live, watched) -> a `__newindex`
static int l_make_newindex(lua_State *L)
{
    return close_over(L, l_newindex, WATCHED, WATCHED);
}

// core.make_assign(class, fields, places, end_of_defaults, give_plain) -> fun(object, fields?)
static int l_make_assign(lua_State *L)
{
    return close_over(L, l_assign, END_OF_DEFAULTS, GIVE_PLAIN);
}

void dio_lua_open_classes(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"make_index", l_make_index},
        {"make_newindex", l_make_newindex},
        {"make_assign", l_make_assign},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
}
