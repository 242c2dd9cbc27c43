#include "paths/links.h"

#include "paths/stride.h"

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

static dio_link try_link(dio_chart *chart, dio_neighbour from, dio_neighbour to)
{
    dio_stride stride = dio_stride_towards(chart, from.at, dio_flat(to.at));
    double there = dio_stride_cost(chart, stride, from.at, to.at);
    bool is_symmetric = !stride.uneven && from.at.z == to.at.z;
    return (dio_link){
        .cost_there = (float)there,
        .cost_back = (float)(is_symmetric ? there : dio_walk_cost(chart, to.at, from.at)),
        .columns = (int8_t)(dio_spot_column(to.key) - dio_spot_column(from.key)),
        .rows = (int8_t)(dio_spot_row(to.key) - dio_spot_row(from.key)),
        .place = (uint8_t)dio_spot_place(to.key),
    };
}

static const dio_spot *derive_links(dio_chart *chart, dio_tract *tract, dio_spot_key key)
{
    dio_neighbours around;
    list_around(chart, dio_spot_column(key), dio_spot_row(key), &around);
    dio_spot *spot = dio_spot_named(chart, key);
    spot->first_link = tract->links.count;
    DIO_RESERVE(tract->links, tract->links.count + 1);
    for (uint32_t i = 0; i < around.count; i++) {
        if (around.items[i].key == key) {
            continue;
        }
        dio_link link = try_link(chart, (dio_neighbour){key, spot->at}, around.items[i]);
        if (link.cost_there < INFINITY || link.cost_back < INFINITY) {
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
    dio_tract *tract = dio_chart_tract(chart, dio_spot_column(key), dio_spot_row(key));
    if (spot->first_link == DIO_NONE) {
        spot = derive_links(chart, tract, key);
    }
    return (dio_links){tract->links.items + spot->first_link, spot->link_count};
}
