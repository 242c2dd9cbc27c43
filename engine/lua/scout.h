// With thousands of objects, a hook spends most of its time waiting for one table after another to
// come from memory. A scout runs a few objects ahead of the hooks, and asks for what they will
// read: each object, the tables in it, and so on. It takes one step for each hook, so that what it
// asked for has come by the next.
#ifndef DIO_LUA_SCOUT_H
#define DIO_LUA_SCOUT_H

#include "lua/heap.h"
#include "lua/innards.h"

enum {
    DIO_SCOUT_DEPTH = 4,
    DIO_SCOUT_LEAD = 2 * DIO_SCOUT_DEPTH, // A step for a table, and one for its entries.
    DIO_SCOUT_MOST_TABLES = 16,           // In one step.
};

typedef struct dio_scout_party {
    struct dio_scouted {
        const dio_raw_table *table;
        int depth;
    } tables[DIO_SCOUT_MOST_TABLES];
    int count;
} dio_scout_party;

// {0} is ready.
typedef struct dio_scout {
    dio_scout_party parties[3]; // They take turns: asked for, being opened, and being read.
    unsigned steps;
    uint64_t objects_freed;         // The heap's count, as of the last step.
    const dio_raw_table *seen[256]; // Enough to notice what many share, such as the world.
} dio_scout;

// `object` is the one whose hook is DIO_SCOUT_LEAD calls away, or NULL.
void dio_scout_step(dio_scout *scout, const dio_heap *heap, const dio_raw_table *object);

#endif
