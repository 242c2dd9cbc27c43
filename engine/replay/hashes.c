#include "replay/hashes.h"

#include <math.h>
#include <string.h>

#include "replay/entry.h"

uint64_t dio_hash_number(uint64_t hash, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return dio_hash_word(hash, isnan(number) ? UINT64_MAX : number == 0 ? 0 : bits);
}

uint64_t dio_hash_bytes(uint64_t hash, const char *data, size_t size)
{
    for (; size >= 8; data += 8, size -= 8) {
        hash = dio_hash_word(hash, dio_tape_word_at(data, 8));
    }
    return dio_hash_word(hash, dio_tape_word_at(data, (int)size) | (uint64_t)size << 56);
}

static uint64_t hash_three(uint64_t hash, double a, double b, double c)
{
    return dio_hash_number(dio_hash_number(dio_hash_number(hash, a), b), c);
}

static uint64_t hash_transform(uint64_t hash, dio_transform world)
{
    hash = hash_three(hash, world.position.x, world.position.y, world.position.z);
    return hash_three(hash, world.pose.rotation, world.pose.scale_x, world.pose.scale_y);
}

// A sum, since the order of an actor's movers is the engine's own affair.
static uint64_t hash_movers_of(const dio_movers *movers, dio_handle node)
{
    bool has_any = node.index < movers->hosts.count &&
                   movers->hosts.items[node.index].generation == node.generation;
    uint64_t sum = 0;
    for (uint32_t i = has_any ? movers->hosts.items[node.index].first : DIO_NONE; i != DIO_NONE;
         i = movers->nexts.items[i]) {
        const dio_mover *mover = &movers->items.items[i];
        uint64_t hash = hash_three(0, mover->velocity.x, mover->velocity.y, mover->velocity.z);
        hash = hash_three(hash, mover->width, mover->depth, movers->details.items[i]->height);
        sum += dio_hash_word(hash, mover->active + 2U * mover->solid + 4U * mover->on_ground);
    }
    return sum;
}

void dio_hashes_add(dio_hashes *hashes, const dio_nodes *nodes, const dio_movers *movers,
                    dio_random random, uint64_t fields)
{
    uint64_t now[DIO_HASH_KINDS] = {
        [DIO_HASH_RANDOM] = dio_random_bits(&random), [DIO_HASH_FIELDS] = fields};
    for (uint32_t i = 0; i < nodes->actors.count; i++) {
        uint32_t node = nodes->actors.items[i];
        if (node == DIO_NONE) {
            continue;
        }
        now[DIO_HASH_ACTORS]++;
        now[DIO_HASH_TRANSFORMS] =
            hash_transform(now[DIO_HASH_TRANSFORMS], dio_nodes_world(nodes, node, 0));
        uint64_t moving = hash_movers_of(movers, dio_slots_handle(&nodes->slots, node));
        now[DIO_HASH_MOVERS] =
            moving ? dio_hash_word(now[DIO_HASH_MOVERS], moving) : now[DIO_HASH_MOVERS];
    }
    for (int kind = 0; kind < DIO_HASH_KINDS; kind++) {
        hashes->of[kind] = dio_hash_word(hashes->of[kind], now[kind]);
    }
}

uint64_t dio_hashes_whole(const dio_hashes *hashes)
{
    uint64_t whole = 0;
    for (int kind = 0; kind < DIO_HASH_KINDS; kind++) {
        whole = dio_hash_word(whole, hashes->of[kind]);
    }
    return whole;
}

const char *dio_hash_name(dio_hash_kind kind)
{
    static const char *const NAMES[] = {"the number of actors", "transforms", "movers",
                                        "the random stream", "the game's own fields"};
    return NAMES[kind];
}
