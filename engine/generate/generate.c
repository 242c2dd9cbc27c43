#include "generate/generate.h"

#include <string.h>

#include "generate/plot.h"

// A small map gets the most tries, and a large one as many as fit in this many cells.
enum { MOST_TRIES = 64, FEWEST_TRIES = 2, CELLS_TO_TRY = 1 << 24 };

// What a map achieves, or is asked to.
typedef struct score {
    uint32_t share, exits, enemies;
} score;

static bool find_open_grounds(dio_plot *plot, dio_error *err)
{
    const dio_recipe *recipe = plot->recipe;
    const dio_choice *heaviest = NULL;
    for (uint32_t i = 0; i < recipe->ground.count; i++) {
        const dio_choice *ground = &recipe->ground.items[i];
        uint8_t marks = 0;
        for (uint32_t piece = 0; piece < ground->pieces.count; piece++) {
            marks |= recipe->pieces.items[ground->pieces.first + piece].any_mark;
        }
        plot->is_open[i] = !(marks & (DIO_BLOCKED | DIO_HIDDEN));
        if (plot->is_open[i] && (!heaviest || ground->weight > heaviest->weight)) {
            heaviest = ground;
            plot->clearing = (uint8_t)i;
        }
        if (!plot->is_open[i] && (recipe->trail == (int)i || recipe->spawn_ground == (int)i)) {
            return dio_fail(err, "ground[%u] is solid, raised or standing, so it cannot be %s",
                            i + 1, recipe->trail == (int)i ? "the trail" : "the spawn zone's");
        }
    }
    return heaviest || dio_fail(err, "all the ground is solid, raised or standing");
}

static uint32_t count_marked(const dio_plot *plot, dio_area area, uint8_t mark)
{
    uint32_t count = 0;
    for (int row = area.y; row < area.y + area.height; row++) {
        for (int column = area.x; column < area.x + area.width; column++) {
            count += (plot->marks[dio_plot_index(plot, column, row)] & mark) != 0;
        }
    }
    return count;
}

static void flood(dio_plot *plot)
{
    static const dio_site steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    dio_area room = dio_plot_inset(plot, plot->recipe->margin);
    uint32_t *queue = plot->scratch;
    queue[0] = (uint32_t)dio_plot_index(plot, plot->recipe->spawn.x, plot->recipe->spawn.y);
    plot->marks[queue[0]] |= DIO_REACHED;
    for (size_t done = 0, count = 1; done < count; done++) {
        dio_site from = {(int)queue[done] % plot->whole.width,
                         (int)queue[done] / plot->whole.width};
        for (size_t i = 0; i < DIO_COUNT(steps); i++) {
            int column = from.column + steps[i].column;
            int row = from.row + steps[i].row;
            int next = dio_plot_index(plot, column, row);
            if (dio_area_holds(room, column, row) &&
                !(plot->marks[next] & (DIO_BLOCKED | DIO_REACHED))) {
                plot->marks[next] |= DIO_REACHED;
                queue[count++] = (uint32_t)next;
            }
        }
    }
}

static score judge(const dio_plot *plot)
{
    uint64_t reached = count_marked(plot, plot->inside, DIO_REACHED);
    uint64_t cells = (uint64_t)plot->inside.width * (uint64_t)plot->inside.height;
    score got = {(uint32_t)(reached * DIO_WHOLE_SHARE / cells), 0, plot->layout->enemies.count};
    for (uint32_t i = 0; i < plot->recipe->exits.count; i++) {
        got.exits += count_marked(plot, dio_plot_threshold(plot, i), DIO_REACHED) > 0;
    }
    return got;
}

static bool lay_out(dio_plot *plot, dio_error *err)
{
    dio_generated_free(plot->layout);
    memset(plot->marks, 0, (size_t)plot->whole.width * (size_t)plot->whole.height);
    dio_plot_choose_grounds(plot);
    dio_plot_keep_lanes(plot);
    if (!dio_plot_lay_ground(plot, err) || !dio_plot_lay_border(plot, err) ||
        !dio_plot_lay_scenery(plot, err)) {
        return false;
    }
    if (count_marked(plot, plot->recipe->spawn, DIO_BLOCKED | DIO_HIDDEN) > 0) {
        return dio_fail(err, "the border's tiles reach into the spawn zone: move it further in");
    }
    flood(plot);
    dio_plot_place_enemies(plot);
    return true;
}

// A share counts for most, up to what was asked, and then exits do.
static uint64_t rank(score got, score asked)
{
    uint64_t share = got.share < asked.share ? got.share : asked.share;
    return share << 32 | got.exits << 16 | got.enemies;
}

static bool search(dio_plot *plot, dio_error *err)
{
    const dio_recipe *recipe = plot->recipe;
    score asked = {recipe->reachable, recipe->exits.count, (uint32_t)recipe->enemy_count};
    score best = {0};
    int tries = CELLS_TO_TRY / (recipe->columns * recipe->rows);
    tries = tries > MOST_TRIES ? MOST_TRIES : tries < FEWEST_TRIES ? FEWEST_TRIES : tries;
    for (int i = 0; i < tries; i++) {
        if (!lay_out(plot, err)) {
            return false;
        }
        score got = judge(plot);
        if (rank(got, asked) == rank(asked, asked)) {
            return true;
        }
        best = rank(got, asked) >= rank(best, asked) ? got : best;
    }
    return dio_fail(err,
                    "none of %d tries had what was asked: %g%% of the map reachable, with %u exits "
                    "and %u enemy points. The best had %g%%, with %u and %u",
                    tries, asked.share * 100.0 / DIO_WHOLE_SHARE, asked.exits, asked.enemies,
                    best.share * 100.0 / DIO_WHOLE_SHARE, best.exits, best.enemies);
}

bool dio_generate(const dio_recipe *recipe, dio_generated *out, dio_error *err)
{
    size_t cells = (size_t)recipe->columns * (size_t)recipe->rows;
    dio_plot plot = {
        .recipe = recipe,
        .layout = out,
        .random = dio_random_seeded(recipe->seed),
        .whole = {0, 0, recipe->columns, recipe->rows},
        .marks = dio_alloc(cells, sizeof *plot.marks),
        .grounds = dio_alloc(cells, sizeof *plot.grounds),
        .scratch = dio_alloc(cells, sizeof *plot.scratch),
    };
    plot.inside = dio_plot_inset(&plot, recipe->border.pieces.count > 0);
    bool found = find_open_grounds(&plot, err) && search(&plot, err);
    free(plot.marks);
    free(plot.grounds);
    free(plot.scratch);
    return found;
}

void dio_recipe_free(dio_recipe *recipe)
{
    for (uint32_t i = 0; i < recipe->pieces.count; i++) {
        dio_piece_free(&recipe->pieces.items[i]);
    }
    free(recipe->pieces.items);
    free(recipe->ground.items);
    free(recipe->scenery.items);
    free(recipe->exits.items);
    *recipe = (dio_recipe){0};
}

void dio_generated_free(dio_generated *layout)
{
    dio_cells_free(&layout->ground);
    dio_cells_free(&layout->scenery);
    free(layout->actors.items);
    free(layout->exits.items);
    free(layout->enemies.items);
    *layout = (dio_generated){0};
}
