#include "render/shader.h"

static bool attach(GLuint program, GLenum stage, const struct dio_bundle_file *source,
                   dio_error *err)
{
    const char *parts[] = {"#version 330 core\n#line 1\n", (const char *)source->data};
    const GLint lengths[] = {-1, (GLint)source->size};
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

GLuint dio_shader_link(const struct dio_bundle_file *vertex, const struct dio_bundle_file *fragment,
                       dio_error *err)
{
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, vertex, err) ||
        !attach(program, GL_FRAGMENT_SHADER, fragment, err) ||
        !link_stages(program, fragment->path, err)) {
        glDeleteProgram(program);
        return 0;
    }
    return program;
}
