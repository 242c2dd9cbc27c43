// What one camera sees of the maps: coats of paint under and over every card, and cards of its own.
#ifndef DIO_SCENE_SCENERY_H
#define DIO_SCENE_SCENERY_H

#include "order/card.h"
#include "scene/scan.h"
#include "scene/scene.h"
#include "scene/stances.h"
#include "scene/tile_look.h"

// Those of a layer's tiles that have one posture. The renderer keeps them from frame to frame.
typedef struct dio_tile_coat {
    dio_placed_map placed;
    uint32_t layer;
    dio_posture posture;
    double seconds; // Since the map was added.
    dio_scan scan;  // Its feet count from the camera's top left.
    dio_dye dye;
} dio_tile_coat;

// One picture, repeated all over a quad.
typedef struct dio_pattern {
    dio_quad quad;
    dio_rect laps; // How many times it has been repeated at each edge.
} dio_pattern;

typedef struct dio_coat {
    enum { DIO_COAT_TILES, DIO_COAT_QUADS, DIO_COAT_PATTERN } kind;
    union {
        dio_tile_coat tiles;
        dio_slice quads;
        dio_pattern pattern;
    };
} dio_coat;

typedef struct dio_coats {
    DIO_ARRAY(dio_coat) list; // From the back to the front.
    DIO_ARRAY(dio_quad) quads;
} dio_coats;

// What a card was made from. It means the same from frame to frame.
typedef struct dio_map_part {
    uint32_t map; // Its serial.
    uint32_t layer;
    uint32_t prop; // DIO_NONE for a cell.
    int column, row;
} dio_map_part;

// {0} is empty. Borrows the maps, so it is good until the next tick.
typedef struct dio_scenery {
    dio_coats ground, overhead;
    DIO_ARRAY(dio_card) cards; // In the maps' own drawing order, with a quad and a part each.
    DIO_ARRAY(dio_quad) card_quads;
    DIO_ARRAY(dio_map_part) card_parts;
    dio_stances stances;
    dio_indices found; // Working memory.
} dio_scenery;

void dio_scenery_gather(dio_scenery *scenery, const dio_scene *scene, const dio_camera *camera);
void dio_scenery_free(dio_scenery *scenery);

#endif
