// The one window and its OpenGL context.
#ifndef DIO_PLATFORM_WINDOW_H
#define DIO_PLATFORM_WINDOW_H

#include "base/error.h"

// Video must be started before a window is opened, and stopped after it is closed. Without a
// display it still starts, and then a window is only a context to draw offscreen with.
bool dio_video_start(dio_error *err);
bool dio_video_start_offscreen(dio_error *err); // Even where there is a display.
bool dio_video_has_display(void);
void dio_video_stop(void);

typedef struct dio_window dio_window;

typedef struct dio_window_desc {
    const char *title;
    int view_width, view_height; // It opens at the largest whole multiple that suits the desktop.
    bool fullscreen;
    bool vsync;
    int width, height; // In points, to open at another size. It is never larger than the desktop.
} dio_window_desc;

typedef struct dio_window_size {
    int width, height; // In pixels.
    float density;     // Pixels to one of the desktop's points.
} dio_window_size;

// Makes its OpenGL 3.3 context current. NULL on failure.
dio_window *dio_window_open(const dio_window_desc *desc, dio_error *err);
void dio_window_close(dio_window *window); // Accepts NULL.

dio_window_size dio_window_measure(const dio_window *window);
bool dio_window_is_fullscreen(const dio_window *window);
void dio_window_set_fullscreen(dio_window *window, bool fullscreen);
void dio_window_set_title(dio_window *window, const char *title);
void dio_window_set_vsync(dio_window *window, bool vsync);
void dio_window_present(dio_window *window);

void dio_clipboard_write(const char *text);

#endif
