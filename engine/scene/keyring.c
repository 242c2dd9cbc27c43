#include "scene/keyring.h"

bool dio_keyring_reserve(dio_keyring *keys, uint32_t *key, dio_error *err)
{
    if (keys->reserved >= DIO_MOST_KEYS) {
        return dio_fail(err, "a frame has at most %d sort keys", DIO_MOST_KEYS);
    }
    *key = ++keys->reserved;
    return true;
}

static bool add_mark(dio_keyring *keys, dio_nodes *nodes, dio_key_mark mark, dio_error *err)
{
    if (keys->marks.count >= DIO_MOST_MARKS) {
        return dio_fail(err, "a frame has at most %d marks made with sort keys", DIO_MOST_MARKS);
    }
    dio_node *node = &nodes->items[mark.bearer.node];
    mark.earlier = node->last_mark;
    node->last_mark = keys->marks.count;
    DIO_PUSH(keys->marks, mark);
    return true;
}

bool dio_keyring_mark(dio_keyring *keys, dio_nodes *nodes, dio_bearer bearer, uint32_t key,
                      bool in_front, dio_error *err)
{
    dio_key_mark mark = {.bearer = bearer, .key = key, .group = key, .in_front = in_front};
    return add_mark(keys, nodes, mark, err);
}

// One key parts the back half from the front half, so n items take n log n marks rather than n².
static bool stack_halves(dio_keyring *keys, dio_nodes *nodes, const dio_bearer *list,
                         uint32_t count, uint32_t group, dio_error *err)
{
    if (count < 2) {
        return true;
    }
    dio_key_mark mark = {.group = group};
    if (!dio_keyring_reserve(keys, &mark.key, err)) {
        return false;
    }
    uint32_t half = count / 2;
    for (uint32_t i = 0; i < count; i++) {
        mark.bearer = list[i];
        mark.in_front = i >= half;
        if (!add_mark(keys, nodes, mark, err)) {
            return false;
        }
    }
    return stack_halves(keys, nodes, list, half, group, err) &&
           stack_halves(keys, nodes, list + half, count - half, group, err);
}

bool dio_keyring_stack(dio_keyring *keys, dio_nodes *nodes, const dio_bearer *list, uint32_t count,
                       dio_error *err)
{
    return stack_halves(keys, nodes, list, count, keys->reserved + 1, err);
}

bool dio_keyring_orders_own_sprites(const dio_keyring *keys, const dio_nodes *nodes,
                                    const dio_key_mark *mark)
{
    for (uint32_t at = nodes->items[mark->bearer.node].last_mark; at != DIO_NONE;
         at = keys->marks.items[at].earlier) {
        const dio_key_mark *other = &keys->marks.items[at];
        if (other->bearer.sprite != DIO_NONE && other->group == mark->group) {
            return true;
        }
    }
    return false;
}

void dio_keyring_clear(dio_keyring *keys, dio_nodes *nodes)
{
    for (uint32_t i = 0; i < keys->marks.count; i++) {
        nodes->items[keys->marks.items[i].bearer.node].last_mark = DIO_NONE;
    }
    keys->marks.count = 0;
    keys->reserved = 0;
}

void dio_keyring_free(dio_keyring *keys)
{
    free(keys->marks.items);
    *keys = (dio_keyring){0};
}
