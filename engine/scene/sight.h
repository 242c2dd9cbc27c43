// What one camera sees in one frame: the scene interpolated, culled, and gathered into cards.
#ifndef DIO_SCENE_SIGHT_H
#define DIO_SCENE_SIGHT_H

#include "scene/particle_cards.h"
#include "scene/scenery.h"

// {0} is empty. Keeps its memory from frame to frame.
typedef struct dio_sight {
    dio_camera camera;
    dio_pixel_grid grid;
    dio_scenery scenery;            // Its cards are the deck's first.
    dio_particle_indices particles; // Their cards come next.
    dio_lighting lighting;
    dio_deck deck;
    dio_card *cards;
    uint32_t *card_sprites; // The first sprite of each card. DIO_NONE if it has none.
    uint32_t *card_starts;  // Card i's quads run from start i to start i + 1.
    dio_quad *quads;        // In world pixels from the camera's top left.
    uint32_t quad_count, quad_capacity;
    uint32_t capacity;
    DIO_ARRAY(dio_mark) marks;
    DIO_ARRAY(dio_shaded_quad) shaded;

    // Working memory, for the actor that is being gathered.
    struct dio_leader {
        uint32_t card;
        bool marked;
    } * leaders; // By sprite, for those that are first on a card.
    DIO_ARRAY(struct dio_draft) drafts;
    DIO_ARRAY(struct dio_piece) pieces;
    DIO_ARRAY(uint32_t) shared_drafts;
    dio_quads glyphs;
} dio_sight;

// `lag` is the share of a tick by which the frame is behind the simulation. Text is made to fit
// the grid.
void dio_sight_gather(dio_sight *sight, const dio_scene *scene, dio_camera camera,
                      dio_pixel_grid grid, double lag);

// The particle that a card shows, or NULL.
const dio_particle *dio_sight_particle(const dio_sight *sight, const dio_scene *scene,
                                       uint32_t card);

void dio_sight_free(dio_sight *sight);

#endif
