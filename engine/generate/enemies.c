// Chooses enemy points. Each is the loneliest of a few random cells, which spreads them out.
#include <limits.h>

#include "generate/plot.h"

enum { AUDITIONS = 16 };

static int gap(int place, int first, int length)
{
    return place < first ? first - place : place >= first + length ? place - first - length + 1 : 0;
}

static int squared_distance(dio_site site, dio_area area)
{
    int across = gap(site.column, area.x, area.width);
    int down = gap(site.row, area.y, area.height);
    return across * across + down * down;
}

static bool suits(const dio_plot *plot, dio_site site)
{
    uint8_t marks = plot->marks[dio_plot_index(plot, site.column, site.row)];
    int least = plot->recipe->enemy_distance;
    return (marks & (DIO_REACHED | DIO_HIDDEN | DIO_GATE)) == DIO_REACHED &&
           squared_distance(site, plot->recipe->spawn) >= least * least;
}

// Lists them in the scratch, and returns how many there are.
static int list_candidates(dio_plot *plot)
{
    int count = 0;
    for (int row = plot->inside.y; row < plot->inside.y + plot->inside.height; row++) {
        for (int column = plot->inside.x; column < plot->inside.x + plot->inside.width; column++) {
            if (suits(plot, (dio_site){column, row})) {
                plot->scratch[count++] = (uint32_t)dio_plot_index(plot, column, row);
            }
        }
    }
    return count;
}

// Strikes off the crowded candidates that it comes upon. False if none is left.
static bool draw_candidate(dio_plot *plot, int *count, dio_site *out)
{
    while (*count > 0) {
        uint32_t *drawn = &plot->scratch[dio_plot_draw(plot, *count)];
        if (!(plot->marks[*drawn] & DIO_CROWDED)) {
            *out = (dio_site){(int)*drawn % plot->whole.width, (int)*drawn / plot->whole.width};
            return true;
        }
        *drawn = plot->scratch[--*count];
    }
    return false;
}

static int loneliness(const dio_plot *plot, dio_site site)
{
    int nearest = INT_MAX;
    for (uint32_t i = 0; i < plot->layout->enemies.count; i++) {
        dio_site other = plot->layout->enemies.items[i];
        int distance = squared_distance(site, (dio_area){other.column, other.row, 1, 1});
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static void crowd(dio_plot *plot, dio_site site)
{
    int spacing = plot->recipe->enemy_spacing;
    dio_area cell = {site.column, site.row, 1, 1};
    dio_area near = dio_area_intersection(
        (dio_area){cell.x - spacing, cell.y - spacing, spacing * 2, spacing * 2}, plot->whole);
    for (int row = near.y; row < near.y + near.height; row++) {
        for (int column = near.x; column < near.x + near.width; column++) {
            if (squared_distance((dio_site){column, row}, cell) < spacing * spacing) {
                plot->marks[dio_plot_index(plot, column, row)] |= DIO_CROWDED;
            }
        }
    }
}

void dio_plot_place_enemies(dio_plot *plot)
{
    int count = list_candidates(plot);
    dio_site best;
    for (int placed = 0; placed < plot->recipe->enemy_count && draw_candidate(plot, &count, &best);
         placed++) {
        dio_site rival;
        for (int i = 1; i < AUDITIONS && draw_candidate(plot, &count, &rival); i++) {
            best = loneliness(plot, rival) > loneliness(plot, best) ? rival : best;
        }
        DIO_PUSH(plot->layout->enemies, best);
        crowd(plot, best);
    }
}
