#include "scene/scenery.h"

#include "scene/eye.h"

enum { CARD_POSTURES = 1U << DIO_RAISED | 1U << DIO_UPRIGHT };

// One layer, as one camera sees it.
typedef struct viewing {
    dio_scenery *scenery;
    dio_placed_map placed;
    double seconds;
    const dio_layer *layer;
    uint32_t layer_index;
    dio_point origin; // Where its own 0, 0 is, from the camera's top left.
    dio_bounds seen;  // In its own pixels.
} viewing;

// A tile's picture, in its layer's own pixels.
typedef struct picture {
    const dio_tile *shown;
    dio_spread spread;
    dio_bounds bounds;
    dio_dye dye;
} picture;

static picture picture_of(const viewing *of, const dio_tile *tile, dio_spread spread, float opacity)
{
    const dio_tile *shown = dio_map_shown_tile(of->placed.map, tile, of->seconds);
    return (picture){shown, spread, dio_tile_bounds(shown, spread),
                     dio_layer_dye(of->placed.map, of->layer, opacity)};
}

static dio_quad quad_of(const viewing *of, picture p)
{
    p.spread.corner =
        (dio_point){p.spread.corner.x + of->origin.x, p.spread.corner.y + of->origin.y};
    return dio_dye_quad(p.dye, dio_tile_quad(of->placed.map, p.shown, p.spread));
}

static dio_coats *coats_for(const viewing *of, dio_posture posture)
{
    return posture == DIO_OVERHEAD ? &of->scenery->overhead : &of->scenery->ground;
}

static bool makes_card(dio_posture posture)
{
    return CARD_POSTURES & 1U << posture;
}

static void add_card(const viewing *of, const picture *p, dio_stance stance, dio_map_part part)
{
    dio_bounds b = dio_bounds_shift(p->bounds, of->layer->offset.x, of->layer->offset.y);
    dio_card card = {dio_rect_of_bounds(b), (float)stance.y, (float)stance.z,
                     .flat = stance.posture == DIO_RAISED};
    if (!dio_rect_is_empty(card.bounds)) {
        DIO_PUSH(of->scenery->cards, card);
        DIO_PUSH(of->scenery->card_quads, quad_of(of, *p));
        DIO_PUSH(of->scenery->card_parts, part);
    }
}

// Cells

static dio_spread spread_from_foot(dio_spread spread, dio_point foot, int stride)
{
    return (dio_spread){{foot.x + spread.corner.x * stride, foot.y + spread.corner.y * stride},
                        {spread.across.x * stride, spread.across.y * stride},
                        {spread.down.x * stride, spread.down.y * stride}};
}

static void gather_cell_card(const viewing *of, const dio_scan *scan, int line, int place)
{
    const dio_map *map = of->placed.map;
    dio_spot spot = dio_scan_spot(scan, line, place);
    dio_cell cell = dio_scan_cell(scan, of->layer, spot);
    const dio_tile *tile = dio_map_tile(map, cell);
    if (!tile || !makes_card(dio_form_posture(dio_layer_tile_form(of->layer, tile)))) {
        return;
    }
    dio_spread spread = spread_from_foot(dio_map_tile_spread(map, tile, cell),
                                         dio_scan_foot(scan, line, place), scan->stride);
    picture p = picture_of(of, tile, spread, 1);
    if (dio_bounds_touch(p.bounds, of->seen)) {
        dio_map_part part = {of->placed.serial, of->layer_index, DIO_NONE,
                             spot.column * scan->stride, spot.row * scan->stride};
        dio_edit where = {part.layer, part.column, part.row};
        add_card(of, &p, dio_stances_find(&of->scenery->stances, of->placed, where), part);
    }
}

static void add_tile_coat(const viewing *of, dio_scan scan, dio_posture posture)
{
    if (scan.line_count == 0 || !(of->layer->postures & 1U << posture)) {
        return;
    }
    for (int line = 0; line < 2; line++) {
        scan.first_foot[line].x += of->origin.x;
        scan.first_foot[line].y += of->origin.y;
    }
    dio_tile_coat tiles = {of->placed, of->layer_index,
                           posture,    of->seconds,
                           scan,       dio_layer_dye(of->placed.map, of->layer, 1)};
    dio_coats *coats = coats_for(of, posture);
    DIO_PUSH(coats->list, (dio_coat){DIO_COAT_TILES, .tiles = tiles});
}

static void gather_cells(const viewing *of, const dio_camera *camera)
{
    dio_scan scan = dio_scan_layer(of->placed.map, of->layer, of->seen, camera);
    add_tile_coat(of, scan, DIO_ON_GROUND);
    add_tile_coat(of, scan, DIO_OVERHEAD);
    for (int line = 0; line < scan.line_count && (of->layer->postures & CARD_POSTURES); line++) {
        for (int place = 0; place < scan.line_length; place++) {
            gather_cell_card(of, &scan, line, place);
        }
    }
}

// Props

static void add_to_coat(dio_coats *coats, dio_quad quad)
{
    if (coats->list.count == 0 || coats->list.items[coats->list.count - 1].kind != DIO_COAT_QUADS) {
        DIO_PUSH(coats->list, (dio_coat){DIO_COAT_QUADS, .quads = {coats->quads.count, 0}});
    }
    coats->list.items[coats->list.count - 1].quads.count++;
    DIO_PUSH(coats->quads, quad);
}

static void gather_prop(const viewing *of, uint32_t index)
{
    const dio_prop *prop = &of->layer->props.items[index];
    const dio_tile *tile = dio_map_tile(of->placed.map, prop->id);
    if (!tile || prop->opacity <= 0) {
        return;
    }
    picture p = picture_of(of, tile, prop->spread, prop->opacity);
    if (!dio_bounds_touch(p.bounds, of->seen)) {
        return;
    }
    dio_stance stance = dio_map_prop_stance(of->placed.map, of->layer, prop);
    if (makes_card(stance.posture)) {
        add_card(of, &p, stance, (dio_map_part){of->placed.serial, of->layer_index, .prop = index});
    } else {
        add_to_coat(coats_for(of, stance.posture), quad_of(of, p));
    }
}

// Widens a picture's span on one axis to all that is seen, and counts its laps at the two ends.
static void repeat(double *from, double *to, double seen_from, double seen_to, float *first_lap,
                   float *last_lap)
{
    double length = *to - *from;
    double laps = (seen_from - *from) / length;
    *first_lap = (float)(laps - floor(laps));
    *last_lap = (float)(laps - floor(laps) + (seen_to - seen_from) / length);
    *from = seen_from;
    *to = seen_to;
}

static void gather_repeated_prop(const viewing *of, const dio_prop *prop)
{
    const dio_tile *tile = dio_map_tile(of->placed.map, prop->id);
    dio_bounds b = dio_spread_bounds(prop->spread);
    if (!tile || !(b.left < b.right && b.top < b.bottom)) {
        return;
    }
    // The view is passed by a little, since the picture is nudged on its way to the screen.
    dio_bounds seen = of->seen;
    double spare = ceil(fmax(seen.right - seen.left, seen.bottom - seen.top) / 16);
    dio_rect laps = {0, 0, 1, 1};
    if (of->layer->repeat_x) {
        repeat(&b.left, &b.right, floor(seen.left) - spare, ceil(seen.right) + spare, &laps.left,
               &laps.right);
    }
    if (of->layer->repeat_y) {
        repeat(&b.top, &b.bottom, floor(seen.top) - spare, ceil(seen.bottom) + spare, &laps.top,
               &laps.bottom);
    }
    if (dio_bounds_touch(b, seen)) {
        dio_spread spread = {{b.left, b.top}, {b.right - b.left, 0}, {0, b.bottom - b.top}};
        picture p = picture_of(of, tile, spread, prop->opacity);
        dio_coats *coats =
            coats_for(of, dio_form_posture(dio_layer_prop_form(of->placed.map, of->layer, prop)));
        DIO_PUSH(coats->list, (dio_coat){DIO_COAT_PATTERN, .pattern = {quad_of(of, p), laps}});
    }
}

static void gather_props(const viewing *of)
{
    const dio_layer *layer = of->layer;
    if (layer->repeat_x || layer->repeat_y) {
        for (uint32_t i = 0; i < layer->props.count; i++) {
            gather_repeated_prop(of, &layer->props.items[i]);
        }
        return;
    }
    dio_indices *found = &of->scenery->found;
    dio_shelf_find(&layer->shelf, dio_bounds_shift(of->seen, layer->offset.x, layer->offset.y),
                   found);
    for (uint32_t i = 0; i < found->count; i++) {
        gather_prop(of, found->items[i]);
    }
}

// Layers

// As in Tiled, a layer is where it was drawn when the middle of the view is on the origin.
static dio_point drift_of(const dio_map *map, const dio_layer *layer, dio_bounds seen)
{
    return (dio_point){
        (1 - layer->parallax.x) * ((seen.left + seen.right) / 2 - map->parallax_origin.x),
        (1 - layer->parallax.y) * ((seen.top + seen.bottom) / 2 - map->parallax_origin.y)};
}

static void gather_layer(viewing of, const dio_camera *camera)
{
    dio_eye eye = dio_eye_of(camera);
    dio_point drift =
        camera->ignores_parallax ? (dio_point){0} : drift_of(of.placed.map, of.layer, eye.seen);
    dio_point at = {of.layer->offset.x + drift.x, of.layer->offset.y + drift.y};
    of.origin = dio_eye_place(&eye, at.x, at.y);
    of.seen = dio_bounds_shift(eye.seen, -at.x, -at.y);
    if (of.seen.left < of.seen.right && of.seen.top < of.seen.bottom) {
        gather_cells(&of, camera);
        gather_props(&of);
    }
}

void dio_scenery_gather(dio_scenery *scenery, const dio_scene *scene, const dio_camera *camera)
{
    scenery->ground.list.count = scenery->ground.quads.count = 0;
    scenery->overhead.list.count = scenery->overhead.quads.count = 0;
    scenery->cards.count = scenery->card_quads.count = scenery->card_parts.count = 0;
    uint32_t map_count = 0;
    const dio_placed_map *maps = dio_terrain_maps(scene->terrain, &map_count);
    for (uint32_t i = 0; i < map_count; i++) {
        viewing of = {scenery, maps[i], .seconds = dio_scene_map_seconds(scene, maps[i].serial)};
        for (; of.layer_index < of.placed.map->layers.count; of.layer_index++) {
            of.layer = &of.placed.map->layers.items[of.layer_index];
            if (of.layer->visible && of.layer->opacity > 0) {
                gather_layer(of, camera);
            }
        }
    }
}

void dio_scenery_free(dio_scenery *scenery)
{
    free(scenery->ground.list.items);
    free(scenery->ground.quads.items);
    free(scenery->overhead.list.items);
    free(scenery->overhead.quads.items);
    free(scenery->cards.items);
    free(scenery->card_quads.items);
    free(scenery->card_parts.items);
    free(scenery->stances.known);
    free(scenery->found.items);
}
