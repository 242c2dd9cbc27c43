// One typeface of a font file. HarfBuzz shapes it, and FreeType draws it.
#ifndef DIO_TEXT_FACE_H
#define DIO_TEXT_FACE_H

#include "files/files.h"

enum { DIO_LARGEST_PIXEL_FONT = 128, DIO_MOST_COLLECTED_FACES = 1 << 16 };

struct FT_LibraryRec_;

typedef struct dio_face_desc {
    const char *path;
    int index;      // Within a collection.
    int pixel_size; // The em that a pixel font was drawn for. 0 for any other.
} dio_face_desc;

typedef struct dio_face {
    dio_face_desc desc;
    uint32_t number; // Among the faces in use.
    struct FT_FaceRec_ *outlines;
    struct hb_font_t *shaping;
    float unit;                      // One of the lengths that shaping gives, in ems.
    float ascent, descent, line_gap; // In ems, and not negative.
    void *owned_data;
} dio_face;

// Borrows the library and `data` until it is closed. NULL on failure.
dio_face *dio_face_open(struct FT_LibraryRec_ *library, dio_face_desc desc, const void *data,
                        size_t size, dio_error *err);
void dio_face_close(dio_face *face);

bool dio_face_has(const dio_face *face, uint32_t character);

// For a pixel font, the nearest whole number of its pixels. In ems.
float dio_face_snap(const dio_face *face, float length);

#endif
