// Shader programs, in the GLSL that OpenGL 3.3 and OpenGL ES 3.0 share.
#ifndef DIO_RENDER_SHADER_H
#define DIO_RENDER_SHADER_H

#include <epoxy/gl.h>

#include "files/files.h"

// With the uniforms that every program has.
typedef struct dio_program {
    GLuint name;
    GLint to_clip, nudge, texel_size;
} dio_program;

// The sources have no #version line, and follow shaders/corner.glsl and shaders/pixel.glsl. Its
// samplers are given their units. On failure `*out` is untouched.
bool dio_program_link(dio_program *out, const dio_bundle *assets, const char *vertex,
                      const char *fragment, dio_error *err);

#endif
