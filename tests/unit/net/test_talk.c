// The handshake, the cipher and the quotas, with every packet in the test's hands.
#include <stdio.h>

#include "net/words.h"
#include "pair.h"
#include "unit.h"

static pair *open_pair(void)
{
    pair *both = pair_create(DIO_JOINING, "", "");
    pair_settle(both);
    assert_int_equal(both->server.talk.stage, DIO_TALK_OPEN);
    assert_int_equal(both->client.talk.stage, DIO_TALK_OPEN);
    return both;
}

// The client's player is told exactly this. Ends the pair.
static void assert_told(pair *both, dio_cause cause, const char *reason)
{
    pair_settle(both);
    assert_int_equal(both->server.talk.stage, DIO_TALK_OVER);
    assert_int_equal(both->client.talk.stage, DIO_TALK_OVER);
    assert_string_equal(both->client.talk.reason, reason);
    assert_int_equal(both->client.talk.cause, cause);
    assert_true(dio_talk_take(&both->server.talk).failed);
    assert_true(cause != DIO_CAUSE_REFUSED || !both->server.talk.has_opened);
    pair_destroy(both);
}

static packet last_sent(const end *one)
{
    return one->sent.items[one->sent.count - 1];
}

static packet say(end *one, dio_lane lane, const char *text)
{
    dio_talk_say(&one->talk, lane, text, strlen(text));
    dio_talk_flush(&one->talk);
    return last_sent(one);
}

static void assert_takes(end *one, const char *text)
{
    dio_reader message = dio_talk_take(&one->talk);
    assert_int_equal(dio_reader_left(&message), strlen(text));
    assert_memory_equal(message.at, text, strlen(text));
}

static void only_the_right_password_opens(void **state)
{
    (void)state;
    pair *both = pair_create(DIO_JOINING, "sesame", "sesame");
    pair_settle(both);
    assert_true(both->client.talk.has_opened && both->server.talk.has_opened);
    assert_memory_equal(both->server.talk.identity, both->client.party.identity.public_key,
                        crypto_sign_PUBLICKEYBYTES);
    pair_destroy(both);
    assert_told(pair_create(DIO_JOINING, "sesame", "Sesame"), DIO_CAUSE_REFUSED,
                "the password is wrong");
    assert_told(pair_create(DIO_JOINING, "sesame", ""), DIO_CAUSE_REFUSED,
                "the server needs a password");
}

static void a_key_cannot_be_claimed_without_its_secret(void **state)
{
    (void)state;
    pair *both = pair_create(DIO_JOINING, "", "");
    memcpy(both->client.party.identity.public_key, both->server.party.identity.public_key,
           crypto_sign_PUBLICKEYBYTES);
    assert_told(both, DIO_CAUSE_REFUSED, "the client could not prove who it is");
}

// A server that a player has joined holds their proof, opened. It tries it on another server.
static void a_proof_is_of_no_use_on_another_connection(void **state)
{
    (void)state;
    pair *first = pair_create(DIO_JOINING, "", "");
    pair_step(first);
    pair_step(first);
    packet sealed = last_sent(&first->client);
    dio_reader proof =
        dio_cipher_open(&first->server.talk.cipher, DIO_RELIABLE, sealed.data, sealed.size);
    assert_false(proof.failed);

    pair *second = pair_create(DIO_JOINING, "", "");
    pair_step(second);
    pair_step(second);
    second->client.passed++;
    second->client.talk.cipher.sent[DIO_RELIABLE] = 0;
    dio_talk_send_sealed(&second->client.talk, DIO_RELIABLE, proof.at, dio_reader_left(&proof));
    assert_told(second, DIO_CAUSE_REFUSED, "the client could not prove who it is");
    pair_destroy(first);
}

static void no_bit_of_the_handshake_can_be_changed(void **state)
{
    (void)state;
    for (int step = 0; step < 3; step++) {
        for (size_t at = 0, size = 1; at < size; at += 5) {
            pair *both = pair_create(DIO_JOINING, "sesame", "sesame");
            for (int i = 0; i < step; i++) {
                pair_step(both);
            }
            packet next = last_sent(step == 1 ? &both->server : &both->client);
            size = next.size;
            next.data[at] ^= (uint8_t)(1 << at % 8);
            pair_settle(both);
            assert_false(both->server.talk.has_opened || both->client.talk.has_opened);
            pair_destroy(both);
        }
    }
}

static void another_protocol_is_named_at_both_ends(void **state)
{
    (void)state;
    pair *both = pair_create(DIO_JOINING, "", "");
    last_sent(&both->client).data[strlen(DIO_MAGIC)] = 9;
    assert_told(both, DIO_CAUSE_REFUSED,
                "the server runs another version of Diorama: its protocol is 1, and yours is 9");

    both = pair_create(DIO_JOINING, "", "");
    pair_step(both);
    last_sent(&both->server).data[strlen(DIO_MAGIC)] = 9;
    pair_settle(both);
    assert_string_equal(
        both->client.talk.reason,
        "the server runs another version of Diorama: its protocol is 9, and yours is 1");
    assert_int_equal(both->client.sent.count, 1);
    pair_destroy(both);
}

static void give_mods(end *one, const char *initials)
{
    for (; *initials; initials++) {
        one->terms.mods[one->terms.mod_count++].name[0] = *initials;
    }
}

static void other_terms_are_named(void **state)
{
    (void)state;
    pair *both = pair_create(DIO_JOINING, "", "");
    both->client.terms.version[2] = '1';
    assert_told(both, DIO_CAUSE_REFUSED, "the server runs Diorama 1.0.0, and you run 1.1.0");

    static const char *const MODS[][3] = {
        {"ab", "a", "the server has the mod \"b\", and you do not"},
        {"", "c", "you have the mod \"c\", and the server does not"},
        {"ab", "ba", "the server loads its mods in another order"},
        {"a", "aa", "the server loads its mods in another order"},
    };
    for (size_t i = 0; i < DIO_COUNT(MODS); i++) {
        both = pair_create(DIO_JOINING, "", "");
        give_mods(&both->server, MODS[i][0]);
        give_mods(&both->client, MODS[i][1]);
        assert_told(both, DIO_CAUSE_REFUSED, MODS[i][2]);
    }
}

static void the_longest_terms_fit(void **state)
{
    (void)state;
    pair *both = pair_create(DIO_JOINING, "sesame", "sesame");
    dio_terms *terms = &both->server.terms;
    for (; terms->mod_count < DIO_MOST_MODS; terms->mod_count++) {
        snprintf(terms->mods[terms->mod_count].name, DIO_TERMS_NAME_SIZE, "%064u",
                 terms->mod_count);
    }
    both->client.terms = *terms;
    pair_settle(both);
    assert_true(both->client.talk.has_opened);
    pair_destroy(both);
}

static void nothing_is_said_before_the_talk_is_open(void **state)
{
    (void)state;
    pair *both = pair_create(DIO_JOINING, "", "");
    while (both->client.talk.stage != DIO_TALK_OPEN) {
        uint32_t before = both->client.sent.count;
        say(&both->client, DIO_RELIABLE, "early");
        assert_int_equal(both->client.sent.count, before);
        assert_true(pair_step(both));
    }
    say(&both->client, DIO_RELIABLE, "in time");
    pair_settle(both);
    assert_takes(&both->server, "in time");
    pair_destroy(both);
}

static void a_packet_cannot_be_replayed_moved_or_reflected(void **state)
{
    (void)state;
    for (int trick = 0; trick < 5; trick++) {
        pair *both = open_pair();
        packet sent = say(&both->client, trick == 0 ? DIO_UNRELIABLE : DIO_RELIABLE, "fire");
        if (trick < 2) {
            pair_settle(both);
            assert_takes(&both->server, "fire");
        } else if (trick == 2) {
            sent.lane = DIO_UNRELIABLE;
        } else if (trick == 3) {
            sent = say(&both->client, DIO_RELIABLE, "out of turn");
        } else {
            sent = say(&both->server, DIO_UNRELIABLE, "its own");
        }
        pair_hear(both, &both->server, sent);
        assert_told(both, DIO_CAUSE_DROPPED, "the client sent a malformed packet");
    }
}

static void unreliable_packets_may_be_lost_and_a_farewell_comes_last(void **state)
{
    (void)state;
    pair *both = open_pair();
    say(&both->server, DIO_UNRELIABLE, "lost");
    both->server.passed++;
    say(&both->server, DIO_UNRELIABLE, "later");
    dio_talk_say(&both->server.talk, DIO_RELIABLE, "queued", strlen("queued"));
    dio_talk_end(&both->server.talk, DIO_CAUSE_KICKED,
                 "no\nreason\x1b[2J\xff \xe2\x80\xa8\xc3\xa9");
    pair_settle(both);
    assert_takes(&both->client, "later");
    assert_takes(&both->client, "queued");
    assert_told(both, DIO_CAUSE_KICKED, "no reason [2J   \xc3\xa9");
}

static void a_steady_client_plays_on_and_a_flood_ends(void **state)
{
    (void)state;
    enum { A_SECOND = 400 + 8 * 60 };
    pair *both = open_pair();
    for (int i = 0; i < 12 * A_SECOND; i++) {
        both->now += 1.0 / A_SECOND;
        say(&both->client, DIO_UNRELIABLE, "x");
        pair_settle(both);
        assert_takes(&both->server, "x");
    }
    int burst = 0;
    for (; both->server.talk.stage == DIO_TALK_OPEN; burst++) {
        say(&both->client, DIO_UNRELIABLE, "x");
        pair_step(both);
    }
    assert_in_range(burst, DIO_BURST_SECONDS * A_SECOND - 2, DIO_BURST_SECONDS * A_SECOND + 2);
    assert_told(both, DIO_CAUSE_DROPPED, "the client sent too many messages a second");
}

static void sizes_are_limited(void **state)
{
    (void)state;
    static const uint8_t ZEROES[DIO_LARGEST_MESSAGE + 1];
    pair *both = open_pair();
    dio_talk_say(&both->client.talk, DIO_RELIABLE, ZEROES, DIO_LARGEST_MESSAGE);
    dio_talk_flush(&both->client.talk);
    pair_settle(both);
    assert_false(dio_talk_take(&both->server.talk).failed);
    dio_talk_say(&both->client.talk, DIO_RELIABLE, ZEROES, sizeof ZEROES);
    dio_talk_flush(&both->client.talk);
    assert_told(both, DIO_CAUSE_DROPPED, "the client sent a message that is too large");

    // A server that is busy takes nothing, however slowly it comes.
    for (dio_lane lane = 0; lane < DIO_LANES; lane++) {
        both = open_pair();
        for (int i = 0; i < 100; i++) {
            dio_talk_say(&both->client.talk, lane, ZEROES, DIO_LARGEST_MESSAGE);
            pair_settle(both);
            assert_true(both->server.talk.inbox.count <= 1 << 20);
        }
        assert_int_equal(both->server.talk.stage == DIO_TALK_OPEN, lane == DIO_UNRELIABLE);
        pair_destroy(both);
    }
}

static void text_is_cut_between_characters(void **state)
{
    (void)state;
    char out[5];
    dio_words_clean(out, sizeof out, "abc\xc3\xa9z", 6);
    assert_string_equal(out, "abc");
    assert_true(dio_words_are_clean("Zo\xc3\xab \xef\xbf\xbd", 8));
    assert_false(dio_words_are_clean("a\0b", 3));
    assert_false(dio_words_are_clean("\xc2\x9b", 2));
    assert_false(dio_words_are_clean("\xed\xa0\x80", 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_right_password_opens),
        cmocka_unit_test(a_key_cannot_be_claimed_without_its_secret),
        cmocka_unit_test(a_proof_is_of_no_use_on_another_connection),
        cmocka_unit_test(no_bit_of_the_handshake_can_be_changed),
        cmocka_unit_test(another_protocol_is_named_at_both_ends),
        cmocka_unit_test(other_terms_are_named),
        cmocka_unit_test(the_longest_terms_fit),
        cmocka_unit_test(nothing_is_said_before_the_talk_is_open),
        cmocka_unit_test(a_packet_cannot_be_replayed_moved_or_reflected),
        cmocka_unit_test(unreliable_packets_may_be_lost_and_a_farewell_comes_last),
        cmocka_unit_test(a_steady_client_plays_on_and_a_flood_ends),
        cmocka_unit_test(sizes_are_limited),
        cmocka_unit_test(text_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
