#include "app/overlay.h"

#include <stdio.h>
#include <string.h>

#include "app/explain.h"
#include "render/renderer.h"

// Past these the picture is solid colour, and only slower.
enum { MOST_OUTLINES = 50000, MOST_LABELS = 5000 };

static const float LABEL_SIZE = 9;
static const float LEGEND_SIZE = 12;
static const dio_color UPRIGHT = {80, 220, 255, 255};
static const dio_color FLAT = {120, 255, 120, 150};
static const dio_color GROUNDED = {200, 140, 255, 255};
static const dio_color KEY = {255, 230, 80, 255};
static const dio_color CYCLE = {255, 60, 60, 255};
static const dio_color CHOSEN = {255, 255, 255, 110};
static const dio_color SHADE = {16, 16, 16, 245};
static const dio_color VEIL = {0, 0, 0, 120}; // Keeps the outlines legible over bright art.

static dio_choice choice_of(const dio_game *game, const dio_sight *sight, uint32_t card)
{
    if (card < sight->scenery.cards.count) {
        return (dio_choice){.part = sight->scenery.card_parts.items[card]};
    }
    const dio_particle *particle = dio_sight_particle(sight, game->scene, card);
    if (particle) {
        return (dio_choice){.particle = particle->serial};
    }
    return (dio_choice){
        .sprite = dio_slots_handle(&game->scene->sprites.slots, dio_sight_sprite(sight, card))};
}

static uint32_t find_card(const dio_game *game, const dio_sight *sight, dio_choice choice)
{
    for (uint32_t card = 0; card < sight->deck.card_count; card++) {
        dio_choice other = choice_of(game, sight, card);
        if (memcmp(&other, &choice, sizeof choice) == 0) {
            return card;
        }
    }
    return DIO_NONE;
}

// From the world to what `view` projects to.
static dio_rect project(const dio_camera *camera, dio_projection view, dio_rect bounds)
{
    dio_projection by = dio_camera_projection(camera, view);
    return (dio_rect){by.shift.x + (float)(bounds.left - camera->left) * by.scale,
                      by.shift.y + (float)(bounds.top - camera->top) * by.scale,
                      by.shift.x + (float)(bounds.right - camera->left) * by.scale,
                      by.shift.y + (float)(bounds.bottom - camera->top) * by.scale};
}

static bool explain_chosen(const dio_overlay *overlay, const dio_game *game, const dio_views *views,
                           dio_explanation *out)
{
    for (int i = 0; i < views->count; i++) {
        uint32_t a = find_card(game, &views->sights[i], overlay->chosen[0]);
        uint32_t b = find_card(game, &views->sights[i], overlay->chosen[1]);
        if (a != DIO_NONE && b != DIO_NONE) {
            *out = dio_explain_order(game, &views->sights[i], &views->orders[i], a, b);
            return true;
        }
    }
    return false;
}

static void choose_in(dio_overlay *overlay, const dio_game *game, const dio_sight *sight,
                      const dio_order *order)
{
    uint32_t older = find_card(game, sight, overlay->chosen[0]);
    uint32_t newer = find_card(game, sight, overlay->chosen[1]);
    for (uint32_t i = sight->deck.card_count; i-- > 0;) {
        uint32_t card = order->cards[i];
        dio_rect bounds =
            project(&sight->camera, (dio_projection){.scale = 1}, sight->deck.cards[card].bounds);
        if (card != older && card != newer && dio_rect_holds(bounds, overlay->click)) {
            overlay->chosen[0] = overlay->chosen[1];
            overlay->chosen[1] = choice_of(game, sight, card);
            return;
        }
    }
}

void dio_overlay_choose(dio_overlay *overlay, const dio_game *game, const dio_views *views)
{
    if (!overlay->click_waiting) {
        return;
    }
    overlay->click_waiting = false;
    for (int i = 0; i < views->count; i++) {
        if (dio_rect_holds(dio_rect_of_area(views->sights[i].camera.viewport), overlay->click)) {
            choose_in(overlay, game, &views->sights[i], &views->orders[i]);
        }
    }
    dio_explanation said;
    if (explain_chosen(overlay, game, views, &said)) {
        dio_log("diorama: %s", said.text);
    }
}

// Draws one view's cards, within its viewport.
typedef struct sketch {
    dio_canvas *canvas;
    const dio_sight *sight;
    dio_projection view;
} sketch;

static dio_rect place(const sketch *on, uint32_t card)
{
    return project(&on->sight->camera, on->view, on->sight->deck.cards[card].bounds);
}

static void sketch_cards(const sketch *on)
{
    for (uint32_t i = 0; i < on->sight->deck.card_count && i < MOST_OUTLINES; i++) {
        const dio_card *card = &on->sight->deck.cards[i];
        dio_color color = card->grounded ? GROUNDED : card->flat ? FLAT : UPRIGHT;
        dio_canvas_shape(on->canvas, DIO_STROKE_OUTLINE, place(on, i), color);
    }
}

static void sketch_keys(const sketch *on, dio_overlay *overlay)
{
    const dio_deck *deck = &on->sight->deck;
    DIO_RESERVE(overlay->labels_on, deck->card_count + 1);
    memset(overlay->labels_on.items, 0, deck->card_count * sizeof *overlay->labels_on.items);
    for (uint32_t i = 0; i < deck->mark_count && i < MOST_LABELS; i++) {
        const dio_mark *mark = &deck->marks[i];
        char label[16];
        int length = snprintf(label, sizeof label, "%c%u", mark->in_front ? '+' : '-', mark->key);
        dio_rect box = place(on, mark->card);
        box.top += LABEL_SIZE * (float)overlay->labels_on.items[mark->card]++;
        box.right = box.left + LABEL_SIZE * 0.7F * (float)length;
        box.bottom = box.top + LABEL_SIZE + 1;
        dio_canvas_shape(on->canvas, DIO_STROKE_FILL, box, SHADE);
        dio_canvas_text(on->canvas, label, (size_t)length, (dio_vec2){box.left, box.top},
                        (dio_text_style){.size = LABEL_SIZE}, KEY);
    }
}

static void sketch_cycles(const sketch *on, const dio_cycles *cycles)
{
    for (uint32_t cycle = 0, start = 0; cycle < cycles->ends.count; cycle++) {
        uint32_t end = cycles->ends.items[cycle];
        for (uint32_t i = start; i < end; i++) {
            dio_rect from = place(on, cycles->cards.items[i]);
            dio_rect to = place(on, cycles->cards.items[i + 1 < end ? i + 1 : start]);
            dio_rect link = {(from.left + from.right) / 2, (from.top + from.bottom) / 2,
                             (to.left + to.right) / 2, (to.top + to.bottom) / 2};
            dio_canvas_shape(on->canvas, DIO_STROKE_OUTLINE, from, CYCLE);
            dio_canvas_shape(on->canvas, DIO_STROKE_LINE, link, CYCLE);
        }
        start = end;
    }
}

static sketch begin_sketch(const dio_panel *panel, const dio_sight *sight)
{
    dio_projection view = panel->view;
    dio_rect port = dio_rect_of_area(sight->camera.viewport);
    dio_rect clip = {view.shift.x + port.left * view.scale, view.shift.y + port.top * view.scale,
                     view.shift.x + port.right * view.scale,
                     view.shift.y + port.bottom * view.scale};
    dio_canvas_begin(panel->canvas, clip);
    dio_rect whole = {0, 0, clip.right - clip.left, clip.bottom - clip.top};
    dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, whole, VEIL);
    view.shift = (dio_vec2){view.shift.x - clip.left, view.shift.y - clip.top};
    return (sketch){panel->canvas, sight, view};
}

static float draw_legend(const dio_panel *panel, const char *summary, const char *explanation)
{
    const struct {
        const char *text;
        dio_color color;
        float ems;
    } legend[] = {{"upright", UPRIGHT, 4.5F},
                  {"flat", FLAT, 2.5F},
                  {"grounded", GROUNDED, 5.5F},
                  {"+ in front of key, - behind", KEY, 14},
                  {"cycle", CYCLE, 3}};
    const float margin = 6;
    float width = dio_max(LEGEND_SIZE, panel->size.x - 2 * margin);
    float height = dio_panel_measure(panel, "legend", LEGEND_SIZE, 0) +
                   dio_panel_measure(panel, summary, LEGEND_SIZE, width) +
                   dio_panel_measure(panel, explanation, LEGEND_SIZE, width);
    dio_rect box = {0, 0, panel->size.x, panel->size.y};
    dio_canvas_begin(panel->canvas, box);
    box.top = box.bottom - height - 2 * margin;
    dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, box, SHADE);

    dio_vec2 at = {margin, box.top + margin};
    at.y = dio_panel_write(panel, explanation, at, LEGEND_SIZE, width, DIO_WHITE);
    at.y = dio_panel_write(panel, summary, at, LEGEND_SIZE, width, (dio_color){190, 185, 205, 255});
    for (size_t i = 0; i < DIO_COUNT(legend); i++) {
        dio_color solid = legend[i].color;
        solid.alpha = 255;
        dio_panel_write(panel, legend[i].text, at, LEGEND_SIZE, 0, solid);
        at.x += legend[i].ems * LEGEND_SIZE;
    }
    return box.top;
}

void dio_overlay_sketch(dio_overlay *overlay, const dio_game *game, const dio_views *views,
                        const dio_panel *panel)
{
    uint32_t cards = 0;
    uint32_t cycles = 0;
    uint32_t fallback = 0;
    bool more_cycles = false;
    for (int i = 0; i < views->count; i++) {
        const dio_sight *sight = &views->sights[i];
        sketch on = begin_sketch(panel, sight);
        dio_cycles_find(&overlay->cycles, &sight->deck, views->orders[i].cards);
        sketch_cards(&on);
        sketch_cycles(&on, &overlay->cycles);
        for (int which = 0; which < 2; which++) {
            uint32_t card = find_card(game, sight, overlay->chosen[which]);
            if (card != DIO_NONE) {
                dio_canvas_shape(panel->canvas, DIO_STROKE_FILL, place(&on, card), CHOSEN);
            }
        }
        sketch_keys(&on, overlay);
        cards += sight->deck.card_count;
        cycles += overlay->cycles.ends.count;
        more_cycles |= overlay->cycles.incomplete;
        fallback += views->orders[i].fallback_cards;
    }
    snprintf(overlay->summary, sizeof overlay->summary,
             "Cards: %u. Keys: %u. Cycles: %u%s. In dense piles: %u.", cards,
             game->scene->keys.reserved, cycles, more_cycles ? " or more" : "", fallback);
}

float dio_overlay_legend(const dio_overlay *overlay, const dio_game *game, const dio_views *views,
                         const dio_panel *panel)
{
    dio_explanation said = {
        "Click two sprites or tiles to see which line of the rule ordered them."};
    explain_chosen(overlay, game, views, &said);
    return draw_legend(panel, overlay->summary, said.text);
}

void dio_overlay_free(dio_overlay *overlay)
{
    dio_cycles_free(&overlay->cycles);
    free(overlay->labels_on.items);
}
