// The graphics card's copy of the atlas.
#ifndef DIO_RENDER_TEXTURES_H
#define DIO_RENDER_TEXTURES_H

#include <epoxy/gl.h>

#include "atlas/atlas.h"

enum {
    DIO_PAGES_UNIT,
    DIO_REGIONS_UNIT,
    DIO_CELLS_UNIT,
    DIO_PALETTE_UNIT,
    DIO_LIGHT_UNIT,
    DIO_FIRST_IMAGE_UNIT
};

// Every texture is an array, so that one shader draws them all.
typedef struct dio_texture {
    GLuint name;
    int width, height;
    uint32_t layers;
    bool in_use;
} dio_texture;

// {0} is empty.
typedef struct dio_textures {
    dio_texture items[DIO_MOST_TEXTURES];
    GLuint regions;
    uint64_t version;
} dio_textures;

// Copies what has changed since the last call. Fails if the card cannot hold it.
bool dio_textures_update(dio_textures *textures, const dio_atlas *atlas, dio_error *err);

void dio_textures_free(dio_textures *textures);

// Binds a texture of whole numbers to a unit, which it makes the active one. A name of 0 gets a new
// one.
void dio_table_bind(GLuint *name, int unit);

#endif
