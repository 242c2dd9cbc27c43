// One try at a map, and the steps that make it, in their order. Private to this folder.
#ifndef DIO_GENERATE_PLOT_H
#define DIO_GENERATE_PLOT_H

#include "base/random.h"
#include "generate/generate.h"

// A cell's marks, beside those that pieces leave.
enum {
    DIO_KEPT = 8,     // Nothing may take, block or hide it.
    DIO_GATE = 16,    // The border opens for it.
    DIO_REACHED = 32, // From the spawn zone.
    DIO_CROWDED = 64, // Too near an enemy point for another.
};

typedef struct dio_plot {
    const dio_recipe *recipe;
    dio_generated *layout;
    dio_random random;
    dio_area whole, inside;         // The second is without the border.
    bool is_open[DIO_MOST_CHOICES]; // Of each ground: it neither blocks nor hides.
    uint8_t clearing;               // The open ground that replaces any that is in the way.
    // One for each cell, row by row.
    uint8_t *marks;
    uint8_t *grounds;
    uint32_t *scratch;
} dio_plot;

void dio_plot_choose_grounds(dio_plot *plot);
void dio_plot_keep_lanes(dio_plot *plot); // The spawn zone, the exits, and trails between them.
bool dio_plot_lay_ground(dio_plot *plot, dio_error *err);
bool dio_plot_lay_border(dio_plot *plot, dio_error *err);
bool dio_plot_lay_scenery(dio_plot *plot, dio_error *err);
void dio_plot_place_enemies(dio_plot *plot); // As many as there is room for, on reached cells.

// Whether a piece would put one of the marks `its` on a cell that has one of `theirs`.
bool dio_plot_clashes(const dio_plot *plot, const dio_piece *piece, dio_site at, uint8_t its,
                      uint8_t theirs);
void dio_plot_stamp(dio_plot *plot, const dio_piece *piece, dio_site at, uint8_t its);

// The cells at which an exit is reached.
static inline dio_area dio_plot_threshold(const dio_plot *plot, uint32_t index)
{
    dio_exit exit = plot->recipe->exits.items[index];
    dio_site at = plot->layout->exits.items[index];
    bool across = dio_map_edge_runs_across(exit.edge);
    return (dio_area){at.column, at.row, across ? exit.width : 1, across ? 1 : exit.width};
}

static inline int dio_plot_index(const dio_plot *plot, int column, int row)
{
    return row * plot->whole.width + column;
}

static inline dio_area dio_plot_inset(const dio_plot *plot, int by)
{
    return (dio_area){by, by, plot->whole.width - 2 * by, plot->whole.height - 2 * by};
}

// From 0 to count - 1.
static inline int dio_plot_draw(dio_plot *plot, int count)
{
    return count > 1 ? (int)dio_random_up_to(&plot->random, (uint64_t)count - 1) : 0;
}

static inline const dio_piece *dio_plot_draw_piece(dio_plot *plot, const dio_choice *choice)
{
    uint32_t which = (uint32_t)dio_plot_draw(plot, (int)choice->pieces.count);
    return &plot->recipe->pieces.items[choice->pieces.first + which];
}

static inline uint64_t dio_total_weight(const dio_choices *choices)
{
    uint64_t total = 0;
    for (uint32_t i = 0; i < choices->count; i++) {
        total += choices->items[i].weight;
    }
    return total;
}

#endif
