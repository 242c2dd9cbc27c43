#include "render/batcher.h"

#include "render/stream.h"
#include "render/textures.h"

// A picture at a half pixel puts every pixel's centre between two texels, where rounding noise
// would choose. This nudge makes them all fall the same way.
static const float TIE_BREAK_PIXELS = 1.0F / 64;

// The viewport reaches this far beyond the target, so quads at its edge are cut by the scissor and
// not clipped into new triangles, which is slow on a software renderer.
enum { GUARD_BAND_PIXELS = 256 };

struct dio_batcher {
    const dio_atlas *atlas;
    const dio_compiled *compiled;
    const dio_bundle *assets;
    dio_textures textures;
    dio_stream stream;
    dio_program programs[2]; // Plain, then lit, which is linked when it is first needed.
    GLuint layout, shaded_layout, no_attributes;
    GLuint samplers[2]; // Nearest, then smooth.
    const dio_program *in_use;
    dio_projection projection;
    dio_vec2 to_light_map;
    GLint largest_viewport[2];
    int target_height;
    dio_area viewport;
    uint32_t draw_calls;
    dio_batches batches;
    dio_call_log *log;
};

static GLuint create_sampler(GLint filter)
{
    GLuint sampler = 0;
    glGenSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, filter);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return sampler;
}

static bool link_program(dio_program *out, const dio_bundle *assets, bool is_lit, dio_error *err)
{
    const dio_program_desc desc = {"shaders/quad.vert", "shaders/quad.frag", .is_lit = is_lit};
    return dio_program_link(out, assets, &desc, err);
}

dio_batcher *dio_batcher_create(const dio_atlas *atlas, const dio_compiled *compiled,
                                const dio_bundle *assets, dio_error *err)
{
    dio_program program;
    if (!link_program(&program, assets, false, err)) {
        return NULL;
    }
    dio_batcher *batcher = dio_alloc(1, sizeof *batcher);
    batcher->atlas = atlas;
    batcher->compiled = compiled;
    batcher->assets = assets;
    batcher->programs[0] = program;
    batcher->samplers[0] = create_sampler(GL_NEAREST);
    batcher->samplers[1] = create_sampler(GL_LINEAR);

    batcher->layout = dio_layout_of_instances(4);
    batcher->shaded_layout = dio_layout_of_instances(6);
    batcher->no_attributes = dio_layout_of_instances(0);
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, batcher->largest_viewport);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return batcher;
}

void dio_batcher_destroy(dio_batcher *batcher)
{
    if (batcher) {
        dio_textures_free(&batcher->textures);
        dio_stream_free(&batcher->stream);
        glDeleteSamplers(2, batcher->samplers);
        glDeleteVertexArrays(1, &batcher->layout);
        glDeleteVertexArrays(1, &batcher->shaded_layout);
        glDeleteVertexArrays(1, &batcher->no_attributes);
        glDeleteProgram(batcher->programs[0].name);
        glDeleteProgram(batcher->programs[1].name);
        dio_batches_free(&batcher->batches);
        free(batcher);
    }
}

void dio_batcher_aim(dio_batcher *batcher, GLuint framebuffer, int width, int height)
{
    bool has_room = width + 2 * GUARD_BAND_PIXELS <= batcher->largest_viewport[0] &&
                    height + 2 * GUARD_BAND_PIXELS <= batcher->largest_viewport[1];
    int band = has_room ? GUARD_BAND_PIXELS : 0;
    batcher->viewport = (dio_area){-band, -band, width + 2 * band, height + 2 * band};
    batcher->target_height = height;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(-band, -band, batcher->viewport.width, batcher->viewport.height);
}

void dio_batcher_light(dio_batcher *batcher, dio_vec2 to_map)
{
    batcher->to_light_map = to_map;
}

bool dio_batcher_is_lighting(const dio_batcher *batcher)
{
    return batcher->to_light_map.x > 0;
}

void dio_batcher_begin_frame(dio_batcher *batcher)
{
    batcher->draw_calls = 0;
    dio_stream_begin_frame(&batcher->stream);
}

uint32_t dio_batcher_end_frame(dio_batcher *batcher)
{
    dio_stream_end_frame(&batcher->stream);
    return batcher->draw_calls;
}

void dio_batcher_keep_log(dio_batcher *batcher, dio_call_log *log)
{
    batcher->log = log;
}

void dio_batcher_count_call(dio_batcher *batcher)
{
    batcher->draw_calls++;
    if (batcher->log) {
        DIO_PUSH(batcher->log->calls, batcher->log->next);
    }
}

static void clip_to(const dio_batcher *batcher, dio_area area)
{
    glScissor(area.x, batcher->target_height - area.y - area.height, area.width, area.height);
}

void dio_batcher_clear(dio_batcher *batcher, dio_area area, dio_color color)
{
    clip_to(batcher, area);
    glClearColor((float)color.red / 255, (float)color.green / 255, (float)color.blue / 255,
                 (float)color.alpha / 255);
    glClear(GL_COLOR_BUFFER_BIT);
}

static void point_at_quads(size_t start)
{
    GLsizei stride = sizeof(dio_quad);
    dio_point_at_floats(0, 4, sizeof(dio_quad), start + offsetof(dio_quad, corner));
    dio_point_at_floats(1, 2, sizeof(dio_quad), start + offsetof(dio_quad, down));
    glVertexAttribIPointer(2, 1, GL_UNSIGNED_INT, stride,
                           dio_buffer_offset(start + offsetof(dio_quad, source)));
    glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          dio_buffer_offset(start + offsetof(dio_quad, color)));
}

static void point_at_framings(size_t start)
{
    dio_point_at_floats(4, 4, sizeof(dio_framing), start + offsetof(dio_framing, content));
    dio_point_at_floats(5, 3, sizeof(dio_framing), start + offsetof(dio_framing, size));
}

bool dio_batcher_use(dio_batcher *batcher, const dio_program *program, GLuint layout,
                     dio_projection projection, dio_error *err)
{
    batcher->in_use = program;
    batcher->projection = projection;
    if (batcher->log) {
        batcher->log->next.list++;
        batcher->log->next.clip = projection.clip;
    }
    glUseProgram(program->name);
    glUniform2f(program->to_light_map, batcher->to_light_map.x, batcher->to_light_map.y);
    glBindVertexArray(layout);
    clip_to(batcher, projection.clip);
    return dio_textures_update(&batcher->textures, batcher->atlas, err);
}

static void begin_call(dio_batcher *batcher, const dio_texture *texture, bool smooth)
{
    dio_batcher_count_call(batcher);
    dio_projection projection = batcher->projection;
    glActiveTexture(GL_TEXTURE0 + DIO_PAGES_UNIT);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture->name);
    glBindSampler(DIO_PAGES_UNIT, batcher->samplers[smooth]);
    glUniform2f(batcher->in_use->texel_size, 1 / (float)texture->width, 1 / (float)texture->height);

    glUniform1f(batcher->in_use->nudge, smooth ? 0 : TIE_BREAK_PIXELS / projection.scale);

    dio_area viewport = batcher->viewport;
    dio_vec2 pixel = {2 / (float)viewport.width, -2 / (float)viewport.height};
    glUniform4f(batcher->in_use->to_clip, projection.scale * pixel.x, projection.scale * pixel.y,
                (projection.shift.x - (float)viewport.x) * pixel.x - 1,
                (projection.shift.y - (float)viewport.y) * pixel.y + 1);
}

void dio_batcher_begin_call(dio_batcher *batcher, uint32_t material)
{
    if (batcher->log) {
        batcher->log->next.material = material;
    }
    begin_call(batcher, &batcher->textures.items[dio_material_texture(material)],
               dio_material_is_smooth(material));
}

void *dio_batcher_map(dio_batcher *batcher, size_t size, size_t *offset, dio_error *err)
{
    void *memory = dio_stream_map(&batcher->stream, size, offset);
    if (!memory) {
        dio_error_set(err, "the graphics card has no room for %zu bytes of sprites", size);
    }
    return memory;
}

static bool use_shader(dio_batcher *batcher, const dio_shader *shader, GLuint layout,
                       dio_projection projection, dio_error *err)
{
    const dio_shader_program *linked = dio_compiled_find(batcher->compiled, shader);
    if (!dio_batcher_use(batcher, &linked->program, layout, projection, err)) {
        return false;
    }
    dio_compiled_apply(batcher->compiled, shader);
    return true;
}

static bool use_for_quads(dio_batcher *batcher, const dio_shader *shader, dio_projection projection,
                          dio_error *err)
{
    if (shader) {
        return use_shader(batcher, shader, batcher->shaded_layout, projection, err);
    }
    bool is_lit = dio_batcher_is_lighting(batcher);
    dio_program *program = &batcher->programs[is_lit];
    return (program->name || link_program(program, batcher->assets, is_lit, err)) &&
           dio_batcher_use(batcher, program, batcher->layout, projection, err);
}

bool dio_batcher_draw(dio_batcher *batcher, const dio_quad_list *list, dio_projection projection,
                      dio_error *err)
{
    uint32_t count = list->quad_count;
    if (count == 0) {
        return true;
    }
    size_t start = 0;
    size_t quads_size = count * sizeof(dio_quad);
    size_t framings_size = list->shaded_count > 0 ? count * sizeof(dio_framing) : 0;
    dio_quad *out = dio_batcher_map(batcher, quads_size + framings_size, &start, err);
    if (!out) {
        return false;
    }
    dio_batches_write(&batcher->batches, list, out, (dio_framing *)&out[count]);
    glUnmapBuffer(GL_ARRAY_BUFFER);

    for (uint32_t i = 0; i < batcher->batches.runs.count; i++) {
        const dio_batch *run = &batcher->batches.runs.items[i];
        uint32_t end = i + 1 < batcher->batches.runs.count ? run[1].first_quad : count;
        if ((i == 0 || run->shader != run[-1].shader) &&
            !use_for_quads(batcher, run->shader, projection, err)) {
            return false;
        }
        dio_batcher_begin_call(batcher, run->material);
        point_at_quads(start + run->first_quad * sizeof(dio_quad));
        if (run->shader) {
            point_at_framings(start + quads_size + run->first_quad * sizeof(dio_framing));
        }
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)(end - run->first_quad));
    }
    if (batcher->log) {
        dio_call_log_describe(batcher->log, &batcher->batches, list, projection);
    }
    return true;
}

bool dio_batcher_redraw(dio_batcher *batcher, const dio_target *from, dio_area area, dio_vec2 size,
                        const dio_shader *shader, dio_error *err)
{
    dio_projection pixels = {.scale = 1, .clip = area};
    if (!use_shader(batcher, shader, batcher->no_attributes, pixels, err)) {
        return false;
    }
    const dio_shader_program *linked = dio_compiled_find(batcher->compiled, shader);
    glUniform4f(linked->view_area, (float)area.x, (float)area.y, (float)area.width,
                (float)area.height);
    glUniform2f(linked->view_size, size.x, size.y);
    begin_call(batcher, &(dio_texture){from->texture, .width = from->width, .height = from->height},
               true);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glUniform4f(linked->view_area, 0, 0, 0, 0);
    return true;
}
