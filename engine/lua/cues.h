// Reads what scripts say about sounds. Each raises at the user's line, and none allocates once its
// files have been loaded.
#ifndef DIO_LUA_CUES_H
#define DIO_LUA_CUES_H

#include "audio/audio.h"
#include "lua/context.h"

enum { DIO_MOST_CUE_FILES = 32 };

// A one-shot, with the clips that it picks from.
typedef struct dio_cue {
    dio_sound sound;
    dio_clip *clips[DIO_MOST_CUE_FILES];
    int count;
} dio_cue;

static inline dio_audio *dio_lua_audio(lua_State *L)
{
    return dio_lua_script(L)->engine.audio;
}

// Before any of the rest.
void dio_lua_open_cues(lua_State *L);

// A path, or a table of paths and options.
void dio_lua_read_cue(lua_State *L, int index, dio_cue *out);

// Fills `sound` with the defaults and a table's options, and returns how many the table had.
int dio_lua_sound_options(lua_State *L, int table, dio_sound *sound);

dio_clip *dio_lua_clip(lua_State *L, int index);
int dio_lua_volume_group(lua_State *L, int index);
float dio_lua_volume(lua_State *L, int index);
float dio_lua_pitch(lua_State *L, int index);
float dio_lua_fade(lua_State *L, int index);

#endif
