#include "scene/nodes.h"

#include <string.h>

static const dio_node_detail BLANK_DETAIL = {
    .pose = {0, 1, 1}, .previous_pose = {0, 1, 1}, .first_child = DIO_NONE};

// NULL while it shares the blank one.
static dio_node_detail *find_own_detail(dio_nodes *nodes, uint32_t node)
{
    return nodes->details[node] == &BLANK_DETAIL ? NULL : (dio_node_detail *)nodes->details[node];
}

static dio_node_detail *own_detail(dio_nodes *nodes, uint32_t node)
{
    dio_node_detail *detail = find_own_detail(nodes, node);
    if (!detail) {
        nodes->details[node] = detail = dio_alloc(1, sizeof *detail);
        *detail = BLANK_DETAIL;
    }
    return detail;
}

static void settle_pose(dio_nodes *nodes, uint32_t node)
{
    dio_node_detail *detail = find_own_detail(nodes, node);
    if (detail) {
        detail->previous_pose = detail->pose;
    }
}

static void make_room(dio_nodes *nodes, uint32_t index)
{
    if (index < nodes->capacity) {
        return;
    }
    nodes->items = dio_grow(nodes->items, &nodes->capacity, index + 1, sizeof(dio_node));
    nodes->details = dio_realloc(nodes->details, nodes->capacity, sizeof *nodes->details);
    nodes->ranks = dio_realloc(nodes->ranks, nodes->capacity, sizeof(uint32_t));
    nodes->positions = dio_realloc(nodes->positions, nodes->capacity, sizeof(dio_vec3));
    nodes->previous_positions =
        dio_realloc(nodes->previous_positions, nodes->capacity, sizeof(dio_vec3));
}

static void unsettle(dio_nodes *nodes, uint32_t node)
{
    if (!nodes->items[node].listed) {
        nodes->items[node].listed = true;
        DIO_PUSH(nodes->unsettled, node);
    }
}

static bool add(dio_nodes *nodes, uint32_t rank, dio_handle *out, dio_error *err)
{
    if (dio_slots_used(&nodes->slots) >= DIO_MOST_NODES) {
        return dio_fail(err, "a world holds at most %d actors and scene components",
                        DIO_MOST_NODES);
    }
    bool is_reused = nodes->slots.vacant.count > 0;
    *out = dio_slots_take(&nodes->slots);
    uint32_t node = out->index;
    make_room(nodes, node);
    if (!is_reused) {
        nodes->details[node] = &BLANK_DETAIL;
    } else if (find_own_detail(nodes, node)) {
        *own_detail(nodes, node) = BLANK_DETAIL;
    }
    nodes->items[node] = (dio_node){.parent = DIO_NONE,
                                    .first_sprite = DIO_NONE,
                                    .last_mark = DIO_NONE,
                                    .listed = is_reused && nodes->items[node].listed};
    nodes->ranks[node] = rank;
    nodes->positions[node] = (dio_vec3){0};
    dio_nodes_cut(nodes, node);
    return true;
}

bool dio_nodes_add_actor(dio_nodes *nodes, dio_handle *out, dio_error *err)
{
    if (!add(nodes, nodes->actors.count, out, err)) {
        return false;
    }
    DIO_PUSH(nodes->actors, out->index);
    return true;
}

bool dio_nodes_add_component(dio_nodes *nodes, uint32_t parent, dio_handle *out, dio_error *err)
{
    if (!add(nodes, DIO_NONE, out, err)) {
        return false;
    }
    if (!dio_nodes_attach(nodes, out->index, parent, DIO_KEEP_RELATIVE, err)) {
        dio_nodes_remove(nodes, out->index);
        return false;
    }
    return true;
}

static void close_ranks(dio_nodes *nodes)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < nodes->actors.count; i++) {
        uint32_t node = nodes->actors.items[i];
        if (node != DIO_NONE) {
            nodes->ranks[node] = kept;
            nodes->actors.items[kept++] = node;
        }
    }
    nodes->actors.count = kept;
    nodes->actors_gone = 0;
}

void dio_nodes_remove(dio_nodes *nodes, uint32_t node)
{
    dio_error unused;
    while (nodes->details[node]->first_child != DIO_NONE) {
        uint32_t child = nodes->details[node]->first_child;
        uint32_t heir = dio_nodes_is_actor(nodes, child) ? DIO_NONE : nodes->items[node].parent;
        dio_nodes_attach(nodes, child, heir, DIO_KEEP_WORLD, &unused);
    }
    dio_nodes_attach(nodes, node, DIO_NONE, DIO_KEEP_RELATIVE, &unused);
    dio_slots_release(&nodes->slots, node);
    if (nodes->ranks[node] != DIO_NONE) {
        nodes->actors.items[nodes->ranks[node]] = DIO_NONE;
        if (++nodes->actors_gone > nodes->actors.count / 4) {
            close_ranks(nodes);
        }
    }
}

void dio_nodes_free(dio_nodes *nodes)
{
    for (uint32_t node = 0; node < nodes->slots.generations.count; node++) {
        free(find_own_detail(nodes, node));
    }
    dio_slots_free(&nodes->slots);
    free(nodes->ranks);
    free(nodes->items);
    free(nodes->details);
    free(nodes->positions);
    free(nodes->previous_positions);
    free(nodes->actors.items);
    free(nodes->unsettled.items);
    *nodes = (dio_nodes){0};
}

void dio_nodes_begin_tick(dio_nodes *nodes)
{
    if (nodes->capacity > 0) {
        memcpy(nodes->previous_positions, nodes->positions,
               nodes->slots.generations.count * sizeof(dio_vec3));
    }
    for (uint32_t i = 0; i < nodes->unsettled.count; i++) {
        uint32_t node = nodes->unsettled.items[i];
        nodes->items[node].listed = false;
        nodes->items[node].just_placed = false;
        settle_pose(nodes, node);
    }
    nodes->unsettled.count = 0;
}

void dio_nodes_cut(dio_nodes *nodes, uint32_t node)
{
    nodes->previous_positions[node] = nodes->positions[node];
    settle_pose(nodes, node);
    nodes->items[node].just_placed = true;
    unsettle(nodes, node);
}

dio_transform dio_nodes_local(const dio_nodes *nodes, uint32_t node)
{
    return (dio_transform){nodes->positions[node], nodes->details[node]->pose};
}

static void set_position(dio_nodes *nodes, uint32_t node, dio_vec3 position)
{
    nodes->positions[node] = position;
    if (nodes->items[node].just_placed) {
        nodes->previous_positions[node] = position;
    }
}

static void set_pose(dio_nodes *nodes, uint32_t node, dio_pose pose)
{
    dio_pose was = nodes->details[node]->pose;
    if (pose.rotation == was.rotation && pose.scale_x == was.scale_x &&
        pose.scale_y == was.scale_y) {
        return;
    }
    dio_node_detail *detail = own_detail(nodes, node);
    detail->pose = pose;
    if (nodes->items[node].just_placed) {
        detail->previous_pose = pose;
    }
    nodes->items[node].posed = true;
    unsettle(nodes, node);
}

void dio_nodes_set_local(dio_nodes *nodes, uint32_t node, dio_transform local)
{
    set_position(nodes, node, local.position);
    set_pose(nodes, node, local.pose);
}

static dio_transform local_at(const dio_nodes *nodes, uint32_t node, double lag)
{
    dio_vec3 now = nodes->positions[node];
    dio_vec3 before = nodes->previous_positions[node];
    if (!nodes->items[node].posed) {
        return (dio_transform){dio_vec3_rewind(now, before, lag), DIO_PLAIN_POSE};
    }
    const dio_node_detail *detail = nodes->details[node];
    return dio_transform_rewind((dio_transform){now, detail->pose},
                                (dio_transform){before, detail->previous_pose}, lag);
}

dio_transform dio_nodes_world(const dio_nodes *nodes, uint32_t node, double lag)
{
    uint32_t parent = nodes->items[node].parent;
    dio_transform local = local_at(nodes, node, lag);
    return parent == DIO_NONE ? local
                              : dio_transform_compose(dio_nodes_world(nodes, parent, lag), local);
}

// What a child of `parent` must store to be at `world`.
static dio_transform relative_to(const dio_nodes *nodes, uint32_t parent, dio_transform world,
                                 double lag)
{
    return parent == DIO_NONE ? world
                              : dio_transform_relate(dio_nodes_world(nodes, parent, lag), world);
}

void dio_nodes_set_world_position(dio_nodes *nodes, uint32_t node, dio_vec3 position)
{
    dio_transform world = {position, DIO_PLAIN_POSE};
    set_position(nodes, node, relative_to(nodes, nodes->items[node].parent, world, 0).position);
}

void dio_nodes_set_world_pose(dio_nodes *nodes, uint32_t node, dio_pose pose)
{
    dio_transform world = {.pose = pose};
    set_pose(nodes, node, relative_to(nodes, nodes->items[node].parent, world, 0).pose);
}

static void unlink_from_parent(dio_nodes *nodes, uint32_t node)
{
    uint32_t parent = nodes->items[node].parent;
    if (parent == DIO_NONE) {
        return;
    }
    uint32_t next = nodes->details[node]->next_sibling;
    uint32_t previous = nodes->details[node]->previous_sibling;
    if (next != DIO_NONE) {
        own_detail(nodes, next)->previous_sibling = previous;
    }
    if (previous != DIO_NONE) {
        own_detail(nodes, previous)->next_sibling = next;
    } else {
        own_detail(nodes, parent)->first_child = next;
    }
}

static void link_to_parent(dio_nodes *nodes, uint32_t node, uint32_t parent)
{
    nodes->items[node].parent = parent;
    if (parent == DIO_NONE) {
        return;
    }
    uint32_t next = nodes->details[parent]->first_child;
    if (next != DIO_NONE) {
        own_detail(nodes, next)->previous_sibling = node;
    }
    own_detail(nodes, node)->next_sibling = next;
    own_detail(nodes, node)->previous_sibling = DIO_NONE;
    own_detail(nodes, parent)->first_child = node;
}

static int levels_below(const dio_nodes *nodes, uint32_t node)
{
    int most = 0;
    for (uint32_t child = nodes->details[node]->first_child; child != DIO_NONE;
         child = nodes->details[child]->next_sibling) {
        int levels = 1 + levels_below(nodes, child);
        most = levels > most ? levels : most;
    }
    return most;
}

static bool check_attachment(const dio_nodes *nodes, uint32_t node, uint32_t parent, dio_error *err)
{
    int depth = levels_below(nodes, node);
    for (uint32_t above = parent; above != DIO_NONE; above = nodes->items[above].parent, depth++) {
        if (above == node) {
            return dio_fail(err, "that would make an attachment cycle");
        }
    }
    if (depth > DIO_DEEPEST_ATTACHMENT) {
        return dio_fail(err, "a chain of attachments is at most %d long", DIO_DEEPEST_ATTACHMENT);
    }
    return true;
}

bool dio_nodes_attach(dio_nodes *nodes, uint32_t node, uint32_t parent, dio_keep keep,
                      dio_error *err)
{
    if (parent != DIO_NONE && !check_attachment(nodes, node, parent, err)) {
        return false;
    }
    if (keep == DIO_KEEP_WORLD) {
        // The last tick's transform changes hands too, so a moving node goes on smoothly.
        dio_transform before = relative_to(nodes, parent, dio_nodes_world(nodes, node, 1), 1);
        dio_transform now = relative_to(nodes, parent, dio_nodes_world(nodes, node, 0), 0);
        nodes->previous_positions[node] = before.position;
        own_detail(nodes, node)->previous_pose = before.pose;
        unsettle(nodes, node);
        dio_nodes_set_local(nodes, node, now);
    }
    unlink_from_parent(nodes, node);
    link_to_parent(nodes, node, parent);
    return true;
}

bool dio_nodes_carries_actor(const dio_nodes *nodes, uint32_t node)
{
    for (uint32_t child = nodes->details[node]->first_child; child != DIO_NONE;
         child = nodes->details[child]->next_sibling) {
        if (dio_nodes_is_actor(nodes, child) || dio_nodes_carries_actor(nodes, child)) {
            return true;
        }
    }
    return false;
}

void dio_nodes_perch(dio_nodes *nodes, uint32_t node, dio_perch perch)
{
    perch.at.x = nodes->positions[node].x;
    perch.at.y = nodes->positions[node].y;
    own_detail(nodes, node)->perch = perch;
    nodes->items[node].perched = perch.line > perch.at.y;
}

const dio_perch *dio_nodes_find_perch(const dio_nodes *nodes, uint32_t node)
{
    const dio_perch *perch = &nodes->details[node]->perch;
    dio_vec3 at = nodes->positions[node];
    bool holds = nodes->items[node].parent == DIO_NONE && at.x == perch->at.x &&
                 at.y == perch->at.y && at.z >= perch->at.z;
    return holds ? perch : NULL;
}
