// A texture to draw on. It is an array of one layer, so it is sampled just as the atlas is.
#ifndef DIO_RENDER_TARGET_H
#define DIO_RENDER_TARGET_H

#include <epoxy/gl.h>

#include "base/error.h"

// {0} is empty.
typedef struct dio_target {
    GLuint framebuffer, texture;
    int width, height;
} dio_target;

// Makes it the framebuffer that is drawn on, and loses its pixels if the size is new. Every call
// takes the same format: GL_RGBA8 or GL_RGB10_A2.
bool dio_target_bind(dio_target *target, GLenum format, int width, int height, dio_error *err);

void dio_target_free(dio_target *target);

#endif
