#include "render/pane.h"

#include "render/textures.h"

enum { MOST_CHUNKS_A_SIDE = DIO_PAGE_SIDE / DIO_CHUNK_SIDE, WITHIN = DIO_CHUNK_SIDE - 1 };

enum {
    BORDER_A_READ = 16
}; // Chunks along its sides, for each one more that is read ahead at once.

typedef struct dio_pane_chunk {
    bool held;
    int x, y;
    uint32_t filled[DIO_CHUNK_SIDE]; // A bit for each cell that shows a tile.
} chunk;

// All that an update works with.
typedef struct update {
    dio_pane *pane;
    dio_palette *palette;
    const dio_tile_coat *coat;
    const dio_map *map;
} update;

static dio_area chunks_of(dio_area cells)
{
    int x = dio_chunk_of(cells.x);
    int y = dio_chunk_of(cells.y);
    return (dio_area){x, y, dio_chunk_of(cells.x + cells.width - 1) - x + 1,
                      dio_chunk_of(cells.y + cells.height - 1) - y + 1};
}

static dio_area with_border(dio_area chunks)
{
    return (dio_area){chunks.x - 1, chunks.y - 1, chunks.width + 2, chunks.height + 2};
}

// Enough for a scan and its border however they lie, so that scrolling never starts a pane anew.
static dio_area room_for(const dio_scan *scan)
{
    return with_border((dio_area){.width = scan->cells.width / DIO_CHUNK_SIDE + 2,
                                  .height = scan->cells.height / DIO_CHUNK_SIDE + 2});
}

bool dio_pane_suits(const dio_scan *scan)
{
    dio_area chunks = room_for(scan);
    return chunks.width <= MOST_CHUNKS_A_SIDE && chunks.height <= MOST_CHUNKS_A_SIDE;
}

uint32_t dio_pane_entry(dio_palette *palette, const dio_tile_coat *coat, dio_cell cell)
{
    const dio_map *map = coat->placed.map;
    const dio_layer *layer = &map->layers.items[coat->layer];
    const dio_tile *tile = dio_map_tile(map, cell);
    bool belongs = tile && (layer->postures == 1U << coat->posture ||
                            dio_form_posture(dio_layer_tile_form(layer, tile)) == coat->posture);
    return belongs ? dio_palette_find(palette, map, cell) : 0;
}

static void note_material(dio_pane *pane, uint32_t material)
{
    for (uint32_t i = 0; i < pane->material_count; i++) {
        if (pane->materials[i] == material) {
            return;
        }
    }
    if (material == DIO_CHANGING_MATERIAL || pane->material_count == DIO_MOST_PANE_MATERIALS) {
        pane->has_other_materials = true;
    } else {
        pane->materials[pane->material_count++] = material;
    }
}

// Notes what a cell shows, and gives the number that the texture is to have for it.
static uint32_t take_cell(const update *u, chunk *into, int column, int row)
{
    const dio_cells *cells = &u->map->layers.items[u->coat->layer].cells;
    dio_cell cell = dio_cells_get(cells, column * u->pane->stride, row * u->pane->stride);
    uint32_t entry = dio_pane_entry(u->palette, u->coat, cell);
    uint32_t bit = 1U << (column & WITHIN);
    into->filled[row & WITHIN] = (into->filled[row & WITHIN] & ~bit) | (entry ? bit : 0);
    if (entry) {
        note_material(u->pane, dio_palette_material(u->palette, entry));
    }
    return entry;
}

static chunk *place_for(const dio_pane *pane, int x, int y)
{
    return &pane->chunks[(y & (pane->height - 1)) * pane->width + (x & (pane->width - 1))];
}

static bool holds(const chunk *place, int x, int y)
{
    return place->held && place->x == x && place->y == y;
}

static void write_square(const dio_pane *pane, int column, int row, int side,
                         const uint32_t *entries)
{
    glTexSubImage2D(GL_TEXTURE_2D, 0, column & (pane->width * DIO_CHUNK_SIDE - 1),
                    row & (pane->height * DIO_CHUNK_SIDE - 1), side, side, GL_RED_INTEGER,
                    GL_UNSIGNED_INT, entries);
}

// False if it was there already.
static bool load_chunk(const update *u, int x, int y)
{
    chunk *place = place_for(u->pane, x, y);
    if (holds(place, x, y)) {
        return false;
    }
    *place = (chunk){.held = true, .x = x, .y = y};
    uint32_t entries[DIO_CHUNK_SIDE * DIO_CHUNK_SIDE];
    for (int i = 0; i < (int)DIO_COUNT(entries); i++) {
        entries[i] = take_cell(u, place, x * DIO_CHUNK_SIDE + i % DIO_CHUNK_SIDE,
                               y * DIO_CHUNK_SIDE + i / DIO_CHUNK_SIDE);
    }
    write_square(u->pane, x * DIO_CHUNK_SIDE, y * DIO_CHUNK_SIDE, DIO_CHUNK_SIDE, entries);
    return true;
}

static void apply_edit(const update *u, dio_edit edit)
{
    int column = edit.column / u->pane->stride;
    int row = edit.row / u->pane->stride;
    chunk *place = place_for(u->pane, dio_chunk_of(column), dio_chunk_of(row));
    if (edit.layer == u->coat->layer && holds(place, dio_chunk_of(column), dio_chunk_of(row))) {
        uint32_t entry = take_cell(u, place, column, row);
        write_square(u->pane, column, row, 1, &entry);
    }
}

static int widen(int side, int wanted)
{
    side = side > 0 ? side : 1;
    while (side < wanted) {
        side *= 2;
    }
    return side;
}

static void start_anew(const update *u, dio_area wanted)
{
    dio_pane *pane = u->pane;
    dio_pane fresh = {pane->texture, widen(pane->width, wanted.width),
                      widen(pane->height, wanted.height), u->coat->scan.stride,
                      .edit_count = u->map->edit_count};
    fresh.chunks = dio_alloc((size_t)fresh.width * (size_t)fresh.height, sizeof *fresh.chunks);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, fresh.width * DIO_CHUNK_SIDE,
                 fresh.height * DIO_CHUNK_SIDE, 0, GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
    dio_pane old = *pane;
    *pane = fresh;
    free(old.chunks);
}

static uint32_t count_bits(uint32_t bits)
{
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return ((bits + (bits >> 4)) & 0x0f0f0f0fU) * 0x01010101U >> 24;
}

static uint32_t count_tiles(const dio_pane *pane, const dio_scan *scan)
{
    uint32_t count = 0;
    for (int row = scan->cells.y; row < scan->cells.y + scan->cells.height; row++) {
        dio_area part = dio_scan_row(scan, row);
        for (int column = part.x; column < part.x + part.width; column = (column | WITHIN) + 1) {
            const chunk *place = place_for(pane, dio_chunk_of(column), dio_chunk_of(row));
            uint32_t bits = place->filled[row & WITHIN] >> (column & WITHIN);
            int left = part.x + part.width - column;
            count += count_bits(left < DIO_CHUNK_SIDE ? bits & ((1U << left) - 1) : bits);
        }
    }
    return count;
}

uint32_t dio_pane_update(dio_pane *pane, dio_palette *palette, const dio_tile_coat *coat)
{
    const update u = {pane, palette, coat, coat->placed.map};
    dio_area wanted = chunks_of(coat->scan.cells), room = room_for(&coat->scan);
    dio_table_bind(&pane->texture, DIO_CELLS_UNIT);
    if (room.width > pane->width || room.height > pane->height ||
        coat->scan.stride != pane->stride ||
        u.map->edit_count - pane->edit_count > DIO_REMEMBERED_EDITS) {
        start_anew(&u, room);
    }
    for (; pane->edit_count < u.map->edit_count; pane->edit_count++) {
        apply_edit(&u, u.map->edits[pane->edit_count % DIO_REMEMBERED_EDITS]);
    }
    for (int y = wanted.y; y < wanted.y + wanted.height; y++) {
        for (int x = wanted.x; x < wanted.x + wanted.width; x++) {
            load_chunk(&u, x, y);
        }
    }
    return count_tiles(pane, &coat->scan);
}

bool dio_pane_read_ahead(dio_pane *pane, dio_palette *palette, const dio_tile_coat *coat)
{
    const update u = {pane, palette, coat, coat->placed.map};
    dio_area room = with_border(chunks_of(coat->scan.cells));
    int most = (room.width + room.height) / BORDER_A_READ + 1, count = 0;
    for (int y = room.y; y < room.y + room.height; y++) {
        bool is_all_border = y == room.y || y == room.y + room.height - 1;
        for (int x = room.x; x < room.x + room.width && count < most;
             x += is_all_border ? 1 : room.width - 1) {
            count += load_chunk(&u, x, y);
        }
    }
    return count > 0;
}

void dio_pane_free(dio_pane *pane)
{
    glDeleteTextures(1, &pane->texture);
    free(pane->chunks);
    *pane = (dio_pane){0};
}
