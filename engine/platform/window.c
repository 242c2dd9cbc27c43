#include "platform/window.h"

#include <SDL.h>
#include <math.h>

#include "base/memory.h"

// Once the graphics driver is unloaded, what its globals point to looks like a leak.
#if defined(__SANITIZE_ADDRESS__)
int dlclose(void *library);
int dlclose(void *library)
{
    (void)library;
    return 0;
}
#endif

// How much of the desktop a new window may cover.
static const double DESKTOP_SHARE = 0.85;

struct dio_window {
    SDL_Window *handle;
    SDL_GLContext context;
};

// Asked for a socket that has no folder to be in, Wayland's library complains on standard error.
// SDL_VIDEODRIVER still outranks this.
static void pass_over_absent_wayland(void)
{
    const char *folder = SDL_getenv("XDG_RUNTIME_DIR"), *name = SDL_getenv("WAYLAND_DISPLAY");
    if ((folder && *folder == '/') || (name && *name == '/') || SDL_getenv("WAYLAND_SOCKET")) {
        return;
    }
    char others[256] = "";
    for (int i = 0; i < SDL_GetNumVideoDrivers(); i++) {
        if (SDL_strcmp(SDL_GetVideoDriver(i), "wayland") != 0) {
            SDL_strlcat(others, *others ? "," : "", sizeof others);
            SDL_strlcat(others, SDL_GetVideoDriver(i), sizeof others);
        }
    }
    SDL_SetHint(SDL_HINT_VIDEODRIVER, others);
}

bool dio_video_start(dio_error *err)
{
    pass_over_absent_wayland();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return dio_fail(err, "cannot start video: %s", SDL_GetError());
    }
    // SDL starts with text entry on, where an input method would swallow the game's keys.
    SDL_StopTextInput();
    return true;
}

bool dio_video_start_offscreen(dio_error *err)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    return dio_video_start(err);
}

bool dio_video_has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0 &&
           SDL_strcmp(driver, "evdev") != 0;
}

void dio_video_stop(void)
{
    SDL_Quit();
}

static SDL_Point opening_size(const dio_window_desc *desc)
{
    SDL_Rect desktop;
    if (!dio_video_has_display() || SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return (SDL_Point){desc->view_width, desc->view_height};
    }
    if (desc->width > 0 && desc->height > 0) {
        return (SDL_Point){SDL_min(desc->width, desktop.w), SDL_min(desc->height, desktop.h)};
    }
    double room = fmin((double)desktop.w / desc->view_width, (double)desktop.h / desc->view_height);
    double scale = room * DESKTOP_SHARE >= 1 ? floor(room * DESKTOP_SHARE) : fmin(room, 1);
    return (SDL_Point){(int)ceil(desc->view_width * scale), (int)ceil(desc->view_height * scale)};
}

dio_window *dio_window_open(const dio_window_desc *desc, dio_error *err)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (desc->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Point size = opening_size(desc);

    dio_window *window = dio_alloc(1, sizeof *window);
    window->handle = SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        dio_error_set(err, "cannot get OpenGL 3.3: %s%s", SDL_GetError(),
                      dio_video_has_display() ? "" : "; with no display, it needs EGL and Mesa");
        dio_window_close(window);
        return NULL;
    }
    SDL_GL_SetSwapInterval(desc->vsync);
    return window;
}

void dio_window_close(dio_window *window)
{
    if (!window) {
        return;
    }
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    free(window);
}

dio_window_size dio_window_measure(const dio_window *window)
{
    int points = 0;
    dio_window_size size = {0};
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    size.width = SDL_max(size.width, 1);
    size.height = SDL_max(size.height, 1);
    size.density = (float)size.width / (float)SDL_max(points, 1);
    return size;
}

bool dio_window_is_fullscreen(const dio_window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

void dio_window_set_fullscreen(dio_window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void dio_window_set_title(dio_window *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void dio_window_set_vsync(dio_window *window, bool vsync)
{
    SDL_GL_MakeCurrent(window->handle, window->context);
    SDL_GL_SetSwapInterval(vsync);
}

void dio_window_present(dio_window *window)
{
    SDL_GL_SwapWindow(window->handle);
}

void dio_clipboard_write(const char *text)
{
    SDL_SetClipboardText(text);
}
