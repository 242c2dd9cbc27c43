// Chooses what goes into one client's next packet.
#include <math.h>

#include "net/viewers.h"

enum {
    RANKS = 64,
    OWN_RANK = RANKS - 1,
    USUAL_HEAD = 2,
    USUAL_COURSE = 12,
    LARGEST_UPDATE = 400, // More than this is bulk.
    BULK_PER_PACKET = 800,
    MOST_BULK_SAVED = 64 << 10,
    FAR_PER_PACKET = 150,
    MOST_FAR_SAVED = 400,
    PACKETS_A_FAR_ROUND = 10,
};

// How fast each kind of news grows more pressing as it waits. The nearest count for the most.
static const double CELLS_WEIGHT = 3, EDGE_WEIGHT = 1, MIDDLE_WEIGHT = 4;

typedef struct composer {
    dio_viewers *viewers;
    dio_viewer *viewer;
    uint32_t viewer_index;
    const dio_ledger *ledger;
    uint32_t tick;
    size_t bytes_by_rank[RANKS];
    dio_flight *flight;
    dio_writer *packet;
    uint64_t last_id, last_bulk_id;
} composer;

// Four ranks to each doubling.
static uint8_t rank_of(double urgency)
{
    int exponent = 0;
    double fraction = frexp(urgency, &exponent);
    int rank = exponent * 4 + (int)(fraction * 8) - 8;
    return (uint8_t)(rank < 0 ? 0 : rank >= OWN_RANK ? OWN_RANK - 1 : rank);
}

// A `weight` of 0 puts it before all others.
static void propose(composer *with, dio_candidate candidate, double weight)
{
    uint32_t *since = &with->viewer->known.items[candidate.entry].due_since[candidate.lane];
    *since = *since ? *since : with->tick;
    candidate.rank = weight == 0 ? OWN_RANK : rank_of((with->tick - *since + 2) * weight);
    with->bytes_by_rank[candidate.rank] += candidate.size;
    DIO_PUSH(with->viewers->candidates, candidate);
}

static void add_to_bulk(composer *with, uint32_t index, size_t size)
{
    const dio_ledger_entry *entry = &with->ledger->entries.items[index];
    dio_knowledge *known = &with->viewer->known.items[index];
    dio_viewers *viewers = with->viewers;
    size_t room = size + DIO_LONGEST_UPDATE_HEAD;
    DIO_RESERVE(viewers->bulk, viewers->bulk.count + room);
    dio_writer writer = dio_writer_of(viewers->bulk.items + viewers->bulk.count, room);
    dio_put_update_head(&writer, &with->last_bulk_id, entry->id, DIO_LANE_CELLS);
    dio_put_cells(&writer, entry, known->cells_acknowledged);
    viewers->bulk.count += (uint32_t)writer.size;
    with->viewer->bulk_allowance -= (int64_t)writer.size;
    known->sent[DIO_LANE_CELLS] = known->cells_acknowledged = entry->stamps[DIO_LANE_CELLS];
    known->due_since[DIO_LANE_CELLS] = 0;
}

static void propose_cells(composer *with, uint32_t index, double weight)
{
    dio_knowledge *known = &with->viewer->known.items[index];
    size_t size =
        dio_entry_cells_size(&with->ledger->entries.items[index], known->cells_acknowledged);
    if (size <= LARGEST_UPDATE) {
        propose(with, (dio_candidate){index, (uint32_t)size + USUAL_HEAD, .lane = DIO_LANE_CELLS},
                weight * CELLS_WEIGHT);
    } else if (with->viewer->bulk_allowance > 0) {
        with->viewer->last_bulk_entry = index;
        add_to_bulk(with, index, size);
    }
}

// What the client runs too is sent until it is known to have come, so every packet has all of it.
static bool consider_own(composer *with, uint32_t index)
{
    const dio_ledger_entry *entry = &with->ledger->entries.items[index];
    const dio_knowledge *known = &with->viewer->known.items[index];
    bool has_course = known->sent[DIO_LANE_COURSE] != entry->stamps[DIO_LANE_COURSE] ||
                      known->lost || known->course_packet != 0;
    bool has_cells = known->cells_acknowledged != entry->stamps[DIO_LANE_CELLS];
    if (has_course) {
        propose(with, (dio_candidate){index, USUAL_COURSE, .lane = DIO_LANE_COURSE}, 0);
    }
    if (has_cells) {
        propose_cells(with, index, 0);
    }
    return has_course || has_cells;
}

// Negative if it is far.
static double distance_to(const composer *with, const dio_ledger_entry *actor)
{
    return actor->reach < 0 ? 0 : dio_viewer_distance(with->viewer, actor->place, actor->reach);
}

// Returns whether the entry needs another look, even if it does not change.
static bool consider(composer *with, uint32_t index)
{
    const dio_ledger_entry *entry = &with->ledger->entries.items[index];
    if (entry->id == 0 || (entry->audience != DIO_NONE && entry->audience != with->viewer_index)) {
        return false;
    }
    const dio_ledger_entry *actor = &with->ledger->entries.items[entry->root];
    const dio_knowledge *of_actor = dio_viewer_knowledge(with->viewer, entry->root);
    if (of_actor && of_actor->own) {
        return consider_own(with, index);
    }
    const dio_knowledge *known = &with->viewer->known.items[index];
    bool has_course = known->sent[DIO_LANE_COURSE] != entry->stamps[DIO_LANE_COURSE] || known->lost;
    bool has_cells = known->sent[DIO_LANE_CELLS] != entry->stamps[DIO_LANE_CELLS];
    if (!of_actor || (!has_course && !has_cells && !known->gliding)) {
        return false;
    }

    double distance = distance_to(with, actor);
    bool is_near = distance >= 0;
    bool seems_near =
        is_near ||
        dio_viewer_distance(with->viewer, (dio_point){of_actor->place.x, of_actor->place.y},
                            actor->reach) >= 0;
    double weight = MIDDLE_WEIGHT + (EDGE_WEIGHT - MIDDLE_WEIGHT) * (is_near ? distance : 1);

    // What has gone far is halted where it is, or the client would have it glide on for ever.
    bool parks =
        !is_near && (known->gliding || known->lost || known->attachments != entry->attachments ||
                     (has_course && seems_near && entry == actor));
    if (parks || (is_near && has_course)) {
        propose(with, (dio_candidate){index, USUAL_COURSE, .lane = DIO_LANE_COURSE, .parks = parks},
                weight);
    }
    if (has_cells && seems_near) {
        propose_cells(with, index, weight);
    }
    return true;
}

// It starts after the last that was bulk, so that each of those gets its turn.
static void gather(composer *with)
{
    dio_viewer *viewer = with->viewer;
    uint32_t words = viewer->pending.count;
    uint32_t start = viewer->last_bulk_entry + 1;
    with->viewers->candidates.count = 0;
    for (uint32_t turn = 0; words > 0 && turn <= words; turn++) {
        uint32_t word = (start / 64 + turn) % words;
        uint64_t from_start = ~(uint64_t)0 << start % 64;
        uint64_t bits = viewer->pending.items[word];
        bits &= turn == 0 ? from_start : turn == words ? ~from_start : bits;
        for (; bits != 0; bits &= bits - 1) {
            uint32_t bit = (uint32_t)__builtin_ctzll(bits);
            if (!consider(with, word * 64 + bit)) {
                viewer->pending.items[word] &= ~((uint64_t)1 << bit);
            }
        }
    }
}

static void note_course(composer *with, dio_candidate chosen)
{
    const dio_ledger_entry *entry = &with->ledger->entries.items[chosen.entry];
    dio_knowledge *known = &with->viewer->known.items[chosen.entry];
    bool moving = entry->tracker.course.moving;
    known->sent[DIO_LANE_COURSE] -= chosen.parks && moving;
    known->gliding = moving && !chosen.parks;
    known->lost = false;
    known->course_packet = with->flight->packet;
    known->attachments = entry->attachments;
    known->place = (dio_vec2){(float)entry->place.x, (float)entry->place.y};
}

// Does nothing if there is no room.
static void put(composer *with, dio_candidate chosen)
{
    const dio_ledger_entry *entry = &with->ledger->entries.items[chosen.entry];
    const dio_course *course = &entry->tracker.course;
    dio_knowledge *known = &with->viewer->known.items[chosen.entry];
    dio_writer writer = *with->packet;
    uint64_t last_id = with->last_id;
    dio_put_update_head(&writer, &last_id, entry->id, chosen.lane);
    if (chosen.lane == DIO_LANE_CELLS) {
        dio_put_cells(&writer, entry, known->cells_acknowledged);
    } else if (chosen.parks && course->moving) {
        dio_course parked = dio_course_parked(course, with->tick);
        dio_put_course(&writer, &parked, with->tick);
    } else {
        dio_put_course(&writer, course, with->tick);
    }
    if (writer.failed) {
        return;
    }
    *with->packet = writer;
    with->last_id = last_id;
    uint32_t stamp = entry->stamps[chosen.lane];
    DIO_PUSH(with->flight->carried, (dio_carried){entry->id, chosen.entry, stamp, chosen.lane});
    known->sent[chosen.lane] = stamp;
    known->due_since[chosen.lane] = 0;
    if (chosen.lane == DIO_LANE_COURSE) {
        note_course(with, chosen);
    }
}

static size_t room_in(const dio_writer *packet)
{
    return packet->capacity - packet->size;
}

// Within one pass they are in the ledger's order, so their ids are close and short to write.
static void put_ranks(composer *with, int least, int most)
{
    const dio_candidate *candidates = with->viewers->candidates.items;
    for (uint32_t i = 0; i < with->viewers->candidates.count; i++) {
        if (candidates[i].rank >= least && candidates[i].rank <= most &&
            candidates[i].size <= room_in(with->packet)) {
            put(with, candidates[i]);
        }
    }
}

// Of those that `gather` has left pending.
static bool is_far(const composer *with, uint32_t index)
{
    if (!(with->viewer->pending.items[index / 64] >> index % 64 & 1)) {
        return false;
    }
    uint32_t root = with->ledger->entries.items[index].root;
    return !with->viewer->known.items[root].own &&
           distance_to(with, &with->ledger->entries.items[root]) < 0;
}

static void put_far(composer *with, uint32_t index)
{
    const dio_ledger_entry *entry = &with->ledger->entries.items[index];
    const dio_knowledge *known = &with->viewer->known.items[index];
    size_t before = with->packet->size + with->viewers->bulk.count;
    if (known->sent[DIO_LANE_COURSE] != entry->stamps[DIO_LANE_COURSE] &&
        known->course_packet != with->flight->packet) {
        put(with, (dio_candidate){index, .lane = DIO_LANE_COURSE, .parks = true});
    }
    if (known->sent[DIO_LANE_CELLS] != entry->stamps[DIO_LANE_CELLS]) {
        size_t size = dio_entry_cells_size(entry, known->cells_acknowledged);
        if (size <= LARGEST_UPDATE) {
            put(with, (dio_candidate){index, .lane = DIO_LANE_CELLS});
        } else if (with->viewer->bulk_allowance > 0) {
            add_to_bulk(with, index, size);
        }
    }
    with->viewer->far_allowance -=
        (int64_t)(with->packet->size + with->viewers->bulk.count - before);
}

// What is far takes turns at a little of the spare room, so that every client is right in the end.
static void trickle(composer *with)
{
    dio_viewer *viewer = with->viewer;
    viewer->far_allowance += viewer->far_allowance < MOST_FAR_SAVED ? FAR_PER_PACKET : 0;
    if (viewer->next_far == viewer->known.count && viewer->last_packet % PACKETS_A_FAR_ROUND == 0) {
        viewer->next_far = 0;
    }
    for (; viewer->next_far < viewer->known.count && viewer->far_allowance > 0 &&
           room_in(with->packet) >= FAR_PER_PACKET;
         viewer->next_far++) {
        if (is_far(with, viewer->next_far)) {
            put_far(with, viewer->next_far);
        }
    }
}

void dio_viewers_compose(dio_viewers *viewers, uint32_t viewer, const dio_ledger *ledger,
                         uint32_t tick, dio_writer *packet)
{
    dio_viewer *told = &viewers->all.items[viewer];
    composer with = {.viewers = viewers,
                     .viewer = told,
                     .viewer_index = viewer,
                     .ledger = ledger,
                     .tick = tick,
                     .flight = dio_viewer_launch(told, ledger),
                     .packet = packet};
    viewers->bulk.count = 0;
    told->bulk_allowance += told->bulk_allowance < MOST_BULK_SAVED ? BULK_PER_PACKET : 0;
    gather(&with);
    put_ranks(&with, OWN_RANK, OWN_RANK);

    // Each pass takes as many ranks as look likely to fit, and at least one that has any.
    for (int most = OWN_RANK - 1; most >= 0 && room_in(packet) >= USUAL_COURSE;) {
        int least = most;
        size_t bytes = with.bytes_by_rank[least];
        while (least > 0 &&
               (bytes == 0 || bytes + with.bytes_by_rank[least - 1] <= room_in(packet))) {
            bytes += with.bytes_by_rank[--least];
        }
        put_ranks(&with, least, most);
        most = least - 1;
    }
    trickle(&with);
}
