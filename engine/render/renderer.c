#include "render/renderer.h"

#include <epoxy/gl.h>

#include "render/lighter.h"
#include "render/painter.h"
#include "render/tiler.h"

struct dio_renderer {
    dio_batcher *batcher;
    dio_tiler *tiler;
    uint32_t tiles_drawn;
    dio_painter painter;
    dio_lighter lighter;
    dio_target offscreen;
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
    renderer->lighter = (dio_lighter){.batcher = batcher, .assets = assets};
    return renderer;
}

void dio_renderer_destroy(dio_renderer *renderer)
{
    if (renderer) {
        dio_target_free(&renderer->offscreen);
        dio_lighter_free(&renderer->lighter);
        dio_tiler_destroy(renderer->tiler);
        dio_batcher_destroy(renderer->batcher);
        dio_painter_free(&renderer->painter);
        free(renderer);
    }
}

dio_projection dio_camera_projection(const dio_camera *camera, dio_projection view)
{
    dio_projection projection = dio_projection_inside(view, dio_rect_of_area(camera->viewport));
    projection.scale *= (float)camera->zoom;
    return projection;
}

static dio_color ground_of(const dio_composition *frame)
{
    dio_color ground = dio_color_premultiply(frame->background, 1);
    ground.alpha = frame->transparent ? ground.alpha : 255;
    return ground;
}

static void aim(dio_renderer *renderer, const dio_composition *frame)
{
    dio_batcher_aim(renderer->batcher, frame->offscreen ? renderer->offscreen.framebuffer : 0,
                    frame->width, frame->height);
}

// Lights what the batcher draws next, starting with the background.
static bool light_sight(dio_renderer *renderer, const dio_composition *frame, int camera,
                        dio_projection projection, dio_error *err)
{
    const dio_sight *sight = &frame->sights[camera];
    if (!dio_lighter_draw(&renderer->lighter, &sight->lighting, &sight->camera, camera, err)) {
        return false;
    }
    aim(renderer, frame);
    dio_area clip = projection.clip;
    float scale = projection.scale;
    dio_quad ground = {
        {((float)clip.x - projection.shift.x) / scale,
         ((float)clip.y - projection.shift.y) / scale},
        {(float)clip.width / scale, 0},
        {0, (float)clip.height / scale},
        dio_quad_source(DIO_WHITE_REGION, 0, false),
        ground_of(frame),
    };
    bool is_black = (ground.color.red | ground.color.green | ground.color.blue) == 0;
    return is_black ||
           dio_batcher_draw(renderer->batcher, &(dio_quad_list){&ground, .quad_count = 1},
                            projection, err);
}

static bool draw_sight(dio_renderer *renderer, const dio_composition *frame, int camera,
                       dio_error *err)
{
    const dio_sight *sight = &frame->sights[camera];
    dio_quad_list list = {sight->quads, sight->quad_count, frame->orders[camera],
                          sight->card_starts, sight->deck.card_count};
    dio_projection projection = dio_camera_projection(&sight->camera, frame->view);
    if (projection.clip.width <= 0 || projection.clip.height <= 0) {
        return true;
    }
    bool drawn =
        (!sight->lighting.in_effect || light_sight(renderer, frame, camera, projection, err)) &&
        dio_tiler_draw(renderer->tiler, &sight->scenery.ground, camera, projection, err) &&
        dio_batcher_draw(renderer->batcher, &list, projection, err) &&
        dio_tiler_draw(renderer->tiler, &sight->scenery.overhead, camera, projection, err);
    dio_batcher_light(renderer->batcher, (dio_vec2){0});
    return drawn;
}

static bool draw_layers(dio_renderer *renderer, const dio_composition *frame, dio_error *err)
{
    dio_area whole = {0, 0, frame->width, frame->height};
    if (frame->view.clip.width != whole.width || frame->view.clip.height != whole.height) {
        dio_batcher_clear(renderer->batcher, whole, (dio_color){.alpha = 255});
    }
    dio_batcher_clear(renderer->batcher, frame->view.clip, ground_of(frame));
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
    if (frame->offscreen &&
        !dio_target_bind(&renderer->offscreen, GL_RGBA8, frame->width, frame->height, err)) {
        return false;
    }
    dio_batcher_begin_frame(renderer->batcher);
    aim(renderer, frame);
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
    const dio_target *target = &renderer->offscreen;
    size_t row_size = (size_t)target->width * 4;
    dio_picture picture = {target->width, target->height,
                           dio_alloc((size_t)target->height, row_size)};
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    for (int row = 0; row < picture.height; row++) {
        // OpenGL counts rows from the bottom.
        glReadPixels(0, picture.height - 1 - row, picture.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.rgba + (size_t)row * row_size);
    }
    return picture;
}
