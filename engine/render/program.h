// Shader programs, in the GLSL that OpenGL 3.3 and OpenGL ES 3.0 share.
#ifndef DIO_RENDER_PROGRAM_H
#define DIO_RENDER_PROGRAM_H

#include <epoxy/gl.h>

#include "files/files.h"

// With the uniforms that every program has.
typedef struct dio_program {
    GLuint name;
    GLint to_clip, nudge, texel_size, to_light_map;
} dio_program;

typedef struct dio_program_desc {
    // Among the assets. They have no #version line, and follow shaders/corner.glsl and
    // shaders/pixel.glsl.
    const char *vertex, *fragment;
    bool is_bare; // The vertex shader does without corner.glsl.
    bool is_lit;
    const char *game_path, *game_source; // A game's own code, to follow the fragment shader.
} dio_program_desc;

// Leaves it in use, with its samplers given their units. On failure `*out` is untouched.
bool dio_program_link(dio_program *out, const dio_bundle *assets, const dio_program_desc *desc,
                      dio_error *err);

#endif
