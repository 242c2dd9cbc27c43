#include "render/renderer.h"

#include <epoxy/gl.h>
#include <math.h>

#include "render/lighter.h"
#include "render/painter.h"
#include "render/tiler.h"

struct dio_renderer {
    const dio_bundle *assets;
    dio_batcher *batcher;
    dio_tiler *tiler;
    uint32_t tiles_drawn;
    dio_painter painter;
    dio_lighter lighter;
    dio_compiled compiled;
    dio_target offscreen, for_camera_shader, for_view_shader;
};

dio_renderer *dio_renderer_create(const dio_atlas *atlas, dio_typesetter *typesetter,
                                  const dio_bundle *assets, dio_error *err)
{
    dio_renderer *renderer = dio_alloc(1, sizeof *renderer);
    dio_batcher *batcher = dio_batcher_create(atlas, &renderer->compiled, assets, err);
    dio_tiler *tiler = batcher ? dio_tiler_create(batcher, assets, err) : NULL;
    if (!tiler) {
        dio_batcher_destroy(batcher);
        free(renderer);
        return NULL;
    }
    renderer->assets = assets;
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
        dio_target_free(&renderer->for_camera_shader);
        dio_target_free(&renderer->for_view_shader);
        dio_compiled_free(&renderer->compiled);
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

// Where a part of a frame goes.
typedef struct pass {
    dio_renderer *renderer;
    const dio_composition *frame;
    GLuint framebuffer; // Of the frame's size.
} pass;

static void aim(pass on)
{
    dio_batcher_aim(on.renderer->batcher, on.framebuffer, on.frame->width, on.frame->height);
}

// Says what the next draw calls are for. Gives true, so that it can stand among them.
static bool serve(pass on, dio_course course)
{
    if (on.frame->log) {
        on.frame->log->next.course = course;
    }
    return true;
}

static void serve_camera(pass on, int camera)
{
    if (on.frame->log) {
        on.frame->log->next.camera = camera;
    }
}

static bool draw_background(pass on, dio_projection by, dio_error *err)
{
    dio_quad ground = {
        {((float)by.clip.x - by.shift.x) / by.scale, ((float)by.clip.y - by.shift.y) / by.scale},
        {(float)by.clip.width / by.scale, 0},
        {0, (float)by.clip.height / by.scale},
        dio_quad_source(DIO_WHITE_REGION, 0, true),
        ground_of(on.frame),
    };
    dio_quad_list list = {&ground, .quad_count = 1};
    bool is_black = (ground.color.red | ground.color.green | ground.color.blue) == 0;
    return is_black || dio_batcher_draw(on.renderer->batcher, &list, by, err);
}

// Lights what the batcher draws next, starting with the background.
static bool light_sight(pass on, int camera, dio_projection projection, dio_error *err)
{
    const dio_sight *sight = &on.frame->sights[camera];
    serve(on, DIO_COURSE_LIGHTS);
    if (!dio_lighter_draw(&on.renderer->lighter, &sight->lighting, &sight->camera, camera, err)) {
        return false;
    }
    aim(on);
    serve(on, DIO_COURSE_BACKGROUND);
    return draw_background(on, projection, err);
}

static bool draw_sight(pass on, int camera, dio_projection projection, dio_error *err)
{
    dio_renderer *renderer = on.renderer;
    const dio_sight *sight = &on.frame->sights[camera];
    dio_quad_list list = {.quad_count = sight->quad_count,
                          .order = on.frame->orders[camera],
                          .card_count = sight->deck.card_count,
                          .imprints = sight->imprints,
                          .shaded = sight->hand.shaded.items,
                          .shaded_count = sight->hand.shaded.count};
    bool drawn = (!sight->lighting.in_effect || light_sight(on, camera, projection, err)) &&
                 serve(on, DIO_COURSE_GROUND) &&
                 dio_tiler_draw(renderer->tiler, &sight->scenery.ground, camera, projection, err) &&
                 serve(on, DIO_COURSE_SPRITES) &&
                 dio_batcher_draw(renderer->batcher, &list, projection, err) &&
                 serve(on, DIO_COURSE_OVERHEAD) &&
                 dio_tiler_draw(renderer->tiler, &sight->scenery.overhead, camera, projection, err);
    dio_batcher_light(renderer->batcher, (dio_vec2){0});
    return drawn;
}

// An area that is drawn aside, so that a shader can redraw it. With no shader it is drawn in place.
typedef struct detour {
    const dio_shader *shader;
    dio_target *target;
    dio_area area;
} detour;

// Points `*on` at where the area is to be drawn.
static bool begin_detour(pass *on, detour by, dio_error *err)
{
    if (!by.shader) {
        return true;
    }
    if (!dio_target_bind(by.target, GL_RGBA8, on->frame->width, on->frame->height, err)) {
        return false;
    }
    on->framebuffer = by.target->framebuffer;
    aim(*on);
    dio_batcher_clear(on->renderer->batcher, by.area, ground_of(on->frame));
    return true;
}

static bool end_detour(pass on, detour by, dio_error *err)
{
    if (!by.shader) {
        return true;
    }
    aim(on);
    serve(on, DIO_COURSE_SHADER);
    float scale = on.frame->view.scale;
    dio_vec2 size = {roundf((float)by.area.width / scale), roundf((float)by.area.height / scale)};
    return dio_batcher_redraw(on.renderer->batcher, by.target, by.area, size, by.shader, err);
}

static bool draw_camera(pass on, int number, dio_error *err)
{
    const dio_camera *camera = &on.frame->sights[number].camera;
    dio_projection projection = dio_camera_projection(camera, on.frame->view);
    if (projection.clip.width <= 0 || projection.clip.height <= 0) {
        return true;
    }
    detour by = {camera->shader, &on.renderer->for_camera_shader, projection.clip};
    pass aside = on;
    return begin_detour(&aside, by, err) && draw_sight(aside, number, projection, err) &&
           end_detour(on, by, err);
}

static bool draw_hud(pass on, dio_error *err)
{
    serve(on, DIO_COURSE_HUD);
    return dio_painter_paint(&on.renderer->painter, on.frame->hud, on.frame->view, err);
}

static bool draw_view(pass on, dio_error *err)
{
    dio_shading shading = on.frame->shading;
    detour by = {shading.shader, &on.renderer->for_view_shader, on.frame->view.clip};
    pass aside = on;
    bool drawn = begin_detour(&aside, by, err);
    for (int i = 0; drawn && i < on.frame->sight_count; i++) {
        serve_camera(on, i);
        drawn = draw_camera(aside, i, err);
    }
    serve_camera(on, -1);
    return drawn && (shading.covers_hud ? draw_hud(aside, err) && end_detour(on, by, err)
                                        : end_detour(on, by, err) && draw_hud(on, err));
}

static bool draw_layers(pass on, dio_error *err)
{
    const dio_composition *frame = on.frame;
    dio_area whole = {0, 0, frame->width, frame->height};
    aim(on);
    if (frame->view.clip.width != whole.width || frame->view.clip.height != whole.height) {
        dio_batcher_clear(on.renderer->batcher, whole, (dio_color){.alpha = 255});
    }
    dio_batcher_clear(on.renderer->batcher, frame->view.clip, ground_of(frame));
    if (frame->log) {
        frame->log->calls.count = frame->log->boxes.count = 0;
    }
    dio_batcher_keep_log(on.renderer->batcher, frame->log);
    bool drawn = draw_view(on, err);
    dio_batcher_keep_log(on.renderer->batcher, NULL);
    if (drawn && frame->before_overlay) {
        frame->before_overlay(frame->context);
    }
    dio_projection overlay = {.scale = frame->overlay_scale, .clip = whole};
    return drawn && dio_painter_paint(&on.renderer->painter, frame->overlay, overlay, err);
}

bool dio_renderer_prepare(dio_renderer *renderer, const dio_shader_library *shaders,
                          bool smooth_images, dio_error *err)
{
    return dio_compiled_update(&renderer->compiled, shaders, renderer->assets, smooth_images, err);
}

bool dio_renderer_recompile(dio_renderer *renderer, const dio_shader_file *file, dio_error *err)
{
    return dio_compiled_replace(&renderer->compiled, file, renderer->assets, err);
}

void dio_renderer_recopy(dio_renderer *renderer, int32_t image, const dio_picture *picture)
{
    dio_compiled_replace_image(&renderer->compiled, image, picture);
}

void dio_renderer_forget_tiles(dio_renderer *renderer)
{
    dio_tiler_forget(renderer->tiler);
}

bool dio_renderer_draw(dio_renderer *renderer, const dio_composition *frame, uint32_t *draw_calls,
                       dio_error *err)
{
    dio_target *offscreen = &renderer->offscreen;
    if (frame->offscreen &&
        !dio_target_bind(offscreen, GL_RGBA8, frame->width, frame->height, err)) {
        return false;
    }
    renderer->compiled.seconds = (float)frame->shading.seconds;
    dio_batcher_begin_frame(renderer->batcher);
    bool drawn =
        draw_layers((pass){renderer, frame, frame->offscreen ? offscreen->framebuffer : 0}, err);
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
