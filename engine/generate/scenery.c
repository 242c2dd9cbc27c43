// Places pieces: the border's, and then scenery wherever it fits.
#include "generate/plot.h"

enum { EVERY_MARK = DIO_TAKEN | DIO_BLOCKED | DIO_HIDDEN };

static dio_area reach_of(const dio_plot *plot, const dio_piece *piece, dio_site at)
{
    dio_area reach = piece->reach;
    reach.x += at.column;
    reach.y += at.row;
    return dio_area_intersection(reach, plot->whole);
}

static uint8_t mark_at(const dio_piece *piece, int column, int row)
{
    return piece->marks[(row - piece->reach.y) * piece->reach.width + (column - piece->reach.x)];
}

bool dio_plot_clashes(const dio_plot *plot, const dio_piece *piece, dio_site at, uint8_t its,
                      uint8_t theirs)
{
    dio_area reach = reach_of(plot, piece, at);
    for (int row = reach.y; row < reach.y + reach.height; row++) {
        for (int column = reach.x; column < reach.x + reach.width; column++) {
            if ((plot->marks[dio_plot_index(plot, column, row)] & theirs) &&
                (mark_at(piece, column - at.column, row - at.row) & its)) {
                return true;
            }
        }
    }
    return false;
}

void dio_plot_stamp(dio_plot *plot, const dio_piece *piece, dio_site at, uint8_t its)
{
    dio_area reach = reach_of(plot, piece, at);
    for (int row = reach.y; row < reach.y + reach.height; row++) {
        for (int column = reach.x; column < reach.x + reach.width; column++) {
            plot->marks[dio_plot_index(plot, column, row)] |=
                mark_at(piece, column - at.column, row - at.row) & its;
        }
    }
}

static bool lay_tiles(dio_plot *plot, const dio_piece *piece, dio_site at, dio_error *err)
{
    dio_plot_stamp(plot, piece, at, EVERY_MARK);
    for (int i = 0; i < piece->columns * piece->rows; i++) {
        if (piece->tiles[i] &&
            !dio_cells_write(&plot->layout->scenery, at.column + i % piece->columns,
                             at.row + i / piece->columns, &piece->tiles[i], 1, err)) {
            return false;
        }
    }
    return true;
}

static bool lay_border_tile(dio_plot *plot, dio_site at, dio_error *err)
{
    const dio_piece *piece = dio_plot_draw_piece(plot, &plot->recipe->border);
    if ((plot->marks[dio_plot_index(plot, at.column, at.row)] & DIO_GATE) ||
        dio_plot_clashes(plot, piece, at, DIO_BLOCKED, DIO_GATE)) {
        return true;
    }
    return lay_tiles(plot, piece, at, err);
}

bool dio_plot_lay_border(dio_plot *plot, dio_error *err)
{
    for (int row = 0; plot->recipe->border.pieces.count > 0 && row < plot->whole.height; row++) {
        int stride = row == 0 || row == plot->whole.height - 1 ? 1 : plot->whole.width - 1;
        for (int column = 0; column < plot->whole.width; column += stride) {
            if (!lay_border_tile(plot, (dio_site){column, row}, err)) {
                return false;
            }
        }
    }
    return true;
}

// Only its lowest row stands on the ground.
static bool has_footing(const dio_plot *plot, const dio_choice *choice, const dio_piece *piece,
                        dio_site at)
{
    int row = at.row + piece->rows - 1;
    for (int column = at.column; column < at.column + piece->columns; column++) {
        if (!dio_area_holds(plot->inside, column, row)) {
            return false;
        }
        uint8_t ground = plot->grounds[dio_plot_index(plot, column, row)];
        if (!(choice->is_particular ? choice->grows_on : plot->is_open)[ground]) {
            return false;
        }
    }
    return true;
}

static uint32_t draw_choice(dio_plot *plot, uint64_t total_weight)
{
    const dio_choice *choices = plot->recipe->scenery.items;
    uint64_t drawn = dio_random_up_to(&plot->random, total_weight - 1);
    uint32_t index = 0;
    while (drawn >= choices[index].weight) {
        drawn -= choices[index++].weight;
    }
    return index;
}

static bool try_scenery(dio_plot *plot, uint32_t index, dio_site at, dio_error *err)
{
    const dio_choice *choice = &plot->recipe->scenery.items[index];
    const dio_piece *piece = dio_plot_draw_piece(plot, choice);
    if (!has_footing(plot, choice, piece, at) ||
        dio_plot_clashes(plot, piece, at, DIO_TAKEN, DIO_TAKEN) ||
        dio_plot_clashes(plot, piece, at, EVERY_MARK, DIO_KEPT)) {
        return true;
    }
    if (piece->tiles) {
        return lay_tiles(plot, piece, at, err);
    }
    if (plot->layout->actors.count == DIO_MOST_SCENERY_ACTORS) {
        return dio_fail(err, "the scenery comes to more than %d actors: lower their weight",
                        DIO_MOST_SCENERY_ACTORS);
    }
    dio_plot_stamp(plot, piece, at, EVERY_MARK);
    DIO_PUSH(plot->layout->actors, (dio_sowing){index, at});
    return true;
}

bool dio_plot_lay_scenery(dio_plot *plot, dio_error *err)
{
    uint64_t total_weight = dio_total_weight(&plot->recipe->scenery);
    dio_area inside = plot->inside;
    for (int row = inside.y; total_weight > 0 && row < inside.y + inside.height; row++) {
        for (int column = inside.x; column < inside.x + inside.width; column++) {
            if (dio_plot_draw(plot, DIO_WHOLE_SHARE) < (int)plot->recipe->density &&
                !try_scenery(plot, draw_choice(plot, total_weight), (dio_site){column, row}, err)) {
                return false;
            }
        }
    }
    return true;
}
