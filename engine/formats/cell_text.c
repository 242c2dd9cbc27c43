#include "formats/cell_text.h"

#include <string.h>

#include "formats/base64.h"

typedef struct reader {
    dio_area area;
    dio_cell *row;
    int rows_read;
    uint32_t highest;
    const char *next, *end; // Of numbers.
    dio_unpacker *unpacker; // Or else of bytes.
} reader;

static bool fail_as_short(const reader *r, size_t in_this_row, dio_error *err)
{
    size_t width = (size_t)r->area.width;
    return dio_fail(err, "its data has %zu cells, expected %zu (%d x %d)",
                    (size_t)r->rows_read * width + in_this_row, (size_t)r->area.height * width,
                    r->area.width, r->area.height);
}

static bool fail_as_long(const reader *r, dio_error *err)
{
    return dio_fail(err, "its data has more than the %zu cells expected (%d x %d)",
                    (size_t)r->area.width * (size_t)r->area.height, r->area.width, r->area.height);
}

static const char *skip_space(const char *text)
{
    while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t') {
        text++;
    }
    return text;
}

static bool fail_as_no_id(const reader *r, const char *text, int column, dio_error *err)
{
    size_t length = strcspn(text, ",\r\n");
    return dio_fail(err, "column %d, row %d is \"%.*s\", expected a whole number from 0 to %u",
                    r->area.x + column, r->area.y + r->rows_read, length < 24 ? (int)length : 24,
                    text, r->highest);
}

static bool read_numbers(reader *r, dio_error *err)
{
    const char *at = r->next;
    for (int column = 0; column < r->area.width; column++) {
        const char *start = at = skip_space(at);
        if (start == r->end) {
            return fail_as_short(r, (size_t)column, err);
        }
        uint64_t value = 0;
        for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++) {
            value = value * 10 + (uint64_t)(*at - '0');
        }
        at = *at == ',' ? at : skip_space(at);
        if (at == start || value > r->highest || (*at != ',' && at != r->end)) {
            return fail_as_no_id(r, start, column, err);
        }
        at += *at == ',';
        r->row[column] = (dio_cell)value;
    }
    r->next = at;
    return true;
}

static bool read_bytes(reader *r, dio_error *err)
{
    uint32_t size = (uint32_t)r->area.width * sizeof(dio_cell);
    uint32_t count;
    if (!dio_unpacker_read(r->unpacker, r->row, size, &count, err)) {
        return false;
    }
    if (count < size) {
        return fail_as_short(r, count / sizeof(dio_cell), err);
    }
    for (int column = 0; column < r->area.width; column++) {
        const uint8_t *b = (const uint8_t *)&r->row[column];
        r->row[column] = b[0] | (dio_cell)b[1] << 8 | (dio_cell)b[2] << 16 | (dio_cell)b[3] << 24;
    }
    return true;
}

static bool check_end(reader *r, dio_error *err)
{
    uint32_t extra = 0;
    if (!r->unpacker) {
        extra = skip_space(r->next) != r->end;
    } else if (!dio_unpacker_read(r->unpacker, r->row, 1, &extra, err)) {
        return false;
    }
    return extra == 0 || fail_as_long(r, err);
}

// An eraser can leave flips on an empty cell, which would keep its chunk in memory.
static void tidy_row(const reader *r, uint32_t added)
{
    for (int column = 0; column < r->area.width; column++) {
        r->row[column] = r->row[column] & DIO_TILE_ID ? r->row[column] + added : 0;
    }
}

static bool read_rows(reader *r, uint32_t added, dio_cells *cells, dio_error *err)
{
    for (; r->rows_read < r->area.height; r->rows_read++) {
        if (!(r->unpacker ? read_bytes(r, err) : read_numbers(r, err))) {
            return false;
        }
        tidy_row(r, added);
        int row = r->area.y + r->rows_read;
        if (!dio_cells_write(cells, r->area.x, row, r->row, r->area.width, err)) {
            return false;
        }
    }
    return check_end(r, err);
}

bool dio_cell_text_read(dio_cell_text text, dio_area area, dio_cells *cells, dio_error *err)
{
    dio_bytes packed = {0};
    if (text.base64 && !dio_base64_decode(text.text, text.length, &packed, err)) {
        return false;
    }
    reader r = {
        .area = area,
        .highest = text.highest,
        .row = dio_alloc((size_t)area.width, sizeof(dio_cell)),
        .next = text.text,
        .end = text.text + text.length,
        .unpacker = text.base64 ? dio_unpacker_create(packed, text.compression) : NULL,
    };
    bool read = read_rows(&r, text.added, cells, err);
    if (r.unpacker) {
        dio_unpacker_destroy(r.unpacker);
    }
    free(r.row);
    free(packed.data);
    return read;
}
