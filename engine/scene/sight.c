#include "scene/sight.h"

#include "scene/eye.h"

// Keeps a card's numbers finite, however far a chain of scales has stretched it.
static const float FARTHEST = 1e15F;

// A card of the actor being gathered, and a quad that is bound for one.
typedef struct dio_draft {
    dio_card card;
    uint32_t sprite;
    uint32_t quad_count;
    uint32_t next_quad;
} draft;

typedef struct dio_piece {
    dio_quad quad;
    uint32_t draft;
    const dio_look *shaded; // NULL without a shader.
} piece;

typedef struct gathering {
    dio_sight *sight;
    const dio_scene *scene;
    dio_eye eye;
    dio_rect seen;
    double lag;
} gathering;

static dio_rect shift_rect(dio_rect rect, dio_vec3 by)
{
    float x = (float)by.x;
    float y = (float)(by.y - by.z);
    return (dio_rect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

// Subtracts in double precision, so that a sprite holds still against a camera that follows it.
static dio_quad shift_quad(dio_quad quad, dio_vec3 by, const dio_eye *eye)
{
    dio_point place = dio_eye_place(eye, by.x, by.y - by.z);
    quad.corner.x += (float)place.x;
    quad.corner.y += (float)place.y;
    return quad;
}

static dio_card card_of(const dio_sprite *sprite, dio_rect bounds, dio_vec3 at)
{
    return (dio_card){bounds,        (float)at.y,  (float)at.z,
                      sprite->layer, sprite->flat, sprite->grounded};
}

static void add_card(dio_sight *sight, dio_card card, uint32_t sprite, uint32_t quad_count)
{
    uint32_t index = sight->deck.card_count++;
    sight->cards[index] = card;
    sight->card_sprites[index] = sprite;
    sight->card_starts[index] = sight->quad_count;
    sight->quad_count += quad_count;
}

// Nearly every actor in a crowd is one sprite that is only moved.
static bool is_plain(const dio_node *node, const dio_sprite *sprite)
{
    return sprite->next == DIO_NONE && node->parent == DIO_NONE && !node->posed && !node->perched &&
           sprite->plain;
}

static bool is_plain_and_unmarked(const dio_node *nodes, const dio_sprite *sprites, uint32_t node)
{
    if (node == DIO_NONE) {
        return false;
    }
    const dio_node *item = &nodes[node];
    return item->first_sprite != DIO_NONE && item->last_mark == DIO_NONE && !item->hidden &&
           is_plain(item, &sprites[item->first_sprite]);
}

// Gathers the plain actor at `rank` and those like it that follow, short of `end`, and returns the
// rank after them. All that the loop needs is copied out first, so that it stays in registers.
static uint32_t gather_plain(const gathering *shared, uint32_t rank, uint32_t end)
{
    const gathering with = *shared;
    const dio_nodes nodes = with.scene->nodes;
    const dio_sprite *sprites = with.scene->sprites.items;
    dio_sight *sight = with.sight;
    dio_card *cards = &sight->cards[sight->deck.card_count];
    uint32_t *card_sprites = &sight->card_sprites[sight->deck.card_count];
    dio_quad *quads = &sight->quads[sight->quad_count];
    uint32_t count = 0;
    do {
        uint32_t node = nodes.actors.items[rank];
        uint32_t sprite = nodes.items[node].first_sprite;
        const dio_sprite *item = &sprites[sprite];
        dio_vec3 at =
            dio_vec3_rewind(nodes.positions[node], nodes.previous_positions[node], with.lag);
        dio_rect bounds = shift_rect(item->bounds, at);
        if (item->shown && dio_rect_overlaps(bounds, with.seen) && !dio_rect_is_empty(bounds)) {
            cards[count] = card_of(item, bounds, at);
            card_sprites[count] = sprite;
            quads[count++] = shift_quad(item->quad, at, &with.eye);
        }
    } while (++rank < end && is_plain_and_unmarked(nodes.items, sprites, nodes.actors.items[rank]));

    uint32_t *starts = &sight->card_starts[sight->deck.card_count];
    for (uint32_t i = 0, first = sight->quad_count; i < count; i++) {
        starts[i] = first + i;
    }
    sight->deck.card_count += count;
    sight->quad_count += count;
    return rank;
}

// Finds or starts the card that a sprite belongs on.
static uint32_t join_draft(dio_sight *sight, const dio_sprite *item, draft alone)
{
    if (!item->alone && !item->grounded) {
        for (uint32_t i = 0; i < sight->shared_drafts.count; i++) {
            dio_card *card = &sight->drafts.items[sight->shared_drafts.items[i]].card;
            if (card->flat == item->flat && card->layer == item->layer) {
                card->bounds = dio_rect_union(card->bounds, alone.card.bounds);
                return sight->shared_drafts.items[i];
            }
        }
        DIO_PUSH(sight->shared_drafts, sight->drafts.count);
    }
    DIO_PUSH(sight->drafts, alone);
    return sight->drafts.count - 1;
}

static dio_rect keep_finite(dio_rect rect)
{
    return (dio_rect){dio_max(rect.left, -FARTHEST), dio_max(rect.top, -FARTHEST),
                      dio_min(rect.right, FARTHEST), dio_min(rect.bottom, FARTHEST)};
}

static bool is_within_reach(dio_vec3 at)
{
    return at.y > -FARTHEST && at.y < FARTHEST && at.z > -FARTHEST && at.z < FARTHEST;
}

static void draft_label(const gathering *with, uint32_t sprite, dio_quad box, dio_vec3 at,
                        uint32_t joined)
{
    dio_sight *sight = with->sight;
    const dio_sprites *sprites = &with->scene->sprites;
    const dio_sprite_detail *detail = &sprites->details[sprite];
    dio_vec2 place = shift_quad((dio_quad){0}, at, &with->eye).corner;
    sight->glyphs.count = 0;
    dio_label_letter(detail->label, &detail->look, sprites->typesetter, box, place, &sight->grid,
                     &sight->glyphs);
    for (uint32_t i = 0; i < sight->glyphs.count; i++) {
        DIO_PUSH(sight->pieces, (piece){sight->glyphs.items[i], joined, NULL});
    }
    sight->drafts.items[joined].quad_count += sight->glyphs.count;
}

static void draft_quad(dio_sight *sight, dio_quad quad, uint32_t joined, const dio_look *shaded)
{
    DIO_PUSH(sight->pieces, (piece){quad, joined, shaded});
    sight->drafts.items[joined].quad_count++;
}

static void draft_dressed(dio_sight *sight, dio_quad quad, uint32_t joined, const dio_look *look)
{
    const dio_look *shaded = look->shader ? look : NULL;
    dio_quad flash = dio_look_split_flash(look, &quad);
    draft_quad(sight, quad, joined, shaded);
    if (look->flash > 0) {
        draft_quad(sight, flash, joined, shaded);
    }
}

static void draft_sprite(const gathering *with, uint32_t node, uint32_t sprite, dio_transform actor)
{
    const dio_scene *scene = with->scene;
    const dio_sprite *item = &scene->sprites.items[sprite];
    dio_quad quad = item->quad;
    dio_rect bounds = item->bounds;
    if (item->mounted || actor.pose.rotation != 0 || actor.pose.scale_x != 1 ||
        actor.pose.scale_y != 1) {
        dio_scene_pose_sprite(scene, sprite, actor, with->lag, &quad, &bounds);
    }
    dio_vec3 at = actor.position;
    if (item->grounded) {
        // Asked at the tick's position: halfway up a step, an actor is inside it.
        double floor = dio_scene_floor_below(scene, node);
        at.z = floor < at.z ? floor : at.z;
    }
    bounds = shift_rect(bounds, at);
    if (dio_rect_is_empty(bounds) || !is_within_reach(at)) {
        return;
    }
    dio_sight *sight = with->sight;
    draft alone = {.card = card_of(item, keep_finite(bounds), at), .sprite = sprite};
    uint32_t joined = join_draft(sight, item, alone);
    if (!dio_rect_overlaps(bounds, with->seen)) {
        return;
    }
    if (item->lettered) {
        draft_label(with, sprite, quad, at, joined);
    } else if (item->dressed) {
        draft_dressed(sight, shift_quad(quad, at, &with->eye), joined,
                      &scene->sprites.details[sprite].look);
    } else {
        draft_quad(sight, shift_quad(quad, at, &with->eye), joined, NULL);
    }
}

// Leaves room for one quad from every sprite besides, so that a plain one need not check.
static void make_room_for_quads(dio_sight *sight, uint32_t count)
{
    size_t wanted = (size_t)sight->quad_count + count + sight->capacity;
    if (wanted > sight->quad_capacity) {
        sight->quads = dio_grow(sight->quads, &sight->quad_capacity, wanted, sizeof(dio_quad));
    }
}

// Counts sprites that are off screen too, so that the camera cannot change what a mark holds for.
static bool has_upright_sprite(const dio_scene *scene, uint32_t node)
{
    const dio_sprite *sprites = scene->sprites.items;
    uint32_t sprite = scene->nodes.items[node].first_sprite;
    while (sprite != DIO_NONE && (sprites[sprite].flat || !sprites[sprite].shown)) {
        sprite = sprites[sprite].next;
    }
    return sprite != DIO_NONE;
}

// A crate's picture stands before the back of its own top, so what is up there is brought forward.
// It is squeezed into half a pixel, which keeps two actors on one crate in order.
static void bring_before_perch(const gathering *with, uint32_t node)
{
    const dio_nodes *nodes = &with->scene->nodes;
    while (nodes->items[node].parent != DIO_NONE) {
        node = nodes->items[node].parent;
    }
    const dio_perch *perch = nodes->items[node].perched ? dio_nodes_find_perch(nodes, node) : NULL;
    if (!perch ||
        (perch->actor.generation && !(dio_slots_holds(&nodes->slots, perch->actor) &&
                                      has_upright_sprite(with->scene, perch->actor.index)))) {
        return;
    }
    float line = (float)perch->line;
    for (uint32_t i = 0; i < with->sight->drafts.count; i++) {
        dio_card *card = &with->sight->drafts.items[i].card;
        if (card->y < line && card->flat == card->grounded) {
            card->y = line + (card->flat ? 0 : 8 / (16 + line - card->y));
            card->flat = false;
        }
    }
}

static void gather_any(const gathering *with, uint32_t node)
{
    dio_sight *sight = with->sight;
    const dio_sprite *sprites = with->scene->sprites.items;
    sight->drafts.count = sight->pieces.count = sight->shared_drafts.count = 0;
    dio_transform actor = dio_nodes_world(&with->scene->nodes, node, with->lag);
    for (uint32_t sprite = with->scene->nodes.items[node].first_sprite; sprite != DIO_NONE;
         sprite = sprites[sprite].next) {
        if (sprites[sprite].shown) {
            draft_sprite(with, node, sprite, actor);
        }
    }
    bring_before_perch(with, node);
    make_room_for_quads(sight, sight->pieces.count);
    for (uint32_t i = 0; i < sight->drafts.count; i++) {
        draft *one = &sight->drafts.items[i];
        one->next_quad = sight->quad_count;
        if (one->quad_count > 0) {
            add_card(sight, one->card, one->sprite, one->quad_count);
        }
    }
    for (uint32_t i = 0; i < sight->pieces.count; i++) {
        const piece *one = &sight->pieces.items[i];
        uint32_t quad = sight->drafts.items[one->draft].next_quad++;
        sight->quads[quad] = one->quad;
        if (one->shaded) {
            DIO_PUSH(sight->shaded,
                     (dio_shaded_quad){one->shaded->shader, quad, dio_look_framing(one->shaded)});
        }
    }
}

static void mark_card(dio_sight *sight, uint32_t card, const dio_key_mark *mark)
{
    DIO_PUSH(sight->marks, (dio_mark){card, mark->key, mark->in_front});
}

// Passes on the marks of an actor's `alone` sprites, and notes which cards took one. Returns
// whether there were any.
static bool gather_sprite_marks(const gathering *with, uint32_t node, uint32_t first_card)
{
    dio_sight *sight = with->sight;
    const dio_key_mark *marks = with->scene->keys.marks.items;
    bool any = false;
    for (uint32_t at = with->scene->nodes.items[node].last_mark; at != DIO_NONE;
         at = marks[at].earlier) {
        uint32_t sprite = marks[at].bearer.sprite;
        if (sprite == DIO_NONE) {
            continue;
        }
        for (uint32_t card = first_card; !any && card < sight->deck.card_count; card++) {
            sight->leaders[sight->card_sprites[card]] = (struct dio_leader){card, false};
        }
        any = true;
        // A sprite that is off screen has no card, and its entry is left from another frame.
        struct dio_leader *leader = &sight->leaders[sprite];
        if (leader->card < sight->deck.card_count && sight->card_sprites[leader->card] == sprite) {
            leader->marked = true;
            mark_card(sight, leader->card, &marks[at]);
        }
    }
    return any;
}

// Passes an actor's marks on to its cards, which are the deck's last. One that orders the actor
// against its own sprites leaves out those that carry marks: otherwise two arms, each keyed in
// front of the body, would be keyed in front of each other.
static void gather_marks(const gathering *with, uint32_t node, uint32_t first_card)
{
    dio_sight *sight = with->sight;
    const dio_scene *scene = with->scene;
    const dio_key_mark *marks = scene->keys.marks.items;
    bool has_marked_sprites = gather_sprite_marks(with, node, first_card);
    bool marks_flat = !has_upright_sprite(scene, node);
    for (uint32_t at = scene->nodes.items[node].last_mark; at != DIO_NONE; at = marks[at].earlier) {
        if (marks[at].bearer.sprite != DIO_NONE) {
            continue;
        }
        bool spares_marked = has_marked_sprites && dio_keyring_orders_own_sprites(
                                                       &scene->keys, &scene->nodes, &marks[at]);
        for (uint32_t card = first_card; card < sight->deck.card_count; card++) {
            if (sight->cards[card].flat == marks_flat &&
                !(spares_marked && sight->leaders[sight->card_sprites[card]].marked)) {
                mark_card(sight, card, &marks[at]);
            }
        }
    }
}

// A sprite makes at most one card, so nothing after this checks for room for those.
static void make_room(dio_sight *sight, uint32_t card_count)
{
    if (card_count < sight->capacity) {
        return;
    }
    sight->cards = dio_grow(sight->cards, &sight->capacity, card_count + 1, sizeof(dio_card));
    sight->card_sprites = dio_realloc(sight->card_sprites, sight->capacity, sizeof(uint32_t));
    sight->card_starts = dio_realloc(sight->card_starts, sight->capacity, sizeof(uint32_t));
    free(sight->leaders);
    sight->leaders = dio_alloc(sight->capacity, sizeof *sight->leaders);
}

static void deal_scenery(dio_sight *sight)
{
    for (uint32_t i = 0; i < sight->scenery.cards.count; i++) {
        sight->quads[i] = sight->scenery.card_quads.items[i];
        add_card(sight, sight->scenery.cards.items[i], DIO_NONE, 1);
    }
}

// Before the actors, so that a stain lies under whatever is flat on the same floor.
static void deal_particles(const gathering *with)
{
    dio_sight *sight = with->sight;
    dio_particles_gather(&with->scene->particles, &with->eye, with->lag,
                         &sight->cards[sight->deck.card_count], &sight->quads[sight->quad_count],
                         &sight->particles);
    for (uint32_t i = 0; i < sight->particles.count; i++) {
        add_card(sight, sight->cards[sight->deck.card_count], DIO_NONE, 1);
    }
}

static void deal_actors(const gathering *with)
{
    const dio_nodes *nodes = &with->scene->nodes;
    for (uint32_t rank = 0, next; rank < nodes->actors.count; rank = next) {
        next = rank + 1;
        uint32_t node = nodes->actors.items[rank];
        const dio_node *item = node == DIO_NONE ? NULL : &nodes->items[node];
        if (!item || item->first_sprite == DIO_NONE || item->hidden) {
            continue;
        }
        uint32_t first_card = with->sight->deck.card_count;
        bool is_marked = item->last_mark != DIO_NONE;
        if (is_plain(item, &with->scene->sprites.items[item->first_sprite])) {
            next = gather_plain(with, rank, is_marked ? next : nodes->actors.count);
        } else {
            gather_any(with, node);
        }
        if (is_marked && with->sight->deck.card_count > first_card) {
            gather_marks(with, node, first_card);
        }
    }
}

void dio_sight_gather(dio_sight *sight, const dio_scene *scene, dio_camera camera,
                      dio_pixel_grid grid, double lag)
{
    dio_scenery_gather(&sight->scenery, scene, &camera);
    make_room(sight, scene->sprites.slots.generations.count + sight->scenery.cards.count +
                         scene->particles.all.count);
    sight->camera = camera;
    sight->grid = grid;
    dio_lighting_gather(&sight->lighting, &scene->lights, &scene->nodes, &camera, lag);
    sight->deck.card_count = sight->quad_count = sight->marks.count = sight->shaded.count = 0;
    make_room_for_quads(sight, 0);
    deal_scenery(sight);
    dio_eye eye = dio_eye_of(&camera);
    const gathering with = {sight, scene, eye, dio_rect_of_bounds(eye.seen), lag};
    deal_particles(&with);
    deal_actors(&with);
    sight->card_starts[sight->deck.card_count] = sight->quad_count;
    sight->deck = (dio_deck){sight->cards, sight->deck.card_count, sight->marks.items,
                             sight->marks.count, scene->keys.reserved};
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
    free(sight->cards);
    free(sight->card_sprites);
    free(sight->card_starts);
    free(sight->quads);
    free(sight->leaders);
    free(sight->marks.items);
    free(sight->shaded.items);
    free(sight->drafts.items);
    free(sight->pieces.items);
    free(sight->shared_drafts.items);
    free(sight->glyphs.items);
    *sight = (dio_sight){0};
}
