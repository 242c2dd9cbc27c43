// Seals a connection's packets with ChaCha20-Poly1305, under one key for each direction. A packet
// starts with its number in its lane, so none can be replayed, reordered or moved to the other.
#ifndef DIO_NET_CIPHER_H
#define DIO_NET_CIPHER_H

#include <sodium.h>

#include "net/bytes.h"

typedef enum dio_lane { DIO_RELIABLE, DIO_UNRELIABLE, DIO_LANES } dio_lane;

enum { DIO_SEAL_SIZE = DIO_LONGEST_COUNT + crypto_aead_chacha20poly1305_IETF_ABYTES }; // At most.

typedef struct dio_cipher {
    uint8_t sending_key[crypto_kx_SESSIONKEYBYTES], receiving_key[crypto_kx_SESSIONKEYBYTES];
    uint64_t sent[DIO_LANES], received[DIO_LANES]; // The last packet's number.
} dio_cipher;

// `out` has room for `size` + DIO_SEAL_SIZE bytes. Returns how many it took.
size_t dio_cipher_seal(dio_cipher *cipher, dio_lane lane, const uint8_t *data, size_t size,
                       uint8_t *out);

// Opens a packet where it is. The reader has failed if it was forged, or is out of turn.
dio_reader dio_cipher_open(dio_cipher *cipher, dio_lane lane, uint8_t *packet, size_t size);

#endif
