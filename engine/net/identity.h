// A player's key for one game. Its public half is their unique id.
#ifndef DIO_NET_IDENTITY_H
#define DIO_NET_IDENTITY_H

#include <sodium.h>

#include "store/names.h"

typedef struct dio_identity {
    uint8_t public_key[crypto_sign_PUBLICKEYBYTES];
    uint8_t secret_key[crypto_sign_SECRETKEYBYTES];
} dio_identity;

// Reads it from the game's data folder, where it is made on first use. If it cannot be kept there,
// this logs a warning and gives one for this run alone.
dio_identity dio_identity_of(dio_stored_name game);

#endif
