// What is kept clear before anything is laid: the spawn zone, the exits and their trails.
#include "generate/plot.h"

enum { STRAIGHT_ENOUGH = 5 };

static void keep(dio_plot *plot, dio_area area, uint8_t marks, int ground)
{
    area = dio_area_intersection(area, plot->whole);
    for (int row = area.y; row < area.y + area.height; row++) {
        for (int column = area.x; column < area.x + area.width; column++) {
            int index = dio_plot_index(plot, column, row);
            plot->marks[index] |= marks;
            if (ground != DIO_ANY_GROUND) {
                plot->grounds[index] = (uint8_t)ground;
            }
        }
    }
}

static int clamp(int value, int least, int most)
{
    return value < least ? least : value > most ? most : value;
}

// Where a mover is clear of the border.
static dio_area room_of(const dio_plot *plot)
{
    return dio_plot_inset(plot, plot->inside.x + plot->recipe->margin);
}

static dio_site within(dio_area area, int column, int row)
{
    return (dio_site){clamp(column, area.x, area.x + area.width - 1),
                      clamp(row, area.y, area.y + area.height - 1)};
}

static void tread(dio_plot *plot, dio_site at, int width)
{
    dio_area brush = {at.column - width / 2, at.row - width / 2, width, width};
    keep(plot, dio_area_intersection(brush, room_of(plot)), DIO_KEPT, plot->recipe->trail);
}

// Never steps diagonally, which a mover could not follow between two solid tiles.
static void walk(dio_plot *plot, dio_site from, dio_site to, int width)
{
    tread(plot, from, width);
    while (from.column != to.column || from.row != to.row) {
        if (abs(to.column - from.column) > abs(to.row - from.row)) {
            from.column += to.column > from.column ? 1 : -1;
        } else {
            from.row += to.row > from.row ? 1 : -1;
        }
        tread(plot, from, width);
    }
}

// Pushes the middle of the way aside, by up to a fifth of its length, and then that of each half.
static void wander(dio_plot *plot, dio_site from, dio_site to, int width)
{
    int across = to.column - from.column;
    int down = to.row - from.row;
    if (abs(across) + abs(down) <= STRAIGHT_ENOUGH) {
        walk(plot, from, to, width);
        return;
    }
    int percent = dio_plot_draw(plot, 41) - 20;
    dio_site middle = within(room_of(plot), from.column + across / 2 + down * percent / 100,
                             from.row + down / 2 - across * percent / 100);
    wander(plot, from, middle, width);
    wander(plot, middle, to, width);
}

// The first of an exit's cells that are so far in from its edge.
static dio_site exit_site(const dio_plot *plot, dio_map_edge edge, int along, int depth)
{
    const dio_site sites[] = {
        [DIO_NORTH_EDGE] = {along, depth},
        [DIO_EAST_EDGE] = {plot->whole.width - 1 - depth, along},
        [DIO_SOUTH_EDGE] = {along, plot->whole.height - 1 - depth},
        [DIO_WEST_EDGE] = {depth, along},
    };
    return sites[edge];
}

static dio_area cell_of(dio_site site)
{
    return (dio_area){site.column, site.row, 1, 1};
}

static void keep_exit(dio_plot *plot, dio_exit exit)
{
    const dio_recipe *recipe = plot->recipe;
    int along = exit.first + dio_plot_draw(plot, exit.last - exit.first + 1);
    int depth = room_of(plot).x;
    dio_site outer = exit_site(plot, exit.edge, along, 0);
    dio_site inner = exit_site(plot, exit.edge, along + exit.width - 1, depth);
    keep(plot, dio_area_union(cell_of(outer), cell_of(inner)), DIO_KEPT | DIO_GATE, recipe->trail);
    DIO_PUSH(plot->layout->exits, exit_site(plot, exit.edge, along, recipe->margin));
    if (recipe->trail != DIO_ANY_GROUND) {
        dio_area spawn = recipe->spawn;
        wander(plot, (dio_site){spawn.x + spawn.width / 2, spawn.y + spawn.height / 2},
               exit_site(plot, exit.edge, along + exit.width / 2, depth), exit.width);
    }
}

void dio_plot_keep_lanes(dio_plot *plot)
{
    for (uint32_t i = 0; i < plot->recipe->exits.count; i++) {
        keep_exit(plot, plot->recipe->exits.items[i]);
    }
    keep(plot, plot->recipe->spawn, DIO_KEPT, plot->recipe->spawn_ground);
}
