// How a sprite looks, as a script states it, and the quad that this comes to.
#ifndef DIO_SCENE_LOOK_H
#define DIO_SCENE_LOOK_H

#include "atlas/atlas.h"
#include "scene/quad.h"
#include "scene/shaders.h"

// How a sprite cuts its pictures. A grid's part and colour key belong to one picture, and are left
// out.
typedef struct dio_tiling {
    int cell_width, cell_height, margin, spacing;
} dio_tiling;

// It has no padding, so that two can be compared as bytes.
typedef struct dio_look {
    const dio_sheet *sheet;   // NULL is a white rectangle.
    const dio_shader *shader; // May be NULL.
    double alpha, flash;
    dio_tiling tiling;
    uint32_t frame;
    dio_vec2 size;   // In the world. A negative side follows the frame.
    dio_vec2 origin; // In shares of the size, with `has_origin`.
    dio_vec2 offset;
    dio_color color, flash_color;
    float outline; // Of its letters.
    int16_t layer;
    bool has_origin, flip_x, flip_y, smooth, additive, unlit;
    bool visible, active, flat, grounded, alone;
    bool lettered; // It is text.
    bool mounted;  // It has a node of its own.
    bool unused;
} dio_look;

static inline dio_tiling dio_tiling_of(dio_grid grid)
{
    return (dio_tiling){grid.cell_width, grid.cell_height, grid.margin, grid.spacing};
}

static inline dio_grid dio_tiling_grid(dio_tiling tiling)
{
    return (dio_grid){.cell_width = tiling.cell_width,
                      .cell_height = tiling.cell_height,
                      .margin = tiling.margin,
                      .spacing = tiling.spacing};
}

// Whether it flashes, or has a shader.
static inline bool dio_look_is_dressed(const dio_look *look)
{
    return look->flash > 0 || look->shader;
}

dio_look dio_look_default(void);

// With no sheet, it is the white rectangle's.
const dio_frame *dio_frame_or_white(const dio_sheet *sheet, uint32_t frame);

dio_vec2 dio_look_size(const dio_look *look);

// The script's choice, or else the frame's pivot, or else the foot, or the middle if it is flat.
dio_vec2 dio_look_origin(const dio_look *look);

// Both are relative to the sprite's actor. `bounds` leaves out transparent margins, unless a shader
// may draw on them.
void dio_look_shape(const dio_look *look, dio_quad *quad, dio_rect *bounds);

// What a shader needs to know beyond the quad, laid out as the graphics card reads it.
typedef struct dio_framing {
    dio_rect content; // The quad's part of its frame, in shares.
    dio_vec2 size;
    float rotated;
} dio_framing;

dio_framing dio_look_framing(const dio_look *look);

// One of a list's quads that has a shader.
typedef struct dio_shaded_quad {
    const dio_shader *shader;
    uint32_t quad;
    dio_framing framing;
} dio_shaded_quad;

// A flash is a second quad, which ends no batch. This dims the look's own quad by the flash's
// share, and gives the silhouette that is to be added over it.
dio_quad dio_look_split_flash(const dio_look *look, dio_quad *quad);

#endif
