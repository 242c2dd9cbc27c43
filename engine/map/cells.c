#include "map/cells.h"

#include <string.h>

#include "base/memory.h"

enum {
    CHUNK_CELLS = DIO_CHUNK_SIDE * DIO_CHUNK_SIDE,
    // One more, for a layer that does not start on a chunk's edge.
    WIDEST_IN_CHUNKS = DIO_WIDEST_LAYER / DIO_CHUNK_SIDE + 1,
};

static dio_cell **slot_of(const dio_cells *cells, int x, int y)
{
    return &cells->chunks[(y - cells->span.y) * cells->span.width + (x - cells->span.x)];
}

// Leaves room on every side, so that a layer written in any order is copied only a few times.
static void widen(dio_cells *cells, dio_area used)
{
    dio_cells wider = *cells;
    wider.span = (dio_area){used.x - used.width / 4, used.y - used.height / 4,
                            used.width + used.width / 4 * 2, used.height + used.height / 4 * 2};
    wider.chunks = dio_alloc((size_t)wider.span.width * (size_t)wider.span.height, sizeof(void *));
    for (int y = cells->used.y; y < cells->used.y + cells->used.height; y++) {
        for (int x = cells->used.x; x < cells->used.x + cells->used.width; x++) {
            if (*slot_of(cells, x, y)) {
                *slot_of(&wider, x, y) = *slot_of(cells, x, y);
            }
        }
    }
    free(cells->chunks);
    *cells = wider;
}

static bool make_chunk(dio_cells *cells, int x, int y, dio_error *err)
{
    dio_area used = dio_area_union(cells->used, (dio_area){x, y, 1, 1});
    if (used.width > WIDEST_IN_CHUNKS || used.height > WIDEST_IN_CHUNKS) {
        return dio_fail(err, "a layer's tiles may be at most %d cells apart", DIO_WIDEST_LAYER);
    }
    if (cells->chunk_count == DIO_MOST_CHUNKS) {
        return dio_fail(err, "a layer holds at most %d cells", DIO_MOST_CHUNKS * CHUNK_CELLS);
    }
    if (!dio_area_holds(cells->span, x, y)) {
        widen(cells, used);
    }
    *slot_of(cells, x, y) = dio_alloc(CHUNK_CELLS, sizeof(dio_cell));
    cells->used = used;
    cells->chunk_count++;
    return true;
}

static bool are_empty(const dio_cell *values, int count)
{
    dio_cell any = 0;
    for (int i = 0; i < count; i++) {
        any |= values[i];
    }
    return any == 0;
}

bool dio_cells_write(dio_cells *cells, int column, int row, const dio_cell *values, int count,
                     dio_error *err)
{
    if (column < -DIO_FARTHEST_CELL || column > DIO_FARTHEST_CELL - count ||
        row < -DIO_FARTHEST_CELL || row >= DIO_FARTHEST_CELL) {
        return dio_fail(err, "column %d, row %d is too far out: a cell is at most %d from 0, 0",
                        column, row, DIO_FARTHEST_CELL);
    }
    int y = dio_chunk_of(row);
    for (int done = 0, run = 0; done < count; done += run) {
        int x = dio_chunk_of(column + done);
        int within = column + done - x * DIO_CHUNK_SIDE;
        run = DIO_CHUNK_SIDE - within < count - done ? DIO_CHUNK_SIDE - within : count - done;
        if (!dio_cells_chunk(cells, x, y)) {
            if (are_empty(values + done, run)) {
                continue;
            }
            if (!make_chunk(cells, x, y, err)) {
                return false;
            }
        }
        within += (row - y * DIO_CHUNK_SIDE) * DIO_CHUNK_SIDE;
        memcpy(*slot_of(cells, x, y) + within, values + done, (size_t)run * sizeof *values);
    }
    return true;
}

static dio_area extend(dio_area extent, const dio_cell *chunk, int left, int top)
{
    int last = DIO_CHUNK_SIDE - 1;
    if (dio_area_holds(extent, left, top) && dio_area_holds(extent, left + last, top + last)) {
        return extent;
    }
    for (int i = 0; i < CHUNK_CELLS; i++) {
        if (chunk[i] & DIO_TILE_ID) {
            dio_area cell = {left + i % DIO_CHUNK_SIDE, top + i / DIO_CHUNK_SIDE, 1, 1};
            extent = dio_area_union(extent, cell);
        }
    }
    return extent;
}

dio_area dio_cells_extent(const dio_cells *cells)
{
    dio_area extent = {0};
    for (int y = cells->used.y; y < cells->used.y + cells->used.height; y++) {
        for (int x = cells->used.x; x < cells->used.x + cells->used.width; x++) {
            if (*slot_of(cells, x, y)) {
                extent =
                    extend(extent, *slot_of(cells, x, y), x * DIO_CHUNK_SIDE, y * DIO_CHUNK_SIDE);
            }
        }
    }
    return extent;
}

bool dio_cells_may_hold(const dio_cells *cells, dio_area area)
{
    if (area.width <= 0 || area.height <= 0) {
        return false;
    }
    for (int y = dio_chunk_of(area.y); y <= dio_chunk_of(area.y + area.height - 1); y++) {
        for (int x = dio_chunk_of(area.x); x <= dio_chunk_of(area.x + area.width - 1); x++) {
            if (dio_cells_chunk(cells, x, y)) {
                return true;
            }
        }
    }
    return false;
}

dio_cells dio_cells_copy(const dio_cells *cells)
{
    dio_cells copy = *cells;
    size_t slots = (size_t)cells->span.width * (size_t)cells->span.height;
    copy.chunks = dio_alloc(slots, sizeof(void *));
    for (size_t i = 0; i < slots; i++) {
        if (cells->chunks[i]) {
            copy.chunks[i] = dio_alloc(CHUNK_CELLS, sizeof(dio_cell));
            memcpy(copy.chunks[i], cells->chunks[i], CHUNK_CELLS * sizeof(dio_cell));
        }
    }
    return copy;
}

void dio_cells_free(dio_cells *cells)
{
    for (int i = 0; i < cells->span.width * cells->span.height; i++) {
        free(cells->chunks[i]);
    }
    free(cells->chunks);
    *cells = (dio_cells){0};
}
