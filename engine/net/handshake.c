#include "net/handshake.h"

enum { POINT_SIZE = crypto_core_ristretto255_BYTES, TAG_SIZE = 32 };

typedef struct digest {
    uint8_t bytes[crypto_core_ristretto255_HASHBYTES];
} digest;

// No two uses share a label, and none holds for another connection.
static digest bound(const dio_handshake *shake, const char *label, const void *data, size_t size)
{
    digest result;
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof result);
    crypto_generichash_update(&state, (const uint8_t *)label, strlen(label) + 1);
    crypto_generichash_update(&state, shake->client_key, sizeof shake->client_key);
    crypto_generichash_update(&state, shake->server_key, sizeof shake->server_key);
    crypto_generichash_update(&state, data, size);
    crypto_generichash_final(&state, result.bytes, sizeof result);
    return result;
}

static digest what_is_signed(const dio_handshake *shake)
{
    return bound(shake, "diorama identity", shake->server_share, POINT_SIZE);
}

static bool make_share(const dio_handshake *shake, const char *password, uint8_t *scalar,
                       uint8_t *share)
{
    uint8_t base[POINT_SIZE];
    crypto_core_ristretto255_from_hash(
        base, bound(shake, "diorama password", password, strlen(password)).bytes);
    crypto_core_ristretto255_scalar_random(scalar);
    return crypto_scalarmult_ristretto255(share, scalar, base) == 0;
}

// One end's scalar and the other's share give the same tag at both, if the passwords were the same.
static bool make_tag(const dio_handshake *shake, const uint8_t *scalar, const uint8_t *other_share,
                     const uint8_t *client_share, digest *tag)
{
    uint8_t points[3][POINT_SIZE];
    if (crypto_scalarmult_ristretto255(points[0], scalar, other_share) != 0) {
        return false;
    }
    memcpy(points[1], shake->server_share, POINT_SIZE);
    memcpy(points[2], client_share, POINT_SIZE);
    *tag = bound(shake, "diorama tag", points, sizeof points);
    return true;
}

void dio_handshake_offer(dio_handshake *shake, dio_writer *offer)
{
    crypto_kx_keypair(shake->client_key, shake->secret_key);
    dio_put_bytes(offer, shake->client_key, sizeof shake->client_key);
}

bool dio_handshake_welcome(dio_handshake *shake, dio_reader *offer, const char *password,
                           dio_cipher *cipher, dio_writer *welcome)
{
    dio_take_bytes(offer, shake->client_key, sizeof shake->client_key);
    if (!dio_reader_is_done(offer)) {
        return false;
    }
    crypto_kx_keypair(shake->server_key, shake->secret_key);
    shake->needs_password = *password != '\0';
    if (crypto_kx_server_session_keys(cipher->receiving_key, cipher->sending_key, shake->server_key,
                                      shake->secret_key, shake->client_key) != 0 ||
        (*password && !make_share(shake, password, shake->server_scalar, shake->server_share))) {
        return false;
    }
    dio_put_bytes(welcome, shake->server_key, sizeof shake->server_key);
    dio_put_bytes(welcome, shake->server_share, shake->needs_password ? POINT_SIZE : 0);
    return true;
}

bool dio_handshake_take_welcome(dio_handshake *shake, dio_reader *welcome, dio_cipher *cipher)
{
    dio_take_bytes(welcome, shake->server_key, sizeof shake->server_key);
    shake->needs_password = dio_reader_left(welcome) > 0;
    if (shake->needs_password) {
        dio_take_bytes(welcome, shake->server_share, POINT_SIZE);
    }
    return dio_reader_is_done(welcome) &&
           crypto_kx_client_session_keys(cipher->receiving_key, cipher->sending_key,
                                         shake->client_key, shake->secret_key,
                                         shake->server_key) == 0;
}

bool dio_handshake_prove(const dio_handshake *shake, const dio_identity *identity,
                         const char *password, dio_writer *proof)
{
    uint8_t signature[crypto_sign_BYTES];
    crypto_sign_detached(signature, NULL, what_is_signed(shake).bytes, sizeof(digest),
                         identity->secret_key);
    dio_put_bytes(proof, identity->public_key, sizeof identity->public_key);
    dio_put_bytes(proof, signature, sizeof signature);
    if (!shake->needs_password) {
        return true;
    }
    uint8_t scalar[crypto_core_ristretto255_SCALARBYTES];
    uint8_t share[POINT_SIZE];
    digest tag;
    if (!make_share(shake, password, scalar, share) ||
        !make_tag(shake, scalar, shake->server_share, share, &tag)) {
        return false;
    }
    dio_put_bytes(proof, share, sizeof share);
    dio_put_bytes(proof, tag.bytes, TAG_SIZE);
    return true;
}

dio_proof_verdict dio_handshake_verify(const dio_handshake *shake, dio_reader *proof,
                                       uint8_t *identity)
{
    dio_take_bytes(proof, identity, crypto_sign_PUBLICKEYBYTES);
    const uint8_t *signature = dio_take_span(proof, crypto_sign_BYTES);
    if (!signature || crypto_sign_verify_detached(signature, what_is_signed(shake).bytes,
                                                  sizeof(digest), identity) != 0) {
        return DIO_FALSE_PROOF;
    }
    if (!shake->needs_password) {
        return DIO_PROVED;
    }
    const uint8_t *share = dio_take_span(proof, POINT_SIZE);
    const uint8_t *claimed = dio_take_span(proof, TAG_SIZE);
    digest tag;
    if (!claimed || !make_tag(shake, shake->server_scalar, share, share, &tag)) {
        return DIO_FALSE_PROOF;
    }
    return sodium_memcmp(claimed, tag.bytes, TAG_SIZE) == 0 ? DIO_PROVED : DIO_WRONG_PASSWORD;
}
