#include "lua/cues.h"

#include <string.h>

#include "base/suggest.h"
#include "lua/arguments.h"
#include "lua/errors.h"

static const dio_sound USUAL = {.group = DIO_GROUP_EFFECTS, .copies = 4, .volume = 1, .pitch = 1};

static const double LOUDEST = 16, LOWEST_PITCH = 1.0 / 16, HIGHEST_PITCH = 16, LONGEST_FADE = 3600;

// Its address is the key of a table from paths, as scripts spell them, to clips.
static const char CLIPS_KEY;

void dio_lua_open_cues(lua_State *L)
{
    lua_newtable(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &CLIPS_KEY);
}

dio_clip *dio_lua_clip(lua_State *L, int index)
{
    index = lua_absindex(L, index);
    lua_rawgetp(L, LUA_REGISTRYINDEX, &CLIPS_KEY);
    lua_pushvalue(L, index);
    lua_rawget(L, -2);
    dio_clip *clip = lua_touserdata(L, -1);
    if (!clip) {
        dio_error err;
        clip = dio_clips_load(&dio_lua_audio(L)->clips, dio_lua_string(L, index, "a sound's file"),
                              &err);
        if (!clip) {
            dio_lua_raise(L, "%s", err.message);
        }
        lua_pushvalue(L, index);
        lua_pushlightuserdata(L, clip);
        lua_rawset(L, -4);
    }
    lua_pop(L, 2);
    return clip;
}

int dio_lua_volume_group(lua_State *L, int index)
{
    int group;
    dio_error err;
    if (!dio_volumes_find(&dio_lua_audio(L)->groups, dio_lua_string(L, index, "group"), &group,
                          &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return group;
}

float dio_lua_volume(lua_State *L, int index)
{
    return (float)dio_lua_number_in(L, index, "volume", 0, LOUDEST);
}

float dio_lua_pitch(lua_State *L, int index)
{
    return (float)dio_lua_number_in(L, index, "pitch", LOWEST_PITCH, HIGHEST_PITCH);
}

float dio_lua_fade(lua_State *L, int index)
{
    return (float)dio_lua_number_in(L, index, "fade", 0, LONGEST_FADE);
}

static const char *const OPTIONS[] = {"volume", "pitch", "vary", "group", "range", "copies"};

// Pushes the option, if the table has it.
static bool push_option(lua_State *L, int table, const char *name)
{
    lua_pushstring(L, name);
    if (lua_rawget(L, table) == LUA_TNIL) {
        lua_pop(L, 1);
        return false;
    }
    return true;
}

int dio_lua_sound_options(lua_State *L, int table, dio_sound *sound)
{
    int top = lua_gettop(L);
    *sound = USUAL;
    if (push_option(L, table, "volume")) {
        sound->volume = dio_lua_volume(L, lua_gettop(L));
    }
    if (push_option(L, table, "pitch")) {
        sound->pitch = dio_lua_pitch(L, lua_gettop(L));
    }
    if (push_option(L, table, "vary")) {
        sound->vary = (float)dio_lua_number_in(L, lua_gettop(L), "vary", 0, 0.5);
    }
    if (push_option(L, table, "group")) {
        sound->group = dio_lua_volume_group(L, lua_gettop(L));
    }
    if (push_option(L, table, "range")) {
        sound->range = (float)dio_lua_number_in(L, lua_gettop(L), "range", 1, DIO_LUA_FARTHEST);
    }
    if (push_option(L, table, "copies")) {
        sound->copies = dio_lua_integer_in(L, lua_gettop(L), "copies", 1, DIO_MOST_VOICES);
    }
    int found = lua_gettop(L) - top;
    lua_settop(L, top);
    return found;
}

static int count_entries(lua_State *L, int table)
{
    int count = 0;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        count++;
    }
    return count;
}

static bool is_option(const char *name)
{
    for (size_t i = 0; i < DIO_COUNT(OPTIONS); i++) {
        if (strcmp(name, OPTIONS[i]) == 0) {
            return true;
        }
    }
    return false;
}

// Names the least of the unknown options, so that every run reports the same one.
static void refuse_unknown_option(lua_State *L, int table)
{
    dio_suggest suggest = {0};
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        const char *name = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : NULL;
        if (name && !is_option(name) && (!suggest.wrong || strcmp(name, suggest.wrong) < 0)) {
            suggest.wrong = name;
        }
    }
    if (suggest.wrong) {
        for (size_t i = 0; i < DIO_COUNT(OPTIONS); i++) {
            dio_suggest_offer(&suggest, OPTIONS[i]);
        }
        dio_lua_raise(L, "unknown sound option \"%s\"%s", suggest.wrong,
                      dio_suggest_text(&suggest));
    }
}

void dio_lua_read_cue(lua_State *L, int index, dio_cue *out)
{
    out->sound = USUAL;
    out->count = 0;
    if (lua_type(L, index) == LUA_TSTRING) {
        out->clips[out->count++] = dio_lua_clip(L, index);
        return;
    }
    if (!lua_istable(L, index)) {
        dio_lua_refuse(L, index, "a sound", "a path, or a table of paths and options");
    }
    int others = count_entries(L, index) - dio_lua_sound_options(L, index, &out->sound);
    for (; out->count < DIO_MOST_CUE_FILES; out->count++, lua_pop(L, 1)) {
        if (lua_rawgeti(L, index, out->count + 1) == LUA_TNIL) {
            lua_pop(L, 1);
            break;
        }
        out->clips[out->count] = dio_lua_clip(L, -1);
    }
    if (out->count == 0 || out->count != others) {
        refuse_unknown_option(L, index);
        dio_lua_raise(L,
                      "a sound's table must list from 1 to %d paths, as in "
                      "{ \"shot.ogg\", volume = 0.5 }",
                      DIO_MOST_CUE_FILES);
    }
}
