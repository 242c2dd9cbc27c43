#include "paths/links.h"

#include "paths/stride.h"

enum { WALK_ALONE = 2 }; // What a walk takes with no obstacle near, in obstacles.

static void list_around(dio_chart *chart, int middle_column, int middle_row, dio_neighbours *out)
{
    out->count = 0;
    for (int row = middle_row - 1; row <= middle_row + 1; row++) {
        for (int column = middle_column - 1; column <= middle_column + 1; column++) {
            dio_spots spots = dio_spots_in(chart, column, row);
            for (uint32_t i = 0; i < spots.count; i++) {
                out->items[out->count++] =
                    (dio_neighbour){dio_spot_key_of(column, row, i), spots.items[i].at};
            }
        }
    }
}

void dio_spots_around(dio_chart *chart, dio_point at, dio_neighbours *out)
{
    list_around(chart, dio_chart_lane(chart, at.x), dio_chart_lane(chart, at.y), out);
}

static dio_links links_from(dio_chart *chart, dio_spot_key key, const dio_spot *spot)
{
    const dio_tract *tract = dio_chart_tract(chart, dio_spot_column(key), dio_spot_row(key));
    return (dio_links){tract->links.items + spot->first_link, spot->link_count, spot->intricacy};
}

static dio_link reversed(dio_link link)
{
    return (dio_link){.cost_there = link.cost_back, .cost_back = link.cost_there};
}

static dio_link try_walks(dio_chart *chart, dio_vec3 from, dio_vec3 to)
{
    dio_stride stride = dio_stride_towards(chart, from, dio_flat(to));
    double there = dio_stride_cost(chart, stride, from, to);
    bool is_symmetric = stride.clear && !stride.uneven && from.z == to.z;
    return (dio_link){.cost_there = (float)there,
                      .cost_back = (float)(is_symmetric ? there : dio_walk_cost(chart, to, from))};
}

// The costs alone. They come out the same whichever of the two spots is derived first, so the
// second can copy them.
static dio_link costs_between(dio_chart *chart, dio_neighbour from, dio_neighbour to)
{
    const dio_spot *other = dio_spot_named(chart, to.key);
    if (other->first_link == DIO_NONE) {
        return from.key < to.key ? try_walks(chart, from.at, to.at)
                                 : reversed(try_walks(chart, to.at, from.at));
    }
    dio_links theirs = links_from(chart, to.key, other);
    for (uint32_t i = 0; i < theirs.count; i++) {
        if (dio_link_end(to.key, theirs.items[i]) == from.key) {
            return reversed(theirs.items[i]);
        }
    }
    return (dio_link){.cost_there = INFINITY, .cost_back = INFINITY};
}

static const dio_spot *derive_links(dio_chart *chart, dio_spot_key key)
{
    int column = dio_spot_column(key), row = dio_spot_row(key);
    dio_neighbours around;
    list_around(chart, column, row, &around);
    dio_tract *tract = dio_chart_tract(chart, column, row);
    dio_spot *spot = dio_spot_named(chart, key);
    spot->first_link = tract->links.count;
    spot->intricacy = around.count * (WALK_ALONE + dio_chart_nearby(chart, column, row).count);
    DIO_RESERVE(tract->links, tract->links.count + 1);
    for (uint32_t i = 0; i < around.count; i++) {
        dio_neighbour to = around.items[i];
        if (to.key == key) {
            continue;
        }
        dio_link link = costs_between(chart, (dio_neighbour){key, spot->at}, to);
        if (link.cost_there < INFINITY || link.cost_back < INFINITY) {
            link.columns = (int8_t)(dio_spot_column(to.key) - column);
            link.rows = (int8_t)(dio_spot_row(to.key) - row);
            link.place = (uint8_t)dio_spot_place(to.key);
            DIO_PUSH(tract->links, link);
            spot->link_count++;
        }
    }
    return spot;
}

dio_links dio_links_of(dio_chart *chart, dio_spot_key key)
{
    const dio_spot *spot = dio_spot_named(chart, key);
    if (!spot) {
        return (dio_links){0};
    }
    return links_from(chart, key, spot->first_link == DIO_NONE ? derive_links(chart, key) : spot);
}
