// The engine's own text, over the whole window.
#ifndef DIO_APP_PANEL_H
#define DIO_APP_PANEL_H

#include "render/letterbox.h"
#include "scene/canvas.h"

// Sizes are in the desktop's points, so that the text is legible whatever the game's view is.
typedef struct dio_panel {
    dio_canvas *canvas;
    dio_typesetter *typesetter;
    dio_vec2 size;
    dio_projection view; // From the game's view to the panel.
} dio_panel;

// Writes text that wraps at `width`, and returns the y below it.
float dio_panel_write(const dio_panel *panel, const char *text, dio_vec2 at, float size,
                      float width, dio_color color);

float dio_panel_measure(const dio_panel *panel, const char *text, float size, float width);

// The screen that takes the game's place after an error.
void dio_panel_show_error(const dio_panel *panel, const char *report, bool reloads);

// A strip along the top, for a file that could not be reloaded.
void dio_panel_show_fault(const dio_panel *panel, const char *fault);

#endif
