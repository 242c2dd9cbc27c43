#include "scene/label.h"

#include <string.h>

dio_label *dio_label_write(dio_label *label, const char *text, size_t length)
{
    label = label ? label : dio_alloc(1, sizeof *label);
    if (length > label->capacity) {
        label = dio_realloc(label, 1, sizeof *label + 2 * length);
        label->capacity = 2 * length;
    }
    memcpy(label->text, text, length);
    label->length = length;
    return label;
}

static dio_text_block typeset(const dio_label *label, dio_typesetter *typesetter)
{
    return dio_typeset(typesetter, label->text, label->length, &label->style);
}

// An even number of a pixel font's pixels, so that the middle lies on their grid.
static float box_side(const dio_text_block *block, float ems)
{
    return 2 * dio_face_snap(block->face, ems / 2) * block->em;
}

void dio_label_measure(dio_label *label, dio_typesetter *typesetter, dio_look *look)
{
    dio_text_block block = typeset(label, typesetter);
    label->box = (dio_vec2){box_side(&block, block.width), box_side(&block, block.height)};
    look->size = label->box;
    look->outline = label->style.outline;
    look->lettered = true;
}

dio_rect dio_label_bounds(const dio_look *look, dio_rect box)
{
    float by = dio_rect_is_empty(box) ? 0 : look->outline;
    return (dio_rect){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static dio_vec2 times(dio_vec2 vector, float scale)
{
    return (dio_vec2){vector.x * scale, vector.y * scale};
}

// The actor's place is rounded first, so that its name steps when its picture does.
static dio_quad pen_for(const dio_label *label, dio_quad box, dio_vec2 place,
                        const dio_pixel_grid *grid)
{
    float align = label->style.align;
    dio_quad pen = box;
    pen.corner.x = dio_nearest_pixel(grid->shift.x + place.x * grid->scale) +
                   (box.corner.x + box.across.x * align) * grid->scale;
    pen.corner.y = dio_nearest_pixel(grid->shift.y + place.y * grid->scale) +
                   (box.corner.y + box.across.y * align) * grid->scale;
    pen.across = times(box.across, grid->scale / label->box.x);
    pen.down = times(box.down, grid->scale / label->box.y);
    return pen;
}

void dio_label_letter(const dio_label *label, const dio_look *look, dio_typesetter *typesetter,
                      dio_quad box, dio_vec2 place, const dio_pixel_grid *grid, dio_quads *out)
{
    float opacity = (float)look->alpha * (float)look->color.alpha / 255;
    dio_lettering how = {pen_for(label, box, place, grid), label->style.outline,
                         dio_color_premultiply(label->style.outline_color, opacity), grid->seen};
    how.outline_color.alpha = look->additive ? 0 : how.outline_color.alpha;
    uint32_t first = out->count;
    dio_text_block block = typeset(label, typesetter);
    dio_letter_block(out, dio_typesetter_glyphs(typesetter), &block, &how);
    for (uint32_t i = first; i < out->count; i++) {
        dio_quad *quad = &out->items[i];
        dio_vec2 corner = {quad->corner.x - grid->shift.x, quad->corner.y - grid->shift.y};
        quad->corner = times(corner, 1 / grid->scale);
        quad->across = times(quad->across, 1 / grid->scale);
        quad->down = times(quad->down, 1 / grid->scale);
    }
}
