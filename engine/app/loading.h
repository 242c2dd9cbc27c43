// Loading a game together with its mods.
#ifndef DIO_APP_LOADING_H
#define DIO_APP_LOADING_H

#include "app/game.h"
#include "app/options.h"

// Finds the mods, and loads the scripts. Fails as dio_script_load does.
bool dio_game_load(dio_game *game, const dio_options *options);

// Call when a script has failed. The menu that turns a mod off may be what the mod broke, so the
// next start does without it, and the error is extended to say so.
void dio_game_suspect_mods(dio_game *game, const dio_options *options);

#endif
