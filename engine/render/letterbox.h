// Where the game's view lies in a window of another size.
#ifndef DIO_RENDER_LETTERBOX_H
#define DIO_RENDER_LETTERBOX_H

#include "base/geometry.h"

// Takes points from some space of their own to the target's pixels, which count from its top left.
typedef struct dio_projection {
    dio_vec2 shift;
    float scale;
    dio_area clip;
} dio_projection;

// As large as fits, and centred. With `whole`, the scale is a whole number if 1 fits.
dio_projection dio_letterbox(int view_width, int view_height, int target_width, int target_height,
                             bool whole);

// The projection for a part of `outer`'s space: it starts at the part's corner, and clips to it.
dio_projection dio_projection_inside(dio_projection outer, dio_rect part);

#endif
