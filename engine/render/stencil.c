#include "render/stencil.h"

#include <math.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

enum { MOST_ARC_STEPS = 1024, PIXEL = 64 };

// An arc's chords stray no further from it than this.
static const double FLATNESS_PIXELS = 0.04;

typedef DIO_ARRAY(dio_point) contour;

struct dio_stencil {
    FT_Library library;
    contour open, spare;
    DIO_ARRAY(FT_Vector) points;
    DIO_ARRAY(char) tags;
    DIO_ARRAY(short) ends;
};

dio_stencil *dio_stencil_create(void)
{
    dio_stencil *stencil = dio_alloc(1, sizeof *stencil);
    if (FT_Init_FreeType(&stencil->library) != 0) {
        dio_out_of_memory();
    }
    return stencil;
}

void dio_stencil_destroy(dio_stencil *stencil)
{
    if (stencil) {
        FT_Done_FreeType(stencil->library);
        free(stencil->open.items);
        free(stencil->spare.items);
        free(stencil->points.items);
        free(stencil->tags.items);
        free(stencil->ends.items);
        free(stencil);
    }
}

void dio_stencil_point(dio_stencil *stencil, dio_point point)
{
    DIO_PUSH(stencil->open, point);
}

void dio_stencil_arc(dio_stencil *stencil, dio_point centre, double radius, double from,
                     double sweep)
{
    int steps = (int)fmin(ceil(fabs(sweep) * sqrt(radius / (8 * FLATNESS_PIXELS))), MOST_ARC_STEPS);
    for (int i = 0; i <= steps; i++) {
        double angle = i > 0 ? from + sweep * i / steps : from;
        dio_stencil_point(
            stencil, (dio_point){centre.x + radius * cos(angle), centre.y + radius * sin(angle)});
    }
}

// Keeps the part of the contour whose reach along `outwards` is at most `limit`.
static void trim(dio_stencil *stencil, dio_point outwards, double limit)
{
    contour whole = stencil->open;
    stencil->open = stencil->spare;
    stencil->open.count = 0;
    stencil->spare = whole;
    for (uint32_t i = 0; i < whole.count; i++) {
        dio_point a = whole.items[i];
        dio_point b = whole.items[i + 1 < whole.count ? i + 1 : 0];
        double a_beyond = a.x * outwards.x + a.y * outwards.y - limit;
        double b_beyond = b.x * outwards.x + b.y * outwards.y - limit;
        if (a_beyond <= 0) {
            dio_stencil_point(stencil, a);
        }
        if ((a_beyond <= 0) != (b_beyond <= 0)) {
            double share = a_beyond / (a_beyond - b_beyond);
            dio_stencil_point(stencil,
                              (dio_point){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)});
        }
    }
}

// FreeType's coordinates are small, and it walks every edge from end to end.
void dio_stencil_close(dio_stencil *stencil, dio_area clip)
{
    trim(stencil, (dio_point){-1, 0}, -clip.x);
    trim(stencil, (dio_point){0, -1}, -clip.y);
    trim(stencil, (dio_point){1, 0}, clip.x + clip.width);
    trim(stencil, (dio_point){0, 1}, clip.y + clip.height);
    for (uint32_t i = 0; i < stencil->open.count; i++) {
        dio_point point = stencil->open.items[i];
        DIO_PUSH(stencil->points, (FT_Vector){lround(point.x * PIXEL), lround(point.y * PIXEL)});
        DIO_PUSH(stencil->tags, FT_CURVE_TAG_ON);
    }
    if (stencil->open.count > 0) {
        DIO_PUSH(stencil->ends, (short)(stencil->points.count - 1));
    }
    stencil->open.count = 0;
}

typedef struct filling {
    dio_quads *out;
    uint32_t first;
    uint32_t source;
    dio_color color;
    unsigned char last_coverage;
} filling;

// Lets the last quad grow over a span that lies just below it, or just to its right.
static bool extend_last(const filling *with, const dio_quad *span, unsigned char coverage)
{
    if (with->out->count == with->first || coverage != with->last_coverage) {
        return false;
    }
    dio_quad *last = &with->out->items[with->out->count - 1];
    if (last->corner.x == span->corner.x && last->across.x == span->across.x &&
        last->corner.y + last->down.y == span->corner.y) {
        last->down.y += 1;
        return true;
    }
    if (last->corner.y == span->corner.y && last->corner.x + last->across.x == span->corner.x) {
        last->across.x += span->across.x;
        return true;
    }
    return false;
}

static void add_spans(int y, int count, const FT_Span *spans, void *user)
{
    filling *with = user;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        dio_quad quad = {{span->x, (float)y},
                         {span->len, 0},
                         {0, 1},
                         with->source,
                         dio_color_premultiply(with->color, (float)span->coverage / 255)};
        if (span->coverage > 0 && !extend_last(with, &quad, span->coverage)) {
            DIO_PUSH(*with->out, quad);
            with->last_coverage = span->coverage;
        }
    }
}

void dio_stencil_fill(dio_stencil *stencil, dio_area clip, uint32_t source, dio_color color,
                      dio_quads *out)
{
    // Later versions of FreeType make these arrays unsigned.
    FT_Outline outline = {.n_contours = (short)stencil->ends.count,
                          .n_points = (short)stencil->points.count,
                          .points = stencil->points.items,
                          .tags = (void *)stencil->tags.items,
                          .contours = (void *)stencil->ends.items};
    filling with = {out, out->count, source, color, 0};
    FT_Raster_Params params = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = add_spans,
        .user = &with,
        .clip_box = {clip.x, clip.y, clip.x + clip.width, clip.y + clip.height},
    };
    FT_Outline_Render(stencil->library, &outline, &params);
    stencil->points.count = stencil->tags.count = stencil->ends.count = 0;
}
