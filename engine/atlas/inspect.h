// Looks over an image file before the decoder sees it. The decoder skips checksums, paints what a
// truncated JPEG lacks grey, and cannot say how large an oversized image is.
#ifndef DIO_ATLAS_INSPECT_H
#define DIO_ATLAS_INSPECT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct dio_image_header {
    const char *format; // "PNG" or "JPEG".
    uint32_t width, height;
} dio_image_header;

// Succeeds for a whole PNG or JPEG of an allowed size. `name` is for the message.
bool dio_inspect_image(const char *name, const uint8_t *data, size_t size, dio_image_header *out,
                       dio_error *err);

#endif
