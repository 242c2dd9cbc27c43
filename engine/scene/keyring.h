// One frame's sort keys, and the marks that actors and lone sprites carry.
#ifndef DIO_SCENE_KEYRING_H
#define DIO_SCENE_KEYRING_H

#include "scene/nodes.h"

enum { DIO_MOST_KEYS = 1 << 22, DIO_MOST_MARKS = 1 << 24 };

// An actor, or one of its `alone` sprites.
typedef struct dio_bearer {
    uint32_t node;
    uint32_t sprite; // DIO_NONE for the actor itself.
} dio_bearer;

typedef struct dio_key_mark {
    dio_bearer bearer;
    uint32_t key;
    uint32_t earlier; // The same actor's marks are a list, from dio_node.last_mark.
    uint32_t group;   // Marks made for one purpose: the key, or the first key of a stack.
    bool in_front;
} dio_key_mark;

// {0} is empty. No node or sprite may be removed between marking and clearing.
typedef struct dio_keyring {
    uint32_t reserved;
    DIO_ARRAY(dio_key_mark) marks;
} dio_keyring;

bool dio_keyring_reserve(dio_keyring *keys, uint32_t *key, dio_error *err);

// `key` is from 1 to `reserved`.
bool dio_keyring_mark(dio_keyring *keys, dio_nodes *nodes, dio_bearer bearer, uint32_t key,
                      bool in_front, dio_error *err);

// Keys every pair of the list, which runs from back to front.
bool dio_keyring_stack(dio_keyring *keys, dio_nodes *nodes, const dio_bearer *list, uint32_t count,
                       dio_error *err);

// Whether one of an actor's own marks was made to order it against its `alone` sprites.
bool dio_keyring_orders_own_sprites(const dio_keyring *keys, const dio_nodes *nodes,
                                    const dio_key_mark *mark);

void dio_keyring_clear(dio_keyring *keys, dio_nodes *nodes);
void dio_keyring_free(dio_keyring *keys);

#endif
