#include "net/ledger.h"

#include <string.h>

static void note_change(dio_ledger *ledger, uint32_t index, dio_lane lane)
{
    dio_ledger_entry *entry = &ledger->entries.items[index];
    entry->stamps[lane]++;
    if (!entry->listed) {
        entry->listed = true;
        DIO_PUSH(ledger->changed, index);
    }
}

static void note_node(dio_ledger *ledger, uint32_t index, dio_handle node)
{
    ledger->entries.items[index].node = node;
    while (ledger->by_node.count <= node.index) {
        DIO_PUSH(ledger->by_node, DIO_NONE);
    }
    ledger->by_node.items[node.index] = index;
}

uint32_t dio_ledger_add(dio_ledger *ledger, dio_entry_desc desc)
{
    if (dio_slots_used(&ledger->slots) >= DIO_MOST_ENTRIES) {
        return DIO_NONE;
    }
    uint32_t index = dio_slots_take(&ledger->slots).index;
    if (index == ledger->entries.count) {
        DIO_PUSH(ledger->entries, (dio_ledger_entry){0});
    }
    dio_ledger_entry *entry = &ledger->entries.items[index];
    *entry = (dio_ledger_entry){.id = desc.id,
                                .root = desc.root == DIO_NONE ? index : desc.root,
                                .audience = desc.audience,
                                .reach = -1,
                                .sprite = desc.sprite,
                                .stirred = true,
                                .listed = entry->listed};
    if (desc.node.generation) {
        note_node(ledger, index, desc.node);
    }
    return index;
}

static void free_cells(dio_ledger_entry *entry)
{
    for (uint32_t i = 0; i < entry->cells.count; i++) {
        free(entry->cells.items[i].bytes.items);
    }
    free(entry->cells.items);
}

void dio_ledger_remove(dio_ledger *ledger, uint32_t entry)
{
    dio_ledger_entry *gone = &ledger->entries.items[entry];
    free_cells(gone);
    *gone = (dio_ledger_entry){.listed = gone->listed};
    dio_slots_release(&ledger->slots, entry);
}

void dio_ledger_free(dio_ledger *ledger)
{
    for (uint32_t i = 0; i < ledger->entries.count; i++) {
        free_cells(&ledger->entries.items[i]);
    }
    dio_slots_free(&ledger->slots);
    free(ledger->entries.items);
    free(ledger->by_node.items);
    free(ledger->changed.items);
    *ledger = (dio_ledger){0};
}

// Cells

dio_ledger_cell *dio_entry_cell(dio_ledger_entry *entry, uint32_t key)
{
    // Those that are polled are written first, and in order.
    if (key - 1 < entry->cells.count && entry->cells.items[key - 1].key == key) {
        return &entry->cells.items[key - 1];
    }
    for (uint32_t i = 0; i < entry->cells.count; i++) {
        if (entry->cells.items[i].key == key) {
            return &entry->cells.items[i];
        }
    }
    return NULL;
}

dio_ledger_cell *dio_ledger_write(dio_ledger *ledger, uint32_t entry, uint32_t key,
                                  const void *bytes, uint32_t size)
{
    dio_ledger_entry *owner = &ledger->entries.items[entry];
    dio_ledger_cell *cell = dio_entry_cell(owner, key);
    if (!cell) {
        DIO_PUSH(owner->cells, (dio_ledger_cell){.key = key});
        cell = &owner->cells.items[owner->cells.count - 1];
    } else if (cell->bytes.count == size && memcmp(cell->bytes.items, bytes, size) == 0) {
        return cell;
    }
    DIO_RESERVE(cell->bytes, (size_t)size + 1);
    memcpy(cell->bytes.items, bytes, size);
    cell->bytes.count = size;
    note_change(ledger, entry, DIO_LANE_CELLS);
    cell->stamp = owner->stamps[DIO_LANE_CELLS];
    return cell;
}

size_t dio_entry_cells_size(const dio_ledger_entry *entry, uint32_t since)
{
    size_t size = 1;
    for (uint32_t i = 0; i < entry->cells.count; i++) {
        const dio_ledger_cell *cell = &entry->cells.items[i];
        bool is_small = cell->key < 128 && cell->bytes.count < 128;
        size += cell->stamp > since ? cell->bytes.count + (is_small ? 2 : 5) : 0;
    }
    return size;
}

void dio_put_cells(dio_writer *writer, const dio_ledger_entry *entry, uint32_t since)
{
    for (uint32_t i = 0; i < entry->cells.count; i++) {
        const dio_ledger_cell *cell = &entry->cells.items[i];
        if (cell->stamp > since) {
            dio_put_count(writer, cell->key);
            dio_put_count(writer, cell->bytes.count);
            dio_put_bytes(writer, cell->bytes.items, cell->bytes.count);
        }
    }
    dio_put_count(writer, 0);
}

void dio_put_update_head(dio_writer *writer, uint64_t *last_id, uint64_t id, dio_lane lane)
{
    dio_put_count(writer, dio_zigzag((int64_t)(id - *last_id)) << 1 | lane);
    *last_id = id;
}

dio_lane dio_take_update_head(dio_reader *reader, uint64_t *id)
{
    uint64_t head = dio_take_count(reader);
    *id += (uint64_t)dio_unzigzag(head >> 1);
    return head & 1 ? DIO_LANE_CELLS : DIO_LANE_COURSE;
}

// Courses

// A sprite's entry learns of its node when the node is first needed.
static void find_mount(dio_ledger *ledger, uint32_t index, const dio_scene *scene)
{
    const dio_ledger_entry *entry = &ledger->entries.items[index];
    if (!entry->node.generation && dio_slots_holds(&scene->sprites.slots, entry->sprite)) {
        dio_handle mount = scene->sprites.details[entry->sprite.index]->mount;
        if (mount.generation) {
            note_node(ledger, index, mount);
        }
    }
}

// NULL if that node is nothing that every client has.
static const dio_ledger_entry *entry_at(const dio_ledger *ledger, const dio_nodes *nodes,
                                        uint32_t node)
{
    uint32_t index = node < ledger->by_node.count ? ledger->by_node.items[node] : DIO_NONE;
    const dio_ledger_entry *entry = index == DIO_NONE ? NULL : &ledger->entries.items[index];
    bool holds = entry && entry->node.index == node && dio_slots_holds(&nodes->slots, entry->node);
    return holds ? entry : NULL;
}

static dio_sighting sight_actor(const dio_ledger *ledger, dio_ledger_entry *entry,
                                const dio_nodes *nodes, const dio_movers *movers)
{
    uint32_t node = entry->node.index;
    uint32_t above = nodes->items[node].parent;
    dio_transform local = dio_nodes_local(nodes, node);
    dio_transform world = above == DIO_NONE ? local : dio_nodes_world(nodes, node, 0);
    entry->place = (dio_point){world.position.x, world.position.y - world.position.z};

    // Where clients lack the parent, it is told as if it had none.
    const dio_ledger_entry *parent = above == DIO_NONE ? NULL : entry_at(ledger, nodes, above);
    bool is_shared = parent && parent->audience == DIO_NONE;
    uint32_t mover = dio_movers_chief(movers, nodes, node);
    return (dio_sighting){.at = dio_axes_of(is_shared ? local : world),
                          .parent = is_shared ? parent->id : 0,
                          .cut = nodes->items[node].just_placed || entry->jumped,
                          .on_ground = mover != DIO_NONE && movers->items.items[mover].on_ground};
}

// Only what the simulation has moved counts. A brain's `arrange` moves it on each machine.
static dio_sighting sight_component(const dio_ledger *ledger, const dio_ledger_entry *entry,
                                    const dio_nodes *nodes)
{
    uint32_t above = nodes->items[entry->node.index].parent;
    const dio_ledger_entry *parent = above == DIO_NONE ? NULL : entry_at(ledger, nodes, above);
    bool is_moved = entry->stirred || above != entry->parent_node || !entry->tracker.started;
    return (dio_sighting){
        .at =
            is_moved ? dio_axes_of(dio_nodes_local(nodes, entry->node.index)) : entry->tracker.last,
        .parent = parent && !dio_nodes_is_actor(nodes, above) ? parent->id : 0,
    };
}

void dio_ledger_watch(dio_ledger *ledger, uint32_t entry, const dio_scene *scene,
                      const dio_movers *movers, uint32_t tick)
{
    const dio_nodes *nodes = &scene->nodes;
    dio_ledger_entry *watched = &ledger->entries.items[entry];
    dio_tracker *tracker = &watched->tracker;
    find_mount(ledger, entry, scene);
    if (!dio_slots_holds(&nodes->slots, watched->node) || watched->watched_at == tick) {
        return;
    }
    uint32_t above = nodes->items[watched->node.index].parent;
    bool is_actor = watched->root == entry;
    if (!is_actor && !watched->stirred && !tracker->restless && above == watched->parent_node) {
        return;
    }
    dio_sighting seen = is_actor ? sight_actor(ledger, watched, nodes, movers)
                                 : sight_component(ledger, watched, nodes);
    seen.tick = watched->watched_at = tick;
    watched->attachments += seen.parent != tracker->course.parent;
    watched->parent_node = above;
    watched->stirred = watched->jumped = false;
    if (dio_tracker_see(tracker, &seen)) {
        note_change(ledger, entry, DIO_LANE_COURSE);
    }
}

void dio_ledger_watch_all(dio_ledger *ledger, const dio_scene *scene, const dio_movers *movers,
                          uint32_t tick)
{
    for (uint32_t i = 0; i < ledger->entries.count; i++) {
        find_mount(ledger, i, scene);
    }
    for (uint32_t i = 0; i < ledger->entries.count; i++) {
        dio_ledger_watch(ledger, i, scene, movers, tick);
    }
}

void dio_ledger_note_jumps(dio_ledger *ledger, const dio_nodes *nodes)
{
    for (uint32_t i = 0; i < nodes->unsettled.count; i++) {
        uint32_t node = nodes->unsettled.items[i];
        if (nodes->items[node].just_placed && entry_at(ledger, nodes, node)) {
            dio_ledger_entry *entry = &ledger->entries.items[ledger->by_node.items[node]];
            const double *last = entry->tracker.last.of;
            dio_vec3 now = nodes->positions[node];
            entry->jumped |= now.x != last[0] || now.y != last[1] || now.z != last[2];
        }
    }
}
