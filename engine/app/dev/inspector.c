#include "app/dev/inspector.h"

#include <math.h>

static const float WIDTH_EMS = 28, NAMES_EMS = 11;

static void select_actor(dio_inspector *inspector, dio_handle actor)
{
    inspector->selected = actor;
    inspector->scrolled = 0;
}

static uint32_t row_at(const dio_inspector *inspector, dio_vec2 point)
{
    float row = floorf((point.y - inspector->rows_top) / inspector->row_height);
    bool is_on_one = dio_rect_holds(inspector->box, point) && row >= 0 &&
                     row + (float)inspector->scrolled < (float)inspector->rows.count;
    return is_on_one ? (uint32_t)((int)row + inspector->scrolled) : DIO_NONE;
}

static bool leads_elsewhere(const dio_row *row)
{
    return row->kind == DIO_ROW_BACK || row->actor.generation != 0;
}

void dio_inspector_click(dio_inspector *inspector, dio_script *script, dio_vec2 point)
{
    uint32_t row = row_at(inspector, point);
    if (row != DIO_NONE && leads_elsewhere(&inspector->rows.items[row])) {
        select_actor(inspector, inspector->rows.items[row].actor);
    } else if (row != DIO_NONE) {
        dio_script_fold(script, row);
    }
}

// The node of the actor whose card lies over a point of the view, or DIO_NONE.
static uint32_t actor_under(const dio_game *game, const dio_sight *sight, uint32_t card,
                            dio_vec2 point)
{
    const dio_camera *camera = &sight->camera;
    dio_vec2 place = {(float)(camera->left + (point.x - (float)camera->viewport.x) / camera->zoom),
                      (float)(camera->top + (point.y - (float)camera->viewport.y) / camera->zoom)};
    bool is_under = card >= sight->scenery.cards.count &&
                    dio_sight_sprite(sight, card) != DIO_NONE &&
                    dio_rect_holds(dio_rect_of_area(camera->viewport), point) &&
                    dio_rect_holds(sight->deck.cards[card].bounds, place);
    return is_under ? game->scene->sprites.ties[dio_sight_sprite(sight, card)].owner : DIO_NONE;
}

static bool is_listed(const uint32_t *nodes, uint32_t count, uint32_t node)
{
    while (count > 0 && nodes[count - 1] != node) {
        count--;
    }
    return count > 0;
}

void dio_inspector_pick(dio_inspector *inspector, const dio_game *game, const dio_views *views,
                        dio_vec2 point)
{
    uint32_t pile[64];
    uint32_t count = 0, next = 0;
    const dio_slots *nodes = &game->scene->nodes.slots;
    for (int view = 0; view < views->count; view++) {
        const dio_sight *sight = &views->sights[view];
        for (uint32_t i = sight->deck.card_count; i-- > 0 && count < DIO_COUNT(pile);) {
            uint32_t node = actor_under(game, sight, views->orders[view].cards[i], point);
            if (node != DIO_NONE && !is_listed(pile, count, node)) {
                pile[count++] = node;
                bool is_selected = dio_slots_holds(nodes, inspector->selected) &&
                                   inspector->selected.index == node;
                next = is_selected ? count : next;
            }
        }
    }
    select_actor(inspector, count ? dio_slots_handle(nodes, pile[next % count]) : (dio_handle){0});
}

void dio_inspector_mark(const dio_inspector *inspector, const dio_game *game,
                        const dio_sketch *sketch, double lag)
{
    const dio_nodes *nodes = &game->scene->nodes;
    if (!dio_slots_holds(&nodes->slots, inspector->selected)) {
        return;
    }
    uint32_t node = inspector->selected.index;
    dio_vec2 at = dio_sketch_place(sketch, dio_nodes_world(nodes, node, lag).position);
    dio_sketch_line(sketch, (dio_vec2){at.x - 5, at.y}, (dio_vec2){at.x + 5, at.y}, 2,
                    DIO_INK_ACCENT);
    dio_sketch_line(sketch, (dio_vec2){at.x, at.y - 5}, (dio_vec2){at.x, at.y + 5}, 2,
                    DIO_INK_ACCENT);
    dio_rect bounds = dio_scene_bounds(game->scene, node);
    if (!dio_rect_is_empty(bounds)) {
        dio_vec2 now = dio_sketch_place(sketch, dio_nodes_world_position(nodes, node));
        dio_vec2 from = dio_sketch_place(sketch, (dio_vec3){bounds.left, bounds.top, 0});
        dio_vec2 to = dio_sketch_place(sketch, (dio_vec3){bounds.right, bounds.bottom, 0});
        dio_vec2 behind = {at.x - now.x, at.y - now.y};
        dio_rect box = {from.x + behind.x - 2, from.y + behind.y - 2, to.x + behind.x + 2,
                        to.y + behind.y + 2};
        dio_canvas_add(sketch->canvas,
                       (dio_stroke){DIO_STROKE_OUTLINE, box, DIO_INK_ACCENT, .thickness = 2});
    }
}

static void draw_row(const dio_page *page, const dio_row *row, bool is_pointed_at)
{
    const dio_color names[] = {
        [DIO_ROW_BACK] = DIO_INK_LINK,
        [DIO_ROW_HEADING] = DIO_INK_ACCENT,
        [DIO_ROW_OWN] = DIO_INK_BRIGHT,
        [DIO_ROW_ENGINE] = DIO_INK_QUIET,
    };
    float em = page->desk->em;
    if (is_pointed_at && (row->folds || leads_elsewhere(row))) {
        dio_page_band(page, DIO_INK_BAND);
    }
    float x = (float)row->depth * em * 0.8F;
    if (row->folds) {
        dio_page_left(page, x, DIO_INK_QUIET, "%s", row->is_open ? "▾" : "▸");
    }
    x = dio_page_left(page, x + em * 0.9F, names[row->kind], "%s", row->name);
    dio_color value = row->kind == DIO_ROW_HEADING ? DIO_INK_QUIET : DIO_INK_BRIGHT;
    dio_page_left(page, dio_max(x + em, NAMES_EMS * em),
                  leads_elsewhere(row) ? DIO_INK_LINK : value, "%s", row->value);
}

void dio_inspector_draw(dio_inspector *inspector, const dio_game *game, dio_desk *desk,
                        dio_vec2 pointer)
{
    dio_script_describe(game->script, inspector->selected, &inspector->rows);
    int count = (int)inspector->rows.count;
    dio_rect box = desk->free;
    desk->free.right = box.left = box.right - WIDTH_EMS * desk->em;
    box.bottom = dio_min(box.bottom, box.top + dio_desk_height(desk, (float)count));
    dio_page page = dio_page_open(desk, box);
    int room = (int)dio_page_rows_left(&page);
    inspector->scrolled = inspector->scrolled < count - room ? inspector->scrolled : count - room;
    inspector->scrolled = inspector->scrolled > 0 ? inspector->scrolled : 0;
    inspector->box = box;
    inspector->rows_top = box.top + dio_desk_height(desk, 0) / 2;
    inspector->row_height = desk->row_height;

    int end = inspector->scrolled + room < count ? inspector->scrolled + room : count;
    for (int i = inspector->scrolled; i < end; i++, dio_page_next(&page)) {
        draw_row(&page, &inspector->rows.items[i], row_at(inspector, pointer) == (uint32_t)i);
    }
    if (room < count) {
        float share = page.height / (float)count;
        dio_rect thumb = {page.width + 1, (float)inspector->scrolled * share, page.width + 4,
                          (float)end * share};
        dio_page_fill(&page, thumb, DIO_INK_QUIET);
    }
}
