#include "scene/look.h"

#include <assert.h>

static_assert(DIO_MOST_REGIONS <= 1 << DIO_REGION_BITS, "a quad can name every region");
static_assert(DIO_MOST_TEXTURES << 1 << DIO_REGION_BITS <= DIO_UNLIT, "and every texture");
static_assert(sizeof(dio_look) == 2 * sizeof(void *) + 88, "a look has no padding");

static const dio_frame WHITE_FRAME = {
    .size = {16, 16},
    .content = {0, 0, 16, 16},
    .opaque = {0, 0, 16, 16},
    .region = DIO_WHITE_REGION,
};

dio_look dio_look_default(void)
{
    return (dio_look){.size = {-1, -1},
                      .color = DIO_WHITE,
                      .flash_color = DIO_WHITE,
                      .alpha = 1,
                      .visible = true,
                      .active = true};
}

const dio_frame *dio_frame_or_white(const dio_sheet *sheet, uint32_t frame)
{
    return sheet ? &sheet->frames[frame] : &WHITE_FRAME;
}

static const dio_frame *frame_of(const dio_look *look)
{
    return dio_frame_or_white(look->sheet, look->frame);
}

dio_vec2 dio_look_size(const dio_look *look)
{
    dio_vec2 drawn = frame_of(look)->size;
    return (dio_vec2){look->size.x < 0 ? drawn.x : look->size.x,
                      look->size.y < 0 ? drawn.y : look->size.y};
}

dio_vec2 dio_look_origin(const dio_look *look)
{
    if (look->has_origin) {
        return look->origin;
    }
    const dio_frame *frame = frame_of(look);
    return frame->has_pivot ? frame->pivot : (dio_vec2){0.5F, look->flat ? 0.5F : 1};
}

// Takes a rectangle from the frame's pixels to the world's. A flip swaps its edges.
static inline dio_rect place(const dio_look *look, dio_rect part)
{
    dio_vec2 drawn = frame_of(look)->size;
    dio_vec2 size = dio_look_size(look);
    dio_vec2 origin = dio_look_origin(look);
    size.x = look->flip_x ? -size.x : size.x;
    size.y = look->flip_y ? -size.y : size.y;
    dio_vec2 scale = {size.x / drawn.x, size.y / drawn.y};
    dio_vec2 start = {look->offset.x - origin.x * size.x, look->offset.y - origin.y * size.y};
    return (dio_rect){start.x + part.left * scale.x, start.y + part.top * scale.y,
                      start.x + part.right * scale.x, start.y + part.bottom * scale.y};
}

void dio_look_shape(const dio_look *look, dio_quad *quad, dio_rect *bounds)
{
    const dio_frame *frame = frame_of(look);
    dio_rect content = place(look, frame->content);
    dio_vec2 rightwards = {content.right - content.left, 0};
    dio_vec2 downwards = {0, content.bottom - content.top};
    *quad = (dio_quad){
        .corner = {content.left, content.top},
        .across = rightwards,
        .down = downwards,
        .source =
            dio_quad_source(frame->region, look->sheet ? look->sheet->texture : 0, look->smooth),
        .color = dio_color_premultiply(look->color, (float)look->alpha),
    };
    if (frame->rotated) {
        // Turned clockwise, the picture's bottom left corner is stored at the top left.
        quad->corner.y = content.bottom;
        quad->across = (dio_vec2){0, -downwards.y};
        quad->down = rightwards;
    }
    quad->source |= look->unlit ? DIO_UNLIT : 0;
    if (look->additive) {
        quad->color.alpha = 0;
    }
    dio_rect opaque =
        place(look, look->shader ? (dio_rect){0, 0, frame->size.x, frame->size.y} : frame->opaque);
    *bounds = (dio_rect){dio_min(opaque.left, opaque.right), dio_min(opaque.top, opaque.bottom),
                         dio_max(opaque.left, opaque.right), dio_max(opaque.top, opaque.bottom)};
}

dio_framing dio_look_framing(const dio_look *look)
{
    const dio_frame *frame = frame_of(look);
    dio_rect content = frame->content;
    dio_vec2 size = frame->size;
    return (dio_framing){{content.left / size.x, content.top / size.y, content.right / size.x,
                          content.bottom / size.y},
                         size,
                         frame->rotated};
}

dio_quad dio_look_split_flash(const dio_look *look, dio_quad *quad)
{
    float share = (float)look->flash * (float)look->flash_color.alpha / 255;
    dio_quad flash = *quad;
    flash.source |= DIO_SILHOUETTE;
    flash.color = dio_color_premultiply(look->flash_color, (float)(look->flash * look->alpha) *
                                                               (float)look->color.alpha / 255);
    flash.color.alpha = 0;

    uint8_t alpha = quad->color.alpha;
    quad->color.alpha = 255;
    quad->color = dio_color_premultiply(quad->color, 1 - share);
    quad->color.alpha = alpha;
    return flash;
}
