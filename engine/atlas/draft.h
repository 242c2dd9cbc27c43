// A sheet while it is being made. It owns the memory that the finished dio_sheet shows.
#ifndef DIO_ATLAS_DRAFT_H
#define DIO_ATLAS_DRAFT_H

#include "atlas/atlas.h"

#define DIO_DEFAULT_FRAME_SECONDS 0.1

// Start with `{.path = path}`, which is borrowed.
typedef struct dio_sheet_draft {
    const char *path;
    DIO_ARRAY(dio_frame) frames;
    DIO_ARRAY(dio_animation) animations;
    dio_lookup frames_by_name, animations_by_name;
    size_t step_count;
} dio_sheet_draft;

// Copies the frame's name. Of two with one name, the first is found by it.
void dio_draft_add_frame(dio_sheet_draft *draft, dio_frame frame);

// Copies the name, for a frame that has been added already.
void dio_draft_add_event(dio_sheet_draft *draft, uint32_t frame, const char *name);

// Copies the name and the lap, whose frames have been added already, and sums `lap_seconds`.
bool dio_draft_add_animation(dio_sheet_draft *draft, dio_animation animation, dio_error *err);

// Adds the cells of a grid, or the whole picture, as frames.
bool dio_draft_cut_grid(dio_sheet_draft *draft, const dio_picture *picture, dio_grid grid,
                        dio_error *err);

// What the sheets of one picture have learnt of it. {0} is nothing. Its holder frees `sums`.
typedef struct dio_survey {
    size_t scanned_pixels;
    uint32_t *sums;
} dio_survey;

// Sets every frame's `opaque`.
void dio_draft_find_opaque(dio_sheet_draft *draft, const dio_picture *picture, dio_survey *survey);

// Borrowed from the draft.
dio_sheet dio_draft_sheet(const dio_sheet_draft *draft);

void dio_draft_free(dio_sheet_draft *draft);

static inline bool dio_grid_has_part(dio_grid grid)
{
    return grid.part.width != 0 || grid.part.height != 0;
}

static inline bool dio_grid_is_whole(dio_grid grid)
{
    return !(grid.cell_width || grid.cell_height || grid.margin || grid.spacing);
}

#endif
