#include "scene/sight.h"

#include "scene/plain_cards.h"

// A sprite makes at most one card, so nothing after this checks for room for those.
static void empty_hand(dio_hand *hand, uint32_t most_cards)
{
    if (most_cards >= hand->capacity) {
        hand->cards = dio_grow(hand->cards, &hand->capacity, most_cards + 1, sizeof(dio_card));
        hand->imprints = dio_realloc(hand->imprints, hand->capacity, sizeof(dio_imprint));
    }
    hand->count = hand->cards_with_quads = 0;
    hand->quads.count = hand->marks.count = hand->shaded.count = 0;
}

static void deal_scenery(const dio_scenery *scenery, dio_hand *hand)
{
    for (uint32_t i = 0; i < scenery->cards.count; i++) {
        hand->quads.items[i] = scenery->card_quads.items[i];
        dio_hand_add(hand, scenery->cards.items[i], DIO_NONE, 1);
    }
}

// Before the actors, so that a stain lies under whatever is flat on the same floor.
static void deal_particles(dio_sight *sight, const dio_outlook *outlook)
{
    dio_hand *hand = &sight->hand;
    dio_particles_gather(&outlook->scene->particles, &outlook->eye, outlook->lag,
                         &hand->cards[hand->count], &hand->quads.items[hand->quads.count],
                         &sight->particles);
    for (uint32_t i = 0; i < sight->particles.count; i++) {
        dio_hand_add(hand, hand->cards[hand->count], DIO_NONE, 1);
    }
}

static void deal_actors(dio_sight *sight, const dio_outlook *outlook)
{
    const dio_nodes *nodes = &outlook->scene->nodes;
    dio_hand *hand = &sight->hand;
    for (uint32_t rank = dio_plain_cards_deal(outlook, 0, hand); rank < nodes->actors.count;
         rank = dio_plain_cards_deal(outlook, rank + 1, hand)) {
        uint32_t node = nodes->actors.items[rank];
        uint32_t first_card = hand->count;
        dio_drafts_deal(&sight->drafts, outlook, node, hand);
        if (nodes->items[node].last_mark != DIO_NONE && hand->count > first_card) {
            dio_marking_pass_on(&sight->marking, outlook->scene, node, first_card, hand);
        }
    }
}

void dio_sight_gather(dio_sight *sight, const dio_scene *scene, dio_camera camera,
                      dio_pixel_grid grid, double lag)
{
    sight->camera = camera;
    dio_scenery_gather(&sight->scenery, scene, &camera);
    dio_lighting_gather(&sight->lighting, &scene->lights, &scene->nodes, &camera, lag);

    dio_hand *hand = &sight->hand;
    uint32_t most_single_quads = sight->scenery.cards.count + scene->particles.all.count;
    empty_hand(hand, most_single_quads + dio_slots_used(&scene->sprites.slots));
    DIO_RESERVE(hand->quads, most_single_quads + 1);
    dio_eye eye = dio_eye_of(&camera);
    const dio_outlook outlook = {scene, eye, dio_rect_of_bounds(eye.seen), grid, lag};
    deal_scenery(&sight->scenery, hand);
    deal_particles(sight, &outlook);
    deal_actors(sight, &outlook);

    sight->deck = (dio_deck){hand->cards, hand->count, hand->marks.items, hand->marks.count,
                             scene->keys.reserved};
    sight->imprints =
        (dio_imprints){hand->imprints, scene->sprites.wardrobe.shapes.items, hand->quads.items,
                       scene->sprites.wardrobe.worn_count + hand->quads.count};
    sight->quad_count = hand->count - hand->cards_with_quads + hand->quads.count;
}

const dio_particle *dio_sight_particle(const dio_sight *sight, const dio_scene *scene,
                                       uint32_t card)
{
    uint32_t first = sight->scenery.cards.count;
    bool is_particle = card >= first && card - first < sight->particles.count;
    return is_particle ? &scene->particles.all.items[sight->particles.items[card - first]] : NULL;
}

void dio_sight_free(dio_sight *sight)
{
    dio_scenery_free(&sight->scenery);
    free(sight->lighting.glows.items);
    free(sight->particles.items);
    free(sight->hand.cards);
    free(sight->hand.imprints);
    free(sight->hand.quads.items);
    free(sight->hand.shaded.items);
    free(sight->hand.marks.items);
    dio_drafts_free(&sight->drafts);
    dio_marking_free(&sight->marking);
    *sight = (dio_sight){0};
}
