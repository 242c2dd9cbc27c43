#include "scene/canvas_images.h"

#include <math.h>

// The stroke's own colour carries only the group's opacity.
static bool add_picture(dio_canvas *canvas, const dio_look *look, dio_stroke stroke)
{
    stroke.color = DIO_WHITE;
    if (!dio_canvas_add(canvas, stroke)) {
        return false;
    }
    dio_canvas_hold(canvas, look->sheet);
    return true;
}

static dio_vec2 turn(dio_vec2 point, dio_vec2 by)
{
    return (dio_vec2){point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x};
}

bool dio_canvas_image(dio_canvas *canvas, const dio_look *look, dio_vec2 at, float rotation)
{
    dio_quad quad;
    dio_rect bounds;
    dio_look_shape(look, &quad, &bounds);
    dio_vec2 by = {cosf(rotation), sinf(rotation)};
    dio_vec2 corner = turn(quad.corner, by);
    quad.corner = (dio_vec2){at.x + corner.x, at.y + corner.y};
    quad.across = turn(quad.across, by);
    quad.down = turn(quad.down, by);
    return dio_rect_is_empty(bounds) ||
           add_picture(canvas, look, (dio_stroke){DIO_STROKE_IMAGE, .quad = quad});
}

// Where a frame is cut along one axis, and where each cut goes.
typedef struct cuts {
    float from[4], to[4];
} cuts;

static cuts cut_axis(float size, int before, int after, float scale, float start, float end)
{
    if (before + after > 0) {
        scale = dio_min(scale, (end - start) / (float)(before + after));
    }
    float inner = start + (float)before * scale;
    return (cuts){{0, (float)before, size - (float)after, size},
                  {start, inner, dio_max(inner, end - (float)after * scale), end}};
}

// Exact at both cuts, so that neighbours share an edge.
static float carry(const cuts *axis, int slice, float place)
{
    float share = (place - axis->from[slice]) / (axis->from[slice + 1] - axis->from[slice]);
    return axis->to[slice] * (1 - share) + axis->to[slice + 1] * share;
}

// The stored pixels of a part of a frame's content.
static dio_area stored_part(const dio_frame *frame, dio_rect part)
{
    int width = (int)(part.right - part.left);
    int height = (int)(part.bottom - part.top);
    int x = (int)(part.left - frame->content.left);
    if (frame->rotated) {
        return (dio_area){frame->stored.x + (int)(frame->content.bottom - part.bottom),
                          frame->stored.y + x, height, width};
    }
    return (dio_area){frame->stored.x + x, frame->stored.y + (int)(part.top - frame->content.top),
                      width, height};
}

static bool add_slice(dio_canvas *canvas, const dio_look *look, const cuts axes[2], int column,
                      int row)
{
    const dio_frame *frame = &look->sheet->frames[look->frame];
    dio_rect part = {dio_max(axes[0].from[column], frame->content.left),
                     dio_max(axes[1].from[row], frame->content.top),
                     dio_min(axes[0].from[column + 1], frame->content.right),
                     dio_min(axes[1].from[row + 1], frame->content.bottom)};
    if (dio_rect_is_empty(part)) {
        return true;
    }
    uint32_t region = 0;
    if (!dio_atlas_cut(canvas->atlas, look->sheet, stored_part(frame, part), &region)) {
        return false;
    }
    dio_stroke stroke = {DIO_STROKE_SLICE, .quad = {{0, 0}, {1, 0}, {0, 1}, 0, {0}}};
    if (frame->rotated) {
        stroke.quad = (dio_quad){{0, 1}, {0, -1}, {1, 0}, 0, {0}};
    }
    stroke.quad.source = dio_quad_source(region, look->sheet->texture, look->smooth);
    stroke.quad.color = dio_color_premultiply(look->color, (float)look->alpha);
    stroke.rect =
        (dio_rect){carry(&axes[0], column, part.left), carry(&axes[1], row, part.top),
                   carry(&axes[0], column, part.right), carry(&axes[1], row, part.bottom)};
    return add_picture(canvas, look, stroke);
}

bool dio_canvas_nine_slice(dio_canvas *canvas, const dio_look *look, dio_slicing slicing,
                           dio_rect box)
{
    dio_vec2 size = look->sheet->frames[look->frame].size;
    const int *borders = slicing.borders;
    const cuts axes[] = {
        cut_axis(size.x, borders[0], borders[2], slicing.scale, box.left, box.right),
        cut_axis(size.y, borders[1], borders[3], slicing.scale, box.top, box.bottom),
    };
    for (int slice = 0; slice < 9; slice++) {
        if (!add_slice(canvas, look, axes, slice % 3, slice / 3)) {
            return false;
        }
    }
    return true;
}
