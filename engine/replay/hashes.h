// Hashes of a simulation, one for each kind of state, each taking in every tick so far. They see
// only what a script could read, in spawn order: never a slot's number, nor anything that drawing
// may change. A change to what goes into them needs a new DIO_HASHES_VERSION.
#ifndef DIO_REPLAY_HASHES_H
#define DIO_REPLAY_HASHES_H

#include "base/random.h"
#include "motion/movers.h"

enum { DIO_HASHES_VERSION = 1 };

// In the order that a recording has them.
typedef enum dio_hash_kind {
    DIO_HASH_ACTORS,
    DIO_HASH_TRANSFORMS,
    DIO_HASH_MOVERS,
    DIO_HASH_RANDOM,
    DIO_HASH_FIELDS,
    DIO_HASH_KINDS
} dio_hash_kind;

// {0} is before the first tick.
typedef struct dio_hashes {
    uint64_t of[DIO_HASH_KINDS];
} dio_hashes;

// SplitMix64's last step, so that any few bits of the result will do for a comparison.
static inline uint64_t dio_hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) + 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 30) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 27) * 0x94d049bb133111ebU;
    return hash ^ hash >> 31;
}

// Both zeroes are one number, and so are all NaNs: compilers and processors differ over those.
uint64_t dio_hash_number(uint64_t hash, double number);
uint64_t dio_hash_bytes(uint64_t hash, const char *data, size_t size);

// Takes in one more moment. `fields` is the hash of the game's own.
void dio_hashes_add(dio_hashes *hashes, const dio_nodes *nodes, const dio_movers *movers,
                    dio_random random, uint64_t fields);

uint64_t dio_hashes_whole(const dio_hashes *hashes);

// What a kind covers, for a message.
const char *dio_hash_name(dio_hash_kind kind);

#endif
