#include "app/portrait.h"

#include <math.h>
#include <string.h>

// Any graphics card can draw this much at a time.
enum { PANE_SIDE = 2048 };

static dio_bounds frame_of_cells(const dio_lattice *lattice)
{
    dio_bounds frame = dio_lattice_bounds(lattice, lattice->cells);
    if (lattice->orientation != DIO_ISOMETRIC) {
        return frame;
    }
    // Tiled starts here even on an infinite map, whose cells may begin elsewhere.
    double diagonal = (lattice->cells.x + lattice->cells.y) / 2.0;
    return dio_bounds_shift(frame, trunc(diagonal * lattice->cell_width) - frame.left,
                            trunc(diagonal * lattice->cell_height) - frame.top);
}

// Each side makes room for the layer that is moved furthest towards it.
static dio_bounds frame_of(const dio_map *map)
{
    dio_bounds shifts = {0};
    for (uint32_t i = 0; i < map->layers.count; i++) {
        shifts = dio_bounds_including(shifts, map->layers.items[i].offset);
    }
    dio_bounds cells = frame_of_cells(&map->lattice);
    return (dio_bounds){cells.left + floor(shifts.left), cells.top + floor(shifts.top),
                        floor(cells.right) + ceil(shifts.right),
                        floor(cells.bottom) + ceil(shifts.bottom)};
}

static bool draw_pane(dio_exhibit *exhibit, dio_showing showing, dio_bounds frame, dio_area pane,
                      dio_picture *whole, dio_error *err)
{
    dio_camera camera = {.viewport = {0, 0, pane.width, pane.height},
                         .left = frame.left + pane.x,
                         .top = frame.top + pane.y,
                         .zoom = 1,
                         .ignores_parallax = true};
    dio_exhibit_annotate(exhibit, camera, 1, showing);
    if (!dio_exhibit_draw(exhibit, camera, 1, true, err)) {
        return false;
    }
    dio_picture part = dio_renderer_read_back(exhibit->renderer);
    size_t row_size = (size_t)pane.width * 4;
    for (int row = 0; row < pane.height; row++) {
        size_t start = (size_t)(pane.y + row) * (size_t)whole->width + (size_t)pane.x;
        memcpy(whole->rgba + start * 4, part.rgba + (size_t)row * row_size, row_size);
    }
    free(part.rgba);
    return true;
}

bool dio_portrait_write(dio_exhibit *exhibit, dio_showing showing, const char *name,
                        const char *path, dio_error *err)
{
    dio_bounds frame = frame_of(exhibit->map);
    double width = fmax(frame.right - frame.left, 1);
    double height = fmax(frame.bottom - frame.top, 1);
    if (width * height > DIO_MOST_PORTRAIT_PIXELS) {
        return dio_fail(err, "%s: its picture would be %.0f x %.0f, expected at most %d pixels",
                        name, width, height, DIO_MOST_PORTRAIT_PIXELS);
    }
    dio_picture whole = {(int)width, (int)height, dio_alloc((size_t)(width * height), 4)};
    dio_area all = {0, 0, whole.width, whole.height};
    bool drawn = true;
    for (int top = 0; top < whole.height; top += PANE_SIDE) {
        for (int left = 0; drawn && left < whole.width; left += PANE_SIDE) {
            dio_area pane = dio_area_intersection(all, (dio_area){left, top, PANE_SIDE, PANE_SIDE});
            drawn = draw_pane(exhibit, showing, frame, pane, &whole, err);
        }
    }
    bool written = drawn && dio_picture_write_png(&whole, path, err);
    free(whole.rgba);
    return written;
}
