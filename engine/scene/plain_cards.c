#include "scene/plain_cards.h"

#include <assert.h>
#include <math.h>

#include "base/lanes.h"

static_assert(offsetof(dio_card, z) - offsetof(dio_card, y) == sizeof(float) &&
                  sizeof(dio_card) - offsetof(dio_card, layer) ==
                      offsetof(dio_shape, shown) - offsetof(dio_shape, layer),
              "a card is written in three pieces");

// The loop for any plain actor takes this many before the one for lone sprites is tried again.
enum { STRETCH = 32 };

// All that the loops need, copied out so that no store can be taken to change it.
typedef struct dealer {
    const dio_outlook *outlook;
    const dio_node *nodes;
    const dio_sprite *sprites;
    const dio_shape *shapes;
    const dio_vec3 *positions, *previous_positions;
    dio_doubles lag, rounder, top_left;
    dio_probe seen;
    dio_card *card; // The next of each.
    dio_imprint *imprint;
    dio_mark *mark;
} dealer;

// Where an actor is drawn: as dio_vec3_rewind, dio_rect_at and dio_outlook_place would give it.
typedef struct spot {
    dio_floats shift; // For a rectangle.
    dio_vec2 place;
    dio_vec2 foot; // Its y and z.
} spot;

static inline dio_doubles rewind_pair(const dealer *self, const double *now, const double *before)
{
    dio_doubles pair = dio_doubles_load(now);
    return pair + (dio_doubles_load(before) - pair) * self->lag;
}

static inline spot spot_at(const dealer *self, dio_doubles x_y, dio_doubles y_z)
{
    dio_doubles screen = x_y - (dio_doubles){0, y_z[1]};
    dio_floats shift = dio_doubles_narrow(screen);
    dio_floats place = dio_doubles_narrow(screen - self->top_left + self->rounder - self->rounder);
    dio_floats foot = dio_doubles_narrow(y_z);
    return (spot){
        {shift[0], shift[1], shift[0], shift[1]}, {place[0], place[1]}, {foot[0], foot[1]}};
}

static inline spot spot_of(const dealer *self, uint32_t node)
{
    const dio_vec3 *now = &self->positions[node];
    const dio_vec3 *before = &self->previous_positions[node];
    return spot_at(self, rewind_pair(self, &now->x, &before->x),
                   rewind_pair(self, &now->y, &before->y));
}

static dio_vec3 ground_below(const dio_outlook *outlook, uint32_t node)
{
    return dio_outlook_ground(outlook, node,
                              dio_nodes_world(&outlook->scene->nodes, node, outlook->lag).position);
}

static inline spot spot_below(const dealer *self, uint32_t node)
{
    dio_vec3 at = ground_below(self->outlook, node);
    return spot_at(self, (dio_doubles){at.x, at.y}, (dio_doubles){at.y, at.z});
}

// Far from the origin, a small sprite's edges may round to the same place.
static inline bool is_in_view(const dealer *self, dio_floats bounds)
{
    dio_truths has_size = bounds < (dio_floats){bounds[2], bounds[3], INFINITY, INFINITY};
    return dio_truths_bits(dio_probe_test(self->seen, bounds) & has_size) == DIO_ALL_LANES;
}

static inline void deal_sprite(dealer *self, uint32_t sprite, spot at)
{
    uint32_t costume = self->sprites[sprite].costume;
    const dio_shape *shape = &self->shapes[costume];
    dio_floats bounds = dio_floats_load(&shape->bounds) + at.shift;
    if (is_in_view(self, bounds)) {
        dio_card *card = self->card++;
        dio_floats_store(&card->bounds, bounds);
        memcpy(&card->y, &at.foot, sizeof at.foot);
        memcpy(&card->layer, &shape->layer, sizeof *card - offsetof(dio_card, layer));
        dio_imprint *imprint = self->imprint++;
        imprint->place = at.place;
        imprint->costume = costume;
        imprint->sprite = sprite;
    }
}

// Returns false, part of the way through, if they are not plain.
static inline bool deal_sprites(dealer *self, uint32_t node)
{
    spot at = spot_of(self, node);
    uint32_t sprite = self->nodes[node].first_sprite;
    unsigned refused = DIO_CLAIMS_CARE;
    do {
        dio_sprite item = self->sprites[sprite];
        unsigned claims = self->shapes[item.costume].claims;
        if (claims & refused) {
            return false;
        }
        // Asking for the floor is slow anyway. The registers are better kept for the rest.
        if (__builtin_expect(claims == DIO_CLAIMS_FLOOR, false)) {
            deal_sprite(self, sprite, spot_below(self, node));
        } else {
            deal_sprite(self, sprite, at);
            refused |= claims;
        }
        sprite = item.next;
    } while (sprite != DIO_NONE);
    return true;
}

// Returns false unless it is that simple: the actor's own marks, for its one upright card.
static inline bool pass_on_marks(dealer *self, const dio_card *first, uint32_t last_mark,
                                 const dio_key_mark *marks, const dio_card *cards)
{
    ptrdiff_t count = self->card - first;
    if (count == 0) {
        return true;
    }
    const dio_card *last = self->card - 1;
    if (count > 2 || (count == 1 ? first->flat : first->flat == last->flat)) {
        return false;
    }
    uint32_t upright = (uint32_t)((first->flat ? last : first) - cards);
    dio_mark *next = self->mark;
    for (uint32_t at = last_mark; at != DIO_NONE; at = marks[at].earlier) {
        if (marks[at].bearer.sprite != DIO_NONE) {
            return false;
        }
        *next++ = (dio_mark){upright, marks[at].key, marks[at].in_front};
    }
    self->mark = next;
    return true;
}

static inline dealer dealer_for(const dio_outlook *outlook, dio_hand *hand)
{
    const dio_scene *scene = outlook->scene;
    return (dealer){
        .outlook = outlook,
        .nodes = scene->nodes.items,
        .sprites = scene->sprites.items,
        .shapes = scene->sprites.wardrobe.shapes.items,
        .positions = scene->nodes.positions,
        .previous_positions = scene->nodes.previous_positions,
        .lag = {outlook->lag, outlook->lag},
        .rounder = {outlook->eye.rounder, outlook->eye.rounder},
        .top_left = {outlook->eye.seen.left, outlook->eye.seen.top},
        .seen = dio_probe_of(outlook->seen),
        .card = hand->cards + hand->count,
        .imprint = hand->imprints + hand->count,
        .mark = hand->marks.items + hand->marks.count,
    };
}

static inline bool is_ordinary(const dio_node *node)
{
    return !(node->posed | node->perched | node->hidden);
}

// The one sprite of an actor that has no other and no mark, and is only moved. Else DIO_NONE.
static inline uint32_t lone_sprite(const dealer *self, uint32_t actor)
{
    if (actor == DIO_NONE) {
        return DIO_NONE;
    }
    const dio_node *node = &self->nodes[actor];
    uint32_t sprite = node->first_sprite;
    bool is_lone = is_ordinary(node) && (node->parent & node->last_mark) == DIO_NONE &&
                   sprite != DIO_NONE && self->sprites[sprite].next == DIO_NONE &&
                   self->shapes[self->sprites[sprite].costume].claims < DIO_CLAIMS_CARE;
    return is_lone ? sprite : DIO_NONE;
}

// A loop for these alone is short enough to keep all that it needs in registers.
__attribute__((noinline)) static uint32_t deal_lone_sprites(const dio_outlook *outlook,
                                                            uint32_t rank, dio_hand *hand)
{
    dealer self = dealer_for(outlook, hand);
    const uint32_t *actors = outlook->scene->nodes.actors.items;
    const uint32_t *end = actors + outlook->scene->nodes.actors.count;
    const uint32_t *actor = actors + rank;
    for (uint32_t sprite; actor < end && (sprite = lone_sprite(&self, *actor)) != DIO_NONE;
         actor++) {
        deal_sprite(&self, sprite, spot_of(&self, *actor));
    }
    hand->count = (uint32_t)(self.card - hand->cards);
    return (uint32_t)(actor - actors);
}

// Returns false, with no card dealt, if it is not plain.
static inline bool deal_actor(dealer *self, uint32_t actor, const dio_key_mark *marks,
                              const dio_card *cards)
{
    if (actor == DIO_NONE || self->nodes[actor].first_sprite == DIO_NONE ||
        self->nodes[actor].hidden) {
        return true;
    }
    const dio_node *node = &self->nodes[actor];
    dio_card *first = self->card;
    if (is_ordinary(node) && node->parent == DIO_NONE && deal_sprites(self, actor) &&
        (node->last_mark == DIO_NONE ||
         pass_on_marks(self, first, node->last_mark, marks, cards))) {
        return true;
    }
    self->card = first;
    return false;
}

// Saves setting up for nothing, among actors that are all turned or attached.
static bool is_surely_not_plain(const dio_nodes *nodes, uint32_t actor)
{
    if (actor == DIO_NONE) {
        return false;
    }
    const dio_node *node = &nodes->items[actor];
    return (node->posed || node->parent != DIO_NONE) && !node->hidden;
}

// Stops short of `end` at an actor that is not plain.
static uint32_t deal_actors(const dio_outlook *outlook, uint32_t rank, uint32_t end, dio_hand *hand)
{
    dealer self = dealer_for(outlook, hand);
    const uint32_t *actors = outlook->scene->nodes.actors.items;
    while (rank < end &&
           deal_actor(&self, actors[rank], outlook->scene->keys.marks.items, hand->cards)) {
        rank++;
    }
    hand->count = (uint32_t)(self.card - hand->cards);
    hand->marks.count = (uint32_t)(self.mark - hand->marks.items);
    return rank;
}

uint32_t dio_plain_cards_deal(const dio_outlook *outlook, uint32_t rank, dio_hand *hand)
{
    const dio_nodes *nodes = &outlook->scene->nodes;
    const uint32_t count = nodes->actors.count;
    DIO_RESERVE(hand->marks, (size_t)hand->marks.count + outlook->scene->keys.marks.count + 1);
    while (rank < count && !is_surely_not_plain(nodes, nodes->actors.items[rank])) {
        rank = deal_lone_sprites(outlook, rank, hand);
        uint32_t end = count - rank > STRETCH ? rank + STRETCH : count;
        rank = deal_actors(outlook, rank, end, hand);
        if (rank < end) {
            break;
        }
    }
    return rank;
}
