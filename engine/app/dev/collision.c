// What blocks: the terrain, the world's bounds and the movers.
#include <stdio.h>

#include "app/dev/overlays.h"

static const dio_color FREE = {255, 255, 255, 255};
static const dio_color FIXED = {255, 230, 80, 255};
static const dio_color PROJECTILE = {255, 110, 220, 255};
static const dio_color PASSING = {140, 255, 210, 255};
static const double SECONDS_OF_VELOCITY = 0.2;

static dio_color color_of(const dio_mover *mover)
{
    if (mover->projectile || !mover->solid) {
        return mover->projectile ? PROJECTILE : PASSING;
    }
    return mover->fixed ? FIXED : FREE;
}

// Its footprint, with a fainter box above that for its height, and a line for its velocity.
static void sketch_mover(const dio_sketch *sketch, const dio_mover *mover, dio_vec3 at,
                         double height)
{
    dio_vec2 middle = dio_sketch_place(sketch, at);
    dio_vec2 half = {dio_max(1.5F, (float)(mover->width * sketch->scale / 2)),
                     dio_max(1.5F, (float)(mover->depth * sketch->scale / 2))};
    dio_rect foot = {middle.x - half.x, middle.y - half.y, middle.x + half.x, middle.y + half.y};
    dio_rect body = foot;
    body.top -= (float)(height * sketch->scale);
    if (!dio_rect_overlaps(body, (dio_rect){0, 0, sketch->size.x, sketch->size.y})) {
        return;
    }
    dio_color color = color_of(mover), faint = color;
    faint.alpha = 100;
    dio_canvas_shape(sketch->canvas, DIO_STROKE_OUTLINE, body, faint);
    dio_canvas_shape(sketch->canvas, DIO_STROKE_FILL, foot, faint);
    dio_canvas_shape(sketch->canvas, DIO_STROKE_OUTLINE, foot, color);
    dio_vec3 ahead = {at.x + mover->velocity.x * SECONDS_OF_VELOCITY,
                      at.y + mover->velocity.y * SECONDS_OF_VELOCITY,
                      at.z + mover->velocity.z * SECONDS_OF_VELOCITY};
    dio_sketch_line(sketch, middle, dio_sketch_place(sketch, ahead), 0, color);
}

void dio_collision_sketch(const dio_sketch *sketch, const dio_game *game, double lag)
{
    const dio_movers *movers = &game->movers;
    const dio_nodes *nodes = &game->scene->nodes;
    dio_relief_draw(sketch, game->scene->terrain, true, !movers->side_view);
    if (movers->bounded) {
        dio_bounds edge = movers->bounds;
        dio_vec2 from = dio_sketch_place(sketch, (dio_vec3){edge.left, edge.top, 0});
        dio_vec2 to = dio_sketch_place(sketch, (dio_vec3){edge.right, edge.bottom, 0});
        dio_canvas_add(sketch->canvas, (dio_stroke){DIO_STROKE_OUTLINE,
                                                    {from.x, from.y, to.x, to.y},
                                                    DIO_RELIEF_WALL,
                                                    .thickness = 2});
    }
    for (uint32_t i = 0; i < movers->items.count; i++) {
        const dio_mover *mover = &movers->items.items[i];
        if (dio_mover_collides(mover, nodes)) {
            sketch_mover(sketch, mover, dio_nodes_world(nodes, mover->node.index, lag).position,
                         movers->side_view ? 0 : movers->details.items[i]->height);
        }
    }
}

void dio_collision_legend(dio_desk *desk, const dio_game *game)
{
    const dio_legend_entry entries[] = {
        {"wall", DIO_RELIEF_WALL},
        {"low wall", DIO_RELIEF_LOW_WALL},
        {"water", DIO_RELIEF_WATER},
        {"one way", DIO_RELIEF_PLATFORM},
        {"floor", {110, 255, 96, 255}},
        {"mover", FREE},
        {"fixed", FIXED},
        {"projectile", PROJECTILE},
        {"not solid", PASSING},
        {0},
    };
    char summary[64];
    snprintf(summary, sizeof summary, "Movers: %u.", dio_slots_used(&game->movers.slots));
    dio_desk_legend(desk, summary, entries);
}
