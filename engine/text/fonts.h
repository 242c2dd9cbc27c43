// The fonts in use, by name. A font is a list of faces, and each character takes the first that has
// it. Once loaded, a font lasts as long as its dio_fonts.
#ifndef DIO_TEXT_FONTS_H
#define DIO_TEXT_FONTS_H

#include "atlas/lookup.h"
#include "text/face.h"

enum { DIO_MOST_FONTS = 1024, DIO_MOST_FACES = 256, DIO_MOST_FACES_A_FONT = 32 };

typedef struct dio_font {
    char *name;
    DIO_ARRAY(dio_face *) faces;
    const struct dio_font *fallback; // Its faces come next.
} dio_font;

typedef struct dio_fonts {
    const dio_files *files;
    struct FT_LibraryRec_ *library;
    dio_font *builtin;
    dio_font *standard; // The game's "default". Until that is defined, only the built-in face.
    dio_font every;     // Owns the faces, from the built-in one on.
    DIO_ARRAY(dio_font *) named;
    dio_lookup by_name;
    uint32_t version; // Grows when the faces of a font change.
} dio_fonts;

// Borrows the files and the built-in font's bytes. Call dio_fonts_close even after a failure.
bool dio_fonts_open(dio_fonts *fonts, const dio_files *files, const struct dio_bundle_file *builtin,
                    dio_error *err);
void dio_fonts_close(dio_fonts *fonts);

// Loads the faces now. On failure the name means what it did.
bool dio_fonts_define(dio_fonts *fonts, const char *name, const dio_face_desc *faces, size_t count,
                      dio_error *err);

// By a defined name, or by a file's path. Quick for one that was found before. NULL on failure.
const dio_font *dio_fonts_find(dio_fonts *fonts, const char *name, dio_error *err);

// Gives new faces to the fonts that use a file, if any does. On failure they keep the old.
bool dio_fonts_reload(dio_fonts *fonts, const char *path, dio_error *err);

// The face that gives a font's lines their height.
const dio_face *dio_font_first_face(const dio_font *font);

#endif
