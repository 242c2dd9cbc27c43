#include "render/compiled.h"

#include "render/textures.h"

static bool compile(const dio_shader_file *file, const dio_bundle *assets, dio_shader_program *out,
                    dio_error *err)
{
    const dio_program_desc desc = {"shaders/effect.vert", "shaders/effect.frag", .is_lit = true,
                                   .game_path = file->path.text, .game_source = file->source};
    dio_shader_program linked = {0};
    if (!dio_program_link(&linked.program, assets, &desc, err)) {
        return false;
    }
    GLuint name = linked.program.name;
    linked.time = glGetUniformLocation(name, "time");
    linked.view_area = glGetUniformLocation(name, "dio_view_area");
    linked.view_size = glGetUniformLocation(name, "dio_view_size");
    for (int i = 0; i < file->uniforms.count; i++) {
        linked.uniforms[i] = glGetUniformLocation(name, file->uniforms.items[i].name);
    }
    *out = linked;
    return true;
}

bool dio_compiled_replace(dio_compiled *compiled, const dio_shader_file *file,
                          const dio_bundle *assets, dio_error *err)
{
    dio_shader_program linked;
    if (!compile(file, assets, &linked, err)) {
        return false;
    }
    if (file->number < compiled->programs.count) {
        dio_shader_program old = compiled->programs.items[file->number];
        compiled->programs.items[file->number] = linked;
        linked = old;
    }
    glDeleteProgram(linked.program.name);
    return true;
}

static void fill(GLuint texture, const dio_picture *picture)
{
    glActiveTexture(GL_TEXTURE0 + DIO_FIRST_IMAGE_UNIT);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture->width, picture->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, picture->rgba);
}

void dio_compiled_replace_image(dio_compiled *compiled, int32_t number, const dio_picture *picture)
{
    if ((uint32_t)number <= compiled->images.count) {
        fill(compiled->images.items[number - 1], picture);
    }
}

static GLuint upload(const dio_picture *picture, GLint filter)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    fill(texture, picture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    return texture;
}

bool dio_compiled_update(dio_compiled *compiled, const dio_shader_library *library,
                         const dio_bundle *assets, bool smooth_images, dio_error *err)
{
    for (uint32_t i = compiled->programs.count; i < library->files.count; i++) {
        dio_shader_program linked;
        if (!compile(library->files.items[i], assets, &linked, err)) {
            return false;
        }
        DIO_PUSH(compiled->programs, linked);
    }
    for (uint32_t i = compiled->images.count; i < library->images.count; i++) {
        const dio_shader_image *image = &library->images.items[i];
        DIO_PUSH(compiled->images, upload(&image->picture, smooth_images ? GL_LINEAR : GL_NEAREST));
        if (glGetError() != GL_NO_ERROR) {
            return dio_fail(err, "%s: the graphics card has no room for it", image->path.text);
        }
    }
    return true;
}

const dio_shader_program *dio_compiled_find(const dio_compiled *compiled, const dio_shader *shader)
{
    return &compiled->programs.items[shader->file->number];
}

static void set_numbers(GLint location, const dio_uniform *uniform, const dio_shader_value *values)
{
    switch (uniform->type) {
    case DIO_UNIFORM_FLOAT:
        glUniform1fv(location, uniform->elements, &values->real);
        break;
    case DIO_UNIFORM_VEC2:
        glUniform2fv(location, uniform->elements, &values->real);
        break;
    case DIO_UNIFORM_VEC3:
        glUniform3fv(location, uniform->elements, &values->real);
        break;
    case DIO_UNIFORM_VEC4:
        glUniform4fv(location, uniform->elements, &values->real);
        break;
    default:
        glUniform1iv(location, uniform->elements, &values->whole);
    }
}

void dio_compiled_apply(const dio_compiled *compiled, const dio_shader *shader)
{
    const dio_shader_program *linked = dio_compiled_find(compiled, shader);
    glUniform1f(linked->time, compiled->seconds);
    GLint unit = DIO_FIRST_IMAGE_UNIT;
    for (int i = 0; i < shader->file->uniforms.count; i++) {
        const dio_uniform *uniform = &shader->file->uniforms.items[i];
        const dio_shader_value *values = &shader->values[uniform->first_value];
        if (uniform->type == DIO_UNIFORM_SAMPLER) {
            glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
            glBindTexture(GL_TEXTURE_2D,
                          values->whole ? compiled->images.items[values->whole - 1] : 0);
            glUniform1i(linked->uniforms[i], unit++);
        } else {
            set_numbers(linked->uniforms[i], uniform, values);
        }
    }
}

void dio_compiled_free(dio_compiled *compiled)
{
    for (uint32_t i = 0; i < compiled->programs.count; i++) {
        glDeleteProgram(compiled->programs.items[i].program.name);
    }
    glDeleteTextures((GLsizei)compiled->images.count, compiled->images.items);
    free(compiled->programs.items);
    free(compiled->images.items);
}
