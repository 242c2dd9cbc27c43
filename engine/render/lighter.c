#include "render/lighter.h"

#include <string.h>

#include "render/stream.h"
#include "render/textures.h"

// What a map's highest value stands for, as in pixel.glsl. In ten bits, this holds every ambient
// colour exactly and has twice the steps of the screen.
static const float BRIGHTEST = 1023.0F / 510;

// Light changes slowly from pixel to pixel, and hundreds of lights cover the view many times over.
enum { VIEW_PIXELS_A_TEXEL = 2 };

static bool prepare(dio_lighter *lighter, dio_error *err)
{
    const dio_program_desc desc = {"shaders/glow.vert", "shaders/glow.frag", .is_bare = true};
    if (!dio_program_link(&lighter->program, lighter->assets, &desc, err)) {
        return false;
    }
    glUniform1f(glGetUniformLocation(lighter->program.name, "share_of_brightest"), 1 / BRIGHTEST);
    lighter->layout = dio_layout_of_instances(3);
    return true;
}

static void clear(const dio_target *map, dio_color ambient)
{
    float scale = 1 / (255 * BRIGHTEST);
    glViewport(0, 0, map->width, map->height);
    glScissor(0, 0, map->width, map->height);
    glClearColor((float)ambient.red * scale, (float)ambient.green * scale,
                 (float)ambient.blue * scale, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

static bool draw_glows(dio_lighter *lighter, const dio_lighting *lighting, dio_vec2 to_map,
                       dio_error *err)
{
    if (!lighter->program.name && !prepare(lighter, err)) {
        return false;
    }
    size_t size = lighting->glows.count * sizeof(dio_glow);
    size_t start = 0;
    void *out = dio_batcher_map(lighter->batcher, size, &start, err);
    if (!out) {
        return false;
    }
    memcpy(out, lighting->glows.items, size);
    glUnmapBuffer(GL_ARRAY_BUFFER);

    glUseProgram(lighter->program.name);
    glUniform2f(lighter->program.to_light_map, to_map.x, to_map.y);
    glBindVertexArray(lighter->layout);
    dio_point_at_floats(0, 2, sizeof(dio_glow), start + offsetof(dio_glow, centre));
    dio_point_at_floats(1, 4, sizeof(dio_glow), start + offsetof(dio_glow, ahead));
    dio_point_at_floats(2, 4, sizeof(dio_glow), start + offsetof(dio_glow, red));
    dio_batcher_count_call(lighter->batcher);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)lighting->glows.count);
    return true;
}

bool dio_lighter_draw(dio_lighter *lighter, const dio_lighting *lighting, const dio_camera *camera,
                      int number, dio_error *err)
{
    dio_target *map = &lighter->maps[number];
    dio_area port = camera->viewport;
    int width = (port.width + VIEW_PIXELS_A_TEXEL - 1) / VIEW_PIXELS_A_TEXEL;
    int height = (port.height + VIEW_PIXELS_A_TEXEL - 1) / VIEW_PIXELS_A_TEXEL;
    if (!dio_target_bind(map, GL_RGB10_A2, width, height, err)) {
        return false;
    }
    clear(map, lighting->ambient);
    dio_vec2 to_map = {(float)(camera->zoom / port.width), (float)(camera->zoom / port.height)};
    if (lighting->glows.count > 0 && !draw_glows(lighter, lighting, to_map, err)) {
        return false;
    }
    glActiveTexture(GL_TEXTURE0 + DIO_LIGHT_UNIT);
    glBindTexture(GL_TEXTURE_2D_ARRAY, map->texture);
    dio_batcher_light(lighter->batcher, to_map);
    return true;
}

void dio_lighter_free(dio_lighter *lighter)
{
    for (int i = 0; i < DIO_MOST_CAMERAS; i++) {
        dio_target_free(&lighter->maps[i]);
    }
    glDeleteVertexArrays(1, &lighter->layout);
    glDeleteProgram(lighter->program.name);
}
