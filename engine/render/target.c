#include "render/target.h"

#include "render/textures.h"

static void allocate(const dio_target *target, GLenum format, int width, int height)
{
    glActiveTexture(GL_TEXTURE0 + DIO_PAGES_UNIT);
    glBindTexture(GL_TEXTURE_2D_ARRAY, target->texture);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, (GLint)format, width, height, 1, 0, GL_RGBA,
                 format == GL_RGB10_A2 ? GL_UNSIGNED_INT_2_10_10_10_REV : GL_UNSIGNED_BYTE, NULL);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target->texture, 0, 0);
}

bool dio_target_bind(dio_target *target, GLenum format, int width, int height, dio_error *err)
{
    if (!target->framebuffer) {
        glGenFramebuffers(1, &target->framebuffer);
        glGenTextures(1, &target->texture);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    if (width == target->width && height == target->height) {
        return true;
    }
    allocate(target, format, width, height);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return dio_fail(err, "the graphics card cannot draw a view of %d x %d", width, height);
    }
    target->width = width;
    target->height = height;
    return true;
}

void dio_target_free(dio_target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
}
