#include "render/tiler.h"

#include "render/pane.h"

enum { FRAMES_KEPT = 128, PANES_A_LAYER = 2 * DIO_MOST_CAMERAS, VERTICES_A_CELL = 6 };

// Past this, a pixel's centre may be too near its texel's edge for the graphics card to tell.
enum { LARGEST_PLAIN_SCALE = 16 };

typedef struct kept_pane {
    dio_pane pane;
    uint64_t last_seen;
} kept_pane;

// All that is kept of one map, which may be gone by now.
typedef struct kept_map {
    uint32_t serial;
    uint64_t last_seen;
    dio_palette palette;
    kept_pane *panes; // For each layer and camera, the ground's and then the overhead one.
    uint32_t pane_count;
} kept_map;

typedef struct tile_program {
    dio_program program;
    GLint held, spots, feet, stride, material, layer_flags, layer_color;
} tile_program;

// The programs, and their uniforms.
typedef struct kit {
    tile_program tiles, plain_tiles;
    dio_program pattern;
    GLint corner_size, edge_laps, source, color;
} kit;

struct dio_tiler {
    dio_batcher *batcher;
    const dio_bundle *assets;
    kit kits[2]; // Plain, then lit. Each is linked when it is first needed.
    const kit *in_use;
    GLuint no_attributes;
    DIO_ARRAY(kept_map) maps;
    DIO_ARRAY(dio_quad) streamed;
    uint64_t frame;
    uint32_t drawn;
    bool has_read_ahead; // In this frame, which one pane may.
};

static bool link_tiles(tile_program *out, const dio_bundle *assets, const char *fragment,
                       bool is_lit, dio_error *err)
{
    const dio_program_desc desc = {"shaders/tiles.vert", fragment, .is_lit = is_lit};
    if (!dio_program_link(&out->program, assets, &desc, err)) {
        return false;
    }
    GLuint name = out->program.name;
    out->held = glGetUniformLocation(name, "held");
    out->spots = glGetUniformLocation(name, "spots");
    out->feet = glGetUniformLocation(name, "feet");
    out->stride = glGetUniformLocation(name, "stride");
    out->material = glGetUniformLocation(name, "material");
    out->layer_flags = glGetUniformLocation(name, "layer_flags");
    out->layer_color = glGetUniformLocation(name, "layer_color");
    return true;
}

static bool link_kit(kit *tools, const dio_bundle *assets, bool is_lit, dio_error *err)
{
    const dio_program_desc pattern = {"shaders/pattern.vert", "shaders/pattern.frag",
                                      .is_lit = is_lit};
    if (!link_tiles(&tools->tiles, assets, "shaders/quad.frag", is_lit, err) ||
        !link_tiles(&tools->plain_tiles, assets, "shaders/plain.frag", is_lit, err) ||
        !dio_program_link(&tools->pattern, assets, &pattern, err)) {
        return false;
    }
    tools->corner_size = glGetUniformLocation(tools->pattern.name, "corner_size");
    tools->edge_laps = glGetUniformLocation(tools->pattern.name, "edge_laps");
    tools->source = glGetUniformLocation(tools->pattern.name, "source");
    tools->color = glGetUniformLocation(tools->pattern.name, "color");
    return true;
}

static bool choose_kit(dio_tiler *tiler, dio_error *err)
{
    bool is_lit = dio_batcher_is_lighting(tiler->batcher);
    tiler->in_use = &tiler->kits[is_lit];
    return tiler->in_use->pattern.name ||
           link_kit(&tiler->kits[is_lit], tiler->assets, is_lit, err);
}

dio_tiler *dio_tiler_create(dio_batcher *batcher, const dio_bundle *assets, dio_error *err)
{
    dio_tiler *tiler = dio_alloc(1, sizeof *tiler);
    tiler->batcher = batcher;
    tiler->assets = assets;
    if (!choose_kit(tiler, err)) {
        dio_tiler_destroy(tiler);
        return NULL;
    }
    glGenVertexArrays(1, &tiler->no_attributes);
    return tiler;
}

// What is kept

static void free_map(kept_map *kept)
{
    for (uint32_t i = 0; i < kept->pane_count; i++) {
        dio_pane_free(&kept->panes[i].pane);
    }
    dio_palette_free(&kept->palette);
    free(kept->panes);
}

void dio_tiler_forget(dio_tiler *tiler)
{
    while (tiler->maps.count > 0) {
        free_map(&tiler->maps.items[--tiler->maps.count]);
    }
}

void dio_tiler_destroy(dio_tiler *tiler)
{
    if (tiler) {
        dio_tiler_forget(tiler);
        glDeleteVertexArrays(1, &tiler->no_attributes);
        for (size_t i = 0; i < DIO_COUNT(tiler->kits); i++) {
            glDeleteProgram(tiler->kits[i].tiles.program.name);
            glDeleteProgram(tiler->kits[i].plain_tiles.program.name);
            glDeleteProgram(tiler->kits[i].pattern.name);
        }
        free(tiler->maps.items);
        free(tiler->streamed.items);
        free(tiler);
    }
}

static kept_map *keep_map(dio_tiler *tiler, dio_placed_map placed)
{
    uint32_t i = 0;
    while (i < tiler->maps.count && tiler->maps.items[i].serial != placed.serial) {
        i++;
    }
    if (i == tiler->maps.count) {
        uint32_t count = placed.map->layers.count * PANES_A_LAYER;
        DIO_PUSH(tiler->maps,
                 (kept_map){placed.serial, .panes = dio_alloc(count, sizeof(kept_pane)),
                            .pane_count = count});
    }
    tiler->maps.items[i].last_seen = tiler->frame;
    return &tiler->maps.items[i];
}

static dio_pane *keep_pane(const dio_tiler *tiler, kept_map *map, const dio_tile_coat *coat,
                           int camera)
{
    kept_pane *kept =
        &map->panes[coat->layer * PANES_A_LAYER + camera * 2 + (coat->posture == DIO_OVERHEAD)];
    kept->last_seen = tiler->frame;
    return &kept->pane;
}

static void drop_unseen(dio_tiler *tiler)
{
    for (uint32_t i = tiler->maps.count; i-- > 0;) {
        kept_map *map = &tiler->maps.items[i];
        for (uint32_t pane = 0; pane < map->pane_count; pane++) {
            if (map->panes[pane].last_seen + FRAMES_KEPT < tiler->frame) {
                dio_pane_free(&map->panes[pane].pane);
            }
        }
        if (map->last_seen + FRAMES_KEPT < tiler->frame) {
            free_map(map);
            *map = tiler->maps.items[--tiler->maps.count];
        }
    }
}

uint32_t dio_tiler_end_frame(dio_tiler *tiler)
{
    if (++tiler->frame % FRAMES_KEPT == 0) {
        drop_unseen(tiler);
    }
    uint32_t drawn = tiler->drawn;
    tiler->drawn = 0;
    tiler->has_read_ahead = false;
    return drawn;
}

// Drawing

static void set_color(GLint uniform, dio_color color)
{
    glUniform4f(uniform, (float)color.red / 255, (float)color.green / 255, (float)color.blue / 255,
                (float)color.alpha / 255);
}

static void set_scan(const tile_program *tiles, const dio_scan *scan)
{
    const dio_spot spots[] = {scan->first[0], scan->first[1], scan->along, scan->down};
    const dio_point feet[] = {scan->first_foot[0], scan->first_foot[1], scan->foot_along,
                              scan->foot_down};
    GLint whole[DIO_COUNT(spots)][2];
    GLfloat real[DIO_COUNT(feet)][2];
    for (size_t i = 0; i < DIO_COUNT(spots); i++) {
        whole[i][0] = spots[i].column;
        whole[i][1] = spots[i].row;
        real[i][0] = (float)feet[i].x;
        real[i][1] = (float)feet[i].y;
    }
    dio_area cells = scan->cells;
    glUniform2iv(tiles->spots, DIO_COUNT(spots), whole[0]);
    glUniform2fv(tiles->feet, DIO_COUNT(feet), real[0]);
    glUniform4i(tiles->held, cells.x, cells.y, cells.x + cells.width - 1,
                cells.y + cells.height - 1);
    glUniform1f(tiles->stride, (float)scan->stride);
}

// Whether a point is well away from the lines that pixels' centres are on.
static bool is_between_pixels(dio_point point, dio_projection projection)
{
    double x = point.x * projection.scale + projection.shift.x;
    double y = point.y * projection.scale + projection.shift.y;
    return fabs(x - round(x)) < 0.375 && fabs(y - round(y)) < 0.375;
}

static bool is_whole_step(dio_point step)
{
    return dio_is_whole(step.x) && dio_is_whole(step.y);
}

// Whether plain.frag gives the same pixels. With whole steps, every tile lies as the first do.
static bool is_plain(const dio_tile_coat *coat, const dio_palette *palette,
                     dio_projection projection)
{
    const dio_scan *scan = &coat->scan;
    return !palette->has_odd_quads && !coat->placed.map->smooth &&
           dio_color_is_white(coat->dye.color) && !(coat->dye.flags & DIO_WASHED) &&
           scan->stride == 1 && dio_is_whole(projection.scale) &&
           projection.scale <= LARGEST_PLAIN_SCALE && is_whole_step(scan->foot_along) &&
           is_whole_step(scan->foot_down) && is_between_pixels(scan->first_foot[0], projection) &&
           is_between_pixels(scan->first_foot[1], projection);
}

static bool draw_pane(dio_tiler *tiler, const tile_program *tiles, const dio_pane *pane,
                      const dio_tile_coat *coat, dio_projection projection, dio_error *err)
{
    if (!dio_batcher_use(tiler->batcher, &tiles->program, tiler->no_attributes, projection, err)) {
        return false;
    }
    set_scan(tiles, &coat->scan);
    set_color(tiles->layer_color, coat->dye.color);
    glUniform1ui(tiles->layer_flags, coat->dye.flags);
    for (uint32_t i = 0; i < pane->material_count; i++) {
        dio_batcher_begin_call(tiler->batcher, pane->materials[i]);
        glUniform1ui(tiles->material, pane->materials[i]);
        glDrawArraysInstanced(GL_TRIANGLES, 0, coat->scan.line_length * VERTICES_A_CELL,
                              coat->scan.line_count);
    }
    return true;
}

static bool draw_quads(dio_tiler *tiler, const dio_quad *quads, uint32_t count,
                       dio_projection projection, dio_error *err)
{
    tiler->drawn += count;
    return dio_batcher_draw(tiler->batcher, &(dio_quad_list){quads, .quad_count = count},
                            projection, err);
}

static dio_quad place_quad(dio_quad quad, dio_point foot, const dio_tile_coat *coat)
{
    float stride = (float)coat->scan.stride;
    quad.corner =
        (dio_vec2){(float)foot.x + quad.corner.x * stride, (float)foot.y + quad.corner.y * stride};
    quad.across = (dio_vec2){quad.across.x * stride, quad.across.y * stride};
    quad.down = (dio_vec2){quad.down.x * stride, quad.down.y * stride};
    return dio_dye_quad(coat->dye, quad);
}

static bool stream_tiles(dio_tiler *tiler, dio_palette *palette, const dio_tile_coat *coat,
                         dio_projection projection, dio_error *err)
{
    const dio_scan *scan = &coat->scan;
    const dio_layer *layer = &coat->placed.map->layers.items[coat->layer];
    tiler->streamed.count = 0;
    for (int line = 0; line < scan->line_count; line++) {
        for (int place = 0; place < scan->line_length; place++) {
            uint32_t entry = dio_pane_entry(
                palette, coat, dio_scan_cell(scan, layer, dio_scan_spot(scan, line, place)));
            if (entry != 0) {
                DIO_PUSH(tiler->streamed, place_quad(palette->quads.items[entry],
                                                     dio_scan_foot(scan, line, place), coat));
            }
        }
    }
    return draw_quads(tiler, tiler->streamed.items, tiler->streamed.count, projection, err);
}

// Drawing one material after another keeps the order only where no two tiles overlap.
static bool keeps_order(const dio_pane *pane, const dio_tile_coat *coat)
{
    const dio_map *map = coat->placed.map;
    dio_bounds overhang = map->layers.items[coat->layer].overhang;
    bool apart = map->lattice.orientation == DIO_ORTHOGONAL &&
                 overhang.left + overhang.top + overhang.right + overhang.bottom == 0;
    return !pane->has_other_materials && (apart || pane->material_count == 1);
}

static bool draw_tiles(dio_tiler *tiler, const dio_tile_coat *coat, int camera,
                       dio_projection projection, dio_error *err)
{
    kept_map *map = keep_map(tiler, coat->placed);
    dio_palette_animate(&map->palette, coat->placed.map, coat->seconds);
    if (!dio_pane_suits(&coat->scan)) {
        return stream_tiles(tiler, &map->palette, coat, projection, err);
    }
    dio_pane *pane = keep_pane(tiler, map, coat, camera);
    uint32_t count = dio_pane_update(pane, &map->palette, coat);
    tiler->has_read_ahead = tiler->has_read_ahead || dio_pane_read_ahead(pane, &map->palette, coat);
    if (count == 0) {
        return true;
    }
    if (!keeps_order(pane, coat)) {
        return stream_tiles(tiler, &map->palette, coat, projection, err);
    }
    tiler->drawn += count;
    dio_palette_bind(&map->palette);
    const kit *tools = tiler->in_use;
    const tile_program *tiles =
        is_plain(coat, &map->palette, projection) ? &tools->plain_tiles : &tools->tiles;
    return draw_pane(tiler, tiles, pane, coat, projection, err);
}

static bool draw_pattern(dio_tiler *tiler, const dio_pattern *pattern, dio_projection projection,
                         dio_error *err)
{
    if (!dio_batcher_use(tiler->batcher, &tiler->in_use->pattern, tiler->no_attributes, projection,
                         err)) {
        return false;
    }
    const dio_quad *quad = &pattern->quad;
    dio_rect laps = pattern->laps;
    glUniform4f(tiler->in_use->corner_size, quad->corner.x, quad->corner.y, quad->across.x,
                quad->down.y);
    glUniform4f(tiler->in_use->edge_laps, laps.left, laps.top, laps.right, laps.bottom);
    glUniform1ui(tiler->in_use->source, quad->source);
    set_color(tiler->in_use->color, quad->color);
    dio_batcher_begin_call(tiler->batcher, dio_quad_material(quad));
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    tiler->drawn++;
    return true;
}

bool dio_tiler_draw(dio_tiler *tiler, const dio_coats *coats, int camera, dio_projection projection,
                    dio_error *err)
{
    bool drawn = coats->list.count == 0 || choose_kit(tiler, err);
    for (uint32_t i = 0; i < coats->list.count && drawn; i++) {
        const dio_coat *coat = &coats->list.items[i];
        if (coat->kind == DIO_COAT_TILES) {
            drawn = draw_tiles(tiler, &coat->tiles, camera, projection, err);
        } else if (coat->kind == DIO_COAT_PATTERN) {
            drawn = draw_pattern(tiler, &coat->pattern, projection, err);
        } else {
            drawn = draw_quads(tiler, &coats->quads.items[coat->quads.first], coat->quads.count,
                               projection, err);
        }
    }
    return drawn;
}
