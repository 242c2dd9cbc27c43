// Passes the marks of an actor, and of its `alone` sprites, on to its cards.
#ifndef DIO_SCENE_MARKING_H
#define DIO_SCENE_MARKING_H

#include "scene/hand.h"

// Working memory. {0} is empty.
typedef struct dio_marking {
    DIO_ARRAY(struct dio_leader) leaders; // By sprite, for those that are first on a card.
} dio_marking;

// The actor's cards are the hand's last, from `first_card`.
void dio_marking_pass_on(dio_marking *marking, const dio_scene *scene, uint32_t node,
                         uint32_t first_card, dio_hand *hand);

void dio_marking_free(dio_marking *marking);

#endif
