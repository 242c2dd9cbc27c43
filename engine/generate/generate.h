// Lays out a map from a recipe and a seed, in whole numbers. Lengths are in cells.
// This is version 1, and players have saved its seeds: whatever would change a map, even one more
// draw from the stream, belongs to a new version, beside this one.
#ifndef DIO_GENERATE_GENERATE_H
#define DIO_GENERATE_GENERATE_H

#include "generate/piece.h"

enum {
    DIO_LONGEST_GENERATED = 4096, // A side of the map.
    DIO_MOST_CHOICES = 256,       // Of ground, and of scenery.
    DIO_MOST_PIECES = 4096,
    DIO_MOST_EXITS = 64,
    DIO_WIDEST_EXIT = 64,
    DIO_MOST_ENEMIES = 1024,
    DIO_MOST_SCENERY_ACTORS = 100000,
    DIO_WHOLE_SHARE = 1000000, // Shares are in millionths.
    DIO_ANY_GROUND = -1,
};

// A kind of ground or of scenery, or the border.
typedef struct dio_choice {
    uint32_t weight;
    dio_slice pieces;   // Equally likely. Those of the ground and the border are single tiles.
    bool is_particular; // Scenery that is not stands on any ground that neither blocks nor hides.
    bool grows_on[DIO_MOST_CHOICES];
} dio_choice;

typedef DIO_ARRAY(dio_choice) dio_choices;

typedef enum dio_map_edge {
    DIO_NORTH_EDGE,
    DIO_EAST_EDGE,
    DIO_SOUTH_EDGE,
    DIO_WEST_EDGE
} dio_map_edge;

static inline bool dio_map_edge_runs_across(dio_map_edge edge)
{
    return edge == DIO_NORTH_EDGE || edge == DIO_SOUTH_EDGE;
}

typedef struct dio_exit {
    dio_map_edge edge;
    int width;
    int first, last; // The column or row at which it starts is one of these.
} dio_exit;

typedef struct dio_recipe {
    uint64_t seed;
    int columns, rows;
    int margin;                  // A mover is too big to stand in this many cells along each edge.
    DIO_ARRAY(dio_piece) pieces; // Measured.
    dio_choices ground;          // Some has a weight.
    int patch;                   // About how wide a patch of one ground is.
    dio_choices scenery;
    uint32_t density;        // The share of cells at which a piece is tried.
    dio_choice border;       // There is none if it has no pieces.
    dio_area spawn;          // Within the border and the margin.
    int spawn_ground, trail; // Each a place in `ground`, or DIO_ANY_GROUND for none.
    DIO_ARRAY(dio_exit) exits;
    uint32_t reachable; // The least share of the cells within the border.
    int enemy_count, enemy_distance, enemy_spacing;
} dio_recipe;

typedef struct dio_site {
    int column, row;
} dio_site;

typedef struct dio_sowing {
    uint32_t choice;
    dio_site top_left;
} dio_sowing;

// {0} is empty.
typedef struct dio_generated {
    dio_cells ground, scenery;
    DIO_ARRAY(dio_sowing) actors;
    DIO_ARRAY(dio_site) exits; // The top left of the cells that each is reached at.
    DIO_ARRAY(dio_site) enemies;
} dio_generated;

// Tries a bounded number of maps, and gives the first that keeps the recipe's promises. A failure
// says what was asked and the best that was reached. The caller frees `out` either way.
bool dio_generate(const dio_recipe *recipe, dio_generated *out, dio_error *err);

void dio_recipe_free(dio_recipe *recipe);
void dio_generated_free(dio_generated *layout);

#endif
