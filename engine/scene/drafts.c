#include "scene/drafts.h"

// Keeps a card's numbers finite, however far a chain of scales has stretched it.
static const float FARTHEST = 1e15F;

// A card of the actor in hand, and a quad that is bound for one.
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

// Finds or starts the card that a sprite belongs on.
static uint32_t join_draft(dio_drafts *drafts, const dio_shape *shape, uint32_t sprite,
                           dio_rect bounds, dio_vec3 foot)
{
    if (!shape->alone && !shape->grounded) {
        for (uint32_t i = 0; i < drafts->shared.count; i++) {
            dio_card *card = &drafts->cards.items[drafts->shared.items[i]].card;
            if (card->flat == shape->flat && card->layer == shape->layer) {
                card->bounds = dio_rect_union(card->bounds, bounds);
                return drafts->shared.items[i];
            }
        }
        DIO_PUSH(drafts->shared, drafts->cards.count);
    }
    DIO_RESERVE(drafts->cards, (size_t)drafts->cards.count + 1);
    draft *started = &drafts->cards.items[drafts->cards.count];
    started->card = dio_card_of(shape, bounds, foot);
    started->sprite = sprite;
    started->quad_count = 0;
    return drafts->cards.count++;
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

static void draft_quad(dio_drafts *drafts, dio_quad quad, uint32_t joined, const dio_look *shaded)
{
    DIO_PUSH(drafts->pieces, (piece){quad, joined, shaded});
    drafts->cards.items[joined].quad_count++;
}

static void draft_label(dio_drafts *drafts, const dio_outlook *outlook, uint32_t sprite,
                        dio_quad box, dio_vec2 place, uint32_t joined)
{
    const dio_sprites *sprites = &outlook->scene->sprites;
    drafts->glyphs.count = 0;
    dio_label_letter(sprites->details[sprite]->label, dio_sprites_look(sprites, sprite),
                     sprites->typesetter, box, place, &outlook->grid, &drafts->glyphs);
    for (uint32_t i = 0; i < drafts->glyphs.count; i++) {
        draft_quad(drafts, drafts->glyphs.items[i], joined, NULL);
    }
}

static void draft_dressed(dio_drafts *drafts, dio_quad quad, uint32_t joined, const dio_look *look)
{
    const dio_look *shaded = look->shader ? look : NULL;
    dio_quad flash = dio_look_split_flash(look, &quad);
    draft_quad(drafts, quad, joined, shaded);
    if (look->flash > 0) {
        draft_quad(drafts, flash, joined, shaded);
    }
}

static void draft_sprite(dio_drafts *drafts, const dio_outlook *outlook, uint32_t node,
                         uint32_t sprite, const dio_transform *actor)
{
    const dio_scene *scene = outlook->scene;
    const dio_shape *shape = dio_sprites_shape(&scene->sprites, sprite);
    const dio_look *look =
        shape->claims == DIO_CLAIMS_CARE ? dio_sprites_look(&scene->sprites, sprite) : NULL;
    dio_quad quad = shape->quad;
    dio_rect bounds = shape->bounds;
    if ((look && look->mounted) || actor->pose.rotation != 0 || actor->pose.scale_x != 1 ||
        actor->pose.scale_y != 1) {
        dio_scene_pose_sprite(scene, sprite, actor, outlook->lag, &quad, &bounds);
    }
    dio_vec3 at = actor->position;
    if (shape->grounded) {
        at = dio_outlook_ground(outlook, node, at);
    }
    bounds = dio_rect_at(bounds, at);
    if (dio_rect_is_empty(bounds) || !is_within_reach(at)) {
        return;
    }
    uint32_t joined = join_draft(drafts, shape, sprite, keep_finite(bounds), at);
    if (!dio_rect_overlaps(bounds, outlook->seen)) {
        return;
    }
    dio_vec2 place = dio_outlook_place(outlook, at);
    if (look && look->lettered) {
        draft_label(drafts, outlook, sprite, quad, place, joined);
    } else if (look && dio_look_is_dressed(look)) {
        draft_dressed(drafts, dio_quad_at(quad, place), joined, look);
    } else {
        draft_quad(drafts, dio_quad_at(quad, place), joined, NULL);
    }
}

// A crate's picture stands before the back of its own top, so what is up there is brought forward.
// It is squeezed into half a pixel, which keeps two actors on one crate in order.
static void bring_before_perch(dio_drafts *drafts, const dio_scene *scene, uint32_t node)
{
    const dio_nodes *nodes = &scene->nodes;
    while (nodes->items[node].parent != DIO_NONE) {
        node = nodes->items[node].parent;
    }
    const dio_perch *perch = nodes->items[node].perched ? dio_nodes_find_perch(nodes, node) : NULL;
    if (!perch ||
        (perch->actor.generation && !(dio_slots_holds(&nodes->slots, perch->actor) &&
                                      dio_scene_shows_upright(scene, perch->actor.index)))) {
        return;
    }
    float line = (float)perch->line;
    for (uint32_t i = 0; i < drafts->cards.count; i++) {
        dio_card *card = &drafts->cards.items[i].card;
        if (card->y < line && card->flat == card->grounded) {
            card->y = line + (card->flat ? 0 : 8 / (16 + line - card->y));
            card->flat = false;
        }
    }
}

static void hand_over(dio_drafts *drafts, dio_hand *hand)
{
    DIO_RESERVE(hand->quads, (size_t)hand->quads.count + drafts->pieces.count);
    for (uint32_t i = 0; i < drafts->cards.count; i++) {
        draft *one = &drafts->cards.items[i];
        one->next_quad = hand->quads.count;
        if (one->quad_count > 0) {
            dio_hand_add(hand, one->card, one->sprite, one->quad_count);
        }
    }
    for (uint32_t i = 0; i < drafts->pieces.count; i++) {
        const piece *one = &drafts->pieces.items[i];
        uint32_t quad = drafts->cards.items[one->draft].next_quad++;
        hand->quads.items[quad] = one->quad;
        if (one->shaded) {
            DIO_PUSH(hand->shaded,
                     (dio_shaded_quad){one->shaded->shader, quad, dio_look_framing(one->shaded)});
        }
    }
}

void dio_drafts_deal(dio_drafts *drafts, const dio_outlook *outlook, uint32_t node, dio_hand *hand)
{
    const dio_scene *scene = outlook->scene;
    drafts->cards.count = drafts->pieces.count = drafts->shared.count = 0;
    dio_transform actor = dio_nodes_world(&scene->nodes, node, outlook->lag);
    for (uint32_t sprite = scene->nodes.items[node].first_sprite; sprite != DIO_NONE;
         sprite = scene->sprites.items[sprite].next) {
        if (dio_sprites_shape(&scene->sprites, sprite)->shown) {
            draft_sprite(drafts, outlook, node, sprite, &actor);
        }
    }
    bring_before_perch(drafts, scene, node);
    hand_over(drafts, hand);
}

void dio_drafts_free(dio_drafts *drafts)
{
    free(drafts->cards.items);
    free(drafts->pieces.items);
    free(drafts->shared.items);
    free(drafts->glyphs.items);
}
