// What a step has to tell actors. It is gathered as they move, and read afterwards.
#ifndef DIO_MOTION_CONTACTS_H
#define DIO_MOTION_CONTACTS_H

#include "base/slots.h"
#include "order/radix.h"
#include "scene/nodes.h"
#include "terrain/block.h"

// What an actor wants to be told.
enum { DIO_HEARS_HITS = 1, DIO_HEARS_OVERLAPS = 2 };

// Where a mover or a ray met something. With no actor and no map, that is the ground or the edge of
// the world.
typedef struct dio_touch {
    dio_vec3 at;
    dio_vec3 normal;  // Out of what was met.
    dio_handle actor; // Its node.
    uint32_t map;     // From here on, as in a block. 0 is none.
    uint32_t layer, prop;
    int column, row;
} dio_touch;

// In the order they are told.
typedef enum dio_contact_kind { DIO_OVERLAP_ENDS, DIO_OVERLAP_BEGINS, DIO_HITS } dio_contact_kind;

typedef struct dio_contact {
    dio_contact_kind kind;
    dio_handle listener; // An actor's node.
    dio_touch touch;     // An overlap has only the actor.
    double speed;        // At which a hit's two sides were closing.
    double time;         // Orders those of a kind.
    uint32_t overlap;    // Its place among the overlaps.
    uint64_t parties;    // Their ranks, which order those of a time.
} dio_contact;

typedef struct dio_overlap {
    dio_handle listener, other;
    double time; // The share of the step at which it began.
    bool passed; // It was over by the end of the step.
    bool untold; // So it begins again if it lasts.
} dio_overlap;

typedef DIO_ARRAY(dio_overlap) dio_overlaps;

// {0} is empty.
typedef struct dio_contacts {
    DIO_ARRAY(dio_contact) items;
    uint32_t told;
    dio_overlaps overlaps, earlier; // By listener, and then by other.

    dio_overlaps unsorted; // Working memory.
    dio_entries order, spare;
} dio_contacts;

static inline void dio_touch_block(dio_touch *touch, const dio_block *block)
{
    touch->map = block->map;
    touch->layer = block->layer;
    touch->prop = block->prop;
    touch->column = block->column;
    touch->row = block->row;
}

// Compares the step's overlaps with the earlier ones, and puts all contacts in order.
void dio_contacts_finish(dio_contacts *contacts, const dio_nodes *nodes);
void dio_contacts_free(dio_contacts *contacts);

#endif
