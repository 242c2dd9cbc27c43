#include "app/relief.h"

#include <math.h>
#include <stdio.h>

#include "terrain/polygon.h"

enum { LABEL_SIZE = 10, SMALLEST_GRAIN = 4, LABEL_ROOM = 15 }; // In the canvas's units.

static const dio_color INK = {0, 0, 0, 255};

dio_vec2 dio_sketch_place(const dio_sketch *sketch, dio_vec3 point)
{
    return (dio_vec2){(float)((point.x - sketch->corner.x) * sketch->scale),
                      (float)((point.y - point.z - sketch->corner.y) * sketch->scale)};
}

void dio_sketch_label(const dio_sketch *sketch, const char *text, size_t length, dio_vec2 at,
                      dio_color color)
{
    dio_text_style style = {LABEL_SIZE, .align = 0.5F, .valign = DIO_VALIGN_MIDDLE, .outline = 1,
                            .outline_color = INK};
    dio_canvas_text(sketch->canvas, text, length, at, style, color);
}

static dio_point corner_of(const dio_block *block, uint32_t index)
{
    return block->corners ? block->corners[index % block->corner_count]
                          : dio_polygon_of_bounds(block->bounds).corners[index % 4];
}

// Outlines a block's surface, or else its underside. Returns the rectangle around that.
static dio_rect trace(const dio_sketch *sketch, const dio_block *block, bool surface,
                      dio_color color)
{
    uint32_t count = block->corners ? block->corner_count : 4;
    dio_vec2 from = {0};
    dio_rect around = {HUGE_VALF, HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
    for (uint32_t i = 0; i <= count; i++) {
        dio_point corner = corner_of(block, i);
        double z = surface ? dio_block_surface(block, corner) : block->bottom;
        dio_vec2 to = dio_sketch_place(sketch, (dio_vec3){corner.x, corner.y, z});
        if (i > 0) {
            dio_canvas_shape(sketch->canvas, DIO_STROKE_LINE,
                             (dio_rect){from.x, from.y, to.x, to.y}, color);
        }
        around = dio_rect_union(around, (dio_rect){to.x, to.y, to.x, to.y});
        from = to;
    }
    if (!block->corners && (!surface || block->slope.x == 0)) {
        color.alpha = 80;
        dio_canvas_shape(sketch->canvas, DIO_STROKE_FILL, around, color);
    }
    return around;
}

static dio_color color_of_solid(const dio_block *block)
{
    if (block->shallow || block->one_way) {
        return block->shallow ? DIO_RELIEF_WATER : DIO_RELIEF_PLATFORM;
    }
    return block->top == DIO_SKY ? DIO_RELIEF_WALL : DIO_RELIEF_LOW_WALL;
}

static void show_height(const dio_sketch *sketch, const dio_block *block)
{
    dio_bounds bounds = block->bounds;
    double z = dio_block_surface(
        block, (dio_point){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2});
    // From green near the ground towards yellow.
    dio_color color = {(uint8_t)(255 - 191 / (1 + z / 32)), 255, 96, 255};
    dio_rect around = trace(sketch, block, true, color);
    if (around.right - around.left >= LABEL_ROOM && around.bottom - around.top >= LABEL_SIZE) {
        char text[32];
        int length = snprintf(text, sizeof text, "%.0f", z);
        dio_vec2 middle = {(around.left + around.right) / 2, (around.top + around.bottom) / 2};
        dio_sketch_label(sketch, text, (size_t)length, middle, DIO_WHITE);
    }
}

// How far below its picture the highest of the maps' blocks may be.
static double greatest_drop(const dio_terrain *terrain)
{
    uint32_t count = 0;
    const dio_placed_map *maps = dio_terrain_maps(terrain, &count);
    double drop = 0;
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t k = 0; k < maps[i].map->layers.count; k++) {
            drop = fmax(drop, maps[i].map->layers.items[k].highest);
        }
    }
    return drop;
}

bool dio_relief_is_legible(const dio_terrain *terrain, double scale)
{
    return dio_terrain_grain(terrain) * scale >= SMALLEST_GRAIN;
}

void dio_relief_draw(const dio_sketch *sketch, dio_terrain *terrain, bool collision, bool heights)
{
    if ((!collision && !heights) || !dio_relief_is_legible(terrain, sketch->scale)) {
        return;
    }
    dio_point corner = sketch->corner;
    dio_bounds seen = {corner.x, corner.y, corner.x + sketch->size.x / sketch->scale,
                       corner.y + sketch->size.y / sketch->scale + greatest_drop(terrain)};
    dio_blocks blocks = {0};
    dio_terrain_find(terrain, seen, &blocks);
    for (uint32_t i = 0; collision && i < blocks.count; i++) {
        if (blocks.items[i]->top > blocks.items[i]->bottom) {
            trace(sketch, blocks.items[i], false, color_of_solid(blocks.items[i]));
        }
    }
    for (uint32_t i = 0; heights && i < blocks.count; i++) {
        if (blocks.items[i]->is_floor) {
            show_height(sketch, blocks.items[i]);
        }
    }
    free(blocks.items);
}
