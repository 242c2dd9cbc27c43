#include "scene/plain_cards.h"

// All that the loop needs, copied out so that no store can be taken to change it.
typedef struct dealer {
    dio_outlook outlook;
    const dio_sprite *sprites;
    const dio_shape *shapes;
    dio_card *cards;
    dio_imprint *imprints;
    uint32_t count;
} dealer;

static inline const dio_shape *shape_of(const dealer *self, uint32_t sprite)
{
    return &self->shapes[self->sprites[sprite].costume];
}

static inline bool is_in_view(dio_rect bounds, dio_rect seen)
{
    return dio_max(bounds.left, seen.left) < dio_min(bounds.right, seen.right) &&
           dio_max(bounds.top, seen.top) < dio_min(bounds.bottom, seen.bottom);
}

static inline void deal_sprite(dealer *self, uint32_t sprite, dio_vec3 at)
{
    const dio_shape *shape = shape_of(self, sprite);
    dio_rect bounds = dio_rect_at(shape->bounds, at);
    if (shape->shown && is_in_view(bounds, self->outlook.seen)) {
        self->imprints[self->count] = (dio_imprint){.place = dio_outlook_place(&self->outlook, at),
                                                    .costume = self->sprites[sprite].costume,
                                                    .sprite = sprite};
        self->cards[self->count++] = dio_card_of(shape, bounds, at);
    }
}

// Whether they are plain, with at most one flat and one upright that is not `alone`.
static inline bool are_plain(const dealer *self, uint32_t sprite)
{
    unsigned kinds = 0;
    for (; sprite != DIO_NONE; sprite = self->sprites[sprite].next) {
        const dio_shape *shape = shape_of(self, sprite);
        unsigned kind = shape->alone ? 0 : 1U << shape->flat;
        if (!shape->plain || kinds & kind) {
            return false;
        }
        kinds |= kind;
    }
    return true;
}

// Returns false, with none passed on, if a sprite has marks of its own.
static inline bool pass_on_marks(const dealer *self, uint32_t node, uint32_t first_card,
                                 dio_hand *hand)
{
    const dio_scene *scene = self->outlook.scene;
    const dio_key_mark *marks = scene->keys.marks.items;
    bool marks_flat = !dio_scene_shows_upright(scene, node);
    uint32_t before = hand->marks.count;
    for (uint32_t at = scene->nodes.items[node].last_mark; at != DIO_NONE; at = marks[at].earlier) {
        if (marks[at].bearer.sprite != DIO_NONE) {
            hand->marks.count = before;
            return false;
        }
        for (uint32_t card = first_card; card < self->count; card++) {
            if (self->cards[card].flat == marks_flat) {
                DIO_PUSH(hand->marks, (dio_mark){card, marks[at].key, marks[at].in_front});
            }
        }
    }
    return true;
}

uint32_t dio_plain_cards_deal(const dio_outlook *outlook, uint32_t rank, dio_hand *hand)
{
    const dio_nodes nodes = outlook->scene->nodes;
    const dio_sprites *sprites = &outlook->scene->sprites;
    dealer self = {*outlook,    sprites->items, sprites->wardrobe.shapes.items,
                   hand->cards, hand->imprints, hand->count};
    for (; rank < nodes.actors.count; rank++) {
        uint32_t node = nodes.actors.items[rank];
        if (node == DIO_NONE) {
            continue;
        }
        const dio_node item = nodes.items[node];
        uint32_t sprite = item.first_sprite;
        if (sprite == DIO_NONE || item.hidden) {
            continue;
        }
        if (item.parent != DIO_NONE || item.posed || item.perched) {
            break;
        }
        dio_vec3 at = dio_vec3_rewind(nodes.positions[node], nodes.previous_positions[node],
                                      self.outlook.lag);
        uint32_t first_card = self.count;
        if (self.sprites[sprite].next == DIO_NONE && shape_of(&self, sprite)->plain) {
            deal_sprite(&self, sprite, at);
        } else if (are_plain(&self, sprite)) {
            for (; sprite != DIO_NONE; sprite = self.sprites[sprite].next) {
                deal_sprite(&self, sprite, at);
            }
        } else {
            break;
        }
        if (item.last_mark != DIO_NONE && !pass_on_marks(&self, node, first_card, hand)) {
            self.count = first_card;
            break;
        }
    }
    hand->count = self.count;
    return rank;
}
