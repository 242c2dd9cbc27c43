// Makes the cards of plain actors, as nearly all in a crowd are: each is only moved, and shows
// plain sprites that share no card.
#ifndef DIO_SCENE_PLAIN_CARDS_H
#define DIO_SCENE_PLAIN_CARDS_H

#include "scene/hand.h"

// Deals the actors from `rank` on, with their marks, and returns the rank of the first that is not
// plain, or else the number of ranks.
uint32_t dio_plain_cards_deal(const dio_outlook *outlook, uint32_t rank, dio_hand *hand);

#endif
