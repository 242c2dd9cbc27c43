#include "render/palette.h"

#include <assert.h>

#include "render/textures.h"
#include "scene/look.h"
#include "scene/tile_look.h"

enum { QUADS_A_ROW = 512, TEXELS_A_QUAD = 2 }; // As in tiles.vert.

static_assert(sizeof(dio_quad) == sizeof(uint32_t[4]) * TEXELS_A_QUAD,
              "quads are copied as texels");

typedef struct dio_swatch {
    dio_cell cell;
    uint32_t older; // The same tile's under other flips, or 0.
    uint32_t material;
    const dio_tile *shown;
} swatch;

static void mark_stale(dio_palette *palette, uint32_t place)
{
    bool none = palette->first_stale == palette->end_stale;
    palette->first_stale = none || place < palette->first_stale ? place : palette->first_stale;
    palette->end_stale = none || place >= palette->end_stale ? place + 1 : palette->end_stale;
}

static bool is_plain(const dio_quad *quad, const dio_tile *shown)
{
    dio_rect content = dio_frame_or_white(shown->sheet, shown->frame)->content;
    float across = fabsf(quad->across.x + quad->across.y),
          down = fabsf(quad->down.x + quad->down.y);
    return dio_color_is_white(quad->color) && quad->across.x * quad->across.y == 0 &&
           quad->down.x * quad->down.y == 0 && across == content.right - content.left &&
           down == content.bottom - content.top && dio_is_whole(across) && dio_is_whole(down) &&
           dio_is_whole(quad->corner.x) && dio_is_whole(quad->corner.y);
}

static void refresh(dio_palette *palette, const dio_map *map, uint32_t place)
{
    swatch *s = &palette->swatches.items[place];
    const dio_tile *tile = dio_map_tile(map, s->cell);
    const dio_tile *shown = dio_map_shown_tile(map, tile, palette->seconds);
    if (shown != s->shown) {
        s->shown = shown;
        palette->quads.items[place] =
            dio_tile_quad(map, shown, dio_map_tile_spread(map, tile, s->cell));
        palette->has_odd_quads |= !is_plain(&palette->quads.items[place], shown);
        mark_stale(palette, place);
    }
}

static uint32_t append(dio_palette *palette, swatch s)
{
    uint32_t place = palette->quads.count;
    DIO_PUSH(palette->quads, (dio_quad){0});
    DIO_PUSH(palette->swatches, s);
    mark_stale(palette, place);
    return place;
}

static bool is_ever_seen(const dio_tile *tile)
{
    dio_bounds bounds = dio_tile_bounds(tile, (dio_spread){0});
    return tile->steps.count > 0 || bounds.left <= bounds.right;
}

static uint32_t material_of(const dio_map *map, const dio_tile *tile)
{
    uint32_t material = dio_tile_material(map, tile);
    for (uint32_t i = 0; i < tile->steps.count; i++) {
        const dio_tile *shown = dio_map_tile(map, map->steps.items[tile->steps.first + i].id);
        if (dio_tile_material(map, shown) != material) {
            return DIO_CHANGING_MATERIAL;
        }
    }
    return material;
}

uint32_t dio_palette_material(const dio_palette *palette, uint32_t place)
{
    return palette->swatches.items[place].material;
}

uint32_t dio_palette_find(dio_palette *palette, const dio_map *map, dio_cell cell)
{
    const dio_tile *tile = dio_map_tile(map, cell);
    if (!tile) {
        return 0;
    }
    if (!palette->newest_of_tile) {
        palette->newest_of_tile = dio_alloc(map->tiles.count, sizeof *palette->newest_of_tile);
        append(palette, (swatch){0});
    }
    uint32_t *newest = &palette->newest_of_tile[tile - map->tiles.items];
    uint32_t place = *newest;
    while (place != 0 && palette->swatches.items[place].cell != cell) {
        place = palette->swatches.items[place].older;
    }
    if (place == 0 && is_ever_seen(tile)) {
        place = *newest = append(
            palette, (swatch){.cell = cell, .older = *newest, .material = material_of(map, tile)});
        refresh(palette, map, place);
        if (tile->steps.count > 0) {
            DIO_PUSH(palette->animated, place);
        }
    }
    return place;
}

void dio_palette_animate(dio_palette *palette, const dio_map *map, double seconds)
{
    if (seconds != palette->seconds) {
        palette->seconds = seconds;
        for (uint32_t i = 0; i < palette->animated.count; i++) {
            refresh(palette, map, palette->animated.items[i]);
        }
    }
}

void dio_palette_bind(dio_palette *palette)
{
    dio_table_bind(&palette->texture, DIO_PALETTE_UNIT);
    if (palette->quads.count > palette->rows * QUADS_A_ROW) {
        palette->rows = palette->quads.count * 2 / QUADS_A_ROW + 1;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, QUADS_A_ROW * TEXELS_A_QUAD,
                     (GLsizei)palette->rows, 0, GL_RGBA_INTEGER, GL_UNSIGNED_INT, NULL);
        palette->first_stale = 0;
        palette->end_stale = palette->quads.count;
    }
    while (palette->first_stale < palette->end_stale) {
        uint32_t first = palette->first_stale;
        uint32_t row_end = (first / QUADS_A_ROW + 1) * QUADS_A_ROW;
        uint32_t end = row_end < palette->end_stale ? row_end : palette->end_stale;
        glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)(first % QUADS_A_ROW * TEXELS_A_QUAD),
                        (GLint)(first / QUADS_A_ROW), (GLsizei)((end - first) * TEXELS_A_QUAD), 1,
                        GL_RGBA_INTEGER, GL_UNSIGNED_INT, &palette->quads.items[first]);
        palette->first_stale = end;
    }
}

void dio_palette_free(dio_palette *palette)
{
    glDeleteTextures(1, &palette->texture);
    free(palette->quads.items);
    free(palette->swatches.items);
    free(palette->newest_of_tile);
    free(palette->animated.items);
}
