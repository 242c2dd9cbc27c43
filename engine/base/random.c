#include "base/random.h"

static uint64_t rotate_left(uint64_t bits, int by)
{
    return bits << by | bits >> (64 - by);
}

// SplitMix64 spreads the seed, so that seeds 1 and 2 start far apart.
dio_random dio_random_seeded(uint64_t seed)
{
    dio_random random;
    for (int i = 0; i < 4; i++) {
        seed += 0x9e3779b97f4a7c15;
        uint64_t mixed = (seed ^ seed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        random.state[i] = mixed ^ mixed >> 31;
    }
    return random;
}

uint64_t dio_random_bits(dio_random *random)
{
    uint64_t *word = random->state;
    uint64_t bits = rotate_left(word[1] * 5, 7) * 9;
    uint64_t shifted = word[1] << 17;
    word[2] ^= word[0];
    word[3] ^= word[1];
    word[1] ^= word[2];
    word[0] ^= word[3];
    word[2] ^= shifted;
    word[3] = rotate_left(word[3], 45);
    return bits;
}

double dio_random_share(dio_random *random)
{
    return (double)(dio_random_bits(random) >> 11) * 0x1p-53;
}

uint64_t dio_random_up_to(dio_random *random, uint64_t most)
{
    uint64_t mask = most;
    for (int shift = 1; shift < 64; shift *= 2) {
        mask |= mask >> shift;
    }
    // Drawing again is unbiased, where a remainder would favour small numbers.
    uint64_t value = dio_random_bits(random) & mask;
    while (value > most) {
        value = dio_random_bits(random) & mask;
    }
    return value;
}
