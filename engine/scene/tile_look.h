// The quad that a map's tile comes to.
#ifndef DIO_SCENE_TILE_LOOK_H
#define DIO_SCENE_TILE_LOOK_H

#include "map/map.h"
#include "scene/quad.h"

// The picture of `shown` over a spread. Its colour is the tile's alone.
dio_quad dio_tile_quad(const dio_map *map, const dio_tile *shown, dio_spread spread);

static inline uint32_t dio_tile_material(const dio_map *map, const dio_tile *shown)
{
    return dio_quad_source(0, shown->sheet ? shown->sheet->texture : 0, map->smooth) >>
           DIO_REGION_BITS;
}

// Around that picture, less its transparent margins. DIO_NO_BOUNDS if nothing of it can be seen.
dio_bounds dio_tile_bounds(const dio_tile *shown, dio_spread spread);

// What a layer does to the colours of its pictures.
typedef struct dio_dye {
    dio_color color; // Premultiplied.
    uint32_t flags;  // For a quad's source.
} dio_dye;

dio_dye dio_layer_dye(const dio_map *map, const dio_layer *layer, float opacity);
dio_quad dio_dye_quad(dio_dye dye, dio_quad quad);

#endif
