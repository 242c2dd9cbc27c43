#include "render/renderer.h"

#include <epoxy/gl.h>

#include "render/painter.h"
#include "render/tiler.h"

struct dio_renderer {
    dio_batcher *batcher;
    dio_tiler *tiler;
    uint32_t tiles_drawn;
    dio_painter painter;
    GLuint framebuffer, pixels;
    int width, height;
};

dio_renderer *dio_renderer_create(const dio_atlas *atlas, dio_typesetter *typesetter,
                                  const dio_bundle *assets, dio_error *err)
{
    dio_batcher *batcher = dio_batcher_create(atlas, assets, err);
    dio_tiler *tiler = batcher ? dio_tiler_create(batcher, assets, err) : NULL;
    if (!tiler) {
        dio_batcher_destroy(batcher);
        return NULL;
    }
    dio_renderer *renderer = dio_alloc(1, sizeof *renderer);
    renderer->batcher = batcher;
    renderer->tiler = tiler;
    renderer->painter = dio_painter_make(batcher, typesetter);
    glGenFramebuffers(1, &renderer->framebuffer);
    glGenRenderbuffers(1, &renderer->pixels);
    return renderer;
}

void dio_renderer_destroy(dio_renderer *renderer)
{
    if (renderer) {
        glDeleteFramebuffers(1, &renderer->framebuffer);
        glDeleteRenderbuffers(1, &renderer->pixels);
        dio_tiler_destroy(renderer->tiler);
        dio_batcher_destroy(renderer->batcher);
        dio_painter_free(&renderer->painter);
        free(renderer);
    }
}

static bool bind_target(dio_renderer *renderer, const dio_composition *frame, dio_error *err)
{
    glBindFramebuffer(GL_FRAMEBUFFER, frame->offscreen ? renderer->framebuffer : 0);
    if (!frame->offscreen ||
        (frame->width == renderer->width && frame->height == renderer->height)) {
        return true;
    }
    glBindRenderbuffer(GL_RENDERBUFFER, renderer->pixels);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, frame->width, frame->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                              renderer->pixels);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return dio_fail(err, "the graphics card cannot draw a view of %d x %d", frame->width,
                        frame->height);
    }
    renderer->width = frame->width;
    renderer->height = frame->height;
    return true;
}

dio_projection dio_camera_projection(const dio_camera *camera, dio_projection view)
{
    dio_projection projection = dio_projection_inside(view, dio_rect_of_area(camera->viewport));
    projection.scale *= (float)camera->zoom;
    return projection;
}

static bool draw_sight(dio_renderer *renderer, const dio_composition *frame, int camera,
                       dio_error *err)
{
    const dio_sight *sight = &frame->sights[camera];
    dio_quad_list list = {sight->quads, sight->quad_count, frame->orders[camera],
                          sight->card_starts, sight->deck.card_count};
    dio_projection projection = dio_camera_projection(&sight->camera, frame->view);
    return dio_tiler_draw(renderer->tiler, &sight->scenery.ground, camera, projection, err) &&
           dio_batcher_draw(renderer->batcher, &list, projection, err) &&
           dio_tiler_draw(renderer->tiler, &sight->scenery.overhead, camera, projection, err);
}

static bool draw_layers(dio_renderer *renderer, const dio_composition *frame, dio_error *err)
{
    dio_area whole = {0, 0, frame->width, frame->height};
    if (frame->view.clip.width != whole.width || frame->view.clip.height != whole.height) {
        dio_batcher_clear(renderer->batcher, whole, (dio_color){.alpha = 255});
    }
    dio_color ground = dio_color_premultiply(frame->background, 1);
    ground.alpha = frame->transparent ? ground.alpha : 255;
    dio_batcher_clear(renderer->batcher, frame->view.clip, ground);
    for (int i = 0; i < frame->sight_count; i++) {
        if (!draw_sight(renderer, frame, i, err)) {
            return false;
        }
    }
    dio_projection overlay = {.scale = frame->overlay_scale, .clip = whole};
    return dio_painter_paint(&renderer->painter, frame->hud, frame->view, err) &&
           dio_painter_paint(&renderer->painter, frame->overlay, overlay, err);
}

bool dio_renderer_draw(dio_renderer *renderer, const dio_composition *frame, uint32_t *draw_calls,
                       dio_error *err)
{
    if (!bind_target(renderer, frame, err)) {
        return false;
    }
    dio_batcher_begin_frame(renderer->batcher, frame->width, frame->height);
    bool drawn = draw_layers(renderer, frame, err);
    *draw_calls = dio_batcher_end_frame(renderer->batcher);
    renderer->tiles_drawn = dio_tiler_end_frame(renderer->tiler);
    dio_glyphs_end_frame(dio_typesetter_glyphs(renderer->painter.typesetter));
    return drawn;
}

uint32_t dio_renderer_tiles_drawn(const dio_renderer *renderer)
{
    return renderer->tiles_drawn;
}

void dio_renderer_finish(dio_renderer *renderer)
{
    (void)renderer;
    glFinish();
}

dio_picture dio_renderer_read_back(dio_renderer *renderer)
{
    size_t row_size = (size_t)renderer->width * 4;
    dio_picture picture = {renderer->width, renderer->height,
                           dio_alloc((size_t)renderer->height, row_size)};
    glBindFramebuffer(GL_FRAMEBUFFER, renderer->framebuffer);
    for (int row = 0; row < picture.height; row++) {
        // OpenGL counts rows from the bottom.
        glReadPixels(0, picture.height - 1 - row, picture.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.rgba + (size_t)row * row_size);
    }
    return picture;
}
