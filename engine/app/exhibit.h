// A level that is looked at rather than played, and a window to draw it with.
#ifndef DIO_APP_EXHIBIT_H
#define DIO_APP_EXHIBIT_H

#include "app/options.h"
#include "app/views.h"
#include "platform/window.h"
#include "render/renderer.h"

// What is drawn besides the tiles.
typedef struct dio_showing {
    bool objects, collision, heights;
} dio_showing;

typedef struct dio_exhibit {
    dio_game *game; // Has the map, and runs no script.
    const dio_map *map;
    dio_window *window;
    dio_renderer *renderer;
    dio_views views;
    dio_canvas overlay; // In the target's points.
} dio_exhibit;

// Video must have been started. Close it whether or not this succeeds.
bool dio_exhibit_open(dio_exhibit *exhibit, const dio_options *options, dio_error *err);
void dio_exhibit_close(dio_exhibit *exhibit);

// Starts the overlay afresh, for a camera whose viewport is in pixels.
void dio_exhibit_annotate(dio_exhibit *exhibit, dio_camera camera, float density,
                          dio_showing showing);

// Draws the map and the overlay over the camera's viewport: offscreen, that is on nothing.
bool dio_exhibit_draw(dio_exhibit *exhibit, dio_camera camera, float density, bool offscreen,
                      dio_error *err);

#endif
