// Shader programs, in the GLSL that OpenGL 3.3 and OpenGL ES 3.0 share.
#ifndef DIO_RENDER_SHADER_H
#define DIO_RENDER_SHADER_H

#include <epoxy/gl.h>

#include "files/files.h"

// The sources have no #version line. Returns 0 on failure.
GLuint dio_shader_link(const struct dio_bundle_file *vertex, const struct dio_bundle_file *fragment,
                       dio_error *err);

#endif
