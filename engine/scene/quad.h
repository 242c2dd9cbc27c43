// One picture on the screen, laid out as the graphics card reads it.
#ifndef DIO_SCENE_QUAD_H
#define DIO_SCENE_QUAD_H

#include <stdint.h>

#include "base/color.h"
#include "base/geometry.h"

// A parallelogram, so flips, rotation, scale and frames stored sideways all cost the same.
typedef struct dio_quad {
    dio_vec2 corner; // Where the region's top left goes,
    dio_vec2 across; // its top edge,
    dio_vec2 down;   // and its left edge.
    uint32_t source; // From dio_quad_source.
    dio_color color; // Premultiplied. An alpha of 0 adds light.
} dio_quad;

// Above the region's number lies the material: all that a batch's quads must share.
enum { DIO_REGION_BITS = 20 };

// Added to a source, this lays the picture over white before it is coloured, and then gives it its
// alpha back. That is how Tiled tints, and it shows only where a picture is half transparent.
#define DIO_WASHED 0x80000000U

// This makes the picture all white before it is coloured, and keeps its alpha.
#define DIO_SILHOUETTE 0x40000000U

// This keeps light and darkness off it. So does a colour that only adds light.
#define DIO_UNLIT 0x20000000U

// None of them ends a batch.
#define DIO_QUAD_FLAGS (DIO_WASHED | DIO_SILHOUETTE | DIO_UNLIT)

static inline uint32_t dio_quad_source(uint32_t region, uint32_t texture, bool smooth)
{
    return region | (texture << 1 | smooth) << DIO_REGION_BITS;
}

static inline uint32_t dio_quad_material(const dio_quad *quad)
{
    return (quad->source & ~DIO_QUAD_FLAGS) >> DIO_REGION_BITS;
}

static inline uint32_t dio_material_texture(uint32_t material)
{
    return material >> 1;
}

static inline bool dio_material_is_smooth(uint32_t material)
{
    return material & 1;
}

#endif
