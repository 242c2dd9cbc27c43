// --dev: brings the files that are saved into the running game, and keeps track of the broken ones.
#ifndef DIO_APP_RELOADER_H
#define DIO_APP_RELOADER_H

#include "app/game.h"
#include "render/renderer.h"

typedef struct dio_reloader dio_reloader;

// NULL on failure.
dio_reloader *dio_reloader_create(dio_error *err);
void dio_reloader_destroy(dio_reloader *reloader); // Accepts NULL.

// Watches the game's folder, and those of the mods that have been found so far.
void dio_reloader_follow(dio_reloader *reloader, const dio_files *files);

// Reloads what has been saved, and logs it. False if nothing was, or all of it is broken. `game` is
// NULL if it never started, and `renderer` if nothing is drawn.
bool dio_reloader_update(dio_reloader *reloader, dio_game *game, dio_renderer *renderer);

// Whether any update so far was of a file that the game uses.
bool dio_reloader_has_touched_game(const dio_reloader *reloader);

// Whether any of it needs the level, or the game, to start again.
bool dio_reloader_awaits(const dio_reloader *reloader, dio_reload_outcome restart);

// Ends the reloads that did. `fault` is NULL if it could start.
void dio_reloader_conclude(dio_reloader *reloader, dio_reload_outcome restart, const char *fault);

// The newest fault that has not been mended, or NULL. Borrowed until the next call.
const char *dio_reloader_fault(const dio_reloader *reloader);

#endif
