// What a card shows. Most are one plain sprite, and name its costume in place of copying its quad.
#ifndef DIO_SCENE_IMPRINT_H
#define DIO_SCENE_IMPRINT_H

#include "scene/wardrobe.h"

typedef struct dio_imprint {
    union {
        dio_vec2 place; // With a costume: where its actor is drawn.
        struct {
            uint32_t first_quad, quad_count; // Without one: at least one quad of its own.
        };
    };
    uint32_t costume; // May be DIO_NONE.
    uint32_t sprite;  // Its first. DIO_NONE if it has none.
} dio_imprint;

// Some cards' imprints, and what they refer to. Places are in world pixels from the camera's top
// left.
typedef struct dio_imprints {
    const dio_imprint *items;
    const dio_shape *shapes;
    const dio_quad *quads;
    uint32_t variety; // How many shapes and quads are in use.
} dio_imprints;

static inline dio_quad dio_quad_at(dio_quad quad, dio_vec2 place)
{
    quad.corner.x += place.x;
    quad.corner.y += place.y;
    return quad;
}

static inline uint32_t dio_imprints_quad_count(dio_imprints imprints, uint32_t card)
{
    return imprints.items[card].costume == DIO_NONE ? imprints.items[card].quad_count : 1;
}

static inline dio_quad dio_imprints_quad(dio_imprints imprints, uint32_t card, uint32_t nth)
{
    const dio_imprint *imprint = &imprints.items[card];
    return imprint->costume == DIO_NONE
               ? imprints.quads[imprint->first_quad + nth]
               : dio_quad_at(imprints.shapes[imprint->costume].quad, imprint->place);
}

#endif
