// How a sprite looks, as a script states it, and the quad that this comes to.
#ifndef DIO_SCENE_LOOK_H
#define DIO_SCENE_LOOK_H

#include "atlas/sheet.h"
#include "scene/quad.h"

typedef struct dio_look {
    const dio_sheet *sheet; // NULL is a white rectangle.
    uint32_t frame;
    dio_vec2 size;   // In the world. A negative side follows the frame.
    dio_vec2 origin; // In shares of the size, with `has_origin`.
    dio_vec2 offset;
    dio_color color, flash_color;
    double alpha, flash;
    int16_t layer;
    bool has_origin, flip_x, flip_y, smooth, additive, unlit;
    bool visible, active, flat, grounded, alone;
} dio_look;

dio_look dio_look_default(void);

// With no sheet, it is the white rectangle's.
const dio_frame *dio_frame_or_white(const dio_sheet *sheet, uint32_t frame);

dio_vec2 dio_look_size(const dio_look *look);

// The script's choice, or else the frame's pivot, or else the foot, or the middle if it is flat.
dio_vec2 dio_look_origin(const dio_look *look);

// Both are relative to the sprite's actor. `bounds` leaves out transparent margins.
void dio_look_shape(const dio_look *look, dio_quad *quad, dio_rect *bounds);

// A flash is a second quad, which ends no batch. This dims the look's own quad by the flash's
// share, and gives the silhouette that is to be added over it.
dio_quad dio_look_split_flash(const dio_look *look, dio_quad *quad);

#endif
