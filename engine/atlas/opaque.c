// Finds the transparent margins of frames. They may overlap without limit, so once scanning them
// has cost a few times the picture, this counts its visible pixels once and then bisects.
#include "atlas/draft.h"

enum { MOST_SCANS = 4 };

// A summed-area table: at (x, y), how many visible pixels lie above and to the left.
typedef struct tally {
    uint32_t *sums;
    size_t stride;
} tally;

enum side { LEFT, TOP, RIGHT, BOTTOM, SIDES };

typedef struct box {
    int edge[SIDES];
} box;

static uint32_t *count_visible(const dio_picture *picture)
{
    size_t stride = (size_t)picture->width + 1;
    uint32_t *sums = dio_alloc(stride * ((size_t)picture->height + 1), sizeof *sums);
    const uint8_t *pixel = picture->rgba;
    for (int y = 0; y < picture->height; y++) {
        const uint32_t *above = sums + (size_t)y * stride;
        uint32_t *row = sums + ((size_t)y + 1) * stride;
        uint32_t in_row = 0;
        for (int x = 1; x <= picture->width; x++, pixel += 4) {
            in_row += pixel[3] != 0;
            row[x] = above[x] + in_row;
        }
    }
    return sums;
}

static uint32_t visible_in(tally t, box b)
{
    const uint32_t *top = t.sums + (size_t)b.edge[TOP] * t.stride;
    const uint32_t *bottom = t.sums + (size_t)b.edge[BOTTOM] * t.stride;
    return bottom[b.edge[RIGHT]] - bottom[b.edge[LEFT]] - top[b.edge[RIGHT]] + top[b.edge[LEFT]];
}

// Each of these two shrinks a box to its visible pixels, and leaves no width if it has none.
static box shrink_by_bisection(tally t, box b)
{
    uint32_t visible = visible_in(t, b);
    for (int side = LEFT; side < SIDES && visible > 0; side++) {
        int safe = b.edge[side];
        int lossy = b.edge[(side + 2) % SIDES];
        while (abs(lossy - safe) > 1) {
            b.edge[side] = (safe + lossy) / 2;
            *(visible_in(t, b) == visible ? &safe : &lossy) = b.edge[side];
        }
        b.edge[side] = safe;
    }
    return visible > 0 ? b : (box){0};
}

static box shrink_by_scan(const dio_picture *picture, box b)
{
    dio_area found = {0};
    for (int y = b.edge[TOP]; y < b.edge[BOTTOM]; y++) {
        const uint8_t(*row)[4] = (const uint8_t(*)[4])picture->rgba + (size_t)y * picture->width;
        int left = b.edge[LEFT];
        int right = b.edge[RIGHT];
        while (left < right && row[left][3] == 0) {
            left++;
        }
        while (left < right && row[right - 1][3] == 0) {
            right--;
        }
        found = dio_area_union(found, (dio_area){left, y, right - left, 1});
    }
    return (box){{found.x, found.y, found.x + found.width, found.y + found.height}};
}

static dio_rect opaque_part(const dio_frame *frame, box stored, box visible)
{
    if (visible.edge[LEFT] == visible.edge[RIGHT]) {
        return (dio_rect){0};
    }
    float margins[SIDES];
    for (int side = LEFT; side < SIDES; side++) {
        // A quarter turn clockwise stores the left side on top, and so on round.
        int turned = (side + frame->rotated) % SIDES;
        margins[side] = (float)abs(visible.edge[turned] - stored.edge[turned]);
    }
    return (dio_rect){frame->content.left + margins[LEFT], frame->content.top + margins[TOP],
                      frame->content.right - margins[RIGHT],
                      frame->content.bottom - margins[BOTTOM]};
}

static void measure(dio_frame *frame, const dio_picture *picture, dio_survey *survey)
{
    dio_area area = frame->stored;
    box stored = {{area.x, area.y, area.x + area.width, area.y + area.height}};
    size_t scanned = survey->scanned_pixels + (size_t)area.width * (size_t)area.height;
    if (scanned <= MOST_SCANS * (size_t)picture->width * (size_t)picture->height) {
        survey->scanned_pixels = scanned;
        frame->opaque = opaque_part(frame, stored, shrink_by_scan(picture, stored));
        return;
    }
    if (!survey->sums) {
        survey->sums = count_visible(picture);
    }
    tally t = {survey->sums, (size_t)picture->width + 1};
    frame->opaque = opaque_part(frame, stored, shrink_by_bisection(t, stored));
}

void dio_draft_find_opaque(dio_sheet_draft *draft, const dio_picture *picture, dio_survey *survey)
{
    for (uint32_t i = 0; i < draft->frames.count; i++) {
        measure(&draft->frames.items[i], picture, survey);
    }
}
