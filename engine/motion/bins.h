// Finds boxes by place. Those of one kind and of about one size share a rack, which is a hashed
// grid with cells to suit them. So a few huge boxes cost the small ones nothing, and neither does a
// crowd that a search ignores.
#ifndef DIO_MOTION_BINS_H
#define DIO_MOTION_BINS_H

#include "base/geometry.h"
#include "base/slots.h"
#include "map/shelf.h"

// A set of collision groups, one bit each.
typedef uint64_t dio_groups;

typedef struct dio_box {
    dio_bounds bounds;
    double bottom, top;
} dio_box;

typedef struct dio_bin_kind {
    dio_groups group, ignores;
    bool fixed;
} dio_bin_kind;

typedef struct dio_binned {
    dio_box box;
    int32_t column, row; // The cell of its top left.
    uint32_t next, previous;
    uint32_t rack, place; // It is in the bins only if that rack has it at that place.
} dio_binned;

typedef struct dio_rack {
    dio_bin_kind kind;
    double cell, per_cell;
    dio_point largest;
    dio_bounds bounds; // Around all that it has held.
    dio_indices members;
} dio_rack;

// {0} must be cleared before it is used.
typedef struct dio_bins {
    DIO_ARRAY(dio_binned) items; // By id.
    DIO_ARRAY(dio_rack) racks;   // Those from `racks_used` on are kept for their memory.
    uint32_t racks_used;
    dio_indices heads;
    uint32_t pitch; // From one row to the next, among the heads.
    double least_cell;
} dio_bins;

typedef struct dio_bin_search {
    dio_bounds bounds;
    dio_groups group, ignores; // What either side ignores is left out.
    bool only_fixed;
    uint32_t most_in_cell; // Of boxes that are not fixed. It bounds the cost of a pile. 0 is all.
} dio_bin_search;

// Empties them, and makes them ready for about `expected` boxes.
void dio_bins_clear(dio_bins *bins, uint32_t expected, double least_cell);
void dio_bins_free(dio_bins *bins);

// Adds a box, or replaces the one with that id.
void dio_bins_put(dio_bins *bins, uint32_t id, dio_box box, dio_bin_kind kind);

// Faster, for one that is there, and whose size and kind are as they were.
void dio_bins_move(dio_bins *bins, uint32_t id, dio_box box);

// Does nothing if it is not there.
void dio_bins_remove(dio_bins *bins, uint32_t id);

// Replaces `out` with the ids of those whose bounds touch the search's. Their order depends on all
// that has been done since the bins were cleared.
void dio_bins_find(const dio_bins *bins, const dio_bin_search *search, dio_indices *out);

#endif
