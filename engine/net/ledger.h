// What a server has to tell its clients of each actor and component, and when each part of that
// last changed. It is kept once, however many clients there are: net/viewers.h has what each one
// knows. Functions take the index of an entry that is in use.
//
// An entry has two lanes, which are sent apart: its course, and its cells. A cell is a value that
// is already bytes, under a small number. On the wire, each update is
//
//     (its id less the last update's, zigzagged) * 2 + lane, then a course, or else
//     (key, size, bytes) for each cell, and a key of 0
#ifndef DIO_NET_LEDGER_H
#define DIO_NET_LEDGER_H

#include "motion/movers.h"
#include "net/course.h"
#include "scene/scene.h"

enum { DIO_MOST_ENTRIES = 1 << 23, DIO_LARGEST_CELL = 1 << 20, DIO_MOST_CELL_KEYS = 1 << 10 };

typedef enum dio_lane { DIO_LANE_COURSE, DIO_LANE_CELLS, DIO_LANES } dio_lane;

typedef struct dio_ledger_cell {
    uint32_t key; // From 1.
    uint32_t stamp;
    DIO_ARRAY(uint8_t) bytes;

    // For whoever fills it, to see cheaply that a value is as it was. A `kind` of 0 says nothing.
    int kind;
    uint64_t bits;
} dio_ledger_cell;

typedef struct dio_ledger_entry {
    uint64_t id;                // 0 while the entry is vacant.
    uint32_t stamps[DIO_LANES]; // Each counts its lane's changes.
    uint32_t root;              // Its actor's entry, which may be itself.
    uint32_t audience;          // The one viewer that has it, or DIO_NONE for all.
    float reach;                // How far off an actor can be noticed. Negative is everywhere.
    dio_point place;            // Where an actor is drawn.
    dio_handle node, sprite;    // A sprite may get a node later. Other components have neither.
    uint32_t parent_node, watched_at;
    bool stirred;         // A component that has been moved in this tick.
    bool jumped;          // It was teleported between ticks.
    bool listed;          // In `changed`.
    uint32_t attachments; // Counts its changes of parent.
    DIO_ARRAY(dio_ledger_cell) cells;
    dio_tracker tracker;
} dio_ledger_entry;

// {0} is empty.
typedef struct dio_ledger {
    dio_slots slots;
    DIO_ARRAY(dio_ledger_entry) entries;
    DIO_ARRAY(uint32_t) by_node; // May be stale: the entry's own `node` has the last word.
    DIO_ARRAY(uint32_t) changed; // Since the viewers last looked. Some may have gone.
} dio_ledger;

typedef struct dio_entry_desc {
    uint64_t id;
    uint32_t root; // DIO_NONE for an actor.
    uint32_t audience;
    dio_handle node, sprite;
} dio_entry_desc;

// Returns its index, or DIO_NONE if the ledger is full. Components go before their actor does.
uint32_t dio_ledger_add(dio_ledger *ledger, dio_entry_desc desc);
void dio_ledger_remove(dio_ledger *ledger, uint32_t entry);
void dio_ledger_free(dio_ledger *ledger);

// NULL if it has never been written. Borrowed until the entry next changes.
dio_ledger_cell *dio_entry_cell(dio_ledger_entry *entry, uint32_t key);

// The same bytes are no change.
dio_ledger_cell *dio_ledger_write(dio_ledger *ledger, uint32_t entry, uint32_t key,
                                  const void *bytes, uint32_t size);

// Brings one entry's course up to date, or all of them. A second look in a tick adds nothing.
void dio_ledger_watch(dio_ledger *ledger, uint32_t entry, const dio_scene *scene,
                      const dio_movers *movers, uint32_t tick);
void dio_ledger_watch_all(dio_ledger *ledger, const dio_scene *scene, const dio_movers *movers,
                          uint32_t tick);

// Before a tick begins, and the scene forgets them: notes the teleports since the last one ended.
void dio_ledger_note_jumps(dio_ledger *ledger, const dio_nodes *nodes);

// `last_id` is the last update's, and becomes this one's.
void dio_put_update_head(dio_writer *writer, uint64_t *last_id, uint64_t id, dio_lane lane);
dio_lane dio_take_update_head(dio_reader *reader, uint64_t *id);

// The cells that have changed after the stamp `since`. The size is at least what they take.
size_t dio_entry_cells_size(const dio_ledger_entry *entry, uint32_t since);
void dio_put_cells(dio_writer *writer, const dio_ledger_entry *entry, uint32_t since);

enum { DIO_LONGEST_UPDATE_HEAD = 10 };

static inline bool dio_ledger_holds(const dio_ledger *ledger, uint64_t entry)
{
    return entry < ledger->entries.count && ledger->entries.items[entry].id != 0;
}

#endif
