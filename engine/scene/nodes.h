// The transforms of actors and scene components, in packed arrays.
//
// A node stores its transform relative to its parent, and a world transform is composed when it is
// asked for. So nothing attached can lag behind, and a node with no parent costs nothing extra.
// Functions take the index of a node that is in use.
#ifndef DIO_SCENE_NODES_H
#define DIO_SCENE_NODES_H

#include "base/error.h"
#include "base/slots.h"
#include "scene/transform.h"

enum { DIO_MOST_NODES = 1 << 22, DIO_DEEPEST_ATTACHMENT = 256 };

// What every frame reads.
typedef struct dio_node {
    uint32_t parent;
    uint32_t first_sprite; // Kept by scene/sprites.
    uint32_t last_mark;    // Kept by scene/keyring.
    bool posed : 1;        // It has been rotated or scaled.
    bool hidden : 1;
    bool ghost : 1;       // Nothing stops it.
    bool just_placed : 1; // Made or teleported in this tick, so moving it leaves no trail.
    bool perched : 1;     // It is on top of something whose picture may stand before it.
    bool listed : 1;      // In `unsettled`.
} dio_node;

// What an actor's mover was on or over, when its last step ended.
typedef struct dio_perch {
    dio_vec3 at;      // The actor's x and y, and that thing's height.
    double line;      // Where that thing's picture stands, if the node is `perched`.
    dio_handle actor; // That thing, if it is one.
} dio_perch;

// What few nodes need. Each shares a blank one until it is posed, attached or perched.
typedef struct dio_node_detail {
    dio_pose pose, previous_pose;
    uint32_t first_child, next_sibling, previous_sibling;
    dio_perch perch; // Kept by motion/step.
} dio_node_detail;

// {0} is empty.
typedef struct dio_nodes {
    dio_slots slots;
    uint32_t capacity;
    dio_node *items;
    const dio_node_detail **details;
    uint32_t *ranks; // Its place in `actors`, or DIO_NONE for a component.
    dio_vec3 *positions, *previous_positions;
    DIO_ARRAY(uint32_t) actors; // In spawn order, with DIO_NONE where one has gone.
    uint32_t actors_gone;
    DIO_ARRAY(uint32_t) unsettled; // Placed or posed in this tick.
} dio_nodes;

typedef enum dio_keep { DIO_KEEP_WORLD, DIO_KEEP_RELATIVE } dio_keep;

bool dio_nodes_add_actor(dio_nodes *nodes, dio_handle *out, dio_error *err);
bool dio_nodes_add_component(dio_nodes *nodes, uint32_t parent, dio_handle *out, dio_error *err);

// Its children stay where they are: actors come loose, and components pass to its parent.
void dio_nodes_remove(dio_nodes *nodes, uint32_t node);
void dio_nodes_free(dio_nodes *nodes);

// Remembers every transform, for drawing between this tick and the last.
void dio_nodes_begin_tick(dio_nodes *nodes);

// Fails on a cycle or a chain too deep. A `parent` of DIO_NONE detaches, and cannot fail.
bool dio_nodes_attach(dio_nodes *nodes, uint32_t node, uint32_t parent, dio_keep keep,
                      dio_error *err);

dio_transform dio_nodes_local(const dio_nodes *nodes, uint32_t node);
void dio_nodes_set_local(dio_nodes *nodes, uint32_t node, dio_transform local);

// `lag` is the share of a tick to look back by.
dio_transform dio_nodes_world(const dio_nodes *nodes, uint32_t node, double lag);
void dio_nodes_set_world_position(dio_nodes *nodes, uint32_t node, dio_vec3 position);
void dio_nodes_set_world_pose(dio_nodes *nodes, uint32_t node, dio_pose pose);

// Forgets where the node was, so that it is not drawn on its way here.
void dio_nodes_cut(dio_nodes *nodes, uint32_t node);

// For a node with no parent, from whose position the perch takes its x and y.
void dio_nodes_perch(dio_nodes *nodes, uint32_t node, dio_perch perch);

// NULL if it has been moved off it since.
const dio_perch *dio_nodes_find_perch(const dio_nodes *nodes, uint32_t node);

// Whether an actor is attached anywhere below the node.
bool dio_nodes_carries_actor(const dio_nodes *nodes, uint32_t node);

static inline bool dio_nodes_is_actor(const dio_nodes *nodes, uint32_t node)
{
    return nodes->ranks[node] != DIO_NONE;
}

static inline dio_vec3 dio_nodes_world_position(const dio_nodes *nodes, uint32_t node)
{
    return nodes->items[node].parent == DIO_NONE ? nodes->positions[node]
                                                 : dio_nodes_world(nodes, node, 0).position;
}

#endif
