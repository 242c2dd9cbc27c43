// What each client knows of the ledger, and so what it is told next: only what has changed since it
// last acknowledged, the most pressing first, and what is far from it only now and then.
#ifndef DIO_NET_VIEWERS_H
#define DIO_NET_VIEWERS_H

#include <math.h>

#include "net/ledger.h"

enum {
    DIO_MOST_VIEWERS = 1 << 12,
    DIO_MOST_NEAR_REGIONS = 8,
    DIO_PACKET_BUDGET = 900,
    DIO_PACKETS_REMEMBERED = 64,
};

// What one client has been told of one entry.
typedef struct dio_knowledge {
    uint32_t sent[DIO_LANES];      // Stamps.
    uint32_t due_since[DIO_LANES]; // The tick at which it was first passed over, or 0.
    uint32_t cells_acknowledged;
    uint32_t course_packet; // The last with its course, until that is acknowledged. Otherwise 0.
    uint32_t attachments;
    dio_vec2 place; // Where the client last saw an actor.
    bool gliding;   // The client has it moving.
    bool lost;      // Its last course did not arrive.
    bool own;       // An actor that the client runs too.
} dio_knowledge;

typedef struct dio_carried {
    uint64_t id;
    uint32_t entry, stamp;
    dio_lane lane;
} dio_carried;

typedef struct dio_flight {
    uint32_t packet; // 0 once its fate is known.
    DIO_ARRAY(dio_carried) carried;
} dio_flight;

typedef struct dio_near_region {
    dio_point middle, half;
} dio_near_region;

typedef struct dio_viewer {
    bool in_use;
    dio_near_region regions[DIO_MOST_NEAR_REGIONS]; // What is near it, as places are drawn.
    int region_count;
    DIO_ARRAY(dio_knowledge) known; // By entry.
    DIO_ARRAY(uint64_t) pending;    // A bit for each entry that may need telling.
    uint32_t last_packet;
    dio_flight flights[DIO_PACKETS_REMEMBERED];
    int64_t bulk_allowance; // In bytes. It may be overdrawn.
    uint32_t last_bulk_entry;
    int64_t far_allowance; // Likewise.
    uint32_t next_far;     // The entry that this round of what is far has reached.
} dio_viewer;

typedef struct dio_candidate {
    uint32_t entry, size;
    uint8_t lane, rank;
    bool parks;
} dio_candidate;

// {0} is empty.
typedef struct dio_viewers {
    DIO_ARRAY(dio_viewer) all;
    DIO_ARRAY(dio_candidate) candidates; // Working memory.
    DIO_ARRAY(uint8_t) bulk;
} dio_viewers;

// Returns its index, or DIO_NONE if there are too many. It knows the ledger as that now is.
uint32_t dio_viewers_add(dio_viewers *viewers, const dio_ledger *ledger);
void dio_viewers_remove(dio_viewers *viewers, uint32_t viewer);
void dio_viewers_free(dio_viewers *viewers);

// Notes that one is being told the whole ledger.
void dio_viewer_renew(dio_viewer *viewer, const dio_ledger *ledger);

// Notes that all of them are being told the whole of a new entry.
void dio_viewers_introduce(dio_viewers *viewers, const dio_ledger *ledger, uint32_t entry);

// Takes the ledger's list of changes.
void dio_viewers_catch_up(dio_viewers *viewers, dio_ledger *ledger);

// NULL if it has not been introduced.
dio_knowledge *dio_viewer_knowledge(dio_viewer *viewer, uint32_t entry);

// `earlier` has a bit for each of the 32 packets before this one. All others before it are lost.
void dio_viewer_acknowledge(dio_viewer *viewer, const dio_ledger *ledger, uint32_t packet,
                            uint32_t earlier);

// Numbers the next packet, and gives the list of what it carries.
dio_flight *dio_viewer_launch(dio_viewer *viewer, const dio_ledger *ledger);

// Writes the viewer's next packet, as far as the writer has room. Cells too large for a packet are
// left in `viewers->bulk`, which must then be sent reliably.
void dio_viewers_compose(dio_viewers *viewers, uint32_t viewer, const dio_ledger *ledger,
                         uint32_t tick, dio_writer *packet);

// How far a place is from the middle of the nearest region that it is within `reach` of, as a share
// of that region. Negative if there is none.
static inline double dio_viewer_distance(const dio_viewer *viewer, dio_point place, double reach)
{
    double nearest = -1;
    for (int i = 0; i < viewer->region_count; i++) {
        const dio_near_region *region = &viewer->regions[i];
        dio_point half = {region->half.x + reach, region->half.y + reach};
        double x = fabs(place.x - region->middle.x), y = fabs(place.y - region->middle.y);
        // In one test, since most places fail it, and which half they fail cannot be predicted.
        if ((x < half.x) & (y < half.y)) {
            double share = x * half.y > y * half.x ? x / half.x : y / half.y;
            nearest = nearest >= 0 && nearest < share ? nearest : share;
        }
    }
    return nearest;
}

#endif
