// A layer's tile ids, in square chunks. A chunk that has never held a tile takes no memory.
#ifndef DIO_MAP_CELLS_H
#define DIO_MAP_CELLS_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/geometry.h"

// A tile's id, or 0 for none, below four bits that turn it as Tiled's do.
typedef uint32_t dio_cell;

#define DIO_FLIP_X 0x80000000U
#define DIO_FLIP_Y 0x40000000U
#define DIO_FLIP_DIAGONAL 0x20000000U // Applied first. On a hexagonal map, a turn of 60 degrees.
#define DIO_TURN_120 0x10000000U      // Only on a hexagonal map.
#define DIO_TILE_ID 0x0fffffffU

enum {
    DIO_CHUNK_BITS = 5,
    DIO_CHUNK_SIDE = 1 << DIO_CHUNK_BITS,
    DIO_FARTHEST_CELL = 1 << 20, // Either way, for a column or a row.
    DIO_WIDEST_LAYER = 1 << 15,  // From its first column or row to its last.
    DIO_MOST_CHUNKS = 1 << 16,   // Of a layer, which is 8,192 x 8,192 cells.
};

// {0} is empty. Chunk (x, y) starts at column x * DIO_CHUNK_SIDE and row y * DIO_CHUNK_SIDE.
typedef struct dio_cells {
    dio_area span;     // The chunks that the directory covers.
    dio_area used;     // Those within it that have been made.
    dio_cell **chunks; // Row by row, as the cells in each are.
    uint32_t chunk_count;
} dio_cells;

// Writes `count` cells rightwards. Fails past a limit, with the earlier chunks' cells written.
bool dio_cells_write(dio_cells *cells, int column, int row, const dio_cell *values, int count,
                     dio_error *err);

// The least area that holds every tile. It has no width if there is none.
dio_area dio_cells_extent(const dio_cells *cells);

// Whether any chunk that the area touches has been made.
bool dio_cells_may_hold(const dio_cells *cells, dio_area area);

dio_cells dio_cells_copy(const dio_cells *cells);
void dio_cells_free(dio_cells *cells);

// The chunk that a column or a row is in.
static inline int dio_chunk_of(int cell)
{
    return (cell - (cell & (DIO_CHUNK_SIDE - 1))) / DIO_CHUNK_SIDE;
}

// The cells of the chunks that have been made.
static inline dio_area dio_cells_covered(const dio_cells *cells)
{
    return (dio_area){cells->used.x * DIO_CHUNK_SIDE, cells->used.y * DIO_CHUNK_SIDE,
                      cells->used.width * DIO_CHUNK_SIDE, cells->used.height * DIO_CHUNK_SIDE};
}

// NULL for an empty one.
static inline const dio_cell *dio_cells_chunk(const dio_cells *cells, int x, int y)
{
    if (!dio_area_holds(cells->span, x, y)) {
        return NULL;
    }
    return cells->chunks[(y - cells->span.y) * cells->span.width + (x - cells->span.x)];
}

static inline dio_cell dio_cells_get(const dio_cells *cells, int column, int row)
{
    const dio_cell *chunk = dio_cells_chunk(cells, dio_chunk_of(column), dio_chunk_of(row));
    int within = (row & (DIO_CHUNK_SIDE - 1)) * DIO_CHUNK_SIDE + (column & (DIO_CHUNK_SIDE - 1));
    return chunk ? chunk[within] : 0;
}

#endif
