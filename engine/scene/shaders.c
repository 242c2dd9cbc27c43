#include "scene/shaders.h"

#include <string.h>

static const dio_shader_file *find_file(const dio_shader_library *library, const char *path)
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
    DIO_PUSH(library->files, file); // NOLINT(bugprone-sizeof-expression): an array of pointers
    return file;
}

const dio_shader_file *dio_shader_library_file(dio_shader_library *library, const dio_files *files,
                                               const char *path, dio_error *err)
{
    const dio_shader_file *file = find_file(library, path);
    dio_path found;
    if (file || !dio_files_find(files, path, &found, err)) {
        return file;
    }
    file = find_file(library, found.text);
    return file ? file : add_file(library, files, &found, err);
}

static int32_t find_image(const dio_shader_library *library, const char *path)
{
    for (uint32_t i = 0; i < library->images.count; i++) {
        if (strcmp(library->images.items[i].path.text, path) == 0) {
            return (int32_t)i + 1;
        }
    }
    return 0;
}

static bool add_image(dio_shader_library *library, const dio_files *files, const dio_path *path,
                      dio_error *err)
{
    if (library->images.count == DIO_MOST_SHADER_IMAGES) {
        return dio_fail(err, "%s: a game's shaders have at most %d images", path->text,
                        DIO_MOST_SHADER_IMAGES);
    }
    dio_bytes bytes = {0};
    dio_picture picture;
    bool decoded = dio_files_read(files, path->text, &bytes, err) &&
                   dio_picture_decode(path->text, bytes.data, bytes.size, &picture, err);
    free(bytes.data);
    if (!decoded) {
        return false;
    }
    if (picture.width > DIO_LONGEST_SHADER_IMAGE || picture.height > DIO_LONGEST_SHADER_IMAGE) {
        free(picture.rgba);
        return dio_fail(err, "%s: is %d x %d, expected at most %d pixels a side for a shader",
                        path->text, picture.width, picture.height, DIO_LONGEST_SHADER_IMAGE);
    }
    DIO_PUSH(library->images, (dio_shader_image){*path, picture});
    return true;
}

bool dio_shader_library_image(dio_shader_library *library, const dio_files *files, const char *path,
                              int32_t *number, dio_error *err)
{
    *number = find_image(library, path);
    if (*number > 0) {
        return true;
    }
    dio_path found;
    if (!dio_files_find(files, path, &found, err) ||
        !(find_image(library, found.text) > 0 || add_image(library, files, &found, err))) {
        return false;
    }
    *number = find_image(library, found.text);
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
