// A game on the screen: its window, what is drawn in it, and the keys that are the engine's own.
#ifndef DIO_APP_DISPLAY_H
#define DIO_APP_DISPLAY_H

#include "app/dev/tools.h"
#include "app/game.h"
#include "app/options.h"
#include "app/stats.h"
#include "render/renderer.h"

typedef struct dio_display dio_display;

// Video must have been started. Borrows the game, the options and any tools. NULL on failure.
dio_display *dio_display_open(dio_game *game, const dio_options *options, dio_tools *tools,
                              dio_error *err);
void dio_display_close(dio_display *display); // Accepts NULL.

// Shows another game in the same window. After a failure the display can only be closed.
bool dio_display_change_game(dio_display *display, dio_game *game, dio_error *err);

dio_renderer *dio_display_renderer(dio_display *display); // Borrowed until the game is changed.

// Shows why a file could not be reloaded, over whatever is drawn. Borrows it. NULL shows nothing.
void dio_display_show_fault(dio_display *display, const char *fault);

// The next event that is meant for the game or the tools, with its point in the view's pixels.
bool dio_display_poll(dio_display *display, dio_event *out);

// Compiles the shaders that the script has loaded. A failure is the script's.
bool dio_display_prepare(dio_display *display, dio_error *err);

// Draws what the script has presented, or its error, and adds its figures to the report.
bool dio_display_draw(dio_display *display, double lag, dio_frame_report *report, dio_error *err);

// Draws the last frame again at the view's size. The caller frees the pixels.
bool dio_display_capture(dio_display *display, dio_picture *out, dio_error *err);

// The same, to a PNG.
bool dio_display_screenshot(dio_display *display, const char *path, dio_error *err);

#endif
