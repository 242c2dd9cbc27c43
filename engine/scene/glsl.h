// Reads a game's shader for what scripts must know of it, which a run with no graphics card must
// know too. All the rest is left to the driver's compiler.
#ifndef DIO_SCENE_GLSL_H
#define DIO_SCENE_GLSL_H

#include <stdint.h>

#include "files/files.h"

enum {
    DIO_LARGEST_SHADER = 64 << 10,
    DIO_MOST_UNIFORMS = 32,
    DIO_MOST_UNIFORM_ELEMENTS = 128, // OpenGL ES 3.0 promises 224.
    DIO_MOST_SAMPLERS = 4,
    DIO_LONGEST_UNIFORM_NAME = 63,
};

typedef enum dio_uniform_type {
    DIO_UNIFORM_FLOAT,
    DIO_UNIFORM_VEC2,
    DIO_UNIFORM_VEC3,
    DIO_UNIFORM_VEC4,
    DIO_UNIFORM_INT,
    DIO_UNIFORM_BOOL,
    DIO_UNIFORM_SAMPLER,
} dio_uniform_type;

typedef struct dio_uniform {
    char name[DIO_LONGEST_UNIFORM_NAME + 1];
    dio_uniform_type type;
    bool is_array;
    int elements;    // 1, unless it is an array.
    int first_value; // Each element takes as many as its type's width.
} dio_uniform;

typedef struct dio_uniforms {
    dio_uniform items[DIO_MOST_UNIFORMS];
    int count, value_count;
} dio_uniforms;

const char *dio_uniform_type_name(dio_uniform_type type);

static inline int dio_uniform_width(dio_uniform_type type)
{
    return type <= DIO_UNIFORM_VEC4 ? (int)type + 1 : 1;
}

// NULL if there is none of that name.
const dio_uniform *dio_uniforms_find(const dio_uniforms *uniforms, const char *name);

// Rewrites the source as what every driver takes: ASCII, with no comments, and with each line where
// it was. `path` is for the message.
bool dio_glsl_read(const char *path, dio_bytes *source, dio_uniforms *out, dio_error *err);

#endif
