// Makes the cards of any actor, whatever it is attached to and however its sprites share them.
#ifndef DIO_SCENE_DRAFTS_H
#define DIO_SCENE_DRAFTS_H

#include "scene/hand.h"

// Working memory. {0} is empty.
typedef struct dio_drafts {
    DIO_ARRAY(struct dio_draft) cards;
    DIO_ARRAY(struct dio_piece) pieces;
    DIO_ARRAY(uint32_t) shared; // The cards that another sprite may join.
    dio_quads glyphs;
} dio_drafts;

void dio_drafts_deal(dio_drafts *drafts, const dio_outlook *outlook, uint32_t node, dio_hand *hand);
void dio_drafts_free(dio_drafts *drafts);

#endif
