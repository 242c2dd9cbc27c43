#include "net/revision.h"

#include "base/memory.h"

enum {
    CHUNK_CELLS = DIO_CHUNK_SIDE * DIO_CHUNK_SIDE,
    LONGEST_STRIP = (4 + DIO_CHUNK_SIDE) * DIO_LONGEST_COUNT,
};

_Static_assert(DIO_CHUNK_SIDE == sizeof(dio_cell) * 8, "a cell holds a strip's bits");

// Returns the bytes by which the marks grew.
static size_t mark(dio_cells *marks, dio_edit where)
{
    int strip = dio_chunk_of(where.column);
    uint32_t chunks_before = marks->chunk_count;
    dio_cell bits =
        dio_cells_get(marks, strip, where.row) | 1U << (where.column - strip * DIO_CHUNK_SIDE);
    // The layer holds this cell, so its marks are within every limit.
    dio_error never;
    dio_cells_write(marks, strip, where.row, &bits, 1, &never);
    return (size_t)(marks->chunk_count - chunks_before) * CHUNK_CELLS * sizeof(dio_cell);
}

void dio_revision_note(dio_revision *revision, const dio_map *map, dio_edit where)
{
    if (!revision->layers) {
        revision->layer_count = map->layers.count;
        revision->layers = dio_alloc(revision->layer_count, sizeof *revision->layers);
    }
    revision->bytes += mark(&revision->layers[where.layer].ever, where);
    if (revision->is_followed) {
        revision->bytes += mark(&revision->layers[where.layer].lately, where);
        revision->has_news = true;
    }
}

void dio_revision_free(dio_revision *revision)
{
    for (uint32_t i = 0; i < revision->layer_count; i++) {
        dio_cells_free(&revision->layers[i].ever);
        dio_cells_free(&revision->layers[i].lately);
    }
    free(revision->layers);
    *revision = (dio_revision){0};
}

typedef struct packing {
    const dio_map *map;
    uint32_t layer;
    bool forgets;
    dio_revision_sink *sink;
    void *context;
} packing;

// Small numbers of either sign take few bytes.
static uint64_t fold(int number)
{
    return number < 0 ? (uint64_t)(-(int64_t)number) * 2 - 1 : (uint64_t)number * 2;
}

static int take_folded(dio_reader *from)
{
    uint64_t folded = dio_take_count(from);
    from->failed |= folded > (uint64_t)DIO_FARTHEST_CELL * 2;
    int half = from->failed ? 0 : (int)(folded / 2);
    return folded % 2 ? -half - 1 : half;
}

static void pack_strip(const packing *job, int strip, int row, uint32_t changed)
{
    const dio_cells *cells = &job->map->layers.items[job->layer].cells;
    uint8_t bytes[LONGEST_STRIP];
    dio_writer to = dio_writer_of(bytes, sizeof bytes);
    dio_put_count(&to, job->layer);
    dio_put_count(&to, fold(strip));
    dio_put_count(&to, fold(row));
    dio_put_count(&to, changed);
    for (int i = 0; i < DIO_CHUNK_SIDE; i++) {
        if (changed >> i & 1) {
            dio_put_count(&to, dio_cells_get(cells, strip * DIO_CHUNK_SIDE + i, row));
        }
    }
    job->sink(job->context, bytes, to.size);
}

static void pack_chunk(const packing *job, dio_cells *marks, int x, int y)
{
    const dio_cell *chunk = dio_cells_chunk(marks, x, y);
    for (int i = 0; chunk && i < CHUNK_CELLS; i++) {
        if (chunk[i]) {
            int strip = x * DIO_CHUNK_SIDE + i % DIO_CHUNK_SIDE;
            int row = y * DIO_CHUNK_SIDE + i / DIO_CHUNK_SIDE;
            pack_strip(job, strip, row, chunk[i]);
            if (job->forgets) {
                dio_error never;
                dio_cells_write(marks, strip, row, &(dio_cell){0}, 1, &never);
            }
        }
    }
}

static void pack(dio_revision *revision, packing job)
{
    for (; job.layer < revision->layer_count; job.layer++) {
        dio_layer_revision *layer = &revision->layers[job.layer];
        dio_cells *marks = job.forgets ? &layer->lately : &layer->ever;
        for (int y = marks->used.y; y < marks->used.y + marks->used.height; y++) {
            for (int x = marks->used.x; x < marks->used.x + marks->used.width; x++) {
                pack_chunk(&job, marks, x, y);
            }
        }
    }
}

void dio_revision_pack_all(dio_revision *revision, const dio_map *map, dio_revision_sink *sink,
                           void *context)
{
    revision->is_followed = true;
    pack(revision, (packing){.map = map, .sink = sink, .context = context});
}

void dio_revision_pack_news(dio_revision *revision, const dio_map *map, dio_revision_sink *sink,
                            void *context)
{
    pack(revision, (packing){.map = map, .forgets = true, .sink = sink, .context = context});
    revision->has_news = false;
}

static uint32_t take_word(dio_reader *from)
{
    uint64_t word = dio_take_count(from);
    from->failed |= word > UINT32_MAX;
    return (uint32_t)word;
}

bool dio_revision_unpack(dio_reader *from, const dio_map *map, dio_strip *out)
{
    out->start.layer = take_word(from);
    out->start.column = take_folded(from) * DIO_CHUNK_SIDE;
    out->start.row = take_folded(from);
    out->changed = take_word(from);
    for (int i = 0; i < DIO_CHUNK_SIDE; i++) {
        out->cells[i] = out->changed >> i & 1 ? take_word(from) : 0;
    }
    return !from->failed && out->start.layer < map->layers.count;
}

// FNV-1a, a word at a time, with a shift so that high bits reach low ones.
static uint64_t mix(uint64_t sum, uint32_t word)
{
    sum = (sum ^ word) * 0x100000001b3U;
    return sum ^ sum >> 32;
}

// A chunk that has been emptied counts as one that was never made.
static uint64_t mix_chunk(uint64_t sum, const dio_cell *chunk, int x, int y)
{
    uint64_t with = mix(mix(sum, (uint32_t)x), (uint32_t)y);
    dio_cell any = 0;
    for (int i = 0; i < CHUNK_CELLS; i++) {
        with = mix(with, chunk[i]);
        any |= chunk[i];
    }
    return any ? with : sum;
}

static uint64_t mix_layer(uint64_t sum, const dio_layer *layer)
{
    dio_area used = layer->cells.used;
    for (int y = used.y; y < used.y + used.height; y++) {
        for (int x = used.x; x < used.x + used.width; x++) {
            const dio_cell *chunk = dio_cells_chunk(&layer->cells, x, y);
            sum = chunk ? mix_chunk(sum, chunk, x, y) : sum;
        }
    }
    for (uint32_t i = 0; i < layer->props.count; i++) {
        sum = mix(sum, layer->props.items[i].id);
    }
    return mix(sum, layer->props.count);
}

uint64_t dio_map_checksum(const dio_map *map, const char *note, size_t note_size)
{
    uint64_t sum = 0xcbf29ce484222325U;
    sum = mix(mix(sum, (uint32_t)map->lattice.cells.width), (uint32_t)map->lattice.cells.height);
    for (uint32_t i = 0; i < map->layers.count; i++) {
        sum = mix_layer(sum, &map->layers.items[i]);
    }
    for (size_t i = 0; i < note_size; i++) {
        sum = mix(sum, (uint8_t)note[i]);
    }
    return sum;
}
