#include "render/program.h"

#include <string.h>

#include "render/driver_log.h"
#include "render/textures.h"

enum { LONGEST_LOG = 4096 };

typedef DIO_ARRAY(char) source_text;

static void append(source_text *source, const void *text, size_t length)
{
    DIO_RESERVE(*source, source->count + length);
    memcpy(source->items + source->count, text, length);
    source->count += (uint32_t)length;
}

static void append_asset(source_text *source, const dio_bundle *assets, const char *path)
{
    const struct dio_bundle_file *file = dio_bundle_find(assets, path);
    append(source, file->data, file->size);
}

static int count_lines(const source_text *source)
{
    int lines = 0;
    for (uint32_t i = 0; i < source->count; i++) {
        lines += source->items[i] == '\n';
    }
    return lines;
}

static bool compile(GLuint program, GLenum stage, const source_text *source, char log[LONGEST_LOG])
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &(const char *){source->items}, &(GLint){(GLint)source->count});
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, LONGEST_LOG, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

// Drivers disagree about #line and about numbering several strings. So they get one string, and
// the lines that come before the last file are counted here.
static bool attach(GLuint program, GLenum stage, const dio_bundle *assets,
                   const dio_program_desc *desc, dio_error *err)
{
    bool is_vertex = stage == GL_VERTEX_SHADER;
    const char *path = is_vertex ? desc->vertex : desc->fragment;
    const char *head =
        desc->is_lit ? "#version 330 core\n#define DIO_LIT\n" : "#version 330 core\n";
    source_text source = {0};
    append(&source, head, strlen(head));
    if (!is_vertex || !desc->is_bare) {
        append_asset(&source, assets, is_vertex ? "shaders/corner.glsl" : "shaders/pixel.glsl");
    }
    int lines_before = count_lines(&source);
    append_asset(&source, assets, path);
    if (!is_vertex && desc->game_source) {
        path = desc->game_path;
        lines_before = count_lines(&source);
        append(&source, desc->game_source, strlen(desc->game_source));
        if (source.items[source.count - 1] != '\n') {
            append(&source, "\n", 1); // So that its last line is counted.
        }
    }
    char log[LONGEST_LOG] = "";
    bool compiled = compile(program, stage, &source, log);
    if (!compiled) {
        dio_driver_log_explain(log, path, lines_before, count_lines(&source) - lines_before, err);
    }
    free(source.items);
    return compiled;
}

static bool link_stages(GLuint program, const char *path, dio_error *err)
{
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LONGEST_LOG] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        dio_driver_log_explain(log, path, 0, 0, err);
    }
    return linked;
}

bool dio_program_link(dio_program *out, const dio_bundle *assets, const dio_program_desc *desc,
                      dio_error *err)
{
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, assets, desc, err) ||
        !attach(program, GL_FRAGMENT_SHADER, assets, desc, err) ||
        !link_stages(program, desc->game_source ? desc->game_path : desc->fragment, err)) {
        glDeleteProgram(program);
        return false;
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "dio_pages"), DIO_PAGES_UNIT);
    glUniform1i(glGetUniformLocation(program, "dio_regions"), DIO_REGIONS_UNIT);
    glUniform1i(glGetUniformLocation(program, "dio_cells"), DIO_CELLS_UNIT);
    glUniform1i(glGetUniformLocation(program, "dio_palette"), DIO_PALETTE_UNIT);
    glUniform1i(glGetUniformLocation(program, "dio_light_map"), DIO_LIGHT_UNIT);
    *out = (dio_program){program, glGetUniformLocation(program, "dio_to_clip"),
                         glGetUniformLocation(program, "dio_nudge"),
                         glGetUniformLocation(program, "dio_texel_size"),
                         glGetUniformLocation(program, "dio_to_light_map")};
    return true;
}
