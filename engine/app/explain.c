#include "app/explain.h"

#include <stdio.h>

#include "order/rule.h"

static const char *const REASONS[] = {
    [DIO_RULE_LAYER] = "it is on a higher layer",
    [DIO_RULE_KEY] = "it is always_in_front_of a key that the other is always_behind",
    [DIO_RULE_UPRIGHT_Y] = "both are upright, and it has the greater y",
    [DIO_RULE_UPRIGHT_Z] = "both are upright at one y, and it has the greater z",
    [DIO_RULE_UPRIGHT_AGE] = "both are upright at one y and z, and it was made later",
    [DIO_RULE_FLAT_Z] = "both are flat, and it has the greater z",
    [DIO_RULE_FLAT_GROUNDED] = "both are flat at one z, and it is grounded",
    [DIO_RULE_FLAT_AGE] = "both are flat at one z, and it was made later",
    [DIO_RULE_STANDS_ON] = "it is upright, and stands on the flat one or above it",
    [DIO_RULE_RISES_ABOVE] = "it is upright, and halfway down their overlap it is the higher",
    [DIO_RULE_PASSES_UNDER] = "it is flat, and halfway down their overlap the upright one is lower",
};

typedef struct card_name {
    char text[256];
} card_name;

static void name_map_part(const dio_game *game, dio_map_part part, char *out, size_t size)
{
    uint32_t count = 0;
    const dio_placed_map *placed = dio_terrain_maps(game->scene->terrain, &count);
    while (placed->serial != part.map) {
        placed++;
    }
    const dio_layer *layer = &placed->map->layers.items[part.layer];
    if (part.prop == DIO_NONE) {
        snprintf(out, size, "tile %d, %d of layer \"%s\"", part.column, part.row, layer->name);
    } else {
        dio_bounds at = dio_spread_bounds(layer->props.items[part.prop].spread);
        snprintf(out, size, "the picture at %g, %g of layer \"%s\"", at.left, at.bottom,
                 layer->name);
    }
}

static void name_particle(const dio_particle *particle, char *out, size_t size)
{
    const dio_sheet *sheet = particle->effect->look.sheet;
    snprintf(out, size, "particle %u%s%s", particle->serial, sheet ? " of " : "",
             sheet ? sheet->path : "");
}

static card_name name_card(const dio_game *game, const dio_sight *sight, uint32_t index)
{
    const dio_card *card = &sight->deck.cards[index];
    const dio_particle *particle = dio_sight_particle(sight, game->scene, index);
    dio_actor_name owner;
    if (index < sight->scenery.cards.count) {
        name_map_part(game, sight->scenery.card_parts.items[index], owner.text, sizeof owner.text);
    } else if (particle) {
        name_particle(particle, owner.text, sizeof owner.text);
    } else {
        owner = dio_game_name_owner(game, dio_sight_sprite(sight, index));
    }
    card_name name;
    snprintf(name.text, sizeof name.text, "%s (%s, y %g, z %g, layer %d)", owner.text,
             card->flat ? "flat" : "upright", card->y, card->z, card->layer);
    return name;
}

static bool is_drawn_later(const dio_order *order, uint32_t card, uint32_t other)
{
    const uint32_t *first = order->cards;
    while (*first != card && *first != other) {
        first++;
    }
    return *first == other;
}

dio_explanation dio_explain_order(const dio_game *game, const dio_sight *sight,
                                  const dio_order *order, uint32_t a, uint32_t b)
{
    dio_verdict verdict = dio_rule_explain(&sight->deck, a, b);
    dio_explanation said;
    if (verdict.line == DIO_RULE_APART) {
        snprintf(said.text, sizeof said.text, "%s and %s do not overlap, so they have no order.",
                 name_card(game, sight, a).text, name_card(game, sight, b).text);
        return said;
    }
    uint32_t back = verdict.front == a ? b : a;
    char key[32] = "";
    if (verdict.line == DIO_RULE_KEY) {
        snprintf(key, sizeof key, " (key %u)", verdict.key);
    }
    snprintf(said.text, sizeof said.text, "%s belongs in front of %s: %s%s.%s",
             name_card(game, sight, verdict.front).text, name_card(game, sight, back).text,
             REASONS[verdict.line], key,
             is_drawn_later(order, verdict.front, back)
                 ? ""
                 : " It is drawn behind: the pair gave way on a cycle, or in a dense pile.");
    return said;
}
