#include "render/shader.h"

#include "render/textures.h"

static bool attach(GLuint program, GLenum stage, const struct dio_bundle_file *prelude,
                   const struct dio_bundle_file *source, dio_error *err)
{
    const char *parts[] = {"#version 330 core\n", (const char *)prelude->data, "#line 1\n",
                           (const char *)source->data};
    const GLint lengths[] = {-1, (GLint)prelude->size, -1, (GLint)source->size};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, DIO_COUNT(parts), parts, lengths);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof err->message, NULL, err->message);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || dio_fail(err, "%s: %s", source->path, err->message);
}

static bool link_stages(GLuint program, const char *name, dio_error *err)
{
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof err->message, NULL, err->message);
    return linked || dio_fail(err, "%s: %s", name, err->message);
}

bool dio_program_link(dio_program *out, const dio_bundle *assets, const char *vertex,
                      const char *fragment, dio_error *err)
{
    const struct dio_bundle_file *corner = dio_bundle_find(assets, "shaders/corner.glsl");
    const struct dio_bundle_file *pixel = dio_bundle_find(assets, "shaders/pixel.glsl");
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, corner, dio_bundle_find(assets, vertex), err) ||
        !attach(program, GL_FRAGMENT_SHADER, pixel, dio_bundle_find(assets, fragment), err) ||
        !link_stages(program, fragment, err)) {
        glDeleteProgram(program);
        return false;
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "pages"), DIO_PAGES_UNIT);
    glUniform1i(glGetUniformLocation(program, "regions"), DIO_REGIONS_UNIT);
    glUniform1i(glGetUniformLocation(program, "cells"), DIO_CELLS_UNIT);
    glUniform1i(glGetUniformLocation(program, "palette"), DIO_PALETTE_UNIT);
    *out = (dio_program){program, glGetUniformLocation(program, "to_clip"),
                         glGetUniformLocation(program, "nudge"),
                         glGetUniformLocation(program, "texel_size")};
    return true;
}
