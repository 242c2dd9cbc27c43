#include "net/opening.h"

#include <stdio.h>

#include "net/words.h"

enum { GREETING_SIZE = 1024, PROOF_SIZE = 1024 + sizeof(dio_terms) };

static dio_writer begin_greeting(uint8_t *bytes, dio_greeting greeting)
{
    dio_writer to = dio_writer_of(bytes, GREETING_SIZE);
    dio_put_bytes(&to, DIO_MAGIC, strlen(DIO_MAGIC));
    dio_put_byte(&to, DIO_PROTOCOL);
    dio_put_byte(&to, (uint8_t)greeting);
    return to;
}

static void send_greeting(dio_talk *talk, const dio_writer *greeting)
{
    talk->transmit(talk->context, DIO_RELIABLE, greeting->data, greeting->size);
}

// The server

void dio_opening_refuse(dio_talk *talk, const char *reason)
{
    uint8_t bytes[GREETING_SIZE];
    dio_writer to = begin_greeting(bytes, DIO_GREETING_REFUSAL);
    dio_put_words(&to, reason);
    send_greeting(talk, &to);
}

void dio_talk_answer(dio_talk *talk, dio_status status)
{
    if (talk->stage != DIO_TALK_QUESTIONED) {
        return;
    }
    memcpy(status.game, talk->party->terms->game.name, sizeof status.game);
    memcpy(status.version, talk->party->terms->version, sizeof status.version);
    status.has_password = *talk->party->password != '\0';
    uint8_t bytes[GREETING_SIZE];
    dio_writer to = begin_greeting(bytes, DIO_GREETING_STATUS);
    dio_status_write(&status, &to);
    send_greeting(talk, &to);
    dio_talk_lose(talk, DIO_CAUSE_CLOSED, "answered");
}

static bool hear_client(dio_talk *talk, uint8_t greeting, dio_reader *from)
{
    if (greeting == DIO_GREETING_STATUS && dio_reader_is_done(from)) {
        talk->stage = DIO_TALK_QUESTIONED;
        return true;
    }
    uint8_t bytes[GREETING_SIZE];
    dio_writer to = begin_greeting(bytes, DIO_GREETING_PLAY);
    if (greeting != DIO_GREETING_PLAY ||
        !dio_handshake_welcome(&talk->handshake, from, talk->party->password, &talk->cipher, &to)) {
        return false;
    }
    send_greeting(talk, &to);
    talk->stage = DIO_TALK_PROVING;
    talk->has_keys = true;
    return true;
}

void dio_opening_hear_proof(dio_talk *talk, dio_reader *from)
{
    dio_proof_verdict verdict = dio_handshake_verify(&talk->handshake, from, talk->identity);
    sodium_memzero(&talk->handshake, sizeof talk->handshake);
    dio_terms *terms = dio_alloc(1, sizeof *terms);
    dio_terms_read(terms, from);
    dio_error err;
    if (verdict == DIO_FALSE_PROOF || !dio_reader_is_done(from)) {
        dio_talk_end(talk, DIO_CAUSE_REFUSED, "the client could not prove who it is");
    } else if (verdict == DIO_WRONG_PASSWORD) {
        dio_talk_end(talk, DIO_CAUSE_REFUSED, "the password is wrong");
    } else if (!dio_terms_agree(talk->party->terms, terms, &err)) {
        dio_talk_end(talk, DIO_CAUSE_REFUSED, err.message);
    } else {
        dio_talk_send_sealed(talk, DIO_RELIABLE, &(uint8_t){DIO_SEAL_ADMISSION}, 1);
        talk->stage = DIO_TALK_OPEN;
        talk->has_opened = true;
    }
    free(terms);
}

// The client

void dio_opening_greet(dio_talk *talk)
{
    bool joins = talk->party->side == DIO_JOINING;
    uint8_t bytes[GREETING_SIZE];
    dio_writer to = begin_greeting(bytes, joins ? DIO_GREETING_PLAY : DIO_GREETING_STATUS);
    if (joins) {
        dio_handshake_offer(&talk->handshake, &to);
    }
    send_greeting(talk, &to);
}

static bool send_proof(dio_talk *talk)
{
    const dio_party *party = talk->party;
    dio_writer to = dio_writer_of(dio_alloc(PROOF_SIZE, 1), PROOF_SIZE);
    dio_put_byte(&to, DIO_SEAL_PROOF);
    bool proved = dio_handshake_prove(&talk->handshake, &party->identity, party->password, &to);
    sodium_memzero(&talk->handshake, sizeof talk->handshake);
    if (proved) {
        dio_terms_write(party->terms, &to);
        dio_talk_send_sealed(talk, DIO_RELIABLE, to.data, to.size);
    }
    free(to.data);
    return proved;
}

static bool hear_welcome(dio_talk *talk, dio_reader *from)
{
    if (!dio_handshake_take_welcome(&talk->handshake, from, &talk->cipher)) {
        return false;
    }
    talk->stage = DIO_TALK_PROVING;
    talk->has_keys = true;
    if (talk->handshake.needs_password && !*talk->party->password) {
        dio_talk_end(talk, DIO_CAUSE_REFUSED, "the server needs a password");
        return true;
    }
    return send_proof(talk);
}

static bool hear_server(dio_talk *talk, uint8_t greeting, dio_reader *from)
{
    if (greeting == DIO_GREETING_REFUSAL) {
        char reason[DIO_LONGEST_REASON + 1];
        dio_take_words(from, reason, sizeof reason);
        dio_talk_lose(talk, DIO_CAUSE_REFUSED, reason);
        return true;
    }
    if (talk->party->side == DIO_JOINING) {
        return greeting == DIO_GREETING_PLAY && hear_welcome(talk, from);
    }
    dio_status_read(&talk->status, from);
    talk->has_status = greeting == DIO_GREETING_STATUS && dio_reader_is_done(from);
    if (talk->has_status) {
        dio_talk_lose(talk, DIO_CAUSE_CLOSED, "answered");
    }
    return talk->has_status;
}

// Both

static void refuse_protocol(dio_talk *talk, int theirs)
{
    bool serves = talk->party->side == DIO_SERVING;
    char reason[DIO_LONGEST_REASON];
    snprintf(reason, sizeof reason,
             "the server runs another version of Diorama: its protocol is %d, and yours is %d",
             serves ? DIO_PROTOCOL : theirs, serves ? theirs : DIO_PROTOCOL);
    dio_talk_end(talk, DIO_CAUSE_REFUSED, reason);
}

void dio_opening_hear_greeting(dio_talk *talk, dio_reader *from)
{
    const uint8_t *magic = dio_take_span(from, strlen(DIO_MAGIC));
    uint8_t protocol = dio_take_byte(from);
    if (from->failed || memcmp(magic, DIO_MAGIC, strlen(DIO_MAGIC)) != 0) {
        dio_talk_end(talk, DIO_CAUSE_REFUSED, "the other end is not Diorama");
        return;
    }
    if (protocol != DIO_PROTOCOL) {
        refuse_protocol(talk, protocol);
        return;
    }
    uint8_t greeting = dio_take_byte(from);
    if (!(talk->party->side == DIO_SERVING ? hear_client : hear_server)(talk, greeting, from)) {
        dio_talk_refuse_nonsense(talk);
    }
}
