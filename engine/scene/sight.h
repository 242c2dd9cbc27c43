// What one camera sees in one frame: the scene interpolated, culled, and gathered into cards.
#ifndef DIO_SCENE_SIGHT_H
#define DIO_SCENE_SIGHT_H

#include "scene/drafts.h"
#include "scene/marking.h"
#include "scene/particle_cards.h"
#include "scene/scenery.h"

// {0} is empty. Keeps its memory from frame to frame.
typedef struct dio_sight {
    dio_camera camera;
    dio_scenery scenery;            // Its cards are the deck's first.
    dio_particle_indices particles; // Their cards come next.
    dio_lighting lighting;
    dio_hand hand;

    // These borrow from the hand and the scene, and are good until a sprite changes.
    dio_deck deck;
    dio_imprints imprints;
    uint32_t quad_count; // Of all the cards.

    dio_drafts drafts;
    dio_marking marking;
} dio_sight;

// `lag` is the share of a tick by which the frame is behind the simulation. Text is made to fit
// the grid.
void dio_sight_gather(dio_sight *sight, const dio_scene *scene, dio_camera camera,
                      dio_pixel_grid grid, double lag);

// The particle that a card shows, or NULL.
const dio_particle *dio_sight_particle(const dio_sight *sight, const dio_scene *scene,
                                       uint32_t card);

// The first sprite that a card shows, or DIO_NONE.
static inline uint32_t dio_sight_sprite(const dio_sight *sight, uint32_t card)
{
    return sight->imprints.items[card].sprite;
}

void dio_sight_free(dio_sight *sight);

#endif
