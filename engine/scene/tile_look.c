#include "scene/tile_look.h"

#include "scene/look.h"

// Where some of a frame's pixels go, when all of it goes to `spread`.
static dio_spread part_of(dio_spread spread, const dio_frame *frame, dio_rect part)
{
    dio_point start = {(double)part.left / frame->size.x, (double)part.top / frame->size.y};
    double across = (double)(part.right - part.left) / frame->size.x;
    double down = (double)(part.bottom - part.top) / frame->size.y;
    return (dio_spread){dio_spread_at(spread, start),
                        {spread.across.x * across, spread.across.y * across},
                        {spread.down.x * down, spread.down.y * down}};
}

static dio_vec2 narrow(dio_point point)
{
    return (dio_vec2){(float)point.x, (float)point.y};
}

dio_quad dio_tile_quad(const dio_map *map, const dio_tile *shown, dio_spread spread)
{
    const dio_frame *frame = dio_frame_or_white(shown->sheet, shown->frame);
    dio_spread content = part_of(spread, frame, frame->content);
    if (frame->rotated) {
        // Turned clockwise, the picture's bottom left corner is stored at the top left.
        content = (dio_spread){dio_spread_at(content, (dio_point){0, 1}),
                               {-content.down.x, -content.down.y},
                               content.across};
    }
    return (dio_quad){
        narrow(content.corner), narrow(content.across), narrow(content.down),
        dio_quad_source(frame->region, shown->sheet ? shown->sheet->texture : 0, map->smooth),
        dio_color_premultiply(shown->color, 1)};
}

dio_bounds dio_tile_bounds(const dio_tile *shown, dio_spread spread)
{
    const dio_frame *frame = dio_frame_or_white(shown->sheet, shown->frame);
    if (shown->color.alpha == 0 || dio_rect_is_empty(frame->opaque)) {
        return DIO_NO_BOUNDS;
    }
    return dio_spread_bounds(part_of(spread, frame, frame->opaque));
}

dio_dye dio_layer_dye(const dio_map *map, const dio_layer *layer, float opacity)
{
    dio_color tint = layer->tint;
    dio_color color = dio_color_premultiply(tint, layer->opacity * opacity);
    color.alpha = layer->additive ? 0 : color.alpha;
    // Smoothing makes every outline half transparent, and a wash would give it a halo.
    bool washed = !map->smooth && !dio_color_is_white(tint);
    return (dio_dye){color, (washed ? DIO_WASHED : 0) | (layer->unlit ? DIO_UNLIT : 0)};
}

static uint8_t multiply(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + 127) / 255);
}

dio_quad dio_dye_quad(dio_dye dye, dio_quad quad)
{
    dio_color own = quad.color;
    quad.color =
        (dio_color){multiply(own.red, dye.color.red), multiply(own.green, dye.color.green),
                    multiply(own.blue, dye.color.blue), multiply(own.alpha, dye.color.alpha)};
    quad.source |= dye.flags;
    return quad;
}
