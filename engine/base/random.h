// Seeded random streams (xoshiro256**). A seed gives the same numbers on every machine.
#ifndef DIO_BASE_RANDOM_H
#define DIO_BASE_RANDOM_H

#include <stdint.h>

typedef struct dio_random {
    uint64_t state[4];
} dio_random;

dio_random dio_random_seeded(uint64_t seed);

uint64_t dio_random_bits(dio_random *random);

// Uniform in [0, 1).
double dio_random_share(dio_random *random);

// Uniform in [0, most], both included.
uint64_t dio_random_up_to(dio_random *random, uint64_t most);

#endif
