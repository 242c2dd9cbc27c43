// The cards that have been dealt for one camera so far, and how that camera looks at the scene.
#ifndef DIO_SCENE_HAND_H
#define DIO_SCENE_HAND_H

#include "order/card.h"
#include "scene/eye.h"
#include "scene/imprint.h"
#include "scene/scene.h"

// {0} is empty. Room is made beforehand for every card that could be dealt.
typedef struct dio_hand {
    dio_card *cards;
    dio_imprint *imprints; // By card.
    uint32_t count, capacity;
    DIO_ARRAY(dio_quad) quads;
    uint32_t cards_with_quads; // The rest name a costume.
    DIO_ARRAY(dio_shaded_quad) shaded;
    DIO_ARRAY(dio_mark) marks;
} dio_hand;

typedef struct dio_outlook {
    const dio_scene *scene;
    dio_eye eye;
    dio_rect seen;
    dio_pixel_grid grid;
    double lag;
} dio_outlook;

// The card takes the next `quad_count` places in `quads`, which has room, for the caller to fill.
static inline void dio_hand_add(dio_hand *hand, dio_card card, uint32_t sprite, uint32_t quad_count)
{
    hand->cards[hand->count] = card;
    hand->imprints[hand->count++] = (dio_imprint){.first_quad = hand->quads.count,
                                                  .quad_count = quad_count,
                                                  .costume = DIO_NONE,
                                                  .sprite = sprite};
    hand->quads.count += quad_count;
    hand->cards_with_quads++;
}

// Subtracts in double precision, so that a sprite holds still against a camera that follows it.
static inline dio_vec2 dio_outlook_place(const dio_outlook *outlook, dio_vec3 at)
{
    dio_point place = dio_eye_place(&outlook->eye, at.x, at.y - at.z);
    return (dio_vec2){(float)place.x, (float)place.y};
}

// Where an actor's `grounded` sprites lie. The floor is asked for at the tick's position: halfway
// up a step, an actor is inside it.
static inline dio_vec3 dio_outlook_ground(const dio_outlook *outlook, uint32_t node, dio_vec3 at)
{
    double floor = dio_scene_floor_below(outlook->scene, node);
    return (dio_vec3){at.x, at.y, floor < at.z ? floor : at.z};
}

// From around a foot to the world's (x, y - z).
static inline dio_rect dio_rect_at(dio_rect rect, dio_vec3 foot)
{
    float x = (float)foot.x;
    float y = (float)(foot.y - foot.z);
    return (dio_rect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

static inline dio_card dio_card_of(const dio_shape *shape, dio_rect bounds, dio_vec3 foot)
{
    return (dio_card){bounds,       (float)foot.y, (float)foot.z,
                      shape->layer, shape->flat,   shape->grounded};
}

#endif
