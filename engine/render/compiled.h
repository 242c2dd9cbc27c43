// The graphics card's copy of a game's own shaders, and of their images.
#ifndef DIO_RENDER_COMPILED_H
#define DIO_RENDER_COMPILED_H

#include "render/program.h"
#include "scene/shaders.h"

typedef struct dio_shader_program {
    dio_program program; // Serves both sprites and views.
    GLint time, view_area, view_size;
    GLint uniforms[DIO_MOST_UNIFORMS];
} dio_shader_program;

// {0} is empty.
typedef struct dio_compiled {
    DIO_ARRAY(dio_shader_program) programs; // By the file's number.
    DIO_ARRAY(GLuint) images;
    float seconds; // What every shader's `time` is.
} dio_compiled;

// Compiles and copies what the library has gained. Every call takes the same library.
bool dio_compiled_update(dio_compiled *compiled, const dio_shader_library *library,
                         const dio_bundle *assets, bool smooth_images, dio_error *err);

// For a file or an image that has been read again. On failure the old program stays.
bool dio_compiled_replace(dio_compiled *compiled, const dio_shader_file *file,
                          const dio_bundle *assets, dio_error *err);
void dio_compiled_replace_image(dio_compiled *compiled, int32_t number, const dio_picture *picture);

// The shader's file must have been compiled.
const dio_shader_program *dio_compiled_find(const dio_compiled *compiled, const dio_shader *shader);

// Gives the shader's values to its program, which must be in use.
void dio_compiled_apply(const dio_compiled *compiled, const dio_shader *shader);

void dio_compiled_free(dio_compiled *compiled);

#endif
