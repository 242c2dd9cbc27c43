// Routes, flow fields, and where each chaser is making for.
#include <math.h>
#include <stdio.h>

#include "app/dev/overlays.h"
#include "lua/developing.h"

enum { PIXELS_A_STEP = 4, MOST_STEPS = 512, ROUTE_THICKNESS = 2 };

static const dio_color ROUTE = {255, 230, 80, 255};
static const dio_color WAITING = {255, 72, 72, 255};
static const dio_color FIELDS[] = {
    {90, 210, 255, 255}, {255, 120, 220, 255}, {130, 255, 130, 255}, {255, 170, 90, 255}};
static const dio_color VEIL = {0, 0, 0, 90};

static void draw_arrow(const dio_sketch *sketch, dio_vec2 from, dio_vec2 to, float thickness,
                       dio_color color)
{
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (length < 1) {
        return;
    }
    float share = dio_min(0.4F, (3 + 2 * thickness) / length);
    dio_vec2 back = {(from.x - to.x) * share, (from.y - to.y) * share};
    dio_sketch_line(sketch, from, to, thickness, color);
    for (int side = -1; side <= 1; side += 2) {
        float spread = 0.6F * (float)side;
        dio_vec2 barb = {to.x + back.x + back.y * spread, to.y + back.y - back.x * spread};
        dio_sketch_line(sketch, to, barb, thickness, color);
    }
}

typedef struct drawing {
    const dio_sketch *sketch;
    dio_terrain *floors; // NULL in a side view.
} drawing;

// A leg is straight on the ground plane, and may climb stairs and cross a bridge on its way. Draws
// it over those floors, all but its last stretch, and returns where that begins.
static dio_vec3 drape(const drawing *on, dio_way leg)
{
    const dio_sketch *sketch = on->sketch;
    double right = sketch->corner.x + sketch->size.x / sketch->scale;
    if (!on->floors || fmax(leg.from.x, leg.to.x) < sketch->corner.x ||
        fmin(leg.from.x, leg.to.x) > right || fmax(leg.from.y, leg.to.y) < sketch->corner.y) {
        return leg.from;
    }
    dio_point way = {leg.to.x - leg.from.x, leg.to.y - leg.from.y};
    int steps = (int)fmin(hypot(way.x, way.y) / PIXELS_A_STEP, MOST_STEPS);
    dio_vec3 bend = leg.from, last = leg.from;
    for (int i = 1; i < steps; i++) {
        dio_vec3 at = {leg.from.x + way.x * i / steps, leg.from.y + way.y * i / steps,
                       last.z + leg.step_height};
        at.z = dio_terrain_floor_below(on->floors, at);
        if (at.z != last.z || last.z != bend.z) {
            dio_sketch_line(sketch, dio_sketch_place(sketch, bend), dio_sketch_place(sketch, last),
                            ROUTE_THICKNESS, ROUTE);
            bend = last;
        }
        last = at;
    }
    return bend;
}

static void draw_way(void *context, dio_way way)
{
    const drawing *on = context;
    const dio_sketch *sketch = on->sketch;
    way.from = way.kind == DIO_WAY_ROUTE ? drape(on, way) : way.from;
    dio_vec2 from = dio_sketch_place(sketch, way.from), to = dio_sketch_place(sketch, way.to);
    dio_color color = FIELDS[way.field % DIO_COUNT(FIELDS)];
    if (way.kind == DIO_WAY_FLOW) {
        color.alpha = 170;
        to = (dio_vec2){from.x + (to.x - from.x) * 0.4F, from.y + (to.y - from.y) * 0.4F};
    } else if (way.kind != DIO_WAY_CHASE) {
        color = way.kind == DIO_WAY_ROUTE ? ROUTE : WAITING;
    }
    draw_arrow(sketch, from, to, way.kind == DIO_WAY_FLOW ? 1 : ROUTE_THICKNESS, color);
}

dio_way_counts dio_ways_sketch(const dio_sketch *sketch, const dio_game *game)
{
    drawing on = {sketch, game->movers.side_view ? NULL : game->scene->terrain};
    dio_canvas_shape(sketch->canvas, DIO_STROKE_FILL,
                     (dio_rect){0, 0, sketch->size.x, sketch->size.y}, VEIL);
    return dio_paths_outline(dio_script_paths(game->script), draw_way, &on);
}

void dio_ways_legend(dio_desk *desk, dio_way_counts counts)
{
    const dio_legend_entry entries[] = {
        {"route", ROUTE},
        {"waiting for one", WAITING},
        {"a flow field, with its chasers' aims in bold", FIELDS[0]},
        {"another", FIELDS[1]},
        {0},
    };
    char summary[96];
    snprintf(summary, sizeof summary, "Routes: %u. Chasers: %u. Flow fields: %u.", counts.routes,
             counts.chasers, counts.fields);
    dio_desk_legend(desk, summary, entries);
}
