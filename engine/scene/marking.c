#include "scene/marking.h"

typedef struct dio_leader {
    uint32_t card;
    bool marked;
} leader;

static void mark_card(dio_hand *hand, uint32_t card, const dio_key_mark *mark)
{
    DIO_PUSH(hand->marks, (dio_mark){card, mark->key, mark->in_front});
}

static void note_leaders(dio_marking *marking, const dio_scene *scene, uint32_t first_card,
                         const dio_hand *hand)
{
    while (marking->leaders.count < scene->sprites.slots.generations.count) {
        DIO_PUSH(marking->leaders, (leader){0});
    }
    for (uint32_t card = first_card; card < hand->count; card++) {
        marking->leaders.items[hand->imprints[card].sprite] = (leader){card, false};
    }
}

// Notes which cards took one. Returns whether there were any.
static bool pass_on_sprites_marks(dio_marking *marking, const dio_scene *scene, uint32_t node,
                                  uint32_t first_card, dio_hand *hand)
{
    const dio_key_mark *marks = scene->keys.marks.items;
    bool any = false;
    for (uint32_t at = scene->nodes.items[node].last_mark; at != DIO_NONE; at = marks[at].earlier) {
        uint32_t sprite = marks[at].bearer.sprite;
        if (sprite == DIO_NONE) {
            continue;
        }
        if (!any) {
            note_leaders(marking, scene, first_card, hand);
            any = true;
        }
        // A sprite that is off screen has no card, and its entry is left from another frame.
        leader *own = &marking->leaders.items[sprite];
        if (own->card < hand->count && hand->imprints[own->card].sprite == sprite) {
            own->marked = true;
            mark_card(hand, own->card, &marks[at]);
        }
    }
    return any;
}

// A mark that orders the actor against its own sprites leaves out those that carry marks: otherwise
// two arms, each keyed in front of the body, would be keyed in front of each other.
void dio_marking_pass_on(dio_marking *marking, const dio_scene *scene, uint32_t node,
                         uint32_t first_card, dio_hand *hand)
{
    const dio_key_mark *marks = scene->keys.marks.items;
    bool has_marked_sprites = pass_on_sprites_marks(marking, scene, node, first_card, hand);
    bool marks_flat = !dio_scene_shows_upright(scene, node);
    for (uint32_t at = scene->nodes.items[node].last_mark; at != DIO_NONE; at = marks[at].earlier) {
        if (marks[at].bearer.sprite != DIO_NONE) {
            continue;
        }
        bool spares_marked = has_marked_sprites && dio_keyring_orders_own_sprites(
                                                       &scene->keys, &scene->nodes, &marks[at]);
        for (uint32_t card = first_card; card < hand->count; card++) {
            if (hand->cards[card].flat == marks_flat &&
                !(spares_marked && marking->leaders.items[hand->imprints[card].sprite].marked)) {
                mark_card(hand, card, &marks[at]);
            }
        }
    }
}

void dio_marking_free(dio_marking *marking)
{
    free(marking->leaders.items);
}
