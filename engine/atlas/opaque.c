// Finds the transparent margins of frames. They may overlap without limit, so rather than scan each
// one, this counts the picture's visible pixels once and then bisects.
#include "atlas/draft.h"

// A summed-area table: at (x, y), how many visible pixels lie above and to the left.
typedef struct tally {
    uint32_t *sums;
    size_t stride;
} tally;

enum side { LEFT, TOP, RIGHT, BOTTOM, SIDES };

typedef struct box {
    int edge[SIDES];
} box;

static tally count_visible(const dio_picture *picture)
{
    tally t = {.stride = (size_t)picture->width + 1};
    t.sums = dio_alloc(t.stride * ((size_t)picture->height + 1), sizeof *t.sums);
    const uint8_t *pixel = picture->rgba;
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *above = t.sums + (size_t)y * t.stride;
        uint32_t *row = t.sums + ((size_t)y + 1) * t.stride;
        uint32_t in_row = 0;
        for (int x = 1; x <= picture->width; x++, pixel += 4) {
            in_row += pixel[3] != 0;
            row[x] = above[x] + in_row;
        }
    }
    return t;
}

static uint32_t visible_in(tally t, box b)
{
    const uint32_t *top = t.sums + (size_t)b.edge[TOP] * t.stride;
    const uint32_t *bottom = t.sums + (size_t)b.edge[BOTTOM] * t.stride;
    return bottom[b.edge[RIGHT]] - bottom[b.edge[LEFT]] - top[b.edge[RIGHT]] + top[b.edge[LEFT]];
}

// How far one side of a box with visible pixels can move in and lose none of them.
static int margin(tally t, box b, enum side side)
{
    uint32_t visible = visible_in(t, b);
    int start = b.edge[side];
    int safe = start;
    int lossy = b.edge[(side + 2) % SIDES];
    while (abs(lossy - safe) > 1) {
        b.edge[side] = (safe + lossy) / 2;
        *(visible_in(t, b) == visible ? &safe : &lossy) = b.edge[side];
    }
    return abs(safe - start);
}

static dio_rect opaque_part(tally t, const dio_frame *frame)
{
    dio_area stored = frame->stored;
    box b = {{stored.x, stored.y, stored.x + stored.width, stored.y + stored.height}};
    if (visible_in(t, b) == 0) {
        return (dio_rect){0};
    }
    float margins[SIDES];
    for (int side = LEFT; side < SIDES; side++) {
        // A quarter turn clockwise stores the left side on top, and so on round.
        margins[side] = (float)margin(t, b, (side + frame->rotated) % SIDES);
    }
    return (dio_rect){frame->content.left + margins[LEFT], frame->content.top + margins[TOP],
                      frame->content.right - margins[RIGHT],
                      frame->content.bottom - margins[BOTTOM]};
}

void dio_draft_find_opaque(dio_sheet_draft *draft, const dio_picture *picture)
{
    tally t = count_visible(picture);
    for (uint32_t i = 0; i < draft->frames.count; i++) {
        draft->frames.items[i].opaque = opaque_part(t, &draft->frames.items[i]);
    }
    free(t.sums);
}
