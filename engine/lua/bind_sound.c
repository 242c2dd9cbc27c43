// Effects, the sounders behind Sound components, music, volume groups and listeners.
#include <math.h>

#include "lua/arguments.h"
#include "lua/cues.h"
#include "lua/errors.h"
#include "lua/objects.h"

// Plays the cue, scaled by an optional volume at `index` and an optional pitch after it.
static int play(lua_State *L, dio_cue *played, dio_sound_scope scope, int index)
{
    dio_lua_require_simulation(L, "playing a sound");
    played->sound.scope = scope;
    played->sound.volume *= lua_isnoneornil(L, index) ? 1 : dio_lua_volume(L, index);
    played->sound.pitch *= lua_isnoneornil(L, index + 1) ? 1 : dio_lua_pitch(L, index + 1);
    dio_audio_play(dio_lua_audio(L), played->sound, played->clips, played->count);
    return 0;
}

// core.play_game_sound(sound, volume?, pitch?)
static int l_play_game_sound(lua_State *L)
{
    dio_cue played;
    dio_lua_read_cue(L, 1, &played);
    return play(L, &played, DIO_SOUND_OF_GAME, 2);
}

// core.play_world_sound(sound, volume?, pitch?)
static int l_play_world_sound(lua_State *L)
{
    dio_cue played;
    dio_lua_read_cue(L, 1, &played);
    return play(L, &played, DIO_SOUND_OF_WORLD, 2);
}

// core.play_sound_at(sound, x, y, z?, volume?, pitch?)
static int l_play_sound_at(lua_State *L)
{
    dio_cue played;
    dio_lua_read_cue(L, 1, &played);
    played.sound.position.x = dio_lua_number(L, 2, "x");
    played.sound.position.y = dio_lua_number(L, 3, "y");
    played.sound.position.z = lua_isnoneornil(L, 4) ? 0 : dio_lua_number(L, 4, "z");
    return play(L, &played, DIO_SOUND_PLACED, 5);
}

static void place_on(lua_State *L, uint32_t node, dio_sound *sound)
{
    const dio_nodes *nodes = &dio_lua_scene(L)->nodes;
    sound->node = dio_slots_handle(&nodes->slots, node);
    sound->position = dio_nodes_world_position(nodes, node);
}

// core.play_actor_sound(actor, sound, volume?, pitch?)
static int l_play_actor_sound(lua_State *L)
{
    uint32_t node = dio_lua_check_actor(L, 1);
    dio_cue played;
    dio_lua_read_cue(L, 2, &played);
    place_on(L, node, &played.sound);
    return play(L, &played, DIO_SOUND_PLACED, 3);
}

// core.load_sound(sound) -> the seconds of its longest file
static int l_load_sound(lua_State *L)
{
    dio_cue loaded;
    dio_lua_read_cue(L, 1, &loaded);
    double longest = 0;
    for (int i = 0; i < loaded.count; i++) {
        longest = fmax(longest, dio_samples_seconds(&loaded.clips[i]->samples));
    }
    lua_pushnumber(L, longest);
    return 1;
}

// core.make_sounder() -> its id
static int l_make_sounder(lua_State *L)
{
    dio_handle handle;
    dio_error err;
    if (!dio_sounders_add(&dio_lua_audio(L)->sounders, &handle, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    lua_pushinteger(L, (lua_Integer)((uint64_t)handle.generation << 32 | handle.index));
    return 1;
}

static dio_handle sounder_handle(lua_State *L)
{
    uint64_t bits = (uint64_t)luaL_checkinteger(L, 1);
    return (dio_handle){(uint32_t)bits, (uint32_t)(bits >> 32)};
}

static dio_sounder *check_sounder(lua_State *L)
{
    dio_sounder *sounder = dio_sounders_find(&dio_lua_audio(L)->sounders, sounder_handle(L));
    luaL_argcheck(L, sounder, 1, "no such sounder");
    return sounder;
}

// core.set_sounder(id, component, options, file?, fade, loop, positional, active)
static int l_set_sounder(lua_State *L)
{
    luaL_checktype(L, 3, LUA_TTABLE);
    dio_sound sound;
    dio_lua_sound_options(L, 3, &sound);
    dio_clip *clip = lua_isnoneornil(L, 4) ? NULL : dio_lua_clip(L, 4);
    sound.fade_seconds = dio_lua_fade(L, 5);
    sound.loops = dio_lua_boolean(L, 6, "loop");
    sound.scope = dio_lua_boolean(L, 7, "positional") ? DIO_SOUND_PLACED : DIO_SOUND_OF_WORLD;
    sound.clip = lua_toboolean(L, 8) ? clip : NULL;
    place_on(L, dio_lua_check_part(L, 2, DIO_LUA_NODE), &sound);
    dio_sounder_set(check_sounder(L), &dio_lua_audio(L)->voices, sound);
    return 0;
}

// core.restart_sounder(id)
static int l_restart_sounder(lua_State *L)
{
    dio_sounder_restart(check_sounder(L), &dio_lua_audio(L)->voices);
    return 0;
}

// core.remove_sounder(id)
static int l_remove_sounder(lua_State *L)
{
    dio_sounders_remove(&dio_lua_audio(L)->sounders, &dio_lua_audio(L)->voices, sounder_handle(L));
    return 0;
}

// core.play_music(path, group, volume, fade, loop, loop_start)
static int l_play_music(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.play_music");
    dio_music_desc desc;
    desc.path = dio_lua_string(L, 1, "the music's file");
    desc.group = dio_lua_volume_group(L, 2);
    desc.volume = dio_lua_volume(L, 3);
    desc.fade_seconds = dio_lua_fade(L, 4);
    desc.loops = dio_lua_boolean(L, 5, "loop");
    desc.loop_start_seconds = dio_lua_length(L, 6, "loop_start");
    dio_audio *audio = dio_lua_audio(L);
    dio_error err;
    if (!dio_music_play(&audio->music, &audio->voices, audio->clips.files, &desc, &err)) {
        dio_lua_raise(L, "%s", err.message);
    }
    return 0;
}

// core.stop_music(fade)
static int l_stop_music(lua_State *L)
{
    dio_lua_require_simulation(L, "dio.stop_music");
    dio_music_stop(&dio_lua_audio(L)->music, &dio_lua_audio(L)->voices, dio_lua_fade(L, 1));
    return 0;
}

// core.set_volume(group, volume)
static int l_set_volume(lua_State *L)
{
    float volume = (float)dio_lua_number_in(L, 2, "volume", 0, 1);
    dio_lua_audio(L)->groups.levels[dio_lua_volume_group(L, 1)] = volume;
    return 0;
}

// core.set_listener(number, x, y, width, height), which leaves that many
static int l_set_listener(lua_State *L)
{
    dio_ears *ears = &dio_lua_audio(L)->voices.ears;
    int most = ears->count < DIO_MOST_CAMERAS ? ears->count + 1 : DIO_MOST_CAMERAS;
    int number = dio_lua_integer_in(L, 1, "a listener's number", 1, most);
    ears->items[number - 1] =
        (dio_ear){luaL_checknumber(L, 2), luaL_checknumber(L, 3), fmax(luaL_checknumber(L, 4), 1),
                  fmax(luaL_checknumber(L, 5), 1)};
    ears->count = number;
    return 0;
}

// core.update_sounds(seconds, paused)
static int l_update_sounds(lua_State *L)
{
    dio_audio_update(dio_lua_audio(L), dio_lua_length(L, 1, "dt"), lua_toboolean(L, 2));
    return 0;
}

// core.end_world_sounds()
static int l_end_world_sounds(lua_State *L)
{
    dio_audio_end_world(dio_lua_audio(L));
    return 0;
}

void dio_lua_open_sound(lua_State *L)
{
    static const luaL_Reg functions[] = {
        {"play_game_sound", l_play_game_sound},
        {"play_world_sound", l_play_world_sound},
        {"play_sound_at", l_play_sound_at},
        {"play_actor_sound", l_play_actor_sound},
        {"load_sound", l_load_sound},
        {"make_sounder", l_make_sounder},
        {"set_sounder", l_set_sounder},
        {"restart_sounder", l_restart_sounder},
        {"remove_sounder", l_remove_sounder},
        {"play_music", l_play_music},
        {"stop_music", l_stop_music},
        {"set_volume", l_set_volume},
        {"set_listener", l_set_listener},
        {"update_sounds", l_update_sounds},
        {"end_world_sounds", l_end_world_sounds},
        {NULL, NULL},
    };
    luaL_setfuncs(L, functions, 0);
    dio_lua_open_cues(L);
}
