// A game's own shaders: their files, and the values that scripts give their uniforms. Calls no
// OpenGL: a renderer compiles and copies what is new.
#ifndef DIO_SCENE_SHADERS_H
#define DIO_SCENE_SHADERS_H

#include "atlas/picture.h"
#include "scene/glsl.h"

enum {
    DIO_MOST_SHADER_FILES = 256,
    DIO_MOST_SHADER_IMAGES = 64,
    DIO_LONGEST_SHADER_IMAGE = 2048, // The least that OpenGL ES 3.0 promises.
};

typedef struct dio_shader_file {
    dio_path path;
    uint32_t number; // Its place in the library.
    char *source;    // As dio_glsl_read leaves it.
    dio_uniforms uniforms;
    int value_room; // How many values each of its dio_shaders has.
} dio_shader_file;

typedef struct dio_shader_image {
    dio_path path;
    dio_picture picture;
} dio_shader_image;

// Keeps all that it loads until it is freed. {0} is empty.
typedef struct dio_shader_library {
    DIO_ARRAY(dio_shader_file *) files;
    DIO_ARRAY(dio_shader_image) images;
    bool reloads; // Shaders have room for the uniforms that their files may gain.
} dio_shader_library;

// Each loads a path once. On failure the library is unchanged. Images are numbered from 1.
const dio_shader_file *dio_shader_library_file(dio_shader_library *library, const dio_files *files,
                                               const char *path, dio_error *err);
bool dio_shader_library_image(dio_shader_library *library, const dio_files *files, const char *path,
                              int32_t *number, dio_error *err);

// By a path as the folder spells it. NULL and 0 if it has not been loaded.
dio_shader_file *dio_shader_library_find_file(const dio_shader_library *library, const char *path);
int32_t dio_shader_library_find_image(const dio_shader_library *library, const char *path);

// Reads what may take the file's place: a uniform whose name and type are the same keeps its
// values. The caller owns `next->source`, even after a failure.
bool dio_shader_file_reread(const dio_shader_file *file, const dio_files *files,
                            dio_shader_file *next, dio_error *err);

// On failure the image is unchanged.
bool dio_shader_image_reread(dio_shader_image *image, const dio_files *files, dio_error *err);

void dio_shader_library_free(dio_shader_library *library);

typedef union dio_shader_value {
    float real;
    int32_t whole; // An int, a bool, or the number of an image, where 0 is none.
} dio_shader_value;

// Scripts own these, and keep each alive while a sprite or the stage points to it.
typedef struct dio_shader {
    const dio_shader_file *file;
    uint32_t edits; // Counts what the simulation has assigned to it, for a server to see.
    dio_shader_value values[];
} dio_shader;

// Whether they draw alike. Either may be NULL.
bool dio_shaders_match(const dio_shader *first, const dio_shader *second);

#endif
