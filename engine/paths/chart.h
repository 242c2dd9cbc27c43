// The land as one kind of walker meets it, on a grid of square plots. A plot holds the obstacles
// that matter in it, and the spots where the walker can stand. All is derived when it is first
// asked for, from the land alone, so forgetting any of it changes no answer.
#ifndef DIO_PATHS_CHART_H
#define DIO_PATHS_CHART_H

#include "paths/land.h"
#include "paths/obstacle.h"
#include "paths/table.h"

enum { DIO_WIDEST_WALKER = 64 }; // In tiles.

enum { DIO_TRACT_SHIFT = 3, DIO_TRACT_SIDE = 1 << DIO_TRACT_SHIFT };

typedef struct dio_walker {
    double width, depth, height, step_height;
    double max_drop; // It goes off no higher edge, but always down a step.
    dio_groups group, ignores;
} dio_walker;

// Names a spot by its plot and its place there, whatever has been forgotten meanwhile.
typedef uint64_t dio_spot_key;

// A straight walk to a spot in this plot or one around it. What cannot be done costs INFINITY.
typedef struct dio_link {
    float cost_there, cost_back;
    int8_t columns, rows;
    uint8_t place;
} dio_link;

typedef struct dio_spot {
    dio_vec3 at;
    uint32_t first_link; // DIO_NONE until they are derived.
    uint32_t link_count;
    uint32_t intricacy; // About how many obstacles were looked at, to derive them.
} dio_spot;

typedef struct dio_plot {
    uint32_t first_nearby, nearby_count;
    uint32_t first_spot; // DIO_NONE until they are derived.
    uint32_t spot_count;
} dio_plot;

typedef struct dio_tract {
    int left, top; // Its first plot.
    dio_plot plots[DIO_TRACT_SIDE * DIO_TRACT_SIDE];
    dio_obstacle *obstacles;
    dio_edge *slants;
    const dio_obstacle **nearby;
    DIO_ARRAY(dio_spot) spots;
    DIO_ARRAY(dio_link) links;
} dio_tract;

// An obstacle that a stride crosses.
typedef struct dio_crossing {
    const dio_obstacle *obstacle;
    dio_span span;
} dio_crossing;

typedef struct dio_chart {
    const dio_land *land; // Borrowed.
    dio_walker walker;
    uint64_t walker_digest;
    dio_point half;  // Of the footprint.
    double side;     // Of a plot.
    dio_bounds room; // Where the world's bounds let its centre be.

    dio_table tract_at;
    DIO_ARRAY(dio_tract *) tracts; // NULL where one has been forgotten.
    dio_tract *latest;

    dio_blocks blocks; // Scratch, as are the next two.
    DIO_ARRAY(dio_crossing) crossings;
    DIO_ARRAY(const dio_obstacle *) underfoot;
} dio_chart;

typedef struct dio_nearby {
    const dio_obstacle *const *items;
    uint32_t count;
} dio_nearby;

dio_chart *dio_chart_create(const dio_land *land, dio_walker walker);
void dio_chart_destroy(dio_chart *chart);

// Forgets what the land's last survey has put out of date. Nothing borrowed from it outlasts this.
void dio_chart_follow(dio_chart *chart);

dio_tract *dio_chart_find_tract(dio_chart *chart, int column, int row);

bool dio_walkers_match(const dio_walker *a, const dio_walker *b);

// Ask nothing else of a chart whose walker is too large for this.
static inline bool dio_chart_suits(const dio_chart *chart)
{
    return fmax(chart->walker.width, chart->walker.depth) <= DIO_WIDEST_WALKER * chart->land->grain;
}

// The tract that holds a plot, which is most often the one that was last asked for.
static inline dio_tract *dio_chart_tract(dio_chart *chart, int column, int row)
{
    dio_tract *latest = chart->latest;
    return latest && (unsigned)((column - latest->left) | (row - latest->top)) < DIO_TRACT_SIDE
               ? latest
               : dio_chart_find_tract(chart, column, row);
}

static inline dio_plot *dio_tract_plot(dio_tract *tract, int column, int row)
{
    return &tract->plots[(row - tract->top) * DIO_TRACT_SIDE + column - tract->left];
}

// The obstacles that a walker may touch from within a plot, or from a quarter of one beyond it.
static inline dio_nearby dio_chart_nearby(dio_chart *chart, int column, int row)
{
    dio_tract *tract = dio_chart_tract(chart, column, row);
    const dio_plot *plot = dio_tract_plot(tract, column, row);
    return (dio_nearby){tract->nearby + plot->first_nearby, plot->nearby_count};
}

// The column that an x is in, or the row that a y is.
static inline int dio_chart_lane(const dio_chart *chart, double coordinate)
{
    double lane = dio_clamp(coordinate / chart->side, -0x1.fcp26, 0x1.fcp26);
    return (int)lane - (lane < (int)lane);
}

static inline dio_nearby dio_chart_nearby_point(dio_chart *chart, dio_point at)
{
    return dio_chart_nearby(chart, dio_chart_lane(chart, at.x), dio_chart_lane(chart, at.y));
}

static inline dio_point dio_chart_confine(const dio_chart *chart, dio_point at)
{
    return (dio_point){dio_clamp(at.x, chart->room.left, chart->room.right),
                       dio_clamp(at.y, chart->room.top, chart->room.bottom)};
}

// A key has 28 bits of the column, 28 of the row and 8 of the place.
enum { DIO_LANE_BIAS = 1 << 27 };

static inline dio_spot_key dio_spot_key_of(int column, int row, uint32_t place)
{
    return (uint64_t)(column + DIO_LANE_BIAS) << 36 | (uint64_t)(row + DIO_LANE_BIAS) << 8 | place;
}

static inline int dio_spot_column(dio_spot_key key)
{
    return (int)(key >> 36) - DIO_LANE_BIAS;
}

static inline int dio_spot_row(dio_spot_key key)
{
    return (int)(key >> 8 & (2u * DIO_LANE_BIAS - 1)) - DIO_LANE_BIAS;
}

static inline uint32_t dio_spot_place(dio_spot_key key)
{
    return key & UINT8_MAX;
}

#endif
