#include "net/viewers.h"

static void mark_pending(dio_viewer *viewer, uint32_t entry)
{
    viewer->pending.items[entry / 64] |= (uint64_t)1 << entry % 64;
}

static void introduce(dio_viewer *viewer, const dio_ledger *ledger, uint32_t index)
{
    while (viewer->known.count <= index) {
        DIO_PUSH(viewer->known, (dio_knowledge){0});
    }
    while (viewer->pending.count <= index / 64) {
        DIO_PUSH(viewer->pending, 0);
    }
    const dio_ledger_entry *entry = &ledger->entries.items[index];
    viewer->known.items[index] = (dio_knowledge){
        .sent = {entry->stamps[DIO_LANE_COURSE], entry->stamps[DIO_LANE_CELLS]},
        .cells_acknowledged = entry->stamps[DIO_LANE_CELLS],
        .attachments = entry->attachments,
        .place = {(float)entry->place.x, (float)entry->place.y},
        .gliding = entry->tracker.course.moving,
    };
    mark_pending(viewer, index);
}

void dio_viewer_renew(dio_viewer *viewer, const dio_ledger *ledger)
{
    for (uint32_t entry = 0; entry < ledger->entries.count; entry++) {
        introduce(viewer, ledger, entry);
    }
}

uint32_t dio_viewers_add(dio_viewers *viewers, const dio_ledger *ledger)
{
    uint32_t index = 0;
    while (index < viewers->all.count && viewers->all.items[index].in_use) {
        index++;
    }
    if (index == DIO_MOST_VIEWERS) {
        return DIO_NONE;
    }
    if (index == viewers->all.count) {
        DIO_PUSH(viewers->all, (dio_viewer){0});
    }
    viewers->all.items[index].in_use = true;
    dio_viewer_renew(&viewers->all.items[index], ledger);
    return index;
}

void dio_viewers_remove(dio_viewers *viewers, uint32_t viewer)
{
    dio_viewer *gone = &viewers->all.items[viewer];
    free(gone->known.items);
    free(gone->pending.items);
    for (int i = 0; i < DIO_PACKETS_REMEMBERED; i++) {
        free(gone->flights[i].carried.items);
    }
    *gone = (dio_viewer){0};
}

void dio_viewers_free(dio_viewers *viewers)
{
    for (uint32_t i = 0; i < viewers->all.count; i++) {
        dio_viewers_remove(viewers, i);
    }
    free(viewers->all.items);
    free(viewers->candidates.items);
    free(viewers->bulk.items);
    *viewers = (dio_viewers){0};
}

void dio_viewers_introduce(dio_viewers *viewers, const dio_ledger *ledger, uint32_t entry)
{
    for (uint32_t i = 0; i < viewers->all.count; i++) {
        if (viewers->all.items[i].in_use) {
            introduce(&viewers->all.items[i], ledger, entry);
        }
    }
}

void dio_viewers_catch_up(dio_viewers *viewers, dio_ledger *ledger)
{
    const uint32_t *changed = ledger->changed.items;
    for (uint32_t v = 0; v < viewers->all.count; v++) {
        dio_viewer *viewer = &viewers->all.items[v];
        for (uint32_t i = 0; i < ledger->changed.count; i++) {
            if (changed[i] < viewer->known.count) {
                mark_pending(viewer, changed[i]);
            }
        }
    }
    for (uint32_t i = 0; i < ledger->changed.count; i++) {
        ledger->entries.items[changed[i]].listed = false;
    }
    ledger->changed.count = 0;
}

dio_knowledge *dio_viewer_knowledge(dio_viewer *viewer, uint32_t entry)
{
    return entry < viewer->known.count ? &viewer->known.items[entry] : NULL;
}

static void land(dio_viewer *viewer, const dio_ledger *ledger, dio_flight *flight, bool arrived)
{
    for (uint32_t i = 0; i < flight->carried.count; i++) {
        dio_carried carried = flight->carried.items[i];
        dio_knowledge *known = &viewer->known.items[carried.entry];
        if (ledger->entries.items[carried.entry].id != carried.id) {
            continue;
        }
        if (carried.lane == DIO_LANE_COURSE) {
            if (known->course_packet == flight->packet) {
                known->course_packet = 0;
                known->lost = !arrived;
            }
        } else if (arrived && carried.stamp > known->cells_acknowledged) {
            known->cells_acknowledged = carried.stamp;
        } else if (!arrived && carried.stamp == known->sent[DIO_LANE_CELLS]) {
            known->sent[DIO_LANE_CELLS] = known->cells_acknowledged;
        }
        if (!arrived) {
            mark_pending(viewer, carried.entry);
        }
    }
    flight->packet = flight->carried.count = 0;
}

void dio_viewer_acknowledge(dio_viewer *viewer, const dio_ledger *ledger, uint32_t packet,
                            uint32_t earlier)
{
    for (int i = 0; i < DIO_PACKETS_REMEMBERED; i++) {
        dio_flight *flight = &viewer->flights[i];
        if (flight->packet != 0 && flight->packet <= packet) {
            uint32_t age = packet - flight->packet;
            land(viewer, ledger, flight, age == 0 || (age <= 32 && earlier >> (age - 1) & 1));
        }
    }
}

dio_flight *dio_viewer_launch(dio_viewer *viewer, const dio_ledger *ledger)
{
    dio_flight *flight = &viewer->flights[++viewer->last_packet % DIO_PACKETS_REMEMBERED];
    land(viewer, ledger, flight, false);
    flight->packet = viewer->last_packet;
    return flight;
}
