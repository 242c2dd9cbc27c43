#include "scene/plain_cards.h"

#include "base/lanes.h"

// All that the loops need, copied out so that no store can be taken to change it.
typedef struct dealer {
    const dio_sprite *sprites;
    const dio_shape *shapes;
    const dio_vec3 *positions, *previous_positions;
    double lag, rounder;
    dio_doubles top_left;
    dio_probe seen;
    dio_card *card; // The next of each.
    dio_imprint *imprint;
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

static inline spot spot_of(const dealer *self, uint32_t node)
{
    const dio_vec3 *now = &self->positions[node];
    const dio_vec3 *before = &self->previous_positions[node];
    dio_doubles y_z = rewind_pair(self, &now->y, &before->y);
    dio_doubles screen = rewind_pair(self, &now->x, &before->x) - (dio_doubles){0, y_z[1]};
    dio_floats shift = dio_doubles_narrow(screen);
    dio_floats place = dio_doubles_narrow(screen - self->top_left + self->rounder - self->rounder);
    dio_floats foot = dio_doubles_narrow(y_z);
    return (spot){
        {shift[0], shift[1], shift[0], shift[1]}, {place[0], place[1]}, {foot[0], foot[1]}};
}

static inline const dio_shape *shape_of(const dealer *self, uint32_t sprite)
{
    return &self->shapes[self->sprites[sprite].costume];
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
    if (shape->shown && is_in_view(self, bounds)) {
        dio_card *card = self->card++;
        dio_floats_store(&card->bounds, bounds);
        memcpy(&card->y, &at.foot, sizeof at.foot);
        memcpy(&card->layer, &shape->layer, 4);
        *self->imprint++ = (dio_imprint){.place = at.place, .costume = costume, .sprite = sprite};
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
static inline bool pass_on_marks(const dio_scene *scene, uint32_t node, const dio_card *first,
                                 const dio_card *end, dio_hand *hand)
{
    const dio_key_mark *marks = scene->keys.marks.items;
    bool marks_flat = first < end && first->flat && !dio_scene_shows_upright(scene, node);
    uint32_t before = hand->marks.count;
    for (uint32_t at = scene->nodes.items[node].last_mark; at != DIO_NONE; at = marks[at].earlier) {
        if (marks[at].bearer.sprite != DIO_NONE) {
            hand->marks.count = before;
            return false;
        }
        for (const dio_card *card = first; card < end; card++) {
            if (card->flat == marks_flat) {
                uint32_t index = (uint32_t)(card - hand->cards);
                DIO_PUSH(hand->marks, (dio_mark){index, marks[at].key, marks[at].in_front});
            }
        }
    }
    return true;
}

static inline bool is_only_moved(const dio_node *node)
{
    return node->parent == DIO_NONE && !node->posed && !node->perched;
}

// The plainest have one sprite and no mark. Returns where they end.
static const uint32_t *deal_plainest(dealer *shared, const dio_node *nodes, const uint32_t *actor,
                                     const uint32_t *end)
{
    dealer self = *shared;
    for (; actor < end && *actor != DIO_NONE; actor++) {
        const dio_node *node = &nodes[*actor];
        uint32_t sprite = node->first_sprite;
        if (!is_only_moved(node) || node->hidden || node->last_mark != DIO_NONE ||
            sprite == DIO_NONE || self.sprites[sprite].next != DIO_NONE ||
            !shape_of(&self, sprite)->plain) {
            break;
        }
        deal_sprite(&self, sprite, spot_of(&self, *actor));
    }
    shared->card = self.card;
    shared->imprint = self.imprint;
    return actor;
}

// Returns false, with nothing dealt, if the actor is not plain.
static inline bool deal_actor(dealer *self, const dio_scene *scene, uint32_t node, dio_hand *hand)
{
    const dio_node *item = &scene->nodes.items[node];
    if (item->first_sprite == DIO_NONE || item->hidden) {
        return true;
    }
    if (!is_only_moved(item) || !are_plain(self, item->first_sprite)) {
        return false;
    }
    dio_card *first = self->card;
    spot at = spot_of(self, node);
    for (uint32_t sprite = item->first_sprite; sprite != DIO_NONE;
         sprite = self->sprites[sprite].next) {
        deal_sprite(self, sprite, at);
    }
    if (item->last_mark != DIO_NONE && !pass_on_marks(scene, node, first, self->card, hand)) {
        self->card = first;
        return false;
    }
    return true;
}

uint32_t dio_plain_cards_deal(const dio_outlook *outlook, uint32_t rank, dio_hand *hand)
{
    const dio_scene *scene = outlook->scene;
    const dio_nodes *nodes = &scene->nodes;
    if (rank == nodes->actors.count) {
        return rank;
    }
    dealer self = {
        .sprites = scene->sprites.items,
        .shapes = scene->sprites.wardrobe.shapes.items,
        .positions = nodes->positions,
        .previous_positions = nodes->previous_positions,
        .lag = outlook->lag,
        .rounder = outlook->eye.rounder,
        .top_left = {outlook->eye.seen.left, outlook->eye.seen.top},
        .seen = dio_probe_of(outlook->seen),
        .card = hand->cards + hand->count,
        .imprint = hand->imprints + hand->count,
    };
    const uint32_t *end = nodes->actors.items + nodes->actors.count;
    const uint32_t *actor = nodes->actors.items + rank;
    while ((actor = deal_plainest(&self, nodes->items, actor, end)) < end &&
           (*actor == DIO_NONE || deal_actor(&self, scene, *actor, hand))) {
        actor++;
    }
    hand->count = (uint32_t)(self.card - hand->cards);
    return (uint32_t)(actor - nodes->actors.items);
}
