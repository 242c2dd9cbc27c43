// Cuts a picture into equal cells, numbered as Tiled numbers them.
#include <stdio.h>

#include "atlas/draft.h"

static bool within(int value, int least)
{
    return value >= least && value <= DIO_PICTURE_LONGEST_SIDE;
}

typedef struct axis {
    int cells;
    int unexplained; // Pixels after the last cell, unless margin and spacing account for them.
} axis;

// Tools differ on whether a margin, or one more spacing, follows the last cell.
static axis divide(int length, int cell, dio_grid grid)
{
    int stride = cell + grid.spacing;
    int cells = (length - grid.margin + grid.spacing) / stride;
    int rest = length - grid.margin - cells * stride + grid.spacing;
    bool explained =
        rest == grid.margin || rest == grid.spacing || rest == grid.margin + grid.spacing;
    return (axis){cells, explained || grid.loose ? 0 : rest};
}

static bool check_fit(axis across, axis down, dio_error *err)
{
    if (across.cells < 1 || down.cells < 1) {
        return dio_fail(err, "expected room for at least one cell");
    }
    if (across.unexplained > 0 || down.unexplained > 0) {
        return dio_fail(err, "%d pixels are left over at the %s, expected whole cells",
                        across.unexplained > 0 ? across.unexplained : down.unexplained,
                        across.unexplained > 0 ? "right" : "bottom");
    }
    if (across.cells * down.cells > DIO_SHEET_MOST_CELLS) {
        return dio_fail(err, "it makes %d cells, expected at most %d", across.cells * down.cells,
                        DIO_SHEET_MOST_CELLS);
    }
    return true;
}

static void add_cell(dio_sheet_draft *draft, dio_area stored, dio_area cell)
{
    dio_draft_add_frame(draft,
                        (dio_frame){.stored = stored,
                                    .size = {(float)cell.width, (float)cell.height},
                                    .content = {0, 0, (float)stored.width, (float)stored.height},
                                    .duration_seconds = DIO_DEFAULT_FRAME_SECONDS});
}

static bool add_cells(dio_sheet_draft *draft, dio_area used, dio_grid grid, dio_error *err)
{
    if (!within(grid.cell_width, 1) || !within(grid.cell_height, 1) || !within(grid.margin, 0) ||
        !within(grid.spacing, 0)) {
        return dio_fail(err, "expected cells of 1 to %d pixels, and gaps of 0 to %d",
                        DIO_PICTURE_LONGEST_SIDE, DIO_PICTURE_LONGEST_SIDE);
    }
    axis across = divide(used.width, grid.cell_width, grid);
    axis down = divide(used.height, grid.cell_height, grid);
    if (!check_fit(across, down, err)) {
        return false;
    }
    for (int row = 0; row < down.cells; row++) {
        for (int column = 0; column < across.cells; column++) {
            dio_area cell = {used.x + grid.margin + column * (grid.cell_width + grid.spacing),
                             used.y + grid.margin + row * (grid.cell_height + grid.spacing),
                             grid.cell_width, grid.cell_height};
            add_cell(draft, cell, cell);
        }
    }
    return true;
}

// A part may run over the right and bottom edges, as the last tiles of an LDtk sheet do.
static bool find_part(const dio_sheet_draft *draft, const dio_picture *picture, dio_area part,
                      dio_area *out, dio_error *err)
{
    dio_area whole = {0, 0, picture->width, picture->height};
    if (!dio_area_holds(whole, part.x, part.y) || !within(part.width, 1) ||
        !within(part.height, 1)) {
        return dio_fail(
            err, "%s: has no part of %dx%d pixels at %d, %d, expected one within its %dx%d",
            draft->path, part.width, part.height, part.x, part.y, whole.width, whole.height);
    }
    *out = dio_area_intersection(whole, part);
    return true;
}

bool dio_draft_cut_grid(dio_sheet_draft *draft, const dio_picture *picture, dio_grid grid,
                        dio_error *err)
{
    dio_area used = {0, 0, picture->width, picture->height};
    if (dio_grid_has_part(grid) && !find_part(draft, picture, grid.part, &used, err)) {
        return false;
    }
    if (dio_grid_is_whole(grid)) {
        add_cell(draft, used, dio_grid_has_part(grid) ? grid.part : used);
        return true;
    }
    if (add_cells(draft, used, grid, err)) {
        return true;
    }
    char gaps[64] = "";
    if (grid.margin || grid.spacing) {
        snprintf(gaps, sizeof gaps, " with margin %d and spacing %d", grid.margin, grid.spacing);
    }
    return dio_fail(err, "%s: a grid of %dx%d cells%s does not fit its %dx%d pixels: %s",
                    draft->path, grid.cell_width, grid.cell_height, gaps, used.width, used.height,
                    err->message);
}
