#include "scene/shaders.h"

#include <string.h>

enum { SPARE_VALUES = 256 };

dio_shader_file *dio_shader_library_find_file(const dio_shader_library *library, const char *path)
{
    for (uint32_t i = 0; i < library->files.count; i++) {
        if (strcmp(library->files.items[i]->path.text, path) == 0) {
            return library->files.items[i];
        }
    }
    return NULL;
}

static bool read_file(dio_shader_file *file, const dio_files *files, dio_error *err)
{
    const char *path = file->path.text;
    dio_bytes source;
    if (!dio_files_read(files, path, &source, err)) {
        return false;
    }
    file->source = source.data;
    if (source.size > DIO_LARGEST_SHADER) {
        return dio_fail(err, "%s: has %zu bytes, expected at most %d in a shader", path,
                        source.size, DIO_LARGEST_SHADER);
    }
    return dio_glsl_read(path, &source, &file->uniforms, err);
}

bool dio_shader_file_reread(const dio_shader_file *file, const dio_files *files,
                            dio_shader_file *next, dio_error *err)
{
    *next = (dio_shader_file){
        .path = file->path, .number = file->number, .value_room = file->value_room};
    if (!read_file(next, files, err)) {
        return false;
    }
    int taken = file->uniforms.value_count;
    for (int i = 0; i < next->uniforms.count; i++) {
        dio_uniform *uniform = &next->uniforms.items[i];
        const dio_uniform *old = dio_uniforms_find(&file->uniforms, uniform->name);
        bool is_same = old && old->type == uniform->type && old->elements >= uniform->elements;
        uniform->first_value = is_same ? old->first_value : taken;
        taken += is_same ? 0 : uniform->elements * dio_uniform_width(uniform->type);
    }
    next->uniforms.value_count = taken;
    return taken <= file->value_room ||
           dio_fail(err,
                    "%s: its uniforms have gained over %d numbers; save game.lua to start again",
                    file->path.text, SPARE_VALUES);
}

static void free_file(dio_shader_file *file)
{
    free(file->source);
    free(file);
}

static const dio_shader_file *add_file(dio_shader_library *library, const dio_files *files,
                                       const dio_path *path, dio_error *err)
{
    if (library->files.count == DIO_MOST_SHADER_FILES) {
        dio_error_set(err, "%s: a game has at most %d shaders", path->text, DIO_MOST_SHADER_FILES);
        return NULL;
    }
    dio_shader_file *file = dio_alloc(1, sizeof *file);
    file->path = *path;
    file->number = library->files.count;
    if (!read_file(file, files, err)) {
        free_file(file);
        return NULL;
    }
    file->value_room = file->uniforms.value_count + (library->reloads ? SPARE_VALUES : 0);
    DIO_PUSH(library->files, file); // NOLINT(bugprone-sizeof-expression): an array of pointers
    return file;
}

const dio_shader_file *dio_shader_library_file(dio_shader_library *library, const dio_files *files,
                                               const char *path, dio_error *err)
{
    const dio_shader_file *file = dio_shader_library_find_file(library, path);
    dio_path found;
    if (file || !dio_files_find(files, path, &found, err)) {
        return file;
    }
    file = dio_shader_library_find_file(library, found.text);
    return file ? file : add_file(library, files, &found, err);
}

int32_t dio_shader_library_find_image(const dio_shader_library *library, const char *path)
{
    for (uint32_t i = 0; i < library->images.count; i++) {
        if (strcmp(library->images.items[i].path.text, path) == 0) {
            return (int32_t)i + 1;
        }
    }
    return 0;
}

bool dio_shader_image_reread(dio_shader_image *image, const dio_files *files, dio_error *err)
{
    const char *path = image->path.text;
    dio_bytes bytes = {0};
    dio_picture picture;
    bool decoded = dio_files_read(files, path, &bytes, err) &&
                   dio_picture_decode(path, bytes.data, bytes.size, &picture, err);
    free(bytes.data);
    if (!decoded) {
        return false;
    }
    if (picture.width > DIO_LONGEST_SHADER_IMAGE || picture.height > DIO_LONGEST_SHADER_IMAGE) {
        free(picture.rgba);
        return dio_fail(err, "%s: is %d x %d, expected at most %d pixels a side for a shader", path,
                        picture.width, picture.height, DIO_LONGEST_SHADER_IMAGE);
    }
    free(image->picture.rgba);
    image->picture = picture;
    return true;
}

static bool add_image(dio_shader_library *library, const dio_files *files, const dio_path *path,
                      dio_error *err)
{
    if (library->images.count == DIO_MOST_SHADER_IMAGES) {
        return dio_fail(err, "%s: a game's shaders have at most %d images", path->text,
                        DIO_MOST_SHADER_IMAGES);
    }
    dio_shader_image image = {.path = *path};
    if (!dio_shader_image_reread(&image, files, err)) {
        return false;
    }
    DIO_PUSH(library->images, image);
    return true;
}

bool dio_shader_library_image(dio_shader_library *library, const dio_files *files, const char *path,
                              int32_t *number, dio_error *err)
{
    *number = dio_shader_library_find_image(library, path);
    if (*number > 0) {
        return true;
    }
    dio_path found;
    if (!dio_files_find(files, path, &found, err) ||
        !(dio_shader_library_find_image(library, found.text) > 0 ||
          add_image(library, files, &found, err))) {
        return false;
    }
    *number = dio_shader_library_find_image(library, found.text);
    return true;
}

void dio_shader_library_free(dio_shader_library *library)
{
    for (uint32_t i = 0; i < library->files.count; i++) {
        free_file(library->files.items[i]);
    }
    for (uint32_t i = 0; i < library->images.count; i++) {
        free(library->images.items[i].picture.rgba);
    }
    free(library->files.items);
    free(library->images.items);
    *library = (dio_shader_library){0};
}

bool dio_shaders_match(const dio_shader *first, const dio_shader *second)
{
    if (first == second || !first || !second || first->file != second->file) {
        return first == second;
    }
    for (int i = 0; i < first->file->uniforms.value_count; i++) {
        if (first->values[i].whole != second->values[i].whole) {
            return false;
        }
    }
    return true;
}
