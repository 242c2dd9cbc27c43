#include "net/cipher.h"

typedef struct nonce {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} nonce;

static nonce nonce_of(dio_lane lane, uint64_t number)
{
    nonce made = {{(uint8_t)lane}};
    for (int i = 0; i < 8; i++) {
        made.bytes[i + 1] = (uint8_t)(number >> 8 * i);
    }
    return made;
}

size_t dio_cipher_seal(dio_cipher *cipher, dio_lane lane, const uint8_t *data, size_t size,
                       uint8_t *out)
{
    uint64_t number = ++cipher->sent[lane];
    dio_writer head = dio_writer_of(out, DIO_LONGEST_COUNT);
    dio_put_count(&head, number);
    unsigned long long sealed = 0;
    crypto_aead_chacha20poly1305_ietf_encrypt(out + head.size, &sealed, data, size, NULL, 0, NULL,
                                              nonce_of(lane, number).bytes, cipher->sending_key);
    return head.size + sealed;
}

dio_reader dio_cipher_open(dio_cipher *cipher, dio_lane lane, uint8_t *packet, size_t size)
{
    dio_reader head = dio_reader_of(packet, size);
    uint64_t number = dio_take_count(&head);
    uint64_t last = cipher->received[lane];
    if (lane == DIO_RELIABLE ? number != last + 1 : number <= last) {
        return (dio_reader){.failed = true};
    }
    size_t left = dio_reader_left(&head);
    uint8_t *body = packet + size - left;
    unsigned long long opened = 0;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(body, &opened, NULL, body, left, NULL, 0,
                                                  nonce_of(lane, number).bytes,
                                                  cipher->receiving_key) != 0) {
        return (dio_reader){.failed = true};
    }
    cipher->received[lane] = number;
    return dio_reader_of(body, opened);
}
