// The looks that sprites wear. A crowd has few that differ, so each is kept once, as a *costume*
// that all its wearers share: a sprite that is to look different puts on another.
#ifndef DIO_SCENE_WARDROBE_H
#define DIO_SCENE_WARDROBE_H

#include "base/slots.h"
#include "scene/look.h"

// What a sprite needs of its actor's cards. One that is `alone`, or not shown, needs nothing.
enum {
    DIO_CLAIMS_UPRIGHT = 1, // Two that claim one of these may have to share a card.
    DIO_CLAIMS_FLAT = 2,
    DIO_CLAIMS_CARE = 4,  // It is not plain: it is text, is dressed, or has a node of its own.
    DIO_CLAIMS_FLOOR = 8, // A card of its own, on the floor below.
};

// What every frame reads of a costume.
typedef struct dio_shape {
    dio_quad quad;
    dio_rect bounds; // Empty unless it is shown.
    int16_t layer;   // These three are laid out as a card's.
    bool flat, grounded;
    bool shown;
    bool alone;
    uint8_t claims;
    char unused[9]; // So that finding one takes a shift.
} dio_shape;

typedef struct dio_costume {
    dio_look look;
    uint32_t wearers;
    uint32_t hash;
    uint32_t next; // In its chain, or among the vacant, counted from 1.
    uint32_t
        solos; // How many in a row its one wearer has had to itself. After many, it is not shared.
} dio_costume;

// {0} is empty. Taking a costume may move the arrays.
typedef struct dio_wardrobe {
    DIO_ARRAY(dio_costume) costumes;
    DIO_ARRAY(dio_shape) shapes; // By costume.
    uint32_t *chains;            // By the low bits of a hash, the first costume, counted from 1.
    uint32_t chain_count;
    uint32_t vacant; // The first, counted from 1.
    uint32_t worn_count;
} dio_wardrobe;

// The costume with this look, which has one more wearer. The caller keeps the look's sheet loaded
// until it has given the costume back.
uint32_t dio_wardrobe_take(dio_wardrobe *wardrobe, const dio_look *look);
void dio_wardrobe_give_back(dio_wardrobe *wardrobe, uint32_t costume);

// Gives one costume back, and takes the one with this look.
uint32_t dio_wardrobe_exchange(dio_wardrobe *wardrobe, uint32_t costume, const dio_look *look);

void dio_wardrobe_free(dio_wardrobe *wardrobe);

#endif
