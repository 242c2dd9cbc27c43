// All that a game needs in order to be simulated. It has no window and no OpenGL.
#ifndef DIO_APP_GAME_H
#define DIO_APP_GAME_H

#include "lua/script.h"

typedef struct dio_game {
    dio_files *files;
    dio_atlas *atlas;
    dio_scene *scene;
    dio_movers movers;
    dio_stage stage;
    dio_script *script;
    const dio_script_state *state;
} dio_game;

// A NULL folder is the bundled sample. Runs no script yet. NULL on failure.
dio_game *dio_game_open(const char *folder, int64_t seed, dio_error *err);
void dio_game_close(dio_game *game); // Accepts NULL.

// The name of the actor that a sprite belongs to.
dio_actor_name dio_game_name_owner(const dio_game *game, uint32_t sprite);

#endif
