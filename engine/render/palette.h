// A quad for each tile of a map that has been seen, under each of the flips it was seen with. The
// graphics card's cells point into this, so animating a tile rewrites one quad and no cell.
#ifndef DIO_RENDER_PALETTE_H
#define DIO_RENDER_PALETTE_H

#include <epoxy/gl.h>
#include <math.h>

#include "map/map.h"
#include "scene/quad.h"

#define DIO_CHANGING_MATERIAL UINT32_MAX

// {0} is empty. Every call takes the same map.
typedef struct dio_palette {
    DIO_ARRAY(dio_quad) quads;             // From the bottom left of a cell. The first has no size.
    DIO_ARRAY(struct dio_swatch) swatches; // One for each quad.
    uint32_t *newest_of_tile;
    DIO_ARRAY(uint32_t) animated;
    bool has_odd_quads; // Some quad has been tinted, stretched, slanted or off the whole pixels.
    double seconds;
    GLuint texture;
    uint32_t rows;
    uint32_t first_stale, end_stale; // The quads that the texture lacks.
} dio_palette;

// The place of a cell's quad, which is added if it is new. 0 if the cell never shows anything.
uint32_t dio_palette_find(dio_palette *palette, const dio_map *map, dio_cell cell);

// A quad's material, or DIO_CHANGING_MATERIAL if its animation has several.
uint32_t dio_palette_material(const dio_palette *palette, uint32_t place);

// Shows the frames that are due, so long after the map was added.
void dio_palette_animate(dio_palette *palette, const dio_map *map, double seconds);

// Brings the texture up to date, and leaves it bound to DIO_PALETTE_UNIT.
void dio_palette_bind(dio_palette *palette);

void dio_palette_free(dio_palette *palette);

static inline bool dio_is_whole(double number)
{
    return number == floor(number);
}

#endif
