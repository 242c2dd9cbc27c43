#include "app/views.h"

#include "platform/clock.h"
#include "render/renderer.h"

enum { MOST_REPORTS = 8, MOST_ACTORS_NAMED = 8, MOST_ACTORS_REMEMBERED = 256 };

static dio_handle actor_of(const dio_game *game, const dio_sight *sight, uint32_t card)
{
    uint32_t owner = game->scene->sprites.ties[dio_sight_sprite(sight, card)].owner;
    return dio_slots_handle(&game->scene->nodes.slots, owner);
}

static bool was_reported(const dio_views *views, dio_handle actor)
{
    for (uint32_t i = 0; i < views->reported.count; i++) {
        dio_handle known = views->reported.items[i];
        if (known.index == actor.index && known.generation == actor.generation) {
            return true;
        }
    }
    return false;
}

// A cycle lasts for many frames, and is worth one line. A map's cards take no keys, so are not on
// it.
static void report_key_cycle(dio_views *views, const dio_game *game, const dio_sight *sight,
                             const dio_order *order)
{
    uint32_t length = order->key_cycle_length;
    for (uint32_t i = 0; i < length; i++) {
        if (was_reported(views, actor_of(game, sight, order->key_cycle[i]))) {
            return;
        }
    }
    for (uint32_t i = 0; i < length && i < MOST_ACTORS_REMEMBERED; i++) {
        DIO_PUSH(views->reported, actor_of(game, sight, order->key_cycle[i]));
    }
    dio_error chain = {""};
    for (uint32_t i = 0; i <= length && i < MOST_ACTORS_NAMED; i++) {
        uint32_t sprite = dio_sight_sprite(sight, order->key_cycle[i % length]);
        dio_error_set(&chain, "%s%s%s", chain.message, i > 0 ? " in front of " : "",
                      dio_game_name_owner(game, sprite).text);
    }
    views->reports++;
    dio_log("diorama: sort keys form a cycle, so one of them gives way: %s%s", chain.message,
            length >= MOST_ACTORS_NAMED ? ", and so on" : "");
}

void dio_views_update(dio_views *views, const dio_game *game, dio_projection view, double lag,
                      dio_frame_report *report)
{
    views->count = game->stage.camera_count;
    for (int i = 0; i < views->count; i++) {
        dio_sight *sight = &views->sights[i];
        dio_projection own = dio_camera_projection(&game->stage.cameras[i], view);
        dio_pixel_grid grid = {own.shift, own.scale, dio_rect_of_area(own.clip)};
        dio_profiler_stage(game->profiler, "cull");
        dio_sight_gather(sight, game->scene, game->stage.cameras[i], grid, lag);
        if (!views->sorters[i]) {
            views->sorters[i] = dio_sorter_create();
        }
        dio_profiler_stage(game->profiler, "sort");
        double started = dio_clock_seconds();
        views->orders[i] = dio_sorter_sort(views->sorters[i], &sight->deck);
        report->seconds[DIO_TIMING_SORT] += dio_clock_seconds() - started;
        report->sprites += sight->quad_count;
        report->fallback_cards += views->orders[i].fallback_cards;
        if (views->orders[i].key_cycle_length > 0 && views->reports < MOST_REPORTS) {
            report_key_cycle(views, game, sight, &views->orders[i]);
        }
    }
}

void dio_views_free(dio_views *views)
{
    for (int i = 0; i < DIO_MOST_CAMERAS; i++) {
        dio_sight_free(&views->sights[i]);
        dio_sorter_destroy(views->sorters[i]);
    }
    free(views->reported.items);
}
