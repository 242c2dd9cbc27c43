#include "atlas/json_sheet.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "atlas/json_parts.h"
#include "base/utf8.h"
#include "files/path.h"

// Fields

json_t *dio_json_field(const json_t *object, const char *key)
{
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

bool dio_json_fail(const json_t *object, const char *key, const char *expected, dio_error *err)
{
    const json_t *value = json_object_get(object, key);
    if (json_is_number(value)) {
        return dio_fail(err, "\"%s\" is %.10g, expected %s", key, json_number_value(value),
                        expected);
    }
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    const char *long_one = json_is_string(value) ? "a long string" : "something else";
    const char *shown = text && strlen(text) > 60 ? long_one : text;
    dio_error_set(err, "\"%s\" is %s, expected %s", key, shown ? shown : "missing", expected);
    free(text);
    return false;
}

bool dio_json_whole(const json_t *object, const char *key, int least, int most, int *out,
                    dio_error *err)
{
    const json_t *value = json_object_get(object, key);
    double number = json_number_value(value);
    if (!json_is_number(value) || number < least || number > most || number != floor(number)) {
        char expected[64];
        snprintf(expected, sizeof expected, "a whole number from %d to %d", least, most);
        return dio_json_fail(object, key, expected, err);
    }
    *out = (int)number;
    return true;
}

// The picture

// A path that is too long comes out too long still, and is refused when it is looked up.
typedef struct candidate {
    char path[2 * DIO_PATH_SIZE];
} candidate;

// The JSON's folder, then the first `length` bytes of `name`, then `extension`.
static candidate beside(const char *json_path, const char *name, size_t length,
                        const char *extension)
{
    candidate c;
    snprintf(c.path, sizeof c.path, "%.*s%.*s%s", (int)(dio_path_name(json_path) - json_path),
             json_path, (int)length, name, extension);
    return c;
}

// For hero.aseprite.json, tries hero.aseprite.png and then hero.png.
static bool has_namesake(const dio_files *files, const char *json_path, dio_path *out)
{
    static const char *const extensions[] = {".png", ".jpg", ".jpeg"};
    const char *name = dio_path_name(json_path);
    for (size_t length = strlen(name); length-- > 0;) {
        for (size_t i = 0; name[length] == '.' && i < DIO_COUNT(extensions); i++) {
            if (dio_files_has(files, beside(json_path, name, length, extensions[i]).path, out)) {
                return true;
            }
        }
    }
    return false;
}

// `image` is often a path on the artist's machine, of which only the last name still holds.
static bool find_named(const dio_files *files, const char *json_path, const char *image,
                       dio_path *out, dio_error *err)
{
    const char *name = dio_path_name(image);
    candidate nearby = beside(json_path, name, strlen(name), "");
    candidate named =
        dio_path_is_absolute(image) ? nearby : beside(json_path, image, strlen(image), "");
    return dio_files_has(files, named.path, out) || dio_files_has(files, nearby.path, out) ||
           has_namesake(files, json_path, out) || dio_files_find(files, named.path, out, err) ||
           dio_fail(err, "cannot find its picture: %s", err->message);
}

static bool find_picture(const dio_files *files, const char *json_path, const json_t *root,
                         dio_path *out, dio_error *err)
{
    const char *image = json_string_value(dio_json_field(dio_json_field(root, "meta"), "image"));
    if (image && *image) {
        return find_named(files, json_path, image, out, err);
    }
    const char *name = dio_path_name(json_path);
    return has_namesake(files, json_path, out) ||
           dio_fail(err, "names no picture in \"meta.image\", so expected \"%.*s.png\" beside it",
                    (int)(strlen(name) - strlen(".json")), name);
}

bool dio_json_sheet_check_frames(const dio_sheet_draft *draft, const dio_picture *picture,
                                 const char *picture_path, dio_error *err)
{
    for (uint32_t i = 0; i < draft->frames.count; i++) {
        const dio_frame *frame = &draft->frames.items[i];
        dio_area area = frame->stored;
        if (area.x >= 0 && area.y >= 0 && area.x + area.width <= picture->width &&
            area.y + area.height <= picture->height) {
            continue;
        }
        char number[16];
        snprintf(number, sizeof number, "%u", i);
        return dio_fail(err,
                        "%s: frame \"%.200s\" is outside its picture: it takes %dx%d pixels at "
                        "%d, %d, expected to fit in the %dx%d of %s",
                        draft->path, frame->name ? frame->name : number, area.width, area.height,
                        area.x, area.y, picture->width, picture->height, picture_path);
    }
    return true;
}

// The file

bool dio_json_sheet_has_extension(const char *path)
{
    const char *extension = strrchr(path, '.');
    return extension && dio_path_compare_letters(extension, ".json") == 0;
}

static json_t *parse(const char *path, dio_bytes text, dio_error *err)
{
    if (text.size > DIO_SHEET_LARGEST_JSON) {
        dio_error_set(err, "%s: has %zu bytes, expected a sheet's JSON of at most %d MiB", path,
                      text.size, DIO_SHEET_LARGEST_JSON >> 20);
        return NULL;
    }
    size_t bom = dio_utf8_bom_length(text.data, text.size);
    json_error_t fault;
    // Duplicate keys are allowed, since some versions of TexturePacker write them.
    json_t *root = json_loadb(text.data + bom, text.size - bom, 0, &fault);
    if (!root) {
        dio_error_set(err, "%s:%d: invalid JSON: %s", path, fault.line, fault.text);
    }
    return root;
}

bool dio_json_sheet_read(dio_sheet_draft *draft, const dio_files *files, dio_path *picture_path,
                         dio_error *err)
{
    dio_bytes text;
    if (!dio_files_read(files, draft->path, &text, err)) {
        return false;
    }
    json_t *root = parse(draft->path, text, err);
    free(text.data);
    if (!root) {
        return false;
    }
    bool read = dio_json_read_frames(draft, root, err) &&
                dio_json_read_animations(draft, root, err) &&
                find_picture(files, draft->path, root, picture_path, err);
    json_decref(root);
    return read || dio_fail(err, "%s: %s", draft->path, err->message);
}
