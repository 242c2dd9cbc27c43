// The proofs that open a connection.
//
//   offer     client, in the clear   a new X25519 key
//   welcome   server, in the clear   a new X25519 key, and with a password, a share
//   proof     client, sealed         its identity, a signature, and with a password, a share and a
//   tag
//
// The signature and the tag cover both new keys, so they are of no use on any other connection.
// The shares are CPace's: random multiples of a point that only the password gives. Neither an
// onlooker nor a false server learns anything to try guesses on, beyond one guess a connection.
#ifndef DIO_NET_HANDSHAKE_H
#define DIO_NET_HANDSHAKE_H

#include "net/cipher.h"
#include "net/identity.h"

typedef struct dio_handshake {
    uint8_t client_key[crypto_kx_PUBLICKEYBYTES], server_key[crypto_kx_PUBLICKEYBYTES];
    uint8_t secret_key[crypto_kx_SECRETKEYBYTES];
    uint8_t server_share[crypto_core_ristretto255_BYTES];
    uint8_t server_scalar[crypto_core_ristretto255_SCALARBYTES];
    bool needs_password;
} dio_handshake;

typedef enum dio_proof_verdict {
    DIO_PROVED,
    DIO_FALSE_PROOF,
    DIO_WRONG_PASSWORD
} dio_proof_verdict;

// An empty password is none. Those that return bool fail on nonsense.

// The client's steps.
void dio_handshake_offer(dio_handshake *shake, dio_writer *offer);
bool dio_handshake_take_welcome(dio_handshake *shake, dio_reader *welcome, dio_cipher *cipher);
bool dio_handshake_prove(const dio_handshake *shake, const dio_identity *identity,
                         const char *password, dio_writer *proof);

// The server's. `identity` gets crypto_sign_PUBLICKEYBYTES.
bool dio_handshake_welcome(dio_handshake *shake, dio_reader *offer, const char *password,
                           dio_cipher *cipher, dio_writer *welcome);
dio_proof_verdict dio_handshake_verify(const dio_handshake *shake, dio_reader *proof,
                                       uint8_t *identity);

#endif
