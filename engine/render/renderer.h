// Draws whole frames, to the window or to a picture. Needs a current OpenGL 3.3 context.
#ifndef DIO_RENDER_RENDERER_H
#define DIO_RENDER_RENDERER_H

#include "render/calls.h"
#include "scene/sight.h"

typedef struct dio_renderer dio_renderer;

// One frame, from the bottom up. All is borrowed for the call.
typedef struct dio_composition {
    int width, height; // Of the target, in its pixels.
    bool offscreen;    // Draw to a target of the renderer's own, which can be read back.
    dio_projection view;
    dio_color background;
    bool transparent; // The background keeps its alpha. What is read back is premultiplied.
    int sight_count;
    const dio_sight *sights;
    const uint32_t *orders[DIO_MOST_CAMERAS]; // Of each sight's cards.
    dio_shading shading;
    const dio_canvas *hud;     // In the view's pixels.
    const dio_canvas *overlay; // Over the whole target.
    float overlay_scale;
    dio_call_log *log; // Gets the draw calls of all but the overlay. May be NULL.
    // Is called once those have been made, and may still write the overlay. May be NULL.
    void (*before_overlay)(void *context);
    void *context;
} dio_composition;

// Borrows the atlas and the typesetter until it is destroyed. NULL on failure.
dio_renderer *dio_renderer_create(const dio_atlas *atlas, dio_typesetter *typesetter,
                                  const dio_bundle *assets, dio_error *err);
void dio_renderer_destroy(dio_renderer *renderer); // Accepts NULL.

// Compiles a game's shaders, before any frame that uses them. Every call takes the same library.
bool dio_renderer_prepare(dio_renderer *renderer, const dio_shader_library *shaders,
                          bool smooth_images, dio_error *err);

// For what has been reloaded: a shader, which keeps its old program on failure; one of the shaders'
// images; and the sheets of a map.
bool dio_renderer_recompile(dio_renderer *renderer, const dio_shader_file *file, dio_error *err);
void dio_renderer_recopy(dio_renderer *renderer, int32_t image, const dio_picture *picture);
void dio_renderer_forget_tiles(dio_renderer *renderer);

bool dio_renderer_draw(dio_renderer *renderer, const dio_composition *frame, uint32_t *draw_calls,
                       dio_error *err);

// How many tiles and props the last frame drew, besides those that were cards.
uint32_t dio_renderer_tiles_drawn(const dio_renderer *renderer);

// Waits until the card has drawn all that it was given.
void dio_renderer_finish(dio_renderer *renderer);

// The last offscreen frame. The caller frees its pixels.
dio_picture dio_renderer_read_back(dio_renderer *renderer);

// Where a camera's part of the world lands, counting from the camera's top left.
dio_projection dio_camera_projection(const dio_camera *camera, dio_projection view);

#endif
