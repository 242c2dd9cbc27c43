#include "render/letterbox.h"

#include <math.h>

dio_projection dio_letterbox(int view_width, int view_height, int target_width, int target_height,
                             bool whole)
{
    float scale =
        dio_min((float)target_width / (float)view_width, (float)target_height / (float)view_height);
    if (whole && scale >= 1) {
        scale = floorf(scale);
    }
    int width = (int)roundf((float)view_width * scale);
    int height = (int)roundf((float)view_height * scale);
    dio_area clip = {(target_width - width) / 2, (target_height - height) / 2, width, height};
    return (dio_projection){{(float)clip.x, (float)clip.y}, scale, clip};
}

static int pixel_within(float place, int start, int length)
{
    return (int)dio_max((float)start, dio_min(roundf(place), (float)(start + length)));
}

dio_projection dio_projection_inside(dio_projection outer, dio_rect part)
{
    dio_area clip = outer.clip;
    dio_vec2 start = {outer.shift.x + part.left * outer.scale,
                      outer.shift.y + part.top * outer.scale};
    int left = pixel_within(start.x, clip.x, clip.width);
    int top = pixel_within(start.y, clip.y, clip.height);
    int right = pixel_within(outer.shift.x + part.right * outer.scale, clip.x, clip.width);
    int bottom = pixel_within(outer.shift.y + part.bottom * outer.scale, clip.y, clip.height);
    return (dio_projection){start, outer.scale, {left, top, right - left, bottom - top}};
}
