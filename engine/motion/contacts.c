#include "motion/contacts.h"

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_handles(dio_handle a, dio_handle b)
{
    return a.index != b.index ? compare_numbers(a.index, b.index)
                              : compare_numbers(a.generation, b.generation);
}

static int compare_pairs(const dio_overlap *a, const dio_overlap *b)
{
    int order = compare_handles(a->listener, b->listener);
    return order ? order : compare_handles(a->other, b->other);
}

// By what they are between, which is the same for an actor's hits on another and the other's on it.
static int compare_parties(const dio_contact *a, const dio_contact *b)
{
    return (a->parties > b->parties) - (a->parties < b->parties);
}

static uint64_t rank_of(const dio_nodes *nodes, dio_handle actor)
{
    return dio_slots_holds(&nodes->slots, actor) ? nodes->ranks[actor.index] + 1 : 0;
}

// Not by their handles: drawing can give a sprite a node, and so changes which a new actor gets.
static void rank_parties(dio_contacts *contacts, uint32_t first, const dio_nodes *nodes)
{
    for (uint32_t i = first; i < contacts->items.count; i++) {
        dio_contact *contact = &contacts->items.items[i];
        contact->parties =
            rank_of(nodes, contact->listener) << 32 | rank_of(nodes, contact->touch.actor);
    }
}

static int compare_hits(const void *first, const void *second)
{
    const dio_contact *a = first;
    const dio_contact *b = second;
    int order = compare_parties(a, b);
    return order ? order : compare_numbers(a->time, b->time);
}

static int compare_contacts(const void *first, const void *second)
{
    const dio_contact *a = first;
    const dio_contact *b = second;
    int order =
        a->kind != b->kind ? compare_numbers(a->kind, b->kind) : compare_numbers(a->time, b->time);
    return order ? order : compare_parties(a, b);
}

static void sort(void *items, uint32_t count, size_t size,
                 int (*compare)(const void *, const void *))
{
    if (count > 1) {
        qsort(items, count, size, compare);
    }
}

// Two actors that run into each other have one hit each, not two.
static void merge_hits(dio_contacts *contacts)
{
    dio_contact *hits = contacts->items.items;
    sort(hits, contacts->items.count, sizeof *hits, compare_hits);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < contacts->items.count; i++) {
        if (kept == 0 || !hits[i].touch.actor.generation ||
            compare_parties(&hits[kept - 1], &hits[i]) != 0) {
            hits[kept++] = hits[i];
        }
    }
    contacts->items.count = kept;
}

// A pile has dozens for each mover. All are of living nodes, so their indices put them in order.
static void sort_overlaps(dio_contacts *contacts)
{
    const dio_overlaps found = contacts->overlaps;
    DIO_RESIZE(contacts->order, found.count);
    dio_entry *order = contacts->order.items;
    for (uint32_t i = 0; i < found.count; i++) {
        order[i] = (dio_entry){found.items[i].other.index, i};
    }
    dio_radix_sort(order, found.count, &contacts->spare);
    for (uint32_t i = 0; i < found.count; i++) {
        order[i].key = found.items[order[i].value].listener.index;
    }
    dio_radix_sort(order, found.count, &contacts->spare);
    contacts->overlaps = contacts->unsorted;
    contacts->unsorted = found;
    DIO_RESIZE(contacts->overlaps, found.count);
    for (uint32_t i = 0; i < found.count; i++) {
        contacts->overlaps.items[i] = found.items[order[i].value];
    }
}

// Two actors overlap once, however many movers they have.
static void merge_overlaps(dio_overlaps *overlaps)
{
    dio_overlap *items = overlaps->items;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < overlaps->count; i++) {
        if (kept == 0 || compare_pairs(&items[kept - 1], &items[i]) != 0) {
            items[kept++] = items[i];
        } else {
            dio_overlap *first = &items[kept - 1];
            first->passed = first->passed && items[i].passed;
            first->time = items[i].time < first->time ? items[i].time : first->time;
        }
    }
    overlaps->count = kept;
}

static void announce(dio_contacts *contacts, dio_contact_kind kind, const dio_overlap *overlap,
                     uint32_t place)
{
    DIO_PUSH(contacts->items, (dio_contact){.kind = kind,
                                            .listener = overlap->listener,
                                            .touch.actor = overlap->other,
                                            .time = overlap->time,
                                            .overlap = place});
}

static void announce_changes(dio_contacts *contacts)
{
    const dio_overlaps earlier = contacts->earlier;
    const dio_overlaps present = contacts->overlaps;
    uint32_t before = 0;
    uint32_t now = 0;
    while (before < earlier.count || now < present.count) {
        int order = before == earlier.count ? 1
                    : now == present.count
                        ? -1
                        : compare_pairs(&earlier.items[before], &present.items[now]);
        bool was_told = order <= 0 && !earlier.items[before].untold;
        if (was_told && (order < 0 || present.items[now].passed)) {
            announce(contacts, DIO_OVERLAP_ENDS, &earlier.items[before], DIO_NONE);
            if (order == 0) {
                present.items[now].untold = true;
            }
        } else if (!was_told && order >= 0) {
            announce(contacts, DIO_OVERLAP_BEGINS, &present.items[now], now);
        }
        before += order <= 0;
        now += order >= 0;
    }
}

void dio_contacts_finish(dio_contacts *contacts, const dio_nodes *nodes)
{
    rank_parties(contacts, 0, nodes);
    merge_hits(contacts);
    uint32_t hits = contacts->items.count;
    sort_overlaps(contacts);
    merge_overlaps(&contacts->overlaps);
    announce_changes(contacts);
    rank_parties(contacts, hits, nodes);
    sort(contacts->items.items, contacts->items.count, sizeof(dio_contact), compare_contacts);
}

void dio_contacts_free(dio_contacts *contacts)
{
    free(contacts->items.items);
    free(contacts->overlaps.items);
    free(contacts->earlier.items);
    free(contacts->unsorted.items);
    free(contacts->order.items);
    free(contacts->spare.items);
    *contacts = (dio_contacts){0};
}
