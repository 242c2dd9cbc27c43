// Pixels in memory, and the image files that they come from and go to.
#ifndef DIO_ATLAS_PICTURE_H
#define DIO_ATLAS_PICTURE_H

#include <stddef.h>
#include <stdint.h>

#include "base/color.h"
#include "base/error.h"

enum { DIO_PICTURE_LONGEST_SIDE = 16384, DIO_PICTURE_MOST_PIXELS = 64 << 20 };

// Rows from the top down, four bytes a pixel, alpha premultiplied. Its holder frees `rgba`.
typedef struct dio_picture {
    int width, height;
    uint8_t *rgba;
} dio_picture;

// Decodes a PNG or JPEG. `name` is for the message. On failure `*out` is untouched.
bool dio_picture_decode(const char *name, const void *data, size_t size, dio_picture *out,
                        dio_error *err);

// Makes the opaque pixels of a colour transparent. The key's alpha is ignored.
void dio_picture_key_out(dio_picture *picture, dio_color key);

// Writes a PNG to a path of the player's choosing, outside any game.
bool dio_picture_write_png(const dio_picture *picture, const char *path, dio_error *err);

#endif
