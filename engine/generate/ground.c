// The ground is a random landscape, cut into bands by height, each as large as its weight.
#include <string.h>

#include "generate/plot.h"

enum {
    RELIEF = 1024, // Of the finest wave. Each coarser one has twice as much.
    WAVES = 3,     // Each half as long as the last.
    HEIGHTS = RELIEF << WAVES,
    EASED = 256,
};

// Runs from 0 to EASED along a wave, slowly at each end.
static uint32_t ease(int step, int length)
{
    uint32_t share = (uint32_t)(step * EASED / length);
    return share * share * (3 * EASED - 2 * share) / (EASED * EASED);
}

static uint32_t mix(uint32_t from, uint32_t to, uint32_t share)
{
    return (from * (EASED - share) + to * share) / EASED;
}

// A row of random heights, `length` apart, with slopes between them.
static void draw_ridge(dio_plot *plot, uint32_t *ridge, int length, int relief)
{
    int step = dio_plot_draw(plot, length);
    uint32_t from = (uint32_t)dio_plot_draw(plot, relief);
    for (int column = 0; column < plot->whole.width; step = 0) {
        uint32_t to = (uint32_t)dio_plot_draw(plot, relief);
        for (; step < length && column < plot->whole.width; step++) {
            ridge[column++] = mix(from, to, ease(step, length));
        }
        from = to;
    }
}

static void add_wave(dio_plot *plot, int length, int relief)
{
    size_t columns = (size_t)plot->whole.width;
    uint32_t *from = dio_alloc(columns * 2, sizeof *from);
    uint32_t *to = from + columns;
    int step = dio_plot_draw(plot, length);
    draw_ridge(plot, to, length, relief);
    for (int row = 0; row < plot->whole.height; step = 0) {
        memcpy(from, to, columns * sizeof *from);
        draw_ridge(plot, to, length, relief);
        for (; step < length && row < plot->whole.height; step++) {
            uint32_t *heights = &plot->scratch[dio_plot_index(plot, 0, row++)];
            uint32_t share = ease(step, length);
            for (size_t column = 0; column < columns; column++) {
                heights[column] += mix(from[column], to[column], share);
            }
        }
    }
    free(from);
}

static void cut_bands(dio_plot *plot, size_t cells)
{
    uint32_t cells_at[HEIGHTS] = {0};
    for (size_t i = 0; i < cells; i++) {
        cells_at[plot->scratch[i]]++;
    }
    const dio_choices *ground = &plot->recipe->ground;
    uint64_t total = dio_total_weight(ground);
    uint64_t weight_so_far = ground->items[0].weight;
    uint64_t lower = 0;
    uint8_t ground_at[HEIGHTS];
    for (uint32_t height = 0, band = 0; height < HEIGHTS; lower += cells_at[height++]) {
        while (lower < cells && lower * total >= weight_so_far * cells) {
            weight_so_far += ground->items[++band].weight;
        }
        ground_at[height] = (uint8_t)band;
    }
    for (size_t i = 0; i < cells; i++) {
        plot->grounds[i] = ground_at[plot->scratch[i]];
    }
}

void dio_plot_choose_grounds(dio_plot *plot)
{
    size_t cells = (size_t)plot->whole.width * (size_t)plot->whole.height;
    memset(plot->scratch, 0, cells * sizeof *plot->scratch);
    int length = plot->recipe->patch;
    for (int wave = WAVES - 1; wave >= 0; wave--) {
        add_wave(plot, length, RELIEF << wave);
        length = (length + 1) / 2;
    }
    cut_bands(plot, cells);
}

static dio_cell lay_tile(dio_plot *plot, dio_site at)
{
    const uint8_t in_the_way = DIO_BLOCKED | DIO_HIDDEN;
    uint8_t *ground = &plot->grounds[dio_plot_index(plot, at.column, at.row)];
    const dio_piece *piece = dio_plot_draw_piece(plot, &plot->recipe->ground.items[*ground]);
    if (plot->is_open[*ground]) {
        return piece->tiles[0];
    }
    if (dio_plot_clashes(plot, piece, at, in_the_way, DIO_KEPT)) {
        *ground = plot->clearing;
        return lay_tile(plot, at);
    }
    dio_plot_stamp(plot, piece, at, in_the_way);
    return piece->tiles[0];
}

bool dio_plot_lay_ground(dio_plot *plot, dio_error *err)
{
    for (int row = 0; row < plot->whole.height; row++) {
        for (int column = 0; column < plot->whole.width; column++) {
            plot->scratch[column] = lay_tile(plot, (dio_site){column, row});
        }
        if (!dio_cells_write(&plot->layout->ground, 0, row, plot->scratch, plot->whole.width,
                             err)) {
            return false;
        }
    }
    return true;
}
