// Movers: upright boxes that move their actors. motion/step.h moves them, and motion/queries.h
// finds them. Functions take the index of a mover, or of a node, that is in use.
#ifndef DIO_MOTION_MOVERS_H
#define DIO_MOTION_MOVERS_H

#include "motion/bins.h"
#include "motion/contacts.h"
#include "scene/nodes.h"

enum { DIO_MOST_MOVERS = 1 << 22, DIO_DEFAULT_GRAVITY = 900 };

// The first group is the terrain, and the second is of the movers that have been given none.
#define DIO_TERRAIN_GROUP ((dio_groups)1)
#define DIO_PLAIN_GROUP ((dio_groups)2)

enum { DIO_AXIS_X = 1, DIO_AXIS_Y = 2, DIO_AXIS_Z = 4 };

// What every tick reads, in 64 bytes.
typedef struct dio_mover {
    dio_vec3 velocity;   // Pixels a second. Steering may write it at any time between steps.
    double width, depth; // The footprint, centred on the actor.
    double bounce;       // The share of its speed that it keeps when it is turned back.
    dio_handle node;
    bool solid;
    bool active;
    bool fixed;      // Nothing but the bounds stops it, and others stand on it.
    bool projectile; // It passes through movers that are not fixed, and never meets its owner.
    bool on_ground;  // As of its last step.
    bool steered;    // By engine/paths, until this is cleared. It walks round those in its way.
    uint8_t hears;   // As its actor does.
    bool leads : 1;  // It is the one that moves its actor: the first solid one, or else the first.
    bool held : 1;   // As its actor is: see dio_movers_hold.
    uint8_t axes_read : 3, axes_written : 3; // Of its velocity, by scripts. For motion/trail.h.
} dio_mover;

// How a mover is getting on in a crowd. See motion/jams.h.
typedef struct dio_jostle {
    dio_handle rival;
    float wedged_seconds, squeeze_seconds;
    uint8_t ticks_held; // Since it last got on. It wraps round.
    uint8_t ticks_to_wait;
    bool going_round;
} dio_jostle;

// What only those that collide need. A mover shares the usual one until it changes something there.
typedef struct dio_mover_detail {
    double height;
    double step_height; // It walks up and down steps this high.
    double gravity;     // Its share of the world's.
    dio_groups group, ignores;
    dio_handle quarry;   // The node that it is steered at, and so does not walk round.
    dio_handle support;  // The fixed mover that it stands on.
    dio_handle platform; // That one, or the one that it is in the air from.
    bool one_way;        // As a block is, if it is fixed.
    bool drops;          // In its next step, through what is one way.

    dio_jostle jostle;

    // Of a fixed one: where the last step left it, and how far that was from the step before.
    bool tracked;
    dio_vec3 place, shift;
} dio_mover_detail;

// What an actor's movers share.
typedef struct dio_host {
    uint32_t generation; // Of its node.
    uint32_t first;
    dio_handle owner;
    uint8_t hears;
    bool held;
} dio_host;

typedef struct dio_movers {
    dio_slots slots;
    DIO_ARRAY(dio_mover) items;
    DIO_ARRAY(const dio_mover_detail *) details;
    DIO_ARRAY(uint32_t) nexts; // Each one's actor's next mover.
    DIO_ARRAY(dio_host) hosts; // By node.

    bool bounded;
    dio_bounds bounds;
    double gravity; // Pixels a second, each second.
    bool side_view; // Gravity is along y, the footprint is the body, and z is ignored.

    uint8_t hears; // At least all that any mover does.
    dio_contacts contacts;

    // For queries alone, so that they cannot change a step. Made by the first after each step.
    dio_bins index;
    bool indexed;
} dio_movers;

// Gives {0}, or a world that has ended, no bounds and the usual gravity.
void dio_movers_reset(dio_movers *movers);
void dio_movers_free(dio_movers *movers);

bool dio_movers_add(dio_movers *movers, const dio_nodes *nodes, uint32_t node, dio_handle *out,
                    dio_error *err);
void dio_movers_remove(dio_movers *movers, const dio_nodes *nodes, uint32_t mover);

// Its detail, for changing. That stays where it is for as long as the mover does.
dio_mover_detail *dio_movers_own_detail(dio_movers *movers, uint32_t mover);

// Forgets where the last step left a fixed one.
void dio_movers_untrack(dio_movers *movers, uint32_t mover);

// Call it after a change to anything of a mover's but its velocity.
void dio_movers_refresh(dio_movers *movers, const dio_nodes *nodes, uint32_t mover);

// Call it after moving a node between steps. One that has `jumped` leaves its riders behind.
void dio_movers_follow(dio_movers *movers, const dio_nodes *nodes, uint32_t node, bool jumped);

// Each of these applies to all the movers that an actor has, and the first two to later ones too.
void dio_movers_listen(dio_movers *movers, const dio_nodes *nodes, uint32_t node, uint8_t hears);
void dio_movers_set_owner(dio_movers *movers, const dio_nodes *nodes, uint32_t node,
                          dio_handle owner);
void dio_movers_withdraw(dio_movers *movers, const dio_nodes *nodes, uint32_t node);

// A held actor's movers, later ones too, do all but move it. One that stands on another still
// rides.
void dio_movers_hold(dio_movers *movers, const dio_nodes *nodes, uint32_t node, bool held);

// The one that leads the actor, or else its first, or else DIO_NONE.
uint32_t dio_movers_chief(const dio_movers *movers, const dio_nodes *nodes, uint32_t node);

// Whether two are attached to each other, or one is the other's projectile. Those never meet.
bool dio_movers_are_kin(const dio_movers *movers, const dio_nodes *nodes, uint32_t a, uint32_t b);

// Adds a contact, if the mover's actor listens for hits.
void dio_movers_hit(dio_movers *movers, const dio_mover *mover, dio_touch touch, double speed);

// The next of the last step's contacts that still stands, or NULL. Borrowed until the next step.
const dio_contact *dio_movers_next_contact(dio_movers *movers, const dio_nodes *nodes);

// Puts every mover in the index, unless they are there.
void dio_movers_index(dio_movers *movers, const dio_nodes *nodes);

// Takes any index below the count of `items`.
static inline bool dio_mover_collides(const dio_mover *mover, const dio_nodes *nodes)
{
    return mover->active && dio_slots_holds(&nodes->slots, mover->node) &&
           !nodes->items[mover->node.index].ghost;
}

// A point is stopped by others, and is too small to stop them.
static inline bool dio_mover_is_a_barrier(const dio_mover *mover)
{
    return !mover->projectile && (mover->width > 0 || mover->depth > 0);
}

// Whether the terrain and other movers stop it.
static inline bool dio_mover_walks(const dio_mover *mover, const dio_node *node)
{
    return mover->solid && !node->ghost && !mover->fixed && mover->leads &&
           node->parent == DIO_NONE;
}

// One with no height is as tall as its step, so that two of them still meet on a ramp.
static inline double dio_mover_height(const dio_mover_detail *detail)
{
    return detail->height > 0 ? detail->height : detail->step_height;
}

#endif
