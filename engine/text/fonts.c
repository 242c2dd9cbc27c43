#include "text/fonts.h"

#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "base/suggest.h"

static dio_font *find_named(const dio_fonts *fonts, const char *name)
{
    uint32_t number = 0;
    bool found = dio_lookup_find(fonts->by_name, name, strlen(name), &number);
    return found ? fonts->named.items[number] : NULL;
}

static dio_font *add_font(dio_fonts *fonts, const char *name, const dio_font *fallback)
{
    dio_font *font = dio_alloc(1, sizeof *font);
    *font = (dio_font){.name = dio_copy_text(name, strlen(name)), .fallback = fallback};
    dio_lookup_add(&fonts->by_name, name, strlen(name), fonts->named.count);
    DIO_PUSH(fonts->named, font);
    return font;
}

static dio_face *add_face(dio_fonts *fonts, dio_face_desc desc, const void *data, size_t size,
                          dio_error *err)
{
    dio_face *face = dio_face_open(fonts->library, desc, data, size, err);
    if (face) {
        face->number = fonts->every.faces.count;
        DIO_PUSH(fonts->every.faces, face);
    }
    return face;
}

static dio_face *read_face(dio_fonts *fonts, dio_face_desc desc, dio_error *err)
{
    if (fonts->every.faces.count == DIO_MOST_FACES) {
        dio_error_set(err, "%s: expected at most %d font files in use", desc.path, DIO_MOST_FACES);
        return NULL;
    }
    dio_bytes bytes;
    if (!dio_files_read(fonts->files, desc.path, &bytes, err)) {
        return NULL;
    }
    dio_face *face = add_face(fonts, desc, bytes.data, bytes.size, err);
    if (face) {
        face->owned_data = bytes.data;
    } else {
        free(bytes.data);
    }
    return face;
}

static dio_face *find_face(dio_fonts *fonts, dio_face_desc desc, dio_error *err)
{
    dio_path found;
    if (!dio_files_find(fonts->files, desc.path, &found, err)) {
        return NULL;
    }
    desc.path = found.text;
    for (uint32_t i = fonts->every.faces.count; i-- > 1;) { // The newest, if it was reloaded.
        dio_face *face = fonts->every.faces.items[i];
        if (face->desc.index == desc.index && face->desc.pixel_size == desc.pixel_size &&
            strcmp(face->desc.path, desc.path) == 0) {
            return face;
        }
    }
    return read_face(fonts, desc, err);
}

bool dio_fonts_open(dio_fonts *fonts, const dio_files *files, const struct dio_bundle_file *builtin,
                    dio_error *err)
{
    *fonts = (dio_fonts){.files = files};
    if (FT_Init_FreeType(&fonts->library) != 0) {
        dio_out_of_memory();
    }
    dio_face_desc desc = {.path = "the built-in font"};
    dio_face *face = add_face(fonts, desc, builtin->data, builtin->size, err);
    fonts->builtin = add_font(fonts, "builtin", NULL);
    fonts->standard = add_font(fonts, "default", fonts->builtin);
    DIO_PUSH(fonts->builtin->faces, face);
    return face != NULL;
}

void dio_fonts_close(dio_fonts *fonts)
{
    for (uint32_t i = 0; i < fonts->named.count; i++) {
        free(fonts->named.items[i]->name);
        free(fonts->named.items[i]->faces.items);
        free(fonts->named.items[i]);
    }
    for (uint32_t i = 0; i < fonts->every.faces.count; i++) {
        dio_face_close(fonts->every.faces.items[i]);
    }
    free(fonts->every.faces.items);
    free(fonts->named.items);
    dio_lookup_free(&fonts->by_name);
    FT_Done_FreeType(fonts->library);
}

bool dio_fonts_define(dio_fonts *fonts, const char *name, const dio_face_desc *faces, size_t count,
                      dio_error *err)
{
    dio_font *font = find_named(fonts, name);
    if (font == fonts->builtin) {
        return dio_fail(err, "\"%s\" is the engine's font, expected another name", name);
    }
    if (count > DIO_MOST_FACES_A_FONT || (!font && fonts->named.count == DIO_MOST_FONTS)) {
        return dio_fail(err, "expected at most %d fonts, of at most %d files each", DIO_MOST_FONTS,
                        DIO_MOST_FACES_A_FONT);
    }
    dio_face *loaded[DIO_MOST_FACES_A_FONT];
    for (size_t i = 0; i < count; i++) {
        loaded[i] = find_face(fonts, faces[i], err);
        if (!loaded[i]) {
            return false;
        }
    }
    font = font ? font : add_font(fonts, name, fonts->standard);
    font->faces.count = 0;
    for (size_t i = 0; i < count; i++) {
        DIO_PUSH(font->faces, loaded[i]);
    }
    fonts->version++;
    return true;
}

const dio_font *dio_fonts_find(dio_fonts *fonts, const char *name, dio_error *err)
{
    const dio_font *font = find_named(fonts, name);
    if (font) {
        return font;
    }
    if (strpbrk(name, "./\\")) {
        bool loaded = dio_fonts_define(fonts, name, &(dio_face_desc){.path = name}, 1, err);
        return loaded ? find_named(fonts, name) : NULL;
    }
    dio_suggest suggest = {.wrong = name};
    for (uint32_t i = 0; i < fonts->named.count; i++) {
        dio_suggest_offer(&suggest, fonts->named.items[i]->name);
    }
    dio_error_set(err, "unknown font \"%s\", expected a file or one of game.lua's fonts%s", name,
                  dio_suggest_text(&suggest));
    return NULL;
}

static bool replace_face(dio_fonts *fonts, const dio_face *old, dio_error *err)
{
    dio_face *face = NULL;
    for (uint32_t i = 0; i < fonts->named.count; i++) {
        dio_font *font = fonts->named.items[i];
        for (uint32_t place = 0; place < font->faces.count; place++) {
            if (font->faces.items[place] != old) {
                continue;
            }
            face = face ? face : read_face(fonts, old->desc, err);
            if (!face) {
                return false;
            }
            font->faces.items[place] = face;
            fonts->version++;
        }
    }
    return true;
}

// The old faces stay open, since glyphs are kept by their faces' numbers.
bool dio_fonts_reload(dio_fonts *fonts, const char *path, dio_error *err)
{
    for (uint32_t i = 1, count = fonts->every.faces.count; i < count; i++) {
        const dio_face *face = fonts->every.faces.items[i];
        if (strcmp(face->desc.path, path) == 0 && !replace_face(fonts, face, err)) {
            return false;
        }
    }
    return true;
}

const dio_face *dio_font_first_face(const dio_font *font)
{
    while (font->faces.count == 0) {
        font = font->fallback;
    }
    return font->faces.items[0];
}
