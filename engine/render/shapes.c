#include "render/shapes.h"

#include <math.h>

static const double QUARTER_TURN = 1.5707963267948966;

static dio_point project(const dio_painter *painter, float x, float y)
{
    dio_projection by = painter->projection;
    return (dio_point){by.shift.x + (double)x * by.scale, by.shift.y + (double)y * by.scale};
}

// Cut down to near the target, since a quad's far edge is a sum that floats must get exactly.
static float pixel_edge(double place)
{
    return dio_nearest_pixel((float)fmax(-1e6, fmin(place, 1e6)));
}

dio_rect dio_painter_box(const dio_painter *painter, dio_rect rect)
{
    dio_point from = project(painter, rect.left, rect.top);
    dio_point to = project(painter, rect.right, rect.bottom);
    return (dio_rect){pixel_edge(from.x), pixel_edge(from.y), pixel_edge(to.x), pixel_edge(to.y)};
}

static uint32_t white(const dio_painter *painter)
{
    return dio_quad_source(DIO_WHITE_REGION, 0, painter->smooth);
}

// The same on every side of a box, wherever that lies.
static float whole_thickness(const dio_painter *painter, const dio_stroke *stroke)
{
    return dio_max(1, roundf(stroke->thickness * painter->projection.scale));
}

static void add_box(dio_painter *painter, dio_rect box, dio_color color)
{
    if (!dio_rect_is_empty(box)) {
        DIO_PUSH(painter->quads, (dio_quad){{box.left, box.top},
                                            {box.right - box.left, 0},
                                            {0, box.bottom - box.top},
                                            white(painter),
                                            dio_color_premultiply(color, 1)});
    }
}

static void close_contour(dio_painter *painter)
{
    dio_stencil_close(painter->stencil, painter->projection.clip);
}

static void fill(dio_painter *painter, dio_color color)
{
    close_contour(painter);
    dio_stencil_fill(painter->stencil, painter->projection.clip, white(painter), color,
                     &painter->quads);
}

static void trace_rounded(dio_painter *painter, dio_rect box, double radius, bool is_hole)
{
    const dio_point centres[] = {{box.right - radius, box.bottom - radius},
                                 {box.left + radius, box.bottom - radius},
                                 {box.left + radius, box.top + radius},
                                 {box.right - radius, box.top + radius}};
    for (int i = 0; i < 4; i++) {
        int corner = is_hole ? 3 - i : i;
        dio_stencil_arc(painter->stencil, centres[corner], radius,
                        (corner + is_hole) * QUARTER_TURN, is_hole ? -QUARTER_TURN : QUARTER_TURN);
    }
    close_contour(painter);
}

void dio_paint_box(dio_painter *painter, const dio_stroke *stroke)
{
    dio_rect box = dio_painter_box(painter, stroke->rect);
    float edge = whole_thickness(painter, stroke);
    dio_rect hole = {box.left + edge, box.top + edge, box.right - edge, box.bottom - edge};
    bool hollow = stroke->kind == DIO_STROKE_OUTLINE && !dio_rect_is_empty(hole);
    float radius = dio_min(stroke->radius * painter->projection.scale,
                           dio_min(box.right - box.left, box.bottom - box.top) / 2);
    if (radius > 0) {
        trace_rounded(painter, box, radius, false);
        if (hollow) {
            trace_rounded(painter, hole, dio_max(0, radius - edge), true);
        }
        fill(painter, stroke->color);
    } else if (hollow) {
        add_box(painter, (dio_rect){box.left, box.top, box.right, hole.top}, stroke->color);
        add_box(painter, (dio_rect){box.left, hole.bottom, box.right, box.bottom}, stroke->color);
        add_box(painter, (dio_rect){box.left, hole.top, hole.left, hole.bottom}, stroke->color);
        add_box(painter, (dio_rect){hole.right, hole.top, box.right, hole.bottom}, stroke->color);
    } else {
        add_box(painter, box, stroke->color);
    }
}

// One quad, since an overlay has thousands.
static void add_hairline(dio_painter *painter, const dio_stroke *stroke)
{
    dio_rect ends = dio_painter_box(painter, stroke->rect);
    dio_vec2 along = {ends.right - ends.left, ends.bottom - ends.top};
    float length = hypotf(along.x, along.y);
    if (length > 0) {
        DIO_PUSH(painter->quads, (dio_quad){{ends.left, ends.top},
                                            along,
                                            {-along.y / length, along.x / length},
                                            white(painter),
                                            dio_color_premultiply(stroke->color, 1)});
    }
}

// A line along an axis is sharpest on whole pixels.
static void add_rule(dio_painter *painter, const dio_stroke *stroke, dio_point from, dio_point to)
{
    double thickness = whole_thickness(painter, stroke);
    dio_point across = {from.y == to.y ? 0 : thickness / 2, from.y == to.y ? thickness / 2 : 0};
    dio_rect box = {
        pixel_edge(fmin(from.x, to.x) - across.x), pixel_edge(fmin(from.y, to.y) - across.y),
        pixel_edge(fmax(from.x, to.x) + across.x), pixel_edge(fmax(from.y, to.y) + across.y)};
    add_box(painter, box, stroke->color);
}

void dio_paint_line(dio_painter *painter, const dio_stroke *stroke)
{
    dio_point from = project(painter, stroke->rect.left, stroke->rect.top);
    dio_point to = project(painter, stroke->rect.right, stroke->rect.bottom);
    if (stroke->thickness == 0) {
        add_hairline(painter, stroke);
    } else if (from.x == to.x || from.y == to.y) {
        add_rule(painter, stroke, from, to);
    } else {
        double share =
            stroke->thickness * painter->projection.scale / 2 / hypot(to.x - from.x, to.y - from.y);
        dio_point aside = {(from.y - to.y) * share, (to.x - from.x) * share};
        dio_stencil_point(painter->stencil, (dio_point){from.x + aside.x, from.y + aside.y});
        dio_stencil_point(painter->stencil, (dio_point){to.x + aside.x, to.y + aside.y});
        dio_stencil_point(painter->stencil, (dio_point){to.x - aside.x, to.y - aside.y});
        dio_stencil_point(painter->stencil, (dio_point){from.x - aside.x, from.y - aside.y});
        fill(painter, stroke->color);
    }
}

// In a whole ring the two joins lie on each other, and cancel out.
void dio_paint_arc(dio_painter *painter, const dio_stroke *stroke)
{
    dio_point centre = project(painter, stroke->rect.left, stroke->rect.top);
    double scale = painter->projection.scale;
    double inner = dio_max(0, stroke->radius - stroke->thickness);
    double sweep = fmax(-4 * QUARTER_TURN, fmin(stroke->sweep, 4 * QUARTER_TURN));
    dio_stencil_arc(painter->stencil, centre, stroke->radius * scale, stroke->from, sweep);
    dio_stencil_arc(painter->stencil, centre, inner * scale, stroke->from + sweep, -sweep);
    fill(painter, stroke->color);
}

void dio_paint_polygon(dio_painter *painter, const dio_stroke *stroke, const dio_vec2 *points)
{
    for (uint32_t i = 0; i < stroke->length; i++) {
        dio_stencil_point(painter->stencil, project(painter, points[i].x, points[i].y));
    }
    fill(painter, stroke->color);
}
