// All that a game needs in order to be simulated. It has no window and no OpenGL.
#ifndef DIO_APP_GAME_H
#define DIO_APP_GAME_H

#include "audio/audio.h"
#include "lua/script.h"
#include "profile/profiler.h"

typedef struct dio_game {
    dio_files *files;
    dio_stored_name id; // Empty unless it was needed in order to find mods.
    dio_atlas *atlas;
    dio_typesetter *typesetter;
    dio_scene *scene;
    dio_audio *audio;
    dio_movers movers;
    dio_stage stage;
    dio_script *script;
    const dio_script_state *state;
    dio_profiler *profiler; // Borrowed. NULL unless it is being profiled.
} dio_game;

// The files of the game in a folder or a zip, or with NULL, of the bundled sample. NULL on failure.
dio_files *dio_game_find(const char *folder, dio_error *err);

// Takes the files. Runs no script yet.
dio_game *dio_game_open(dio_files *files, int64_t seed);
void dio_game_close(dio_game *game); // Accepts NULL.

// The name of the actor that a sprite belongs to.
dio_actor_name dio_game_name_owner(const dio_game *game, uint32_t sprite);

#endif
