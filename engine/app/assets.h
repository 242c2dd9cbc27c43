// Reads a file again for whichever of the core's parts have it: pictures, sheets, fonts, shaders
// and sounds.
#ifndef DIO_APP_ASSETS_H
#define DIO_APP_ASSETS_H

#include "app/game.h"
#include "render/renderer.h"

// Raises `*outcome` to what it comes to. `renderer` is NULL when nothing is drawn. On failure the
// old version stays in use.
bool dio_assets_reload(dio_game *game, dio_renderer *renderer, const char *path,
                       dio_reload_outcome *outcome, dio_error *err);

#endif
